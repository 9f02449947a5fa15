// A missing label is one error, whatever names it would define.
#m = affine_map<(i) -> (i)>
func.func @unused_argument(%x: tensor<4xf32>, %o: tensor<4xf32>) {
  // want: error[declared-types] at `linalg.generic` saying `%in`
  // want: fix `^bb0(%in: f32, %unused1: f32):`
  %r = linalg.generic {indexing_maps = [#m, #m], iterator_types = ["parallel"]} ins(%x : tensor<4xf32>) outs(%o : tensor<4xf32>) {
    linalg.yield %in : f32
  } -> tensor<4xf32>
  return
}
