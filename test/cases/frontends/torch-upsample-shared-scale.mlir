// The uses confirm the result, so the second scale is the fault. It gets a constant of its own.
func.func @f(%x: !torch.vtensor<[1,3,4,8],f32>) -> !torch.vtensor<[1,3,8,24],f32> {
  %two = torch.constant.float 2.000000e+00
  %none = torch.constant.none
  %scales = torch.prim.ListConstruct %two, %two : (!torch.float, !torch.float) -> !torch.list<float>
  // want: error[resize-result] at `%scales` saying `1x3x8x16`
  // want: first fix `torch.constant.float 3.000000e+00`
  %out = torch.aten.upsample_nearest2d.vec %x, %none, %scales : !torch.vtensor<[1,3,4,8],f32>, !torch.none, !torch.list<float> -> !torch.vtensor<[1,3,8,24],f32>
  return %out : !torch.vtensor<[1,3,8,24],f32>
}
