func.func @bytes(%x: tensor<8xf32>) {
  // want: error at `tensor<32xi8>` saying `8x4`
  // want: fix `-> tensor<8x4xi8>`
  %bytes = stablehlo.bitcast_convert %x : (tensor<8xf32>) -> tensor<32xi8>
  return
}
// -----
func.func @half_spectrum(%x: tensor<16xf32>) {
  // want: error at `16` saying `9`
  // want: fix `-> tensor<9xcomplex<f32>>`
  %y = stablehlo.fft %x, type = RFFT, length = [16] : (tensor<16xf32>) -> tensor<16xcomplex<f32>>
  return
}
// -----
func.func @scale(%x: tensor<2x3xf32>, %good: tensor<3xf32>, %scale: tensor<2xf32>) {
  // want: error at `2` saying `feature`
  %y = "stablehlo.batch_norm_inference"(%x, %scale, %good, %good, %good) {epsilon = 1.0e-5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<2xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}
