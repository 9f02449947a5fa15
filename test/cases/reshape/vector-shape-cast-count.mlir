// The use shows which size is wrong.
func.func @f(%src: vector<8xf32>) -> vector<2x4xf32> {
  // want: error[reshape-count] at `2x5` saying `8` `10`
  // want: fix `to vector<2x4xf32>`
  %out = vector.shape_cast %src : vector<8xf32> to vector<2x5xf32>
  return %out : vector<2x4xf32>
}
