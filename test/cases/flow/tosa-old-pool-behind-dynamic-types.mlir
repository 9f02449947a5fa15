// Older exporters round the windows down.
func.func @main(%x: tensor<1x9x9x3xf32>) -> tensor<?x?x?x?xf32> {
  %a = tosa.abs %x : (tensor<1x9x9x3xf32>) -> tensor<1x?x?x3xf32>
  // want: hint[refinable-type] at `tensor<?x?x?x?xf32>` saying `1x4x4x3`
  // want: warning[outdated-tosa] at `stride`
  %out = tosa.max_pool2d %a {kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x?x?x3xf32>) -> tensor<?x?x?x?xf32>
  return %out : tensor<?x?x?x?xf32>
}
