// A negative axis is read as counting from the end.
func.func @f(%src: tensor<?x?x?xf32>) -> tensor<?x?x?xf32> {
  // want: error[transpose-permutation] at `-1`
  // want: fix `array<i32: 0, 2, 1>`
  %out = tosa.transpose %src {perms = array<i32: 0, -1, 1>} : (tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
  return %out : tensor<?x?x?xf32>
}
