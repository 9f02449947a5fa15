// The permutation has 3 entries for 4 dimensions: it leaves out the batch.
func.func @channels_first(%x: tensor<1x20x30x8xf32>) -> tensor<1x8x20x30xf32> {
  %perm = "tf.Const"() <{value = dense<[2, 0, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
  // want: error[transpose-permutation] at `%perm` or `tensor<3xi32>` saying `3` `4`
  %out = "tf.Transpose"(%x, %perm) : (tensor<1x20x30x8xf32>, tensor<3xi32>) -> tensor<1x8x20x30xf32>
  return %out : tensor<1x8x20x30xf32>
}
