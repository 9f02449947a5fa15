// The fix names another constant, and leaves %int1 as it is.
func.func @f(%x: !torch.vtensor<[2,3,5],f32>) -> !torch.vtensor<[5,3,2],f32> {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  // want: error[transpose-result] at `%int1` saying `3x2x5`
  // want: first fix `%x, %int0, %int2`
  %out = torch.aten.transpose.int %x, %int0, %int1 : !torch.vtensor<[2,3,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,3,2],f32>
  return %out : !torch.vtensor<[5,3,2],f32>
}
