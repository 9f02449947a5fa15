func.func @right(%x: tensor<4x7xf32>, %zero: tensor<4xf32>) {
  %r:2 = chlo.scan(%x) inits(%zero) dimension = 1 attributes {scan_dim_size = 7} {
  ^bb0(%slice: tensor<4xf32>, %total: tensor<4xf32>):
    %sum = stablehlo.add %total, %total : tensor<4xf32>
    stablehlo.return %sum, %sum : tensor<4xf32>, tensor<4xf32>
  } : (tensor<4x7xf32>, tensor<4xf32>) -> (tensor<4x7xf32>, tensor<4xf32>)
  return
}
// -----
func.func @no_such_dimension(%x: tensor<4x7xf32>, %zero: tensor<4xf32>) {
  // want: error[stablehlo-reduce] at `2` saying `has rank 2`
  %r:2 = chlo.scan(%x) inits(%zero) dimension = 2 {
  ^bb0(%slice: tensor<4xf32>, %total: tensor<4xf32>):
    %sum = stablehlo.add %total, %total : tensor<4xf32>
    stablehlo.return %sum, %sum : tensor<4xf32>, tensor<4xf32>
  } : (tensor<4x7xf32>, tensor<4xf32>) -> (tensor<4x7xf32>, tensor<4xf32>)
  return
}
// -----
func.func @other_length(%x: tensor<4x7xf32>, %zero: tensor<4xf32>) {
  // want: error[stablehlo-reduce] at `8` saying `scan_dim_size is 8`
  %r:2 = chlo.scan(%x) inits(%zero) dimension = 1 attributes {scan_dim_size = 8} {
  ^bb0(%slice: tensor<4xf32>, %total: tensor<4xf32>):
    %sum = stablehlo.add %total, %total : tensor<4xf32>
    stablehlo.return %sum, %sum : tensor<4xf32>, tensor<4xf32>
  } : (tensor<4x7xf32>, tensor<4xf32>) -> (tensor<4x7xf32>, tensor<4xf32>)
  return
}
// -----
func.func @slices_the_other_way(%x: tensor<4x7xf32>, %zero: tensor<4xf32>) {
  %r:2 = chlo.scan(%x) inits(%zero) dimension = 1 {
  // want: error[stablehlo-reduce] at `tensor<7xf32>` saying `must be tensor<4xf32>`
  ^bb0(%slice: tensor<7xf32>, %total: tensor<4xf32>):
    %sum = stablehlo.add %total, %total : tensor<4xf32>
    stablehlo.return %sum, %sum : tensor<4xf32>, tensor<4xf32>
  } : (tensor<4x7xf32>, tensor<4xf32>) -> (tensor<4x7xf32>, tensor<4xf32>)
  return
}
// -----
func.func @shorter_output(%x: tensor<4x7xf32>, %zero: tensor<4xf32>) {
  %r:2 = chlo.scan(%x) inits(%zero) dimension = 1 {
  ^bb0(%slice: tensor<4xf32>, %total: tensor<4xf32>):
    %sum = stablehlo.add %total, %total : tensor<4xf32>
    stablehlo.return %sum, %sum : tensor<4xf32>, tensor<4xf32>
  // want: error[stablehlo-reduce] at `6` saying `scanned sizes differ`
  } : (tensor<4x7xf32>, tensor<4xf32>) -> (tensor<4x6xf32>, tensor<4xf32>)
  return
}
// -----
func.func @drops_what_it_carries(%x: tensor<4x7xf32>, %zero: tensor<4xf32>) {
  %r:2 = chlo.scan(%x) inits(%zero) dimension = 1 {
  ^bb0(%slice: tensor<4xf32>, %total: tensor<4xf32>):
    %sum = stablehlo.add %total, %total : tensor<4xf32>
    // want: error[stablehlo-region-return] at `stablehlo.return` saying `must return 2`
    stablehlo.return %sum : tensor<4xf32>
  } : (tensor<4x7xf32>, tensor<4xf32>) -> (tensor<4x7xf32>, tensor<4xf32>)
  return
}
