// linalg.reduce needs one init for each input.
func.func @weighted(%x: tensor<10xf32>, %w: tensor<10xf32>, %acc: tensor<f32>) -> tensor<f32> {
  // want: error[indexing-map] at `linalg.reduce` or `%acc` or `%w` saying `2` `input`
  %out = linalg.reduce ins(%x, %w : tensor<10xf32>, tensor<10xf32>) outs(%acc : tensor<f32>) dimensions = [0]
    (%a: f32, %b: f32, %s: f32) {
      %p = arith.mulf %a, %b : f32
      %t = arith.addf %p, %s : f32
      linalg.yield %t : f32
    }
  return %out : tensor<f32>
}
