// The counts agree only if vscale is 1.
func.func @f(%x: vector<[4]x2xf32>) {
  // want: error[reshape-count] at `vector<8xf32>` saying `1 scalable dimension`
  // want: fix `to vector<[8]xf32>`
  %y = vector.shape_cast %x : vector<[4]x2xf32> to vector<8xf32>
  return
}
