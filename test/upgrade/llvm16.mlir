func.func @reshape(%x: tensor<2x3x4xf32>) -> tensor<4x6xf32> {
  %out = "tosa.reshape"(%x) {new_shape = array<i64: 4, 6>} : (tensor<2x3x4xf32>) -> tensor<4x6xf32>
  return %out : tensor<4x6xf32>
}

// -----

func.func @transpose(%x: tensor<2x3x4xf32>) -> tensor<4x2x3xf32> {
  %perms = "tosa.const"() {value = dense<[2, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %out = "tosa.transpose"(%x, %perms) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<4x2x3xf32>
  return %out : tensor<4x2x3xf32>
}

// -----

// On the largest floats, LLVM 19 and 22 overflow where LLVM 16 does not.
// with: moderate
func.func @resize(%image: tensor<1x3x4x2xf32>) -> tensor<1x6x8x2xf32> {
  %out = "tosa.resize"(%image) {border = array<i64: 1, 1>, offset = array<i64: -1, -1>, scale = array<i64: 4, 2, 4, 2>, mode = "BILINEAR"} : (tensor<1x3x4x2xf32>) -> tensor<1x6x8x2xf32>
  return %out : tensor<1x6x8x2xf32>
}

// -----

func.func @conv_trims_padding(%image: tensor<1x8x7x2xf32>, %weights: tensor<3x3x2x2xf32>, %bias: tensor<3xf32>) -> tensor<1x4x4x3xf32> {
  %out = "tosa.conv2d"(%image, %weights, %bias) {dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 2, 2>} : (tensor<1x8x7x2xf32>, tensor<3x3x2x2xf32>, tensor<3xf32>) -> tensor<1x4x4x3xf32>
  return %out : tensor<1x4x4x3xf32>
}

// -----

func.func @conv_slices_input(%image: tensor<1x8x7x2xf32>, %weights: tensor<3x3x2x2xf32>, %bias: tensor<3xf32>) -> tensor<1x2x2x3xf32> {
  %out = "tosa.conv2d"(%image, %weights, %bias) {dilation = array<i64: 1, 2>, pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 4, 3>} : (tensor<1x8x7x2xf32>, tensor<3x3x2x2xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  return %out : tensor<1x2x2x3xf32>
}

// -----

func.func @conv_quantized(%image: tensor<1x8x7x2xi8>, %weights: tensor<3x3x2x2xi8>, %bias: tensor<3xi32>) -> tensor<1x4x4x3xi32> {
  %out = "tosa.conv2d"(%image, %weights, %bias) {dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 2, 2>, quantization_info = #tosa.conv_quant<input_zp = -7, weight_zp = 3>} : (tensor<1x8x7x2xi8>, tensor<3x3x2x2xi8>, tensor<3xi32>) -> tensor<1x4x4x3xi32>
  return %out : tensor<1x4x4x3xi32>
}

// -----

func.func @max_pool(%image: tensor<1x8x9x2xf32>) -> tensor<1x4x3x2xf32> {
  %out = "tosa.max_pool2d"(%image) {kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 3>} : (tensor<1x8x9x2xf32>) -> tensor<1x4x3x2xf32>
  return %out : tensor<1x4x3x2xf32>
}

// -----

func.func @average_pool(%image: tensor<1x7x8x2xf32>) -> tensor<1x3x3x2xf32> {
  %out = "tosa.avg_pool2d"(%image) {kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 2, 3>} : (tensor<1x7x8x2xf32>) -> tensor<1x3x3x2xf32>
  return %out : tensor<1x3x3x2xf32>
}

// -----

func.func @rank_broadcast(%x: tensor<3x1xf32>, %y: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %out = "tosa.sub"(%x, %y) : (tensor<3x1xf32>, tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  return %out : tensor<2x3x4xf32>
}

// -----

func.func @mul_shift(%x: tensor<2x5xi32>, %y: tensor<5xi32>) -> tensor<2x5xi32> {
  %out = "tosa.mul"(%x, %y) {shift = 3 : i32} : (tensor<2x5xi32>, tensor<5xi32>) -> tensor<2x5xi32>
  return %out : tensor<2x5xi32>
}

// -----

func.func @rescale(%x: tensor<4x3xi8>) -> tensor<4x3xi8> {
  %out = "tosa.rescale"(%x) {double_round = true, input_zp = 5 : i32, multiplier = array<i32: 1073741824, 1288490188, 1717986918>, output_zp = -9 : i32, per_channel = true, scale32 = true, shift = array<i32: 31, 32, 33>} : (tensor<4x3xi8>) -> tensor<4x3xi8>
  return %out : tensor<4x3xi8>
}

// -----

func.func @reduce_product(%x: tensor<3x4xf32>) -> tensor<3x1xf32> {
  %out = "tosa.reduce_prod"(%x) {axis = 1 : i64} : (tensor<3x4xf32>) -> tensor<3x1xf32>
  return %out : tensor<3x1xf32>
}

// -----

func.func @fully_connected(%x: tensor<2x5xf32>, %weights: tensor<3x5xf32>, %bias: tensor<3xf32>) -> tensor<2x3xf32> {
  %out = "tosa.fully_connected"(%x, %weights, %bias) : (tensor<2x5xf32>, tensor<3x5xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %out : tensor<2x3xf32>
}

// -----

func.func @expand_dynamic(%x: tensor<3x8xf32>) -> tensor<3x4x2xf32> {
  %open = tensor.cast %x : tensor<3x8xf32> to tensor<3x?xf32>
  %split = tensor.expand_shape %open [[0], [1, 2]] : tensor<3x?xf32> into tensor<3x?x2xf32>
  %out = tensor.cast %split : tensor<3x?x2xf32> to tensor<3x4x2xf32>
  return %out : tensor<3x4x2xf32>
}

// -----

// with: i8
// with: i16
func.func @typed_average(%x: tensor<1x64x65x1x$1>) -> tensor<1x1x2x1x$1> {
  %out = "tosa.avg_pool2d"(%x) {kernel = array<i64: 64, 64>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x64x65x1x$1>) -> tensor<1x1x2x1x$1>
  return %out : tensor<1x1x2x1x$1>
}

// -----

// with: i8
// with: i32
func.func @typed_negate(%x: tensor<12x$1>) -> tensor<12x$1> {
  %out = "tosa.negate"(%x) : (tensor<12x$1>) -> tensor<12x$1>
  return %out : tensor<12x$1>
}

// -----

// with: -100 20
// with: 100 0
// with: 0 0 unsafe
func.func @typed_negate_zero_points(%x: tensor<12xi8>) -> tensor<12xi8> {
  %out = "tosa.negate"(%x) {quantization_info = #tosa.unary_quant<input_zp = $1, output_zp = $2>} : (tensor<12xi8>) -> tensor<12xi8>
  return %out : tensor<12xi8>
}

// -----

// with: i16 -40000 40000
func.func @typed_clamp_integers(%x: tensor<12x$1>) -> tensor<12x$1> {
  %out = "tosa.clamp"(%x) {max_fp = 0.0 : f32, max_int = $3 : i64, min_fp = 0.0 : f32, min_int = $2 : i64} : (tensor<12x$1>) -> tensor<12x$1>
  return %out : tensor<12x$1>
}

// -----

// with: i32 i8 true 2147483647 true 35
// with: i16 i32 false 1073741824 true 20
// with: i32 i16 false 32767 false 15
// with: i48 i32 false 20000 false 17
func.func @typed_rescale(%x: tensor<12x$1>) -> tensor<12x$2> {
  %out = "tosa.rescale"(%x) {double_round = $3, input_zp = 0 : i32, multiplier = array<i32: $4>, output_zp = 0 : i32, per_channel = false, scale32 = $5, shift = array<i32: $6>} : (tensor<12x$1>) -> tensor<12x$2>
  return %out : tensor<12x$2>
}

// -----

// with: i8 i32 BILINEAR
// with: f32 f32 NEAREST_NEIGHBOR
func.func @typed_resize(%x: tensor<1x3x4x1x$1>) -> tensor<1x6x8x1x$2> {
  %out = "tosa.resize"(%x) {border = array<i64: 1, 1>, mode = "$3", offset = array<i64: -1, -1>, scale = array<i64: 4, 2, 4, 2>} : (tensor<1x3x4x1x$1>) -> tensor<1x6x8x1x$2>
  return %out : tensor<1x6x8x1x$2>
}
