// The scales of a bilinear upsampling come after align_corners.
func.func @f(%x: !torch.vtensor<[1,3,4,4],f32>, %none: !torch.none, %align: !torch.bool) {
  %two = torch.constant.float 2.000000e+00
  %scales = torch.prim.ListConstruct %two, %two : (!torch.float, !torch.float) -> !torch.list<float>
  // want: error[resize-result] at `9` saying `1x3x8x8`
  // want: first fix `[1,3,8,8]`
  %out = torch.aten.upsample_bilinear2d.vec %x, %none, %align, %scales : !torch.vtensor<[1,3,4,4],f32>, !torch.none, !torch.bool, !torch.list<float> -> !torch.vtensor<[1,3,8,9],f32>
  return
}
