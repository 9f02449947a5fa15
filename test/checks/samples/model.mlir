func.func @main(%image: tensor<1x4x6x3xf32>, %any: tensor<?xf32>) -> tensor<3x24xf32> {
  %planar = tosa.transpose %image {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x4x6x3xf32>) -> tensor<1x3x4x6xf32>
  %shape = tosa.const_shape {values = dense<[3, 24]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %flat = tosa.reshape %planar, %shape : (tensor<1x3x4x6xf32>, !tosa.shape<2>) -> tensor<3x24xf32>
  %open = tosa.reshape %planar, %shape : (tensor<1x3x4x6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  %soft = tosa.tanh %open : (tensor<?x?xf32>) -> tensor<?x?xf32>
  %back = tosa.transpose %soft {perms = array<i32: 1, 0>} : (tensor<?x?xf32>) -> tensor<24x3xf32>
  %old = tosa.reshape %back {new_shape = array<i64: 72>} : (tensor<24x3xf32>) -> tensor<72xf32>
  %wide = stablehlo.broadcast_in_dim %old, dims = [1] : (tensor<72xf32>) -> tensor<2x72xf32>
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %total = stablehlo.reduce(%wide init: %zero) across dimensions = [0] : (tensor<2x72xf32>, tensor<f32>) -> tensor<72xf32>
   reducer(%x: tensor<f32>, %y: tensor<f32>) {
    %added = stablehlo.add %x, %y : tensor<f32>
    stablehlo.return %added : tensor<f32>
  }
  %sum = tosa.add %flat, %flat : (tensor<3x24xf32>, tensor<3x24xf32>) -> tensor<3x24xf32>
  return %sum : tensor<3x24xf32>
}
