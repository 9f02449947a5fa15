// MLIR's parser would make room for 10^10 operands.
func.func @f(%src: f32) -> vector<100000x100000xf32> {
  // want: error[element-list-length] at `vector<100000x100000xf32>`
  %out = vector.from_elements %src : vector<100000x100000xf32>
  return %out : vector<100000x100000xf32>
}
