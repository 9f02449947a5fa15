func.func @f(%p: tensor<3x2x8x16xf32>) {
  %e = tensor.empty() : tensor<32x32xf32>
  // want: error[pack-shape] at `32x32` saying `ceil(32 / 8) = 4`
  // want: first fix `tensor.empty() : tensor<24x32xf32>`
  %u = linalg.unpack %p inner_dims_pos = [0, 1] inner_tiles = [8, 16] into %e : tensor<3x2x8x16xf32> -> tensor<32x32xf32>
  return
}
