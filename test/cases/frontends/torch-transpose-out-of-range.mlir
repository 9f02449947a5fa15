// Axes may count from the end, but not past the start.
func.func @f(%x: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[3,2],f32> {
  %int1 = torch.constant.int 1
  %int-3 = torch.constant.int -3
  // want: error[transpose-permutation] at `%int-3` saying `[-2, 1]`
  // want: first fix `%x, %int0, %int1`
  %out = torch.aten.transpose.int %x, %int-3, %int1 : !torch.vtensor<[2,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,2],f32>
  return %out : !torch.vtensor<[3,2],f32>
}
