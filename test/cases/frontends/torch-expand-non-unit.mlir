// Only a size of 1 can be expanded, and dimension 0 would go from 3 to 12.
func.func @repeat_rows(%x: !torch.vtensor<[3,14],f32>) -> !torch.vtensor<[12,14],f32> {
  %int12 = torch.constant.int 12
  %int-1 = torch.constant.int -1
  %size = torch.prim.ListConstruct %int12, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  // want: error[broadcast-shape] at `%size` or `[12,14]` or `[3,14]` saying `3` `12`
  %out = torch.aten.expand %x, %size, %false : !torch.vtensor<[3,14],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[12,14],f32>
  return %out : !torch.vtensor<[12,14],f32>
}
