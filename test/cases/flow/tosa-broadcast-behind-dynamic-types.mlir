// The first operand has 4 rows, the second 5.
func.func @main(%x: tensor<4x6xf32>, %y: tensor<5x6xf32>) -> tensor<?x6xf32> {
  %a = tosa.abs %x : (tensor<4x6xf32>) -> tensor<?x?xf32>
  // want: error[broadcast-shape] at `tensor<?x?xf32>` or `tensor<5x6xf32>` saying `4` `5`
  %out = tosa.add %a, %y : (tensor<?x?xf32>, tensor<5x6xf32>) -> tensor<?x6xf32>
  return %out : tensor<?x6xf32>
}
