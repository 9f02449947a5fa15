// A matrix has no dimension 2, and an index result cannot carry an error.
func.func @depth(%x: tensor<5x?xi8>) -> index {
  %axis = arith.constant 2 : index
  // want: warning[undefined-at-run-time] at `%axis`
  %out = shape.dim %x, %axis : tensor<5x?xi8>, index -> index
  return %out : index
}
