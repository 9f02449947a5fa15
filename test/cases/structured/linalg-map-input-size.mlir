// linalg.map does not broadcast: the second input has 15 columns, and the others 14.
func.func @sum(%x: tensor<6x14xf32>, %y: tensor<6x15xf32>, %dst: tensor<6x14xf32>) -> tensor<6x14xf32> {
  // want: error[loop-size] at `6x15` or `%y` saying `15` `14`
  %out = linalg.map { arith.addf } ins(%x, %y : tensor<6x14xf32>, tensor<6x15xf32>) outs(%dst : tensor<6x14xf32>)
  return %out : tensor<6x14xf32>
}
