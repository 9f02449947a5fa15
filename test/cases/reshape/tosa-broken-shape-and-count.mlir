// A broken shape does not hide a fault of the reshape itself.
func.func @f(%x: tensor<4x6xf32>) -> tensor<2x3x5xf32> {
  // want: error[element-list-length] at `tensor<2xindex>`
  %s = tosa.const_shape {values = dense<[2, 3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[reshape-count] at `tensor<2x3x5xf32>` saying `24` `30`
  %y = tosa.reshape %x, %s : (tensor<4x6xf32>, !tosa.shape<2>) -> tensor<2x3x5xf32>
  return %y : tensor<2x3x5xf32>
}
