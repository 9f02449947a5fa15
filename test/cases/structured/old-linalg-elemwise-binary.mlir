// Valid in LLVM 19, and since removed. Today this is linalg.mul, or linalg.elementwise.
func.func @product(%x: tensor<18xf32>, %y: tensor<18xf32>, %dst: tensor<18xf32>) -> tensor<18xf32> {
  // want: warning[outdated-syntax] at `linalg.elemwise_binary`
  %out = linalg.elemwise_binary {fun = #linalg.binary_fn<mul>} ins(%x, %y : tensor<18xf32>, tensor<18xf32>) outs(%dst : tensor<18xf32>) -> tensor<18xf32>
  return %out : tensor<18xf32>
}
