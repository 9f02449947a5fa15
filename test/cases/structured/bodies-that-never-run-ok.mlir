// want: quiet
func.func private @never(%m: memref<8xf32>, %nothing: tensor<0xf32>) {
  %c0 = arith.constant 0 : index
  %c9 = arith.constant 9 : index
  // As an unsigned number, the start is past the end.
  %start = arith.constant 200 : i8
  %end = arith.constant 100 : i8
  %step = arith.constant 1 : i8
  scf.for unsigned %i = %start to %end step %step : i8 {
    %x = memref.load %m[%c9] : memref<8xf32>
  }
  %copy = tensor.generate {
  ^bb0(%i: index):
    %x = tensor.extract %nothing[%c0] : tensor<0xf32>
    tensor.yield %x : f32
  } : tensor<0xf32>
  %again = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%nothing : tensor<0xf32>) {
  ^bb0(%out: f32):
    %x = tensor.extract %nothing[%c0] : tensor<0xf32>
    linalg.yield %x : f32
  } -> tensor<0xf32>
  return
}
