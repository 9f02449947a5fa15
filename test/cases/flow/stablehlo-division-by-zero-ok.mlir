// A division by zero gives no fact, so nothing is proven of the limit.
// want: clean
func.func @main(%x: tensor<10xf32>) -> tensor<?xf32> {
  %zero = stablehlo.constant dense<[0]> : tensor<1xi64>
  %one = stablehlo.constant dense<[1]> : tensor<1xi64>
  %many = stablehlo.constant dense<[99]> : tensor<1xi64>
  %limit = stablehlo.divide %many, %zero : tensor<1xi64>
  %out = stablehlo.real_dynamic_slice %x, %zero, %limit, %one : (tensor<10xf32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<?xf32>
  return %out : tensor<?xf32>
}
