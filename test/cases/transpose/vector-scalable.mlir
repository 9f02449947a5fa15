// The fix keeps the moved dimension scalable.
func.func @f(%src: vector<2x[4]xf32>) -> vector<4x2xf32> {
  // want: error[transpose-result] at `vector<4x2xf32>`
  // want: fix `return %out : vector<[4]x2xf32>`
  %out = vector.transpose %src, [1, 0] : vector<2x[4]xf32> to vector<4x2xf32>
  return %out : vector<4x2xf32>
}
