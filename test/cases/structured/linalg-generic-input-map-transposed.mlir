// The first map reads the 5x14 input as if it were 14x5. The output is 5x14 too, so the map should keep the order.
func.func @negate(%x: tensor<5x14xf32>, %dst: tensor<5x14xf32>) -> tensor<5x14xf32> {
  // want: error[loop-size] at `(d1, d0)` or `%x` or `%dst` or `5x14` saying `5` `14`
  // want: fix `[affine_map<(d0, d1) -> (d0, d1)>,`
  %out = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%x : tensor<5x14xf32>) outs(%dst : tensor<5x14xf32>) {
  ^bb0(%a: f32, %o: f32):
    %n = arith.negf %a : f32
    linalg.yield %n : f32
  } -> tensor<5x14xf32>
  return %out : tensor<5x14xf32>
}
