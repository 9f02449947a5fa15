// The tile width is 0, and the map divides by it.
func.func @tile_of() -> index {
  %i = arith.constant 11 : index
  %width = arith.constant 0 : index
  // want: warning[undefined-at-run-time] at `%width` or `floordiv`
  %out = affine.apply affine_map<(i)[w] -> (i floordiv w)>(%i)[%width]
  return %out : index
}
