// The fix edits the alias.
#batch = #tensorrt.shape_profile<min = [4], opt = [2], max = [8]>
// want: error[shape-profile] at `#batch`
// want: fix `opt = [4]`
func.func @main(%x: tensor<?xf32> {tensorrt.shape_profile = #batch}) {
  return
}
