// The first axis comes after the last.
func.func @f(%x: !torch.vtensor<[2,3,5],f32>) -> !torch.vtensor<[2,15],f32> {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  // want: error[axis-range] at `%int2`
  // want: first fix `%x, %int1, %int2`
  %out = torch.aten.flatten.using_ints %x, %int2, %int1 : !torch.vtensor<[2,3,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,15],f32>
  return %out : !torch.vtensor<[2,15],f32>
}
