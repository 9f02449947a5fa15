#id = affine_map<(i) -> (i)>
func.func @tiles(%m: memref<30xf32>, %t: tensor<8xf32>, %f: f32) -> tensor<8xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %end = arith.constant 30 : index
  %sum = scf.for %i = %c0 to %end step %c8 iter_args(%s = %f) -> (f32) {
    %left = affine.min affine_map<(i) -> (8, 30 - i)>(%i)
    scf.for %j = %c0 to %left step %c1 {
      %k = arith.addi %i, %j : index
      %next = arith.addi %k, %c1 : index
      %x = memref.load %m[%next] : memref<30xf32>
      %inside = arith.cmpi ult, %next, %end : index
      scf.if %inside {
        memref.store %x, %m[%next] : memref<30xf32>
      }
    }
    scf.yield %s : f32
  }
  %init = tensor.empty() : tensor<8xf32>
  %r = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel"]} ins(%t : tensor<8xf32>) outs(%init : tensor<8xf32>) {
  ^bb0(%a: f32, %o: f32):
    %b = arith.addf %a, %o : f32
    linalg.yield %b : f32
  } -> tensor<8xf32>
  return %r : tensor<8xf32>
}
