// [1] and [3] fit too, but equal edges are likelier.
func.func @f(%x: tensor<8xf32>, %z: tensor<f32>) -> tensor<12xf32> {
  // want: error[pad-shape] at `[3]`
  // want: first fix `low = [2], high = [2]`
  %y = stablehlo.pad %x, %z, low = [2], high = [3], interior = [0] : (tensor<8xf32>, tensor<f32>) -> tensor<12xf32>
  return %y : tensor<12xf32>
}
