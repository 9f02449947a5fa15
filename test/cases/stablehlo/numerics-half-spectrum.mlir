func.func @half_spectrum(%x: tensor<16xf32>) {
  // want: error[stablehlo-numeric-shape] at `16` saying `9`
  // want: fix `-> tensor<9xcomplex<f32>>`
  %y = stablehlo.fft %x, type = RFFT, length = [16] : (tensor<16xf32>) -> tensor<16xcomplex<f32>>
  return
}
