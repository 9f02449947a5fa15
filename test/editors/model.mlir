// Moves an image's channels to the front, and flattens it.
!image = tensor<1x7x9x3xf32>
!planes = tensor<1x3x7x9xf32>

func.func @flatten(%image: !image) -> tensor<3x63xf32> {
  %planes = tosa.transpose %image {perms = array<i32: 0, 3, 1, 1>} : (!image) -> !planes
  %shape = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %rows = tosa.reshape %planes, %shape : (!planes, !tosa.shape<2>) -> tensor<3x63xf32>
  %result = tosa.abs %rows : (tensor<3x63xf32>) -> tensor<3x63xf32>
  return %result : tensor<3x63xf32>
}
