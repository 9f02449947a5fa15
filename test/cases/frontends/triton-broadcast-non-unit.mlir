// Only a dimension of size 1 can be broadcast.
tt.func @spread(%x: tensor<16x2xf32>) -> tensor<16x8xf32> {
  // want: error[broadcast-shape] at `tensor<16x2xf32>` or `tensor<16x8xf32>`
  %out = tt.broadcast %x : tensor<16x2xf32> -> tensor<16x8xf32>
  tt.return %out : tensor<16x8xf32>
}
