// Exchanging two sizes of 1 moves no element.
func.func @f(%src: tensor<1x1x5xf32>) -> tensor<1x1x5xf32> {
  // want: hint[no-op] at `tosa.transpose`
  // want: fix `return %src`
  %out = tosa.transpose %src {perms = array<i32: 1, 0, 2>} : (tensor<1x1x5xf32>) -> tensor<1x1x5xf32>
  return %out : tensor<1x1x5xf32>
}
