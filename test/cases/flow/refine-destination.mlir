// A linalg result has the type of its destination.
func.func @main(%v: f32) -> tensor<?xf32> {
  %four = arith.constant 4 : index
  %room = tensor.empty(%four) : tensor<?xf32>
  // want: hint[refinable-type] at `-> tensor<?xf32>`
  // want: fix `tensor.empty() : tensor<4xf32>`
  %out = linalg.fill ins(%v : f32) outs(%room : tensor<?xf32>) -> tensor<?xf32>
  return %out : tensor<?xf32>
}
