// The fix must spell a splat out.
func.func @f(%src: tensor<20xf32>) -> tensor<5x4xf32> {
  %dims = tosa.const_shape {values = dense<5> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[reshape-shape] at `%dims`
  // want: fix `dense<[5, 4]>`
  %out = tosa.reshape %src, %dims : (tensor<20xf32>, !tosa.shape<2>) -> tensor<5x4xf32>
  return %out : tensor<5x4xf32>
}
