// The accumulator changes with the result.
func.func @f(%src: vector<3x[4]xf32>, %acc: vector<5xf32>) -> vector<5xf32> {
  // want: error[axis-result] at `vector<5xf32>`
  // want: fix `%acc: vector<[4]xf32>`
  %out = vector.multi_reduction <add>, %src, %acc [0] : vector<3x[4]xf32> to vector<5xf32>
  return %out : vector<5xf32>
}
