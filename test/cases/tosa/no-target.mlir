// Exporters write all of this, and only a target refuses it.
// want: clean
func.func @exported(%wide: tensor<?xi64>, %bytes: tensor<4xi8>, %flags: tensor<4xi1>, %shift: tensor<1xi8>, %deep: tensor<1x1x1x1x1x1x2xf64>) {
  %0 = tosa.add %wide, %wide : (tensor<?xi64>, tensor<?xi64>) -> tensor<?xi64>
  %1 = tosa.abs %bytes : (tensor<4xi8>) -> tensor<4xi8>
  %2 = tosa.cast %flags : (tensor<4xi1>) -> tensor<4xf32>
  %3 = tosa.mul %bytes, %bytes, %shift : (tensor<4xi8>, tensor<4xi8>, tensor<1xi8>) -> tensor<4xi8>
  %4 = tosa.exp %deep : (tensor<1x1x1x1x1x1x2xf64>) -> tensor<1x1x1x1x1x1x2xf64>
  return
}
