// The -1 stands for 40, and the result type says 1.
func.func @flatten(%x: tensor<1x40xf32>) -> tensor<1xf32> {
  %size = arith.constant dense<-1> : tensor<1xi32>
  // want: error[reshape-count] at `tensor<1xf32>` or `%size` saying `40`
  %out = "tfl.reshape"(%x, %size) : (tensor<1x40xf32>, tensor<1xi32>) -> tensor<1xf32>
  return %out : tensor<1xf32>
}
