// Valid in LLVM 19. vector.extract has replaced the op.
func.func @lane(%v: vector<8xf32>, %at: index) -> f32 {
  // want: warning[outdated-syntax] at `vector.extractelement`
  // want: fix `vector.extract %v[%at]`
  %out = vector.extractelement %v[%at : index] : vector<8xf32>
  return %out : f32
}
