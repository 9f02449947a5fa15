func.func @f(%x: memref<1x17x3xf32>, %k: memref<3x3x8xf32>, %y: memref<1x8x8xf32>) {
  // want: error[loop-size] at `dense<3>` saying `stride 3` `5 times`
  // want: fix `dense<2>`
  linalg.conv_1d_nwc_wcf {strides = dense<3> : tensor<1xi64>} ins(%x, %k : memref<1x17x3xf32>, memref<3x3x8xf32>) outs(%y : memref<1x8x8xf32>)
  return
}
