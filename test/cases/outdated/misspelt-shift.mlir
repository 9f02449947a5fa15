func.func @misspelt(%n: tensor<4xi32>) {
  // want: warning[outdated-tosa] at `tosa.mul` saying `no faithful upgrade` `'shfit'`
  %product = tosa.mul %n, %n {shfit = 3 : i8} : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  return
}
