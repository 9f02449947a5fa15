func.func @batch_goes_first(%q: tensor<7x2x5xf32>, %k: tensor<9x2x5xf32>) {
  // want: error[stablehlo-dot] at `7x2` saying `2x7x9`
  // want: fix `-> tensor<2x7x9xf32>`
  %s = stablehlo.dot_general %q, %k, batching_dims = [1] x [1], contracting_dims = [2] x [2] : (tensor<7x2x5xf32>, tensor<9x2x5xf32>) -> tensor<7x2x9xf32>
  return
}
