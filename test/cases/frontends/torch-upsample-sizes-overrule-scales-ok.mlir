// The sizes alone give the shape.
// want: quiet
func.func @f(%x: !torch.vtensor<[1,3,4,4],f32>) -> !torch.vtensor<[1,3,9,9],f32> {
  %int9 = torch.constant.int 9
  %size = torch.prim.ListConstruct %int9, %int9 : (!torch.int, !torch.int) -> !torch.list<int>
  %two = torch.constant.float 2.000000e+00
  %out = torch.aten.upsample_nearest2d %x, %size, %two, %two : !torch.vtensor<[1,3,4,4],f32>, !torch.list<int>, !torch.float, !torch.float -> !torch.vtensor<[1,3,9,9],f32>
  return %out : !torch.vtensor<[1,3,9,9],f32>
}
