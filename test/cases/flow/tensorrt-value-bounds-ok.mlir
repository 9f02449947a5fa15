// These bound the values of a shape, not its own size.
// want: clean
func.func @main(%x: tensor<2xi32> {tensorrt.value_bounds = #tensorrt.shape_profile<min = [-1, 1], opt = [5, 5], max = [40, 40]>}) {
  return
}
