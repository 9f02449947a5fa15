func.func @bytes(%x: tensor<8xf32>) {
  // want: error[stablehlo-conversion] at `tensor<32xi8>` saying `8x4`
  // want: fix `-> tensor<8x4xi8>`
  %bytes = stablehlo.bitcast_convert %x : (tensor<8xf32>) -> tensor<32xi8>
  return
}
