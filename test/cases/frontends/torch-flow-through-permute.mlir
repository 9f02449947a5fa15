// The permute gives 5x2, which the `?` hide.
func.func @f(%x: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[1,2,5],f32> {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %dims = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %t = torch.aten.permute %x, %dims : !torch.vtensor<[2,5],f32>, !torch.list<int> -> !torch.vtensor<[?,?],f32>
  // want: error[axis-result] at `[1,2,5]` or `2,5` saying `1x5x2`
  %out = torch.aten.unsqueeze %t, %int0 : !torch.vtensor<[?,?],f32>, !torch.int -> !torch.vtensor<[1,2,5],f32>
  return %out : !torch.vtensor<[1,2,5],f32>
}
