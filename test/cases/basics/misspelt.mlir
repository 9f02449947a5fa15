func.func @names(%x: tensor<2xf32>) {
  // want: warning at `tsoa.abs` saying `tosa.abs`
  %a = tsoa.abs %x : (tensor<2xf32>) -> tensor<2xf32>
  // want: error at `axes` saying `axis`
  // want: fix `{axis = 0`
  %b = tosa.reverse %x {axes = 0 : i32} : (tensor<2xf32>) -> tensor<2xf32>
  // want: warning at `alignmnt` saying `alignment`
  %m = memref.alloc() {alignmnt = 64} : memref<8xf32>
  // want: warning at `stablehlo.mul` saying `stablehlo.multiply`
  %c = stablehlo.mul %x, %x : tensor<2xf32>
  return
}
