// "reducton" is a typo for "reduction".
#all = affine_map<(r, c) -> (r, c)>
#rows = affine_map<(r, c) -> (r)>
func.func @row_peaks(%x: tensor<5x14xf32>, %acc: tensor<5xf32>) -> tensor<5xf32> {
  // want: error[syntax] at `"reducton"`
  // want: fix `"reduction"`
  %out = linalg.generic {indexing_maps = [#all, #rows], iterator_types = ["parallel", "reducton"]} ins(%x : tensor<5x14xf32>) outs(%acc : tensor<5xf32>) {
  ^bb0(%a: f32, %peak: f32):
    %m = arith.maximumf %a, %peak : f32
    linalg.yield %m : f32
  } -> tensor<5xf32>
  return %out : tensor<5xf32>
}
