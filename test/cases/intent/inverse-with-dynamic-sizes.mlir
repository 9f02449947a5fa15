// This is valid if the width is 3, but the inverse gives just the written type.
func.func @f(%x: tensor<?x3x?x?xf32>) -> tensor<?x?x?x3xf32> {
  // want: hint[refinable-type] at `tensor<?x?x?x3xf32>`
  // want: first fix `array<i32: 0, 2, 3, 1>`
  %y = tosa.transpose %x {perms = array<i32: 0, 3, 1, 2>} : (tensor<?x3x?x?xf32>) -> tensor<?x?x?x3xf32>
  return %y : tensor<?x?x?x3xf32>
}
