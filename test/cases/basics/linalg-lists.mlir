// Half-typed lists that take MLIR's parser down.
#id = affine_map<(d0) -> (d0)>
func.func @lists(%x: tensor<2x3xf32>, %y: tensor<3x2xf32>, %row: tensor<3xf32>) {
  // want: error[malformed-list] at `0]` saying `permutation`
  %t = linalg.transpose ins(%x : tensor<2x3xf32>) outs(%y : tensor<3x2xf32>) permutation = [1 0]
  // want: error[malformed-list] at `dimensions =`
  %b = linalg.broadcast ins(%row : tensor<3xf32>) outs(%x : tensor<2x3xf32>) dimensions =
  // want: error[malformed-list] at `8`
  %g = linalg.generic {indexing_maps = [#id], iterator_types = [8]} outs(%row : tensor<3xf32>) {
  ^bb0(%old: f32):
    linalg.yield %old : f32
  } -> tensor<3xf32>
  return
}
