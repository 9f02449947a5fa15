// The list has a second entry by the time that the view reads it.
// want: quiet
func.func @f(%x: !torch.vtensor<[24],f32>) -> !torch.vtensor<[4,6],f32> {
  %int4 = torch.constant.int 4
  %int6 = torch.constant.int 6
  %size = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %same = torch.aten.append.t %size, %int6 : !torch.list<int>, !torch.int -> !torch.list<int>
  %out = torch.aten.view %x, %size : !torch.vtensor<[24],f32>, !torch.list<int> -> !torch.vtensor<[4,6],f32>
  return %out : !torch.vtensor<[4,6],f32>
}
