// mlird: ignore-file[broadcast-shape]
func.func @f(%a: tensor<2xf32>, %b: tensor<3xf32>, %shift: tensor<1xi8>) {
  // The verifier rejects this for the same reason, which stays silent.
  %same = tosa.add %a, %b : (tensor<2xf32>, tensor<3xf32>) -> tensor<2xf32>
  // want: error[mixed-element-types] at `f16` saying `f32`
  %other = tosa.add %a, %b : (tensor<2xf32>, tensor<3xf32>) -> tensor<2xf16>
  // want: error[verifier] at `tosa.mul` saying `element type`
  %product = tosa.mul %a, %b, %shift : (tensor<2xf32>, tensor<3xf32>, tensor<1xi8>) -> tensor<2xf16>
  return
}
