func.func @cast(%x: tensor<4xf32>) -> tensor<5xi32> {
  // want: error[verifier] at `tosa.cast` or `tensor<5xi32>`
  // want: fix `(tensor<4xf32>) -> tensor<4xi32>`
  %y = tosa.cast %x : (tensor<4xf32>) -> tensor<5xi32>
  return %y : tensor<5xi32>
}
