func.func @rows(%two: vector<2x4xf32>, %one: vector<4xf32>, %all: vector<4x8xf32>) {
  // want: error[slice-bounds] at `3` saying `2 elements` `size 4`
  // want: first fix `[2, 0]`
  %r = vector.insert_strided_slice %two, %all {offsets = [3, 0], strides = [1, 1]} : vector<2x4xf32> into vector<4x8xf32>
  // A part of lower rank lies in the last dimensions.
  %s = vector.insert_strided_slice %one, %all {offsets = [3, 4], strides = [1]} : vector<4xf32> into vector<4x8xf32>
  return
}
