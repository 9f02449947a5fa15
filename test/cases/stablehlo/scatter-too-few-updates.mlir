func.func @too_few_updates(%table: tensor<100x16xf32>, %ids: tensor<5x1xi32>, %rows: tensor<4x16xf32>) {
  %new = "stablehlo.scatter"(%table, %ids, %rows) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}> ({
  ^bb0(%old: tensor<f32>, %update: tensor<f32>):
    stablehlo.return %update : tensor<f32>
  // want: error[stablehlo-scatter] at `4` saying `5` `4`
  // want: fix `%rows: tensor<5x16xf32>`
  }) : (tensor<100x16xf32>, tensor<5x1xi32>, tensor<4x16xf32>) -> tensor<100x16xf32>
  return
}
