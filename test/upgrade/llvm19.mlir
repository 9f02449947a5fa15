func.func @reshape(%x: tensor<2x3x4xf32>) -> tensor<4x6xf32> {
  %out = tosa.reshape %x {new_shape = array<i64: 4, -1>} : (tensor<2x3x4xf32>) -> tensor<4x6xf32>
  return %out : tensor<4x6xf32>
}

// -----

func.func @transpose(%x: tensor<2x3x4xf32>) -> tensor<4x2x3xf32> {
  %perms = "tosa.const"() {value = dense<[2, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %out = tosa.transpose %x, %perms : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<4x2x3xf32>
  return %out : tensor<4x2x3xf32>
}

// -----

func.func @resize(%image: tensor<1x3x4x2xf32>) -> tensor<1x6x8x2xf32> {
  %out = tosa.resize %image {border = array<i64: 1, 1>, offset = array<i64: -1, -1>, scale = array<i64: 4, 2, 4, 2>, mode = "BILINEAR"} : (tensor<1x3x4x2xf32>) -> tensor<1x6x8x2xf32>
  return %out : tensor<1x6x8x2xf32>
}

// -----

func.func @conv_trims_padding(%image: tensor<1x8x7x2xf32>, %weights: tensor<3x3x2x2xf32>, %bias: tensor<3xf32>) -> tensor<1x4x4x3xf32> {
  %out = tosa.conv2d %image, %weights, %bias {dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 2, 2>} : (tensor<1x8x7x2xf32>, tensor<3x3x2x2xf32>, tensor<3xf32>) -> tensor<1x4x4x3xf32>
  return %out : tensor<1x4x4x3xf32>
}

// -----

func.func @conv_slices_input(%image: tensor<1x8x7x2xf32>, %weights: tensor<3x3x2x2xf32>, %bias: tensor<3xf32>) -> tensor<1x2x2x3xf32> {
  %out = tosa.conv2d %image, %weights, %bias {dilation = array<i64: 1, 2>, pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 4, 3>} : (tensor<1x8x7x2xf32>, tensor<3x3x2x2xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  return %out : tensor<1x2x2x3xf32>
}

// -----

func.func @conv_quantized(%image: tensor<1x8x7x2xi8>, %weights: tensor<3x3x2x2xi8>, %bias: tensor<3xi32>) -> tensor<1x4x4x3xi32> {
  %out = tosa.conv2d %image, %weights, %bias {dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 2, 2>, quantization_info = #tosa.conv_quant<input_zp = -7, weight_zp = 3>} : (tensor<1x8x7x2xi8>, tensor<3x3x2x2xi8>, tensor<3xi32>) -> tensor<1x4x4x3xi32>
  return %out : tensor<1x4x4x3xi32>
}

// -----

func.func @max_pool(%image: tensor<1x8x9x2xf32>) -> tensor<1x4x3x2xf32> {
  %out = tosa.max_pool2d %image {kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 3>} : (tensor<1x8x9x2xf32>) -> tensor<1x4x3x2xf32>
  return %out : tensor<1x4x3x2xf32>
}

// -----

func.func @average_pool(%image: tensor<1x7x8x2xf32>) -> tensor<1x3x3x2xf32> {
  %out = tosa.avg_pool2d %image {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 2, 3>} : (tensor<1x7x8x2xf32>) -> tensor<1x3x3x2xf32>
  return %out : tensor<1x3x3x2xf32>
}

// -----

func.func @rank_broadcast(%x: tensor<3x1xf32>, %y: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %out = tosa.sub %x, %y : (tensor<3x1xf32>, tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  return %out : tensor<2x3x4xf32>
}

// -----

func.func @mul_shift(%x: tensor<2x5xi32>, %y: tensor<5xi32>) -> tensor<2x5xi32> {
  %out = tosa.mul %x, %y {shift = 3 : i8} : (tensor<2x5xi32>, tensor<5xi32>) -> tensor<2x5xi32>
  return %out : tensor<2x5xi32>
}

// -----

func.func @rescale(%x: tensor<4x3xi8>) -> tensor<4x3xi8> {
  %out = tosa.rescale %x {double_round = true, input_zp = 5 : i32, multiplier = array<i32: 1073741824, 1288490188, 1717986918>, output_zp = -9 : i32, per_channel = true, scale32 = true, shift = array<i8: 31, 32, 33>} : (tensor<4x3xi8>) -> tensor<4x3xi8>
  return %out : tensor<4x3xi8>
}

// -----

func.func @resize_nearest(%image: tensor<1x3x4x1xi8>) -> tensor<1x6x8x1xi8> {
  %out = tosa.resize %image {border = array<i64: 1, 1>, offset = array<i64: -1, -1>, scale = array<i64: 4, 2, 4, 2>, mode = "NEAREST_NEIGHBOR"} : (tensor<1x3x4x1xi8>) -> tensor<1x6x8x1xi8>
  return %out : tensor<1x6x8x1xi8>
}

// -----

func.func @depthwise(%image: tensor<1x6x8x2xf32>, %weights: tensor<3x2x2x2xf32>, %bias: tensor<4xf32>) -> tensor<1x2x3x4xf32> {
  %out = tosa.depthwise_conv2d %image, %weights, %bias {dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 2, 3>} : (tensor<1x6x8x2xf32>, tensor<3x2x2x2xf32>, tensor<4xf32>) -> tensor<1x2x3x4xf32>
  return %out : tensor<1x2x3x4xf32>
}

// -----

func.func @average_pool_quantized(%image: tensor<1x4x4x2xi8>) -> tensor<1x2x2x2xi8> {
  %out = tosa.avg_pool2d %image {acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>, quantization_info = #tosa.unary_quant<input_zp = 4, output_zp = -11>} : (tensor<1x4x4x2xi8>) -> tensor<1x2x2x2xi8>
  return %out : tensor<1x2x2x2xi8>
}

// -----

func.func @select_broadcast(%pick: tensor<4xi1>, %x: tensor<3x4xf32>, %y: tensor<f32>) -> tensor<3x4xf32> {
  %out = tosa.select %pick, %x, %y : (tensor<4xi1>, tensor<3x4xf32>, tensor<f32>) -> tensor<3x4xf32>
  return %out : tensor<3x4xf32>
}

// -----

func.func @slice(%x: tensor<4x5xf32>) -> tensor<2x3xf32> {
  %out = tosa.slice %x {size = array<i64: 2, 3>, start = array<i64: 1, 2>} : (tensor<4x5xf32>) -> tensor<2x3xf32>
  return %out : tensor<2x3xf32>
}

// -----

func.func @tile(%x: tensor<2x3xf32>) -> tensor<4x9xf32> {
  %out = tosa.tile %x {multiples = array<i64: 2, 3>} : (tensor<2x3xf32>) -> tensor<4x9xf32>
  return %out : tensor<4x9xf32>
}

// -----

func.func @pad_with_zero_point(%x: tensor<2x3xi8>) -> tensor<5x4xi8> {
  %edges = "tosa.const"() {value = dense<[[1, 2], [0, 1]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %out = tosa.pad %x, %edges {quantization_info = #tosa.pad_quant<input_zp = -100>} : (tensor<2x3xi8>, tensor<2x2xi32>) -> tensor<5x4xi8>
  return %out : tensor<5x4xi8>
}

// -----

func.func @pad_with_value(%x: tensor<2x3xi8>) -> tensor<5x4xi8> {
  %edges = "tosa.const"() {value = dense<[[1, 2], [0, 1]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %nine = "tosa.const"() {value = dense<9> : tensor<i8>} : () -> tensor<i8>
  %out = tosa.pad %x, %edges, %nine {quantization_info = #tosa.pad_quant<input_zp = -100>} : (tensor<2x3xi8>, tensor<2x2xi32>, tensor<i8>) -> tensor<5x4xi8>
  return %out : tensor<5x4xi8>
}

// -----

func.func @matmul_quantized(%a: tensor<1x2x3xi8>, %b: tensor<1x3x4xi8>) -> tensor<1x2x4xi32> {
  %out = tosa.matmul %a, %b {quantization_info = #tosa.matmul_quant<a_zp = 6, b_zp = -2>} : (tensor<1x2x3xi8>, tensor<1x3x4xi8>) -> tensor<1x2x4xi32>
  return %out : tensor<1x2x4xi32>
}

// -----

func.func @negate_quantized(%x: tensor<9xi8>) -> tensor<9xi8> {
  %out = tosa.negate %x {quantization_info = #tosa.unary_quant<input_zp = 20, output_zp = -3>} : (tensor<9xi8>) -> tensor<9xi8>
  return %out : tensor<9xi8>
}

// -----

func.func @clamp_floats(%x: tensor<12xf32>) -> tensor<12xf32> {
  %out = tosa.clamp %x {max_fp = 1.5 : f32, max_int = 1 : i64, min_fp = -0.25 : f32, min_int = 0 : i64} : (tensor<12xf32>) -> tensor<12xf32>
  return %out : tensor<12xf32>
}

// -----

func.func @clamp_beyond_the_type(%x: tensor<12xi8>) -> tensor<12xi8> {
  %out = tosa.clamp %x {max_fp = 0.0 : f32, max_int = 2147483647 : i64, min_fp = 0.0 : f32, min_int = -30 : i64} : (tensor<12xi8>) -> tensor<12xi8>
  return %out : tensor<12xi8>
}

// -----

func.func @fully_connected_quantized(%x: tensor<2x5xi8>, %weights: tensor<3x5xi8>, %bias: tensor<3xi32>) -> tensor<2x3xi32> {
  %out = tosa.fully_connected %x, %weights, %bias {quantization_info = #tosa.conv_quant<input_zp = 9, weight_zp = -4>} : (tensor<2x5xi8>, tensor<3x5xi8>, tensor<3xi32>) -> tensor<2x3xi32>
  return %out : tensor<2x3xi32>
}

// -----

func.func @matmul_wraps(%a: tensor<1x4x24xi8>, %b: tensor<1x24x4xi8>) -> tensor<1x4x4xi16> {
  %out = tosa.matmul %a, %b : (tensor<1x4x24xi8>, tensor<1x24x4xi8>) -> tensor<1x4x4xi16>
  return %out : tensor<1x4x4xi16>
}

// -----

// with: f16 f16
// with: f16 f32
// with: bf16 f32
// with: bf16 bf16 unsafe
// with: f32 f16 unsafe
// with: f32 f64 unsafe
func.func @typed_conv(%x: tensor<1x2x3x1024x$1>, %weights: tensor<1x2x2x1024x$1>, %bias: tensor<1x$2>) -> tensor<1x1x2x1x$2> {
  %out = tosa.conv2d %x, %weights, %bias {dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x3x1024x$1>, tensor<1x2x2x1024x$1>, tensor<1x$2>) -> tensor<1x1x2x1x$2>
  return %out : tensor<1x1x2x1x$2>
}

// -----

// with: i8 i32
// with: i8 i16
// with: i16 i32
// with: i16 i48
// with: i8 i64 unsafe
// with: i16 i64 unsafe
func.func @typed_conv_integers(%x: tensor<1x2x3x1024x$1>, %weights: tensor<1x2x2x1024xi8>, %bias: tensor<1x$2>) -> tensor<1x1x2x1x$2> {
  %out = tosa.conv2d %x, %weights, %bias {quantization_info = #tosa.conv_quant<input_zp = 0, weight_zp = -128>, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x3x1024x$1>, tensor<1x2x2x1024xi8>, tensor<1x$2>) -> tensor<1x1x2x1x$2>
  return %out : tensor<1x1x2x1x$2>
}

// -----

// with: f16 f16
// with: f16 f32
// with: bf16 bf16 unsafe
func.func @typed_depthwise(%x: tensor<1x64x65x1x$1>, %weights: tensor<64x64x1x1x$1>, %bias: tensor<1x$2>) -> tensor<1x1x2x1x$2> {
  %out = tosa.depthwise_conv2d %x, %weights, %bias {dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x64x65x1x$1>, tensor<64x64x1x1x$1>, tensor<1x$2>) -> tensor<1x1x2x1x$2>
  return %out : tensor<1x1x2x1x$2>
}

// -----

// with: i8 i32
// with: i16 i48
// with: i16 i32
// with: i8 i64 unsafe
func.func @typed_depthwise_integers(%x: tensor<1x64x65x1x$1>, %weights: tensor<64x64x1x1xi8>, %bias: tensor<1x$2>) -> tensor<1x1x2x1x$2> {
  %out = tosa.depthwise_conv2d %x, %weights, %bias {quantization_info = #tosa.conv_quant<input_zp = 0, weight_zp = -128>, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x64x65x1x$1>, tensor<64x64x1x1xi8>, tensor<1x$2>) -> tensor<1x1x2x1x$2>
  return %out : tensor<1x1x2x1x$2>
}

// -----

// with: f16 f16
// with: bf16 bf16 unsafe
func.func @typed_conv3d(%x: tensor<1x2x2x2x1024x$1>, %weights: tensor<1x1x2x2x1024x$1>, %bias: tensor<1x$2>) -> tensor<1x2x1x1x1x$2> {
  %out = tosa.conv3d %x, %weights, %bias {dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x2x2x2x1024x$1>, tensor<1x1x2x2x1024x$1>, tensor<1x$2>) -> tensor<1x2x1x1x1x$2>
  return %out : tensor<1x2x1x1x1x$2>
}

// -----

// with: i8 i32
func.func @typed_conv3d_integers(%x: tensor<1x2x2x2x1024x$1>, %weights: tensor<1x1x2x2x1024xi8>, %bias: tensor<1x$2>) -> tensor<1x2x1x1x1x$2> {
  %out = tosa.conv3d %x, %weights, %bias {quantization_info = #tosa.conv_quant<input_zp = 0, weight_zp = -128>, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x2x2x2x1024x$1>, tensor<1x1x2x2x1024xi8>, tensor<1x$2>) -> tensor<1x2x1x1x1x$2>
  return %out : tensor<1x2x1x1x1x$2>
}

// -----

// with: f16 f16
// with: bf16 bf16 unsafe
func.func @typed_transpose_conv(%x: tensor<1x2x2x1024x$1>, %weights: tensor<1x2x2x1024x$1>, %bias: tensor<1x$2>) -> tensor<1x3x3x1x$2> {
  %out = tosa.transpose_conv2d %x, %weights, %bias {out_pad = array<i64: 0, 0, 0, 0>, out_shape = array<i64: 1, 3, 3, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1024x$1>, tensor<1x2x2x1024x$1>, tensor<1x$2>) -> tensor<1x3x3x1x$2>
  return %out : tensor<1x3x3x1x$2>
}

// -----

// with: i8 i32
func.func @typed_transpose_conv_integers(%x: tensor<1x2x2x1024x$1>, %weights: tensor<1x2x2x1024xi8>, %bias: tensor<1x$2>) -> tensor<1x3x3x1x$2> {
  %out = tosa.transpose_conv2d %x, %weights, %bias {quantization_info = #tosa.conv_quant<input_zp = 0, weight_zp = -128>, out_pad = array<i64: 0, 0, 0, 0>, out_shape = array<i64: 1, 3, 3, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1024x$1>, tensor<1x2x2x1024xi8>, tensor<1x$2>) -> tensor<1x3x3x1x$2>
  return %out : tensor<1x3x3x1x$2>
}

// -----

// with: f16 f16
// with: bf16 bf16 unsafe
// with: f32 f64 unsafe
func.func @typed_fully_connected(%x: tensor<2x4096x$1>, %weights: tensor<1x4096x$1>, %bias: tensor<1x$2>) -> tensor<2x1x$2> {
  %out = tosa.fully_connected %x, %weights, %bias : (tensor<2x4096x$1>, tensor<1x4096x$1>, tensor<1x$2>) -> tensor<2x1x$2>
  return %out : tensor<2x1x$2>
}

// -----

// with: i16 i48
func.func @typed_fully_connected_integers(%x: tensor<2x4096x$1>, %weights: tensor<1x4096xi8>, %bias: tensor<1x$2>) -> tensor<2x1x$2> {
  %out = tosa.fully_connected %x, %weights, %bias {quantization_info = #tosa.conv_quant<input_zp = 0, weight_zp = -128>} : (tensor<2x4096x$1>, tensor<1x4096xi8>, tensor<1x$2>) -> tensor<2x1x$2>
  return %out : tensor<2x1x$2>
}

// -----

// with: f16 f16
// with: f16 f32
// with: bf16 bf16
// with: f64 f64
// with: i16 i48
// with: i32 i32
func.func @typed_matmul(%x: tensor<1x2x4096x$1>, %y: tensor<1x4096x1x$1>) -> tensor<1x2x1x$2> {
  %out = tosa.matmul %x, %y : (tensor<1x2x4096x$1>, tensor<1x4096x1x$1>) -> tensor<1x2x1x$2>
  return %out : tensor<1x2x1x$2>
}

// -----

// with: f16 f16
// with: f16 f32
// with: bf16 f32
// with: i8 i32
// with: i16 i32
func.func @typed_average(%x: tensor<1x64x65x1x$1>) -> tensor<1x1x2x1x$1> {
  %out = tosa.avg_pool2d %x {acc_type = $2, kernel = array<i64: 64, 64>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x64x65x1x$1>) -> tensor<1x1x2x1x$1>
  return %out : tensor<1x1x2x1x$1>
}

// -----

// with: bf16
// with: i8
func.func @typed_max_pool(%x: tensor<1x4x4x3x$1>) -> tensor<1x2x2x3x$1> {
  %out = tosa.max_pool2d %x {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x4x3x$1>) -> tensor<1x2x2x3x$1>
  return %out : tensor<1x2x2x3x$1>
}

// -----

// with: i8
// with: i16
// with: i32
// with: i48
// with: i64
// with: f16
// with: bf16
// with: f64
func.func @typed_negate(%x: tensor<3x4x$1>) -> tensor<3x4x$1> {
  %out = tosa.negate %x : (tensor<3x4x$1>) -> tensor<3x4x$1>
  return %out : tensor<3x4x$1>
}

// -----

// with: -100 20
// with: 100 0
// with: 0 0 unsafe
func.func @typed_negate_zero_points(%x: tensor<12xi8>) -> tensor<12xi8> {
  %out = tosa.negate %x {quantization_info = #tosa.unary_quant<input_zp = $1, output_zp = $2>} : (tensor<12xi8>) -> tensor<12xi8>
  return %out : tensor<12xi8>
}

// -----

// with: f16 0.1 3.40282347E+38
// with: bf16 0.1 3.40282347E+38
func.func @typed_clamp_floats(%x: tensor<12x$1>) -> tensor<12x$1> {
  %out = tosa.clamp %x {max_fp = $3 : f32, max_int = 0 : i64, min_fp = $2 : f32, min_int = 0 : i64} : (tensor<12x$1>) -> tensor<12x$1>
  return %out : tensor<12x$1>
}

// -----

// with: i16 -40000 40000
// with: i32 -9 9223372036854775807
// with: i64 -9 4294967296
func.func @typed_clamp_integers(%x: tensor<12x$1>) -> tensor<12x$1> {
  %out = tosa.clamp %x {max_fp = 0.0 : f32, max_int = $3 : i64, min_fp = 0.0 : f32, min_int = $2 : i64} : (tensor<12x$1>) -> tensor<12x$1>
  return %out : tensor<12x$1>
}

// -----

// with: i8 i32 0
// with: i16 i32 0
// with: i8 i8 0
// with: i32 i32 0
// with: i32 i32 1
// with: i32 i32 31
// with: i32 i32 63
// with: i64 i64 0
// with: bf16 bf16 0
// with: f64 f64 0
func.func @typed_mul(%x: tensor<6x1x$1>, %y: tensor<1x6x$1>) -> tensor<6x6x$2> {
  %out = tosa.mul %x, %y {shift = $3 : i8} : (tensor<6x1x$1>, tensor<1x6x$1>) -> tensor<6x6x$2>
  return %out : tensor<6x6x$2>
}

// -----

// with: i32 i8 true 2147483647 true 35
// with: i16 i32 false 1073741824 true 20
// with: i32 i16 false 32767 false 15
// with: i48 i32 false 20000 false 17
func.func @typed_rescale(%x: tensor<12x$1>) -> tensor<12x$2> {
  %out = tosa.rescale %x {double_round = $3, input_zp = 0 : i32, multiplier = array<i32: $4>, output_zp = 0 : i32, per_channel = false, scale32 = $5, shift = array<i8: $6>} : (tensor<12x$1>) -> tensor<12x$2>
  return %out : tensor<12x$2>
}

// -----

// with: f16 f16 BILINEAR
// with: i8 i32 BILINEAR
// with: i16 i48 BILINEAR
// with: f16 f16 NEAREST_NEIGHBOR
func.func @typed_resize(%x: tensor<1x3x4x1x$1>) -> tensor<1x7x10x1x$2> {
  %out = tosa.resize %x {border = array<i64: 0, 0>, mode = "$3", offset = array<i64: 0, 0>, scale = array<i64: 3, 1, 3, 1>} : (tensor<1x3x4x1x$1>) -> tensor<1x7x10x1x$2>
  return %out : tensor<1x7x10x1x$2>
}

// -----

// with: f16 maximum
// with: f32 pow
// with: i32 add
func.func @typed_broadcast(%x: tensor<9x1x$1>, %y: tensor<9x$1>) -> tensor<9x9x$1> {
  %out = tosa.$2 %x, %y : (tensor<9x1x$1>, tensor<9x$1>) -> tensor<9x9x$1>
  return %out : tensor<9x9x$1>
}
