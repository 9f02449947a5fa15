// Row 3 of a three-row vector does not exist, so the result is undefined.
func.func @last_row(%v: vector<3x8xi16>) -> vector<8xi16> {
  %row = arith.constant 3 : index
  // want: warning[undefined-at-run-time] at `%row`
  %out = vector.extract %v[%row] : vector<8xi16> from vector<3x8xi16>
  return %out : vector<8xi16>
}
