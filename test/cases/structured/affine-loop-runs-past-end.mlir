// The loop reaches row 4, and the buffer has rows 0 to 2.
func.func @clear(%buf: memref<3x10xf32>, %zero: f32) {
  affine.for %r = 0 to 5 {
    // want: warning[undefined-at-run-time] at `%r`
    affine.store %zero, %buf[%r, 0] : memref<3x10xf32>
  }
  return
}
