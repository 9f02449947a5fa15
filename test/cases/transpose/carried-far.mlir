// The fix goes further than the vote counts.
func.func @f(%src: tensor<2x3xf32>) -> tensor<3x5xf32> {
  // want: error[transpose-result] at `tensor<3x5xf32>`
  // want: fix `return %v20 : tensor<3x2xf32>`
  %v0 = stablehlo.transpose %src, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x5xf32>
  %v1 = stablehlo.negate %v0 : tensor<3x5xf32>
  %v2 = stablehlo.negate %v1 : tensor<3x5xf32>
  %v3 = stablehlo.negate %v2 : tensor<3x5xf32>
  %v4 = stablehlo.negate %v3 : tensor<3x5xf32>
  %v5 = stablehlo.negate %v4 : tensor<3x5xf32>
  %v6 = stablehlo.negate %v5 : tensor<3x5xf32>
  %v7 = stablehlo.negate %v6 : tensor<3x5xf32>
  %v8 = stablehlo.negate %v7 : tensor<3x5xf32>
  %v9 = stablehlo.negate %v8 : tensor<3x5xf32>
  %v10 = stablehlo.negate %v9 : tensor<3x5xf32>
  %v11 = stablehlo.negate %v10 : tensor<3x5xf32>
  %v12 = stablehlo.negate %v11 : tensor<3x5xf32>
  %v13 = stablehlo.negate %v12 : tensor<3x5xf32>
  %v14 = stablehlo.negate %v13 : tensor<3x5xf32>
  %v15 = stablehlo.negate %v14 : tensor<3x5xf32>
  %v16 = stablehlo.negate %v15 : tensor<3x5xf32>
  %v17 = stablehlo.negate %v16 : tensor<3x5xf32>
  %v18 = stablehlo.negate %v17 : tensor<3x5xf32>
  %v19 = stablehlo.negate %v18 : tensor<3x5xf32>
  %v20 = stablehlo.negate %v19 : tensor<3x5xf32>
  return %v20 : tensor<3x5xf32>
}
