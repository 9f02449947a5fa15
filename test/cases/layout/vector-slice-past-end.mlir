// Four lanes from lane 8 do not fit in 10.
func.func @main(%x: vector<10x2xf32>) -> vector<4x2xf32> {
  // want: error[slice-bounds] at `[8]`
  // want: fix `offsets = [6]`
  %out = vector.extract_strided_slice %x {offsets = [8], sizes = [4], strides = [1]} : vector<10x2xf32> to vector<4x2xf32>
  return %out : vector<4x2xf32>
}
