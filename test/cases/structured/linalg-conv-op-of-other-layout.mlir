// All three operands have their channels first, so the op's name is the fault.
func.func @f(%x: memref<1x3x10x10xf32>, %k: memref<8x3x3x3xf32>, %y: memref<1x8x8x8xf32>) {
  // want: error[loop-size] at `linalg.conv_2d_nhwc_hwcf`
  // want: first fix `linalg.conv_2d_nchw_fchw`
  linalg.conv_2d_nhwc_hwcf ins(%x, %k : memref<1x3x10x10xf32>, memref<8x3x3x3xf32>) outs(%y : memref<1x8x8x8xf32>)
  return
}
