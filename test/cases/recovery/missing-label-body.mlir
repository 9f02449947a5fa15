// A missing label is one error, whatever names it would define.
#m = affine_map<(i) -> (i)>
func.func @body(%x: tensor<4xf32>, %o: tensor<4xf32>) -> tensor<4xf32> {
  // want: error[declared-types] at `linalg.generic` saying `%in, %in_0, %out`
  // want: fix `^bb0(%in: f32, %in_0: f32, %out: f32):`
  %r = linalg.generic {indexing_maps = [#m, #m, #m], iterator_types = ["parallel"]} ins(%x, %x : tensor<4xf32>, tensor<4xf32>) outs(%o : tensor<4xf32>) {
    %s = arith.addf %in, %in_0 : f32
    %t = arith.addf %s, %out : f32
    linalg.yield %t : f32
  } -> tensor<4xf32>
  return %r : tensor<4xf32>
}
