// The -1 stands for 6, and the use agrees.
func.func @f(%src: tensor<24xf32>) -> tensor<6x4xf32> {
  %dims = tosa.const_shape {values = dense<[-1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[reshape-count] at `5x4` saying `24` `20`
  // want: fix `-> tensor<6x4xf32>`
  %out = tosa.reshape %src, %dims : (tensor<24xf32>, !tosa.shape<2>) -> tensor<5x4xf32>
  return %out : tensor<6x4xf32>
}
