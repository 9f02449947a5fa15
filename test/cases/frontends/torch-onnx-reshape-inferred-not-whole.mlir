// 90 elements do not split into rows of 4, so the -1 has no solution.
func.func @rows_of_four(%x: !torch.vtensor<[2,5,9],f32>) -> !torch.vtensor<[?,4],f32> {
  %shape = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[-1, 4]> : tensor<2xsi64>} : () -> !torch.vtensor<[2],si64>
  // want: error[reshape-count] at `%shape` or `[?,4]` saying `90` `4`
  %out = torch.operator "onnx.Reshape"(%x, %shape) : (!torch.vtensor<[2,5,9],f32>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[?,4],f32>
  return %out : !torch.vtensor<[?,4],f32>
}
