// A run-time size is from 0 to the static size or the bound.
func.func @resize(%x: tensor<4xf32>, %bounded: tensor<?xf32, #stablehlo.bounds<8>>, %free: tensor<?xf32>) {
  %nine = stablehlo.constant dense<9> : tensor<i32>
  %four = stablehlo.constant dense<4> : tensor<i32>
  %minus = stablehlo.constant dense<-1> : tensor<i32>
  // want: error[result-shape] at `%nine` saying `9` `bound is 4`
  %a = stablehlo.set_dimension_size %x, %nine, dim = 0 : (tensor<4xf32>, tensor<i32>) -> tensor<?xf32, #stablehlo.bounds<4>>
  // want: error[result-shape] at `%nine` saying `9` `bound is 8`
  %b = stablehlo.set_dimension_size %bounded, %nine, dim = 0 : (tensor<?xf32, #stablehlo.bounds<8>>, tensor<i32>) -> tensor<?xf32, #stablehlo.bounds<8>>
  // want: error[result-shape] at `%minus` saying `negative`
  %c = stablehlo.set_dimension_size %x, %minus, dim = 0 : (tensor<4xf32>, tensor<i32>) -> tensor<?xf32, #stablehlo.bounds<4>>
  %d = stablehlo.set_dimension_size %x, %four, dim = 0 : (tensor<4xf32>, tensor<i32>) -> tensor<4xf32>
  %e = stablehlo.set_dimension_size %free, %nine, dim = 0 : (tensor<?xf32>, tensor<i32>) -> tensor<?xf32>
  return
}
