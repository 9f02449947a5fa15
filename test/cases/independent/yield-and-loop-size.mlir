// The sizes disagree whatever the body yields.
#same = affine_map<(d0) -> (d0)>
func.func @f(%a: tensor<4xf32>, %b: tensor<5xf32>, %i: i32) -> tensor<5xf32> {
  // want: error[loop-size] at `4` or `5` saying `4` `5`
  %r = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel"]} ins(%a : tensor<4xf32>) outs(%b : tensor<5xf32>) {
  ^bb0(%x: f32, %y: f32):
    // want: error[passed-values] at `i32` saying `%i` `f32`
    linalg.yield %i : i32
  } -> tensor<5xf32>
  return %r : tensor<5xf32>
}
