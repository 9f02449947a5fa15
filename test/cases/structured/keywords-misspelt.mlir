// want: error[syntax] at `affine_mpa` saying `'affine_map'`
#a = affine_mpa<(d0) -> (d0)>
// want: error[syntax] at `flordiv` saying `'floordiv'`
#b = affine_map<(d0) -> (d0 flordiv 2)>
func.func @f(%t: tensor<4xf32>, %v: vector<4xf32>, %f: f32, %c: i1) {
  // want: error[syntax] at `LTT` saying `'LT'`
  %0 = stablehlo.compare LTT, %t, %t : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  // want: error[syntax] at `max` saying `'maximumf'`
  %1 = vector.reduction <max>, %v : vector<4xf32> into f32
  // want: error[syntax] at `fsat` saying `'fast'`
  %2 = arith.addf %f, %f fastmath<fsat> : f32
  // want: error[syntax] at `eqq` saying `'eq'`
  %3 = llvm.icmp "eqq" %c, %c : i1
  // want: error[syntax] at `out` saying `'outs'`
  %4 = linalg.exp ins(%t : tensor<4xf32>) out(%t : tensor<4xf32>) -> tensor<4xf32>
  // want: error[syntax] at `tesnor` saying `'tensor'`
  %5 = tensor.empty() : tesnor<4xf32>
  return
}
