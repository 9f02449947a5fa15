// Under torch.operator, the attributes have a prefix.
func.func @f(%x: !torch.vtensor<[2,3,5],f32>) -> !torch.vtensor<[2,5,3],f32> {
  // want: error[transpose-permutation] at `3` saying `[-3, 2]`
  // want: first fix `[0 : si64, 2 : si64, 1 : si64]`
  %out = torch.operator "onnx.Transpose"(%x) {torch.onnx.perm = [0 : si64, 3 : si64, 1 : si64]} : (!torch.vtensor<[2,3,5],f32>) -> !torch.vtensor<[2,5,3],f32>
  return %out : !torch.vtensor<[2,5,3],f32>
}
