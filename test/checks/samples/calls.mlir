func.func @main(%x: tensor<?x6xf32>, %y: tensor<4x6xf32>, %c: i1, %n: index) -> tensor<?x6xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %open = tensor.cast %y : tensor<4x6xf32> to tensor<?x6xf32>
  %a = call @twice(%x) : (tensor<?x6xf32>) -> tensor<?x6xf32>
  %b = call @twice(%a) : (tensor<?x6xf32>) -> tensor<?x6xf32>
  %d = call @add(%a, %x) : (tensor<?x6xf32>, tensor<?x6xf32>) -> tensor<?x6xf32>
  %e = call @again(%open, %c) : (tensor<?x6xf32>, i1) -> tensor<?x6xf32>
  %rows = tensor.dim %b, %zero : tensor<?x6xf32>
  %f = scf.for %i = %zero to %rows step %one iter_args(%state = %b) -> tensor<?x6xf32> {
    %past = tensor.extract %state[%rows, %zero] : tensor<?x6xf32>
    %next = func.call @keep(%state, %rows) : (tensor<?x6xf32>, index) -> tensor<?x6xf32>
    scf.yield %next : tensor<?x6xf32>
  }
  %g = stablehlo.subtract %f, %x : tensor<?x6xf32>
  return %g : tensor<?x6xf32>
}
func.func private @twice(%x: tensor<?x6xf32>) -> tensor<?x6xf32> {
  %a = stablehlo.concatenate %x, %x, dim = 0 : (tensor<?x6xf32>, tensor<?x6xf32>) -> tensor<?x6xf32>
  return %a : tensor<?x6xf32>
}
func.func private @add(%x: tensor<?x6xf32>, %y: tensor<?x6xf32>) -> tensor<?x6xf32> {
  %a = stablehlo.add %x, %y : tensor<?x6xf32>
  %b = stablehlo.multiply %a, %y : tensor<?x6xf32>
  return %b : tensor<?x6xf32>
}
func.func private @keep(%x: tensor<?x6xf32>, %n: index) -> tensor<?x6xf32> {
  %a = tensor.extract_slice %x[1, 0] [%n, 6] [1, 1] : tensor<?x6xf32> to tensor<?x6xf32>
  return %x : tensor<?x6xf32>
}
func.func private @again(%x: tensor<?x6xf32>, %c: i1) -> tensor<?x6xf32> {
  %a = scf.if %c -> tensor<?x6xf32> {
    %b = func.call @again(%x, %c) : (tensor<?x6xf32>, i1) -> tensor<?x6xf32>
    scf.yield %x : tensor<?x6xf32>
  } else {
    scf.yield %x : tensor<?x6xf32>
  }
  return %a : tensor<?x6xf32>
}
