// New values are named after the result, and step aside for names in use.
func.func @names(%x: tensor<3x6xf32>, %flat_shape: index) {
  // want: warning[outdated-tosa] at `new_shape`
  // want: fix `tosa.reshape %x, %flat_shape_1 :`
  %flat = tosa.reshape %x {new_shape = array<i64: 18>} : (tensor<3x6xf32>) -> tensor<18xf32>
  // want: warning[outdated-tosa] at `start`
  // want: fix `"tosa.slice"(%x, %start_7, %size_7) {note = "kept"} :`
  %7 = "tosa.slice"(%x) <{size = array<i64: 1, 2>, start = array<i64: 0, 3>}> {note = "kept"} : (tensor<3x6xf32>) -> tensor<1x2xf32>
  // want: warning[outdated-tosa] at `start`
  // want: fix `(%x, %start_8, %size_8)`
  %8 = "tosa.slice"(%x) <{size = array<i64: 1, 2>, start = array<i64: 0, 3>}> {note = "kept"} : (tensor<3x6xf32>) -> tensor<1x2xf32>
  return
}
