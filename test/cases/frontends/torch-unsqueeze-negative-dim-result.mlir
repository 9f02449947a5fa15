// For unsqueeze, -1 is the place after the last dimension, which gives 6x11x1.
func.func @as_column(%x: !torch.vtensor<[6,11],f32>) -> !torch.vtensor<[6,1,11],f32> {
  %int-1 = torch.constant.int -1
  // want: error[axis-result] at `[6,1,11]` or `%int-1`
  // want: fix `!torch.vtensor<[6,11,1],f32>`
  %out = torch.aten.unsqueeze %x, %int-1 : !torch.vtensor<[6,11],f32>, !torch.int -> !torch.vtensor<[6,1,11],f32>
  return %out : !torch.vtensor<[6,1,11],f32>
}
