// The start of a dynamic slice is clamped.
// want: clean
func.func @main(%x: tensor<8xf32>) -> tensor<2xf32> {
  %i = stablehlo.constant dense<100> : tensor<i32>
  %out = stablehlo.dynamic_slice %x, %i, sizes = [2] : (tensor<8xf32>, tensor<i32>) -> tensor<2xf32>
  return %out : tensor<2xf32>
}
