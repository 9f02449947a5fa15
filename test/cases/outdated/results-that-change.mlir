func.func @sums(%x: tensor<2x5xbf16>, %w: tensor<3x5xbf16>, %b: tensor<3xbf16>,
                %image: tensor<1x4x4x2xf32>, %taps: tensor<3x1x1x2xf32>, %bias: tensor<3xf64>) {
  // want: warning[outdated-tosa] at `tosa.fully_connected` saying `must be f32` `sum in bf16`
  // want: fix `acc_type = f32`
  %rows = tosa.fully_connected %x, %w, %b : (tensor<2x5xbf16>, tensor<3x5xbf16>, tensor<3xbf16>) -> tensor<2x3xbf16>
  // want: warning[outdated-tosa] at `tosa.conv2d` saying `sum in f64`
  // want: fix `tosa.cast %wide_sum : (tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf64>`
  %wide = tosa.conv2d %image, %taps, %bias {dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<3x1x1x2xf32>, tensor<3xf64>) -> tensor<1x4x4x3xf64>
  return
}

func.func @negates(%bytes: tensor<?x4xi8>, %word: tensor<i32>, %any: tensor<*xi16>) {
  // want: warning[outdated-tosa] at `tosa.negate` saying `saturates`
  // want: fix `tosa.sub %a_zero, %a_wide : (tensor<1x1xi32>, tensor<?x4xi32>)`
  %a = tosa.negate %bytes : (tensor<?x4xi8>) -> tensor<?x4xi8>
  // want: warning[outdated-tosa] at `tosa.negate`
  // want: fix `"tosa.sub"(%b_zero, %word)`
  %b = "tosa.negate"(%word) : (tensor<i32>) -> tensor<i32>
  // want: warning[outdated-tosa] at `tosa.negate` saying `the least i16 now gives the greatest`
  // want: fix `tosa.negate %any, %c_input_zp, %c_output_zp`
  %c = tosa.negate %any : (tensor<*xi16>) -> tensor<*xi16>
  return
}
