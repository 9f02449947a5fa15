// want: clean
// Reducing every axis gives a plain scalar.
func.func @f(%src: vector<3x4xf32>, %acc: f32) -> f32 {
  %out = vector.multi_reduction <add>, %src, %acc [0, 1] : vector<3x4xf32> to f32
  return %out : f32
}
