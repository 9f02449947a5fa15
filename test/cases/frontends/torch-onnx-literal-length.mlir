// A fix changes the length of a literal in each of its types.
func.func @f(%x: !torch.vtensor<[24],f32>) -> !torch.vtensor<[4,2,3],f32> {
  %shape = torch.vtensor.literal(dense<[4, 6]> : tensor<2xsi64>) : !torch.vtensor<[2],si64>
  // want: error[reshape-shape] at `%shape`
  // want: first fix `(dense<[4, 2, 3]> : tensor<3xsi64>) : !torch.vtensor<[3],si64>`
  %out = torch.operator "onnx.Reshape"(%x, %shape) : (!torch.vtensor<[24],f32>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[4,2,3],f32>
  return %out : !torch.vtensor<[4,2,3],f32>
}
