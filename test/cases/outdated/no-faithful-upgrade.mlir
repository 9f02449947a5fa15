// These ops were sound, and TOSA 1.0 has nothing that computes the same.
// want: clean
func.func @stuck(%x: tensor<2x3xf32>, %order: tensor<2xi32>, %w: tensor<1x2x2xi16>, %image: tensor<1x8x8x1xf32>, %open: tensor<?x?xf32>, %cube: tensor<2x?x?xf32>, %b: tensor<4xui8>) {
  // want: warning[outdated-tosa] at `%order` saying `no faithful upgrade` `not a constant`
  %turned = tosa.transpose %x, %order : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  // want: warning[outdated-tosa] at `quantization_info` saying `a_zp is 5` `i16`
  %product = tosa.matmul %w, %w {quantization_info = #tosa.matmul_quant<a_zp = 5, b_zp = 0>} : (tensor<1x2x2xi16>, tensor<1x2x2xi16>) -> tensor<1x2x2xi48>
  // want: warning[outdated-tosa] at `tosa.avg_pool2d` saying `what it averages`
  %mean = tosa.avg_pool2d %image {acc_type = f32, kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 2, 2>} : (tensor<1x8x8x1xf32>) -> tensor<1x4x4x1xf32>
  // want: warning[outdated-tosa] at `%open` saying `only one`
  %sum = tosa.add %open, %cube : (tensor<?x?xf32>, tensor<2x?x?xf32>) -> tensor<2x?x?xf32>
  // want: warning[outdated-tosa] at `multiplier` saying `unsigned input` `i32`
  %wide = tosa.rescale %b {double_round = false, input_zp = 0 : i32, multiplier = array<i32: 1073741824>, output_zp = 0 : i32, per_channel = false, scale32 = true, shift = array<i8: 30>} : (tensor<4xui8>) -> tensor<4xi32>
  return
}
