tt.func @swap(%x: tensor<16x64xf16>) -> tensor<64x16xf16> {
  // want: error[transpose-permutation] at `2` saying `[0, 1]`
  // want: first fix `array<i32: 1, 0>`
  %y = tt.trans %x {order = array<i32: 2, 0>} : tensor<16x64xf16> -> tensor<64x16xf16>
  tt.return %y : tensor<64x16xf16>
}
