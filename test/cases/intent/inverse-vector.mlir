// The inverse permutation, with two axes of one size.
func.func @f(%x: vector<3x8x8xf32>) -> vector<8x8x3xf32> {
  // want: error[transpose-result] at `2, 0, 1`
  // want: first fix `[1, 2, 0]`
  %y = vector.transpose %x, [2, 0, 1] : vector<3x8x8xf32> to vector<8x8x3xf32>
  return %y : vector<8x8x3xf32>
}
