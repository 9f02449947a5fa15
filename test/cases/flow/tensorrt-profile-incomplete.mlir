// want: error[shape-profile] at `#tensorrt.shape_profile` saying `no opt`
// want: fix `min = [1, 4], opt = [1, 4], max = [4, 4]`
func.func @main(%x: tensor<?x4xf32> {tensorrt.shape_profile = #tensorrt.shape_profile<min = [1, 4], max = [4, 4]>}) {
  return
}
