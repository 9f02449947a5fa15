// The shape says 9x12. The result type, 9x10, is the one that holds the 90 elements.
func.func @rows(%x: tensor<2x5x9xbf16>) -> tensor<9x10xbf16> {
  // want: error[reshape-shape] at `[9 : i32, 12 : i32]` or `9x10`
  // want: fix `[9 : i32, 10 : i32]`
  %out = "ttir.reshape"(%x) <{shape = [9 : i32, 12 : i32]}> : (tensor<2x5x9xbf16>) -> tensor<9x10xbf16>
  return %out : tensor<9x10xbf16>
}
