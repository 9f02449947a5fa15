func.func @offset_goes_first(%table: tensor<100x16xf32>, %ids: tensor<5xi32>) {
  // want: error[stablehlo-gather] at `5x16` saying `16x5`
  %rows = "stablehlo.gather"(%table, %ids) <{dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 16>}> : (tensor<100x16xf32>, tensor<5xi32>) -> tensor<5x16xf32>
  return
}
// -----
func.func @index_of_two_numbers(%table: tensor<100x16xf32>, %ids: tensor<5x2xi32>) {
  // want: error[stablehlo-gather] at `[0]` saying `start_index_map` `2 numbers`
  %rows = "stablehlo.gather"(%table, %ids) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 16>}> : (tensor<100x16xf32>, tensor<5x2xi32>) -> tensor<5x16xf32>
  return
}
