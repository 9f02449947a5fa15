func.func @names(%x: tensor<2xf32>) {
  // want: warning[misspelt-op] at `tsoa.abs` saying `tosa.abs`
  %a = tsoa.abs %x : (tensor<2xf32>) -> tensor<2xf32>
  // want: error[missing-attribute] at `axes` saying `axis`
  // want: fix `{axis = 0`
  %b = tosa.reverse %x {axes = 0 : i32} : (tensor<2xf32>) -> tensor<2xf32>
  // want: warning[misspelt-attribute] at `alignmnt` saying `alignment`
  %m = memref.alloc() {alignmnt = 64} : memref<8xf32>
  // want: warning[misspelt-op] at `stablehlo.mul` saying `stablehlo.multiply`
  %c = stablehlo.mul %x, %x : tensor<2xf32>
  return
}
