func.func @two_faults(%x: tensor<4x6xf32>) {
  // want: error[axis-range] at `3`
  // want: fix `{axis = 1 : i32} : (tensor<4x6xf32>) -> tensor<4x1xf32>`
  %y = tosa.reduce_sum %x {axis = 3 : i32} : (tensor<4x6xf32>) -> tensor<4x1xf16>
  return
}
