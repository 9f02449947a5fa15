// The op does nothing, and the fix removes it.
func.func @f(%src: tensor<f32>) -> tensor<f32> {
  // want: error[scalar-has-no-axis] at `%src` saying `rank 0`
  // want: fix `return %src`
  %out = tosa.reduce_sum %src {axis = 0 : i32} : (tensor<f32>) -> tensor<f32>
  return %out : tensor<f32>
}
