// The `?` hides the fault from MLIR, and gives the sizes symbols. It is reported once.
#same = affine_map<(i, j) -> (i, j)>
func.func @rows(%x: tensor<?x4xf32>, %y: tensor<?x5xf32>) {
  // want: warning[undefined-at-run-time] at `%y` or `5` saying `4` `5`
  %r = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]} ins(%x : tensor<?x4xf32>) outs(%y : tensor<?x5xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<?x5xf32>
  // want: warning[undefined-at-run-time] at `%y` or `5` saying `4` `5`
  %s = linalg.copy ins(%x : tensor<?x4xf32>) outs(%y : tensor<?x5xf32>) -> tensor<?x5xf32>
  return
}
