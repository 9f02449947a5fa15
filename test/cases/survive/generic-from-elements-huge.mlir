// In generic form it is MLIR's verifier that makes the room.
func.func @f(%src: f32) -> tensor<100000x100000xf32> {
  // want: error[element-list-length] at `tensor<100000x100000xf32>`
  %out = "tensor.from_elements"(%src) : (f32) -> tensor<100000x100000xf32>
  return %out : tensor<100000x100000xf32>
}
