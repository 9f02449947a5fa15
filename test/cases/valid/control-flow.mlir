// Regions, blocks and symbols. ParityTest.cpp plants typos in these parts.
// want: clean
func.func @clamp(%x: f32, %limit: f32) -> f32 {
  %over = arith.cmpf ogt, %x, %limit : f32
  %0 = scf.if %over -> f32 {
    scf.yield %limit : f32
  } else {
    %1 = arith.negf %x : f32
    scf.yield %1 : f32
  }
  return %0 : f32
}
// -----
func.func @count(%n: i32, %case: index) -> i32 {
  %one = arith.constant 1 : i32
  %0 = scf.while (%i = %one) : (i32) -> i32 {
    %more = arith.cmpi slt, %i, %n : i32
    scf.condition(%more) %i : i32
  } do {
  ^bb0(%j: i32):
    %next = arith.addi %j, %one : i32
    scf.yield %next : i32
  }
  %1 = scf.index_switch %case -> i32
  case 2 {
    scf.yield %0 : i32
  }
  default {
    scf.yield %one : i32
  }
  return %1 : i32
}
// -----
func.func @peek(%m: memref<4x4xf32>, %flag: i1) -> f32 {
  cf.br ^start
^load(%column: index):
  %value = memref.load %m[%row, %column] : memref<4x4xf32>
  cf.cond_br %flag, ^load(%row : index), ^done
^start:
  %row = arith.constant 3 : index
  cf.br ^load(%row : index)
^done:
  return %value : f32
}
// -----
#shift = affine_map<(d0) -> (d0 + 1)>
#inside = affine_set<(d0) : (6 - d0 >= 0)>
!buffer = memref<8xf32>
module @filters attributes {acme.version = 2 : i32} {
  memref.global "private" @taps : memref<8xf32> = dense<0.5>
  func.func private @log(f32) attributes {acme.id = distinct[0]<1>}
  func.func @smooth(%out: !buffer) attributes {acme.id = distinct[0]<1>} {
    %taps = memref.get_global @taps : !buffer
    affine.for %i = 0 to 8 step 2 {
      affine.if #inside(%i) {
        %j = affine.apply #shift(%i)
        %x = affine.load %taps[%j] : !buffer
        affine.store %x, %out[%i] : !buffer
      } else {
        %y = affine.load %out[0] : !buffer
        func.call @log(%y) : (f32) -> () loc(#caller)
      }
    }
    return
  }
}
#caller = loc("filters.py":3:1)
// -----
func.func @total(%m: memref<?xf32>, %n: index) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = "arith.constant"() <{value = 0.0 : f32}> : () -> f32
  %sum:2 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %zero, %b = %zero) -> (f32, f32) {
    %x = memref.load %m[%i] : memref<?xf32>
    scf.yield %x, %a : f32, f32
  }
  %all = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%sum#1) -> f32 {
    scf.reduce(%zero : f32) {
    ^bb0(%left: f32, %right: f32):
      %both = arith.addf %left, %right : f32
      scf.reduce.return %both : f32
    }
  }
  return %all : f32
}
