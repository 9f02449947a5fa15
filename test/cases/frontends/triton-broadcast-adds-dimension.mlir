// tt.broadcast keeps the rank, so going from 1 dimension to 2 needs a unit dimension first.
tt.func @spread(%x: tensor<64xf32>) -> tensor<32x64xf32> {
  // want: error[broadcast-shape] at `32x64` or `tensor<64xf32>` or `%x` saying `1` `2`
  %out = tt.broadcast %x : tensor<64xf32> -> tensor<32x64xf32>
  tt.return %out : tensor<32x64xf32>
}
