// mlird: ignore-file[broadcast-shape]
func.func @f(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  // The verifier rejects this for the same reason, which stays silent.
  %same = tosa.add %a, %b : (tensor<2xf32>, tensor<3xf32>) -> tensor<2xf32>
  // want: error[verifier] at `tosa.add` saying `element type`
  %other = tosa.add %a, %b : (tensor<2xf32>, tensor<3xf32>) -> tensor<2xf16>
  return
}
