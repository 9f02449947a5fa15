// want: quiet
func.func @f(%m: memref<30xf32>, %flag: i1, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c30 = arith.constant 30 : index
  scf.if %flag {
    %x = memref.load %m[%c30] : memref<30xf32>
    %q = arith.divui %n, %c0 : index
  }
  scf.for %i = %c30 to %n step %c1 {
    %x = memref.load %m[%i] : memref<30xf32>
  }
  cf.cond_br %flag, ^far, ^done
^far:
  %y = memref.load %m[%c30] : memref<30xf32>
  cf.br ^done
^done:
  return
}
