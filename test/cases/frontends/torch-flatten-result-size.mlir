// Dimensions 1 to the last hold 16 * 5 * 5 = 400 elements, and the result type says 256.
func.func @features(%x: !torch.vtensor<[2,16,5,5],f32>) -> !torch.vtensor<[2,256],f32> {
  %int1 = torch.constant.int 1
  %int-1 = torch.constant.int -1
  // want: error[axis-result] at `[2,256]`
  // want: fix `!torch.vtensor<[2,400],f32>`
  %out = torch.aten.flatten.using_ints %x, %int1, %int-1 : !torch.vtensor<[2,16,5,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,256],f32>
  return %out : !torch.vtensor<[2,256],f32>
}
