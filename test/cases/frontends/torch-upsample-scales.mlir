// A scaled size rounds down.
func.func @f(%x: !torch.vtensor<[1,3,4,7],f32>) -> !torch.vtensor<[1,3,8,4],f32> {
  %two = torch.constant.float 2.000000e+00
  %half = torch.constant.float 5.000000e-01
  %none = torch.constant.none
  %scales = torch.prim.ListConstruct %two, %half : (!torch.float, !torch.float) -> !torch.list<float>
  // want: error[resize-result] at `[1,3,8,4]` or `4` saying `1x3x8x3` `0.5`
  // want: fix `[1,3,8,3]`
  %out = torch.aten.upsample_nearest2d.vec %x, %none, %scales : !torch.vtensor<[1,3,4,7],f32>, !torch.none, !torch.list<float> -> !torch.vtensor<[1,3,8,4],f32>
  return %out : !torch.vtensor<[1,3,8,4],f32>
}
