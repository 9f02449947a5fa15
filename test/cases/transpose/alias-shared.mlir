// Another op names the alias too, so it stays.
#perms = array<i32: 1, 0>
func.func @shared(%x: tensor<2x3xf32>, %y: tensor<2x3x4xf32>) {
  %a = tosa.transpose %x {perms = #perms} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  // want: error[transpose-permutation] at `#perms` saying `2 entries`
  // want: fix `%y {perms = array<i32: 1, 0, 2>}`
  %b = tosa.transpose %y {perms = #perms} : (tensor<2x3x4xf32>) -> tensor<3x2x4xf32>
  return
}
