// An axis can be reduced only once.
func.func @f(%src: vector<3x4xf32>, %acc: vector<4xf32>) -> vector<4xf32> {
  // want: error[axis-range] at `0, 0`
  // want: fix `%acc [0] :`
  %out = vector.multi_reduction <add>, %src, %acc [0, 0] : vector<3x4xf32> to vector<4xf32>
  return %out : vector<4xf32>
}
