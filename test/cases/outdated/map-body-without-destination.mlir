func.func @f(%a: tensor<4xf32>, %b: tensor<4xi1>) -> tensor<4xi1> {
  // want: warning[outdated-syntax] at `(%x: f32, %y: f32)` saying `destination`
  // want: fix `(%x: f32, %y: f32, %init_b: i1)`
  %less = linalg.map ins(%a, %a : tensor<4xf32>, tensor<4xf32>) outs(%b : tensor<4xi1>) (%x: f32, %y: f32) {
    %is = arith.cmpf olt, %x, %y : f32
    linalg.yield %is : i1
  }
  // want: warning[outdated-syntax] at `()` saying `destination`
  // want: fix `(%init_less: i1)`
  %all = linalg.map outs(%less : tensor<4xi1>) () {
    %true = arith.constant true
    linalg.yield %true : i1
  }
  return %all : tensor<4xi1>
}
