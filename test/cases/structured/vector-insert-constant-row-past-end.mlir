// Row 9 of a three-row vector does not exist, so the result is undefined.
func.func @set_row(%tile: vector<3x8xf32>, %row: vector<8xf32>) -> vector<3x8xf32> {
  %at = arith.constant 9 : index
  // want: warning[undefined-at-run-time] at `%at`
  %out = vector.insert %row, %tile[%at] : vector<8xf32> into vector<3x8xf32>
  return %out : vector<3x8xf32>
}
