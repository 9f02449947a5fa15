// With unranked types, nothing stops MLIR from reading every entry.
func.func @f(%src: tensor<*xf32>) -> tensor<*xf32> {
  %times = tosa.const_shape {values = dense<1> : tensor<2000000000xindex>} : () -> !tosa.shape<2000000000>
  // want: error[tosa-shape-length] at `%times` saying `2000000000`
  %out = tosa.tile %src, %times : (tensor<*xf32>, !tosa.shape<2000000000>) -> tensor<*xf32>
  return %out : tensor<*xf32>
}
