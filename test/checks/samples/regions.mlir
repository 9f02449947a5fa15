#map = affine_map<(d0) -> (d0)>
!row = tensor<4xf32>
#first = loc("net.py":3:1)
module {
  memref.global "private" @table : memref<4xf32>
  func.func private @scale(f32) -> f32
  func.func @loops(%src: !row, %n: index, %flag: i1) -> !row {
    %zero = arith.constant 0 : index
    %one = arith.constant 1 : index loc(#last)
    %sum = scf.for %i = %zero to %n step %one iter_args(%acc = %src) -> !row {
      %next = scf.if %flag -> !row {
        %twice = arith.addf %acc, %acc : !row
        scf.yield %twice : !row
      } else {
        scf.yield %acc : !row
      }
      scf.yield %next : !row
    } loc(#first)
    %init = tensor.empty() : !row
    %out = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]}
        ins(%sum : !row) outs(%init : !row) {
    ^bb0(%in: f32, %old: f32):
      %scaled = func.call @scale(%in) : (f32) -> f32
      linalg.yield %scaled : f32
    } -> !row
    %buffer = memref.get_global @table : memref<4xf32>
    affine.for %j = 0 to 4 {
      %x = affine.load %buffer[%j] : memref<4xf32>
      affine.store %x, %buffer[%j] : memref<4xf32>
    }
    return %out : !row
  }
}
#last = loc(callsite(#first at #first))
