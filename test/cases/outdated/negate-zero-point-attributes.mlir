func.func @negate(%x: tensor<4xi8>) {
  // want: warning[outdated-tosa] at `tosa.negate` or `input1_zp`
  // want: fix `dense<7> : tensor<1xi8>`
  %y = tosa.negate %x {input1_zp = 7 : i32, output_zp = 0 : i32} : (tensor<4xi8>) -> tensor<4xi8>
  return
}
