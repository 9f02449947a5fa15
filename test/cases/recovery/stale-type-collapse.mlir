// An op that fails only on the wrong type of an earlier one has no error of its own.
func.func @collapse(%x: tensor<2x3xf32>) -> tensor<6xf32> {
  // want: error[transpose-result] at `5` saying `gives 3x2`
  // want: fix `tensor<3x2xf32> into`
  %a = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x5xf32>
  %r = tensor.collapse_shape %a [[0, 1]] : tensor<3x5xf32> into tensor<6xf32>
  return %r : tensor<6xf32>
}
