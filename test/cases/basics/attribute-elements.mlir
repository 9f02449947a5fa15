func.func @elements(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  // want: error[syntax] at `dense<[3, 2]>` saying `index`
  // want: fix `tensor<2xindex>`
  %s = tosa.const_shape {values = dense<[3, 2]> : tensor<2xi64>} : () -> !tosa.shape<2>
  %r = tosa.reshape %x, %s : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}
