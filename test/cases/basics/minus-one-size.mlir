func.func @unknown_batch(%x: tensor<?x3xf32>) {
  // want: error[syntax] at `-1` saying `'?'`
  // want: fix `(tensor<?x3xf32>) -> tensor<?x3xf32>`
  %y = tosa.abs %x : (tensor<-1x3xf32>) -> tensor<-1x3xf32>
  return
}
