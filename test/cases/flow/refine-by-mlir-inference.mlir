// MLIR infers the gather from the shape that flows in.
func.func @main(%x: tensor<2x8x3xf32>, %i: tensor<2x5xi32>) -> tensor<?x?x?xf32> {
  %a = tosa.abs %x : (tensor<2x8x3xf32>) -> tensor<2x?x?xf32>
  // want: hint[refinable-type] at `tensor<?x?x?xf32>` saying `2x5x3`
  %out = tosa.gather %a, %i : (tensor<2x?x?xf32>, tensor<2x5xi32>) -> tensor<?x?x?xf32>
  return %out : tensor<?x?x?xf32>
}
