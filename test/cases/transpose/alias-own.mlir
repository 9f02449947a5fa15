#perms = array<i32: 1, 1>
func.func @own(%x: tensor<2x3xf32>) {
  // want: error[transpose-permutation] at `#perms` saying `twice`
  // want: fix `#perms = array<i32: 1, 0>`
  %a = tosa.transpose %x {perms = #perms} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return
}
