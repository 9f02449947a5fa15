#id = affine_map<(i) -> (i)>
func.func @f(%x: tensor<4xf32>) {
  %y = linalg.generic {indexing_maps = [#id], iterator_types = ["parallel"]} outs(%x : tensor<4xf32>) {
  ^bb0(%a: f32):
    // want: error[syntax] at `f32`
    linalg.yield %a : f32
  -> tensor<4xf32>
  return
}
