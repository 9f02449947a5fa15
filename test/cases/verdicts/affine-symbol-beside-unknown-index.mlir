// An index of unknown origin may be a symbol, but a loop's counter is none.
func.func @f(%m: memref<4x4xf32>) {
  %n = acme.index : index
  affine.for %i = 0 to 4 {
    %square = arith.muli %n, %n : index
    %good = affine.load %m[symbol(%n), symbol(%square)] : memref<4x4xf32>
    // want: error[verifier] at `affine.load` saying `symbol`
    %bad = affine.load %m[symbol(%n), symbol(%i)] : memref<4x4xf32>
    %inner = acme.index : index
    %next = arith.addi %inner, %n : index
    %fine = affine.load %m[%i, symbol(%next)] : memref<4x4xf32>
  }
  return
}
