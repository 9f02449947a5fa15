func.func @slice_too_wide(%table: tensor<100x16xf32>, %ids: tensor<5x1xi32>) {
  // want: error[stablehlo-gather] at `32` saying `100x16`
  // want: fix `array<i64: 1, 16>`
  %rows = "stablehlo.gather"(%table, %ids) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 32>}> : (tensor<100x16xf32>, tensor<5x1xi32>) -> tensor<5x16xf32>
  return
}
