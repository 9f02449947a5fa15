func.func @count(%n: tensor<2xi32>) -> tensor<?x5xi32> {
  // want: error[result-shape] at `tensor<?x5x5xi32>`
  // want: fix `(tensor<2xi32>) -> tensor<?x5xi32>`
  %y = stablehlo.dynamic_iota %n, dim = 1 : (tensor<2xi32>) -> tensor<?x5x5xi32>
  return %y : tensor<?x5xi32>
}
