func.func @reshape(%x: tensor<4x8xf32>) {
  // want: error[reshape-count] at `33`
  // want: error[stablehlo-element-type] at `i32`
  %y = stablehlo.reshape %x : (tensor<4x8xf32>) -> tensor<33xi32>
  return
}
func.func @add(%x: tensor<4x8xf32>, %y: tensor<4x7xf16>) {
  // want: error[stablehlo-same-shape] at `7`
  // want: error[stablehlo-element-type] at `f16`
  %z = stablehlo.add %x, %y : (tensor<4x8xf32>, tensor<4x7xf16>) -> tensor<4x8xf32>
  return
}
func.func @slice(%x: tensor<4x8xf32>) {
  // want: error[slice-bounds] at `6`
  // want: error[element-type-changed] at `f16`
  %y = tensor.extract_slice %x[0, 6] [4, 4] [1, 1] : tensor<4x8xf32> to tensor<4x4xf16>
  return
}
func.func @matmul(%a: tensor<4x8xf32>, %b: tensor<9x6xf32>, %c: tensor<4x6xf32>) {
  // want: error[loop-size] at `9` or `8`
  // want: error[declared-types] at `tensor<4x6xf16>`
  %r = linalg.matmul ins(%a, %b : tensor<4x8xf32>, tensor<9x6xf32>) outs(%c : tensor<4x6xf32>) -> tensor<4x6xf16>
  return
}
func.func @copy(%from: memref<4xf32>, %to: memref<5xf16>) {
  // want: error[loop-size] at `4` or `5`
  // want: error[verifier] at `memref.copy` saying `element type`
  memref.copy %from, %to : memref<4xf32> to memref<5xf16>
  return
}
