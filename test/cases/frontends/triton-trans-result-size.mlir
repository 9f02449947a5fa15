// Swapping the dimensions of 16x64 gives 64x16, and the result type says 64x32.
tt.func @swap(%x: tensor<16x64xf16>) -> tensor<64x32xf16> {
  // want: error[transpose-result] at `64x32` or `array<i32: 1, 0>` saying `16` `32`
  // want: fix `tensor<64x16xf16>`
  %out = tt.trans %x {order = array<i32: 1, 0>} : tensor<16x64xf16> -> tensor<64x32xf16>
  tt.return %out : tensor<64x32xf16>
}
