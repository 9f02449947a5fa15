// Each op has two mistyped operands, but only one fault.
func.func private @g(i32, f32)
func.func @f(%a: i32, %b: f32, %c: i32, %t: tensor<2x3xf32>) {
  // want: error[type-mismatch] at `i32` saying `%b`
  func.call @g(%b, %a) : (i32, f32) -> ()
  // want: error[type-mismatch] at `i64`
  %sum = arith.addi %a, %c : i64
  // want: error[type-mismatch] at `4`
  %twice = tosa.add %t, %t : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>
  return
}
