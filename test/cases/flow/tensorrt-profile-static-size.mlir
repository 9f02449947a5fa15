// The second dimension is always 3.
// want: error[shape-profile] at `[8, 4]` saying `4` `3`
// want: fix `max = [8, 3]`
func.func @main(%x: tensor<?x3xf32> {tensorrt.shape_profile = #tensorrt.shape_profile<min = [1, 3], opt = [2, 3], max = [8, 4]>}) {
  return
}
