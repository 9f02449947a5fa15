func.func @f(%n: index, %t: tensor<4xf32>, %d: tensor<?xf32>) -> tensor<?xf32> {
  %r = scf.for %i = %n to %n step %n iter_args(%x = %d) -> (tensor<?xf32>) {
    // want: error[passed-values] at `tensor<4xf32>` saying `the loop carries tensor<?xf32>`
    // want: first fix `tensor.cast %t`
    scf.yield %t : tensor<4xf32>
  }
  return %r : tensor<?xf32>
}
