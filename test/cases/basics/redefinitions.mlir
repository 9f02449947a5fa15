#map = affine_map<(d0) -> (d0)>
// want: error[redefinition] at `#map`
#map = affine_map<(d0) -> (d0 + 1)>
func.func private @f()
// want: error[redefinition] at `@f`
func.func private @f(i32)
func.func @values(%flag: i1) -> i32 {
  %a = arith.constant 1.0 : f32
  scf.if %flag {
    // want: error[redefinition] at `%flag`
    %flag = arith.constant true
    %b = arith.constant 0 : i8
  }
  %b = arith.constant 0 : i8
  // want: error[redefinition] at `%a`
  %a = arith.constant 1 : i32
  return %a : i32
}
