// In TensorFlow a 0 is a real size, so the shape holds no elements, and the operand 120.
func.func @flatten(%x: tensor<6x5x4xf32>) -> tensor<6x20xf32> {
  %shape = "tf.Const"() <{value = dense<[0, 20]> : tensor<2xi32>}> : () -> tensor<2xi32>
  // want: error[reshape-shape] at `%shape` or `6x20` saying `0`
  %out = "tf.Reshape"(%x, %shape) : (tensor<6x5x4xf32>, tensor<2xi32>) -> tensor<6x20xf32>
  return %out : tensor<6x20xf32>
}
