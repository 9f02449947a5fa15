// The optimum lacks a dimension.
// want: error[shape-profile] at `[2]`
// want: fix `opt = [2, 3]`
func.func @main(%x: tensor<?x3xf32> {tensorrt.shape_profile = #tensorrt.shape_profile<min = [1, 3], opt = [2], max = [8, 3]>}) {
  return
}
