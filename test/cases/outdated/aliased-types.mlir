// Only the types show that these ops are old.
!matrix = tensor<2x3xf32>
!image = tensor<1x6x6x1xf32>
func.func @aliased(%m: !matrix, %scalar: tensor<f32>, %image: !image) {
  // want: warning[outdated-tosa] at `%scalar` saying `same rank`
  // want: fix `(!matrix, tensor<1x1xf32>) -> !matrix`
  %sum = tosa.add %m, %scalar : (!matrix, tensor<f32>) -> !matrix
  // want: warning[outdated-tosa] at `stride` saying `divide`
  // want: fix `(tensor<1x5x5x1xf32>) -> tensor<1x2x2x1xf32>`
  %pooled = tosa.max_pool2d %image {kernel = array<i64: 3, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (!image) -> tensor<1x2x2x1xf32>
  return
}
