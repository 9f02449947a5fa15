func.func @never_a_multiple(%x: tensor<?x3x4xf32>) -> tensor<2x5xf32> {
  %s = tosa.const_shape {values = dense<[2, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[reshape-count] at `%s` saying `multiple of 12`
  // want: fix `dense<[2, 6]>`
  %r = tosa.reshape %x, %s : (tensor<?x3x4xf32>, !tosa.shape<2>) -> tensor<2x5xf32>
  return %r : tensor<2x5xf32>
}
