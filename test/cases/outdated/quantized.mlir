// Zero points, bounds and pad values take the type that stores an element.
!signed = !quant.uniform<i8:f32, 0.5:-3>
!unsigned = !quant.uniform<u8:f32, 0.5:128>
func.func @quantized(%x: tensor<4x!signed>, %u: tensor<4x!unsigned>, %h: tensor<4xf16>) {
  // want: warning[outdated-tosa] at `min_int`
  // want: fix `{max_val = 127 : i8, min_val = -3 : i8}`
  %relu = tosa.clamp %x {max_fp = 3.40282347E+38 : f32, max_int = 2147483647 : i64, min_fp = 0.0 : f32, min_int = -3 : i64} : (tensor<4x!signed>) -> tensor<4x!signed>
  // want: warning[outdated-tosa] at `min_fp`
  // want: fix `max_val = 0x7C00 : f16`
  %half = tosa.clamp %h {max_fp = 3.40282347E+38 : f32, max_int = 2147483647 : i64, min_fp = 0.0 : f32, min_int = 0 : i64} : (tensor<4xf16>) -> tensor<4xf16>
  // want: warning[outdated-tosa] at `multiplier`
  // want: fix `input_unsigned = true`
  %centred = tosa.rescale %u {double_round = false, input_zp = 128 : i32, multiplier = array<i32: 16384>, output_zp = -3 : i32, per_channel = false, scale32 = false, shift = array<i8: 14>} : (tensor<4x!unsigned>) -> tensor<4x!signed>
  %edges = arith.constant dense<[[1, 1]]> : tensor<1x2xi64>
  // want: warning[outdated-tosa] at `%edges`
  // want: fix `dense<-3> : tensor<1xi8>`
  %padded = tosa.pad %x, %edges {quantization_info = #tosa.pad_quant<input_zp = -3>} : (tensor<4x!signed>, tensor<1x2xi64>) -> tensor<6x!signed>
  // want: warning[outdated-tosa] at `value`
  // want: fix `values = dense<[200, 3]> : tensor<2xui8>`
  %bytes = "tosa.const"() <{value = dense<[-56, 3]> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<u8:f32, 0.5:128>>
  return
}
