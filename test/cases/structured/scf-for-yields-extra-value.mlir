// The loop carries 1 value and the yield passes 2. The index is the one that does not belong.
func.func @total(%buf: memref<?xf32>, %from: index, %to: index, %by: index, %start: f32) -> f32 {
  %out = scf.for %i = %from to %to step %by iter_args(%sum = %start) -> (f32) {
    %x = memref.load %buf[%i] : memref<?xf32>
    %next = arith.addf %sum, %x : f32
    // want: error[passed-values] at `scf.yield %next, %i : f32, index` saying `1` `2`
    // want: fix `scf.yield %next : f32`
    scf.yield %next, %i : f32, index
  }
  return %out : f32
}
