// want: clean
// Forms that earlier releases wrote, and ops and attributes of later ones.
func.func @old(%m: tensor<4x6xf32>, %any: tensor<*xf32>, %rows: tensor<?x6xf32>, %s: tensor<f32>) {
  %t = "stablehlo.transpose"(%m) {permutation = dense<[1, 0]> : tensor<2xi64>} : (tensor<4x6xf32>) -> tensor<6x4xf32>
  %u = "mhlo.transpose"(%m) {permutation = dense<[1, 0]> : tensor<2xi64>} : (tensor<4x6xf32>) -> tensor<6x4xf32>
  %sum = stablehlo.add(%m, %rows) : (tensor<4x6xf32>, tensor<?x6xf32>) -> tensor<?x6xf32>
  %exp = stablehlo.exponential %any : tensor<*xf32>
  %pooled = "stablehlo.reduce_window"(%m, %s) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %max = stablehlo.maximum %a, %b : tensor<f32>
    "stablehlo.return"(%max) : (tensor<f32>) -> ()
  }) {window_dimensions = dense<2> : tensor<2xi64>, window_strides = dense<2> : tensor<2xi64>} : (tensor<4x6xf32>, tensor<f32>) -> tensor<2x3xf32>
  %new = stablehlo.not_invented_yet %m, mode = FAST : tensor<4x6xf32>
  %hinted = stablehlo.negate %m {hint = #stablehlo.not_invented_yet<1, 2>} : tensor<4x6xf32>
  return
}
