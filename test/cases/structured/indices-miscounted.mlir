func.func @f(%m: memref<4x8xf32>, %v: vector<4xf32>, %i: index, %f: f32) {
  // want: error[index-count] at `[%i]` saying `rank 2` `1 index`
  %0 = affine.load %m[%i] : memref<4x8xf32>
  // want: error[index-count] at `[true, true]` saying `rank 1`
  %1 = vector.transfer_read %m[%i, %i], %f {in_bounds = [true, true]} : memref<4x8xf32>, vector<4xf32>
  // want: error[index-count] at `[4]` saying `outside`
  %2 = vector.extract %v[4] : f32 from vector<4xf32>
  // want: error[index-count] at `()` saying `1 dynamic size`
  %3 = tensor.empty() : tensor<?x4xf32>
  return
}
