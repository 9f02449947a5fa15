func.func @f(%t: tensor<30xf32>, %m: memref<30xf32>, %pad: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %c30 = arith.constant 30 : index
  scf.for %i = %c0 to %c30 step %c8 {
    // want: warning[undefined-at-run-time] at `%i` saying `8 elements from index 24`
    %tile = tensor.extract_slice %t[%i] [8] [1] : tensor<30xf32> to tensor<8xf32>
    // want: warning[undefined-at-run-time] at `%i` saying `in_bounds`
    // want: first fix `in_bounds = [false]`
    %v = vector.transfer_read %m[%i], %pad {in_bounds = [true]} : memref<30xf32>, vector<8xf32>
    // These take only what is left.
    %left = affine.min affine_map<(i) -> (8, 30 - i)>(%i)
    %rest = tensor.extract_slice %t[%i] [%left] [1] : tensor<30xf32> to tensor<?xf32>
    scf.for %j = %c0 to %left step %c1 {
      %k = arith.addi %i, %j : index
      %x = memref.load %m[%k] : memref<30xf32>
    }
  }
  return
}
