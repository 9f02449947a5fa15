func.func private @twice(%x: tensor<4xf32>) -> tensor<4xf32> {
  %y = stablehlo.add %x, %x : tensor<4xf32>
  return %y : tensor<4xf32>
}
func.func @main(%m: tensor<4x6xf32>, %v: tensor<6xf32>, %zero: tensor<f32>, %n: tensor<i32>) -> tensor<4xf32> {
  %p = stablehlo.dot_general %m, %v, contracting_dims = [1] x [0] : (tensor<4x6xf32>, tensor<6xf32>) -> tensor<?xf32>
  %s = stablehlo.reduce(%m init: %zero) across dimensions = [1] : (tensor<4x6xf32>, tensor<f32>) -> tensor<4xf32>
   reducer(%a: tensor<f32>, %b: tensor<f32>) {
    %c = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }
  %q = stablehlo.add %p, %s : (tensor<?xf32>, tensor<4xf32>) -> tensor<4xf32>
  %r:2 = stablehlo.while(%x = %q, %i = %n) : tensor<4xf32>, tensor<i32>
  cond {
    %more = stablehlo.compare LT, %i, %n, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %t = stablehlo.composite "test.twice" %x {decomposition = @twice} : (tensor<4xf32>) -> tensor<4xf32>
    %u = "stablehlo.case"(%i) ({
      stablehlo.return %t : tensor<4xf32>
    }, {
      %w = stablehlo.negate %t : tensor<4xf32>
      stablehlo.return %w : tensor<4xf32>
    }) : (tensor<i32>) -> tensor<4xf32>
    stablehlo.return %u, %i : tensor<4xf32>, tensor<i32>
  }
  return %r#0 : tensor<4xf32>
}
