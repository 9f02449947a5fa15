// 7 columns from column 11 on do not fit in 16.
func.func @corner(%v: vector<4x16xf32>) -> vector<2x7xf32> {
  // want: error[slice-bounds] at `[0, 11]` or `[2, 7]` saying `11` `16`
  // want: fix `offsets = [0, 9]`
  %out = vector.extract_strided_slice %v {offsets = [0, 11], sizes = [2, 7], strides = [1, 1]} : vector<4x16xf32> to vector<2x7xf32>
  return %out : vector<2x7xf32>
}
