func.func @receives_twice(%x: tensor<4xf32>) {
  // want: error[stablehlo-collective] at `1` saying `receives twice`
  %y = "stablehlo.collective_permute"(%x) {source_target_pairs = dense<[[0, 1], [2, 1]]> : tensor<2x2xi64>} : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
func.func @uneven_split(%x: tensor<3x4xf32>) {
  // want: error[stablehlo-collective] at `2` saying `cannot split 3`
  %y = "stablehlo.all_to_all"(%x) {split_dimension = 0, concat_dimension = 1, split_count = 2, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<3x4xf32>) -> tensor<1x8xf32>
  return
}
// -----
func.func @roots(%x: tensor<4xf32>, %root: tensor<1xi32>) {
  %one = "stablehlo.collective_broadcast"(%x, %root) {has_dynamic_root, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>, tensor<1xi32>) -> tensor<4xf32>
  // want: error[stablehlo-collective] at `%root` saying `must be tensor<2xi32>`
  %two:2 = "stablehlo.collective_broadcast"(%x, %x, %root) {has_dynamic_root, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>, tensor<4xf32>, tensor<1xi32>) -> (tensor<4xf32>, tensor<4xf32>)
  // want: error[stablehlo-collective] at `8` saying `gives 4`
  %grown = "stablehlo.collective_broadcast"(%x) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> tensor<8xf32>
  return
}
