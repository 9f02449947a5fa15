func.func @rows(%x: tensor<10x4xf32>, %i: tensor<3x1xi32>) {
  // want: error[syntax] at `gahter` saying `'gather'`
  // want: fix `#stablehlo.gather<`
  %y = "stablehlo.gather"(%x, %i) <{dimension_numbers = #stablehlo.gahter<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 4>}> : (tensor<10x4xf32>, tensor<3x1xi32>) -> tensor<3x4xf32>
  return
}
// A name that is far from all may be of a later release.
func.func private @later(!stablehlo.channel) attributes {mode = #stablehlo<tiling WIDE>}
