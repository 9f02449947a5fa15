func.func @logic_on_floats(%x: tensor<2x5xf32>, %zero: tensor<f32>) {
  // want: error[stablehlo-reduce] at `stablehlo.or` saying `f32`
  %s = stablehlo.reduce(%x init: %zero) applies stablehlo.or across dimensions = [0] : (tensor<2x5xf32>, tensor<f32>) -> tensor<5xf32>
  return
}
// -----
func.func @narrow_accumulator(%x: tensor<5xi32>, %zero: tensor<i32>) {
  %s = stablehlo.reduce(%x init: %zero) across dimensions = [0] : (tensor<5xi32>, tensor<i32>) -> tensor<i32>
   // want: error[stablehlo-reduce] at `tensor<i8>` saying `tensor<i32>`
   reducer(%a: tensor<i8>, %b: tensor<i8>) {
    %sum = stablehlo.add %a, %b : tensor<i8>
    stablehlo.return %sum : tensor<i8>
  }
  return
}
// -----
func.func @wide_accumulator(%x: tensor<5xi8>, %zero: tensor<i8>) {
  %s = stablehlo.reduce(%x init: %zero) across dimensions = [0] : (tensor<5xi8>, tensor<i8>) -> tensor<i32>
   reducer(%a: tensor<i32>, %b: tensor<i32>) {
    %sum = stablehlo.add %a, %b : tensor<i32>
    stablehlo.return %sum : tensor<i32>
  }
  return
}
// -----
func.func @initial_values_that_are_no_scalars(%x: tensor<2x5xf32>, %row: tensor<5xf32>, %short: tensor<3xf32>) {
  %tolerated = stablehlo.reduce(%x init: %row) across dimensions = [0] : (tensor<2x5xf32>, tensor<5xf32>) -> tensor<5xf32>
    reducer(%a: tensor<5xf32>, %b: tensor<5xf32>) {
    stablehlo.return %a : tensor<5xf32>
  }
  // want: error[stablehlo-reduce] at `%short` or `3` saying `must be a scalar`
  %wrong = stablehlo.reduce(%x init: %short) across dimensions = [0] : (tensor<2x5xf32>, tensor<3xf32>) -> tensor<5xf32>
    reducer(%a: tensor<3xf32>, %b: tensor<3xf32>) {
    stablehlo.return %a : tensor<3xf32>
  }
  return
}
