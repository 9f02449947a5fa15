// The operand holds 512 elements and the result 256. allow_reorder does not let any be dropped.
tt.func @flatten(%x: tensor<16x32xf32>) -> tensor<256xf32> {
  // want: error[reshape-count] at `tensor<256xf32>` or `16x32` saying `512` `256`
  // want: fix `tensor<512xf32>`
  %out = tt.reshape %x allow_reorder : tensor<16x32xf32> -> tensor<256xf32>
  tt.return %out : tensor<256xf32>
}
