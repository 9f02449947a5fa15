// StableHLO's verifier accepts these, though its specification does not.
// want: clean
func.func @lax(%x: tensor<2x4xf32>, %state: tensor<2xui64>, %shape: tensor<2xi64>) {
  %all = "stablehlo.all_gather"(%x) {all_gather_dim = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids} : (tensor<2x4xf32>) -> tensor<4x4xf32>
  %none = "stablehlo.all_gather"(%x) {all_gather_dim = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x4xf32>) -> tensor<0x4xf32>
  %next, %noise = stablehlo.rng_bit_generator %state, algorithm = DEFAULT : (tensor<2xui64>) -> (tensor<2xi32>, tensor<8xui32>)
  %wide = stablehlo.dynamic_broadcast_in_dim %x, %shape, dims = [0, 1] : (tensor<2x4xf32>, tensor<2xi64>) -> tensor<?x?x!quant.uniform<i8:f32, 0.5>>
  // want: warning[stablehlo-bitcast-rank] at `tensor<2xi32>`
  // want: fix `tensor<2x4xi32>`
  %bits = stablehlo.bitcast_convert %x : (tensor<2x4xf32>) -> tensor<2xi32>
  return
}
