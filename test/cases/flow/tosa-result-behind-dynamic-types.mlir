// The operand has 4 rows all along.
func.func @main(%x: tensor<4x6xf32>) -> tensor<5x6xf32> {
  %a = tosa.abs %x : (tensor<4x6xf32>) -> tensor<?x?xf32>
  // want: error[hidden-shape] at `tensor<5x6xf32>` saying `4x6` `5x6`
  // want: fix `-> tensor<4x6xf32>`
  %out = tosa.tanh %a : (tensor<?x?xf32>) -> tensor<5x6xf32>
  return %out : tensor<5x6xf32>
}
