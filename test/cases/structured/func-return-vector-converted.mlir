func.func @lanes(%x: vector<4xf16>) -> vector<4xf32> {
  // want: error[passed-values] at `vector<4xf16>`
  // want: fix `arith.extf %x : vector<4xf16> to vector<4xf32>`
  return %x : vector<4xf16>
}
