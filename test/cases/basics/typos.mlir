func.func @typos(%x: tensor<2x3xf32>, %n: index) -> tensor<2x3xf32> {
  // want: error[unknown-op] at `math.exq` saying `math.exp`
  %e = linalg.map { math.exq } ins(%x : tensor<2x3xf32>) outs(%x : tensor<2x3xf32>)
  // want: error[syntax] at `[1, 0]`
  %t = tosa.transpose %x {perms = [1, 0]} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %a = tosa.abs %x : (tensor<2x3xf32>) -> tensor<2x3xf32>
  // want: error[syntax] at `b =` saying `%`
  b = tosa.abs %a : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %j = acme.index %n
  // want: error[verifier] at `index` saying `%j`
  %k = arith.addf %j, %j : index
  // want: error[unknown-op] at `retrun` saying `return`
  retrun %b : tensor<2x3xf32>
}
