// flags: "--tosa-target=profiles=pro_fp extensions=controlflow level=8k"
func.func @large(%open: tensor<?xf32>, %deep: tensor<1x1x1x1x1x1x2xf32>, %huge: tensor<65536x8192xf32>, %image: tensor<1x9001x1x1xf32>, %pixel: tensor<1x2x1x1xf32>, %c: tensor<i1>) {
  // want: error[tosa-level] at `tensor<?xf32>` saying `8k` `static`
  %0 = tosa.abs %open : (tensor<?xf32>) -> tensor<?xf32>
  // want: error[tosa-level] at `tensor<1x1x1x1x1x1x2xf32>` saying `7` `6` `MAX_RANK`
  %1 = tosa.abs %deep : (tensor<1x1x1x1x1x1x2xf32>) -> tensor<1x1x1x1x1x1x2xf32>
  // want: error[tosa-level] at `tensor<65536x8192xf32>` saying `2147483648` `MAX_LOG2_SIZE`
  %2 = tosa.abs %huge : (tensor<65536x8192xf32>) -> tensor<65536x8192xf32>
  // want: error[tosa-level] at `9000` saying `8192` `MAX_STRIDE`
  %3 = tosa.max_pool2d %image {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 9000, 1>} : (tensor<1x9001x1x1xf32>) -> tensor<1x2x1x1xf32>
  %scale = tosa.const_shape {values = dense<[300, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %zeros = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[tosa-level] at `%scale` saying `300` `MAX_SCALE`
  %4 = tosa.resize %pixel, %scale, %zeros, %zeros {mode = BILINEAR} : (tensor<1x2x1x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x301x1x1xf32>
  %5 = tosa.cond_if %c (%inner = %pixel) : tensor<i1> (tensor<1x2x1x1xf32>) -> tensor<1x2x1x1xf32> {
  ^bb0(%inner: tensor<1x2x1x1xf32>):
    tosa.yield %inner : tensor<1x2x1x1xf32>
  } else {
  ^bb0(%inner: tensor<1x2x1x1xf32>):
    // want: error[tosa-conformance] at `%pixel` saying `outside`
    tosa.yield %pixel : tensor<1x2x1x1xf32>
  }
  return
}
