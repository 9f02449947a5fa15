// The function promises the score first and the label second.
func.func @best(%scores: tensor<10xf32>, %labels: tensor<10xi32>, %at: index) -> (f32, i32) {
  %score = tensor.extract %scores[%at] : tensor<10xf32>
  %label = tensor.extract %labels[%at] : tensor<10xi32>
  // want: error[passed-values] at `%label, %score : i32, f32`
  // want: fix `return %score, %label`
  return %label, %score : i32, f32
}
