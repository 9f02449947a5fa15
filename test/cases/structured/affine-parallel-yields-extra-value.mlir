func.func @sum(%m: memref<8xf32>) {
  %r = affine.parallel (%i) = (0) to (8) reduce ("addf") -> f32 {
    %v = affine.load %m[%i] : memref<8xf32>
    // want: error[passed-values] at `%v, %v` saying `2 values` `1 value`
    // want: first fix `affine.yield %v : f32`
    affine.yield %v, %v : f32, f32
  }
  return
}
