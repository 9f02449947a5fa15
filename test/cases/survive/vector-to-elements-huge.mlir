// MLIR's parser would make room for 10^10 results.
func.func @f(%src: vector<100000x100000xf32>) {
  // want: error[element-list-length] at `vector<100000x100000xf32>` saying `2 results`
  %out:2 = vector.to_elements %src : vector<100000x100000xf32>
  return
}
