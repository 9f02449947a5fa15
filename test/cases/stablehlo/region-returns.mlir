// The returned value is computed inside the region.
func.func @comparator(%keys: tensor<8xf32>) {
  %sorted = "stablehlo.sort"(%keys) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %gap = stablehlo.subtract %a, %b : tensor<f32>
    // want: error[stablehlo-region-return] at `%gap` saying `tensor<i1>`
    stablehlo.return %gap : tensor<f32>
  }) : (tensor<8xf32>) -> tensor<8xf32>
  return
}
// -----
// The return only repeats the fault of the add.
func.func @echo(%x: tensor<4xf32>, %zero: tensor<f32>) {
  %sum = stablehlo.reduce(%x init: %zero) across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
   reducer(%a: tensor<f32>, %b: tensor<f32>) {
    // want: error[stablehlo-element-type] at `f16`
    %c = stablehlo.add %a, %b : (tensor<f32>, tensor<f32>) -> tensor<f16>
    stablehlo.return %c : tensor<f16>
  }
  return
}
