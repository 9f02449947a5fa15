// The transpose settles both rank and sizes.
func.func @main(%x: tensor<5x8xf32>) -> tensor<*xf32> {
  // want: hint[refinable-type] at `tensor<*xf32>` saying `8x5`
  // want: fix `@main(%x: tensor<5x8xf32>) -> tensor<8x5xf32>`
  %out = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<5x8xf32>) -> tensor<*xf32>
  return %out : tensor<*xf32>
}
