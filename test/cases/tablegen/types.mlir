func.func @f(%a: i32, %b: i64, %x: f32, %box: !gadget.box<f32>,
             %blob: !gadget.blob<[2, 3]>, %t: tensor<8xf32>, %u: tensor<3xf32>) {
  // want: error[tablegen-type] at `f32` saying `%x is f32` `'lhs'` `signless integer`
  %0 = gadget.add %x, %x : f32
  // want: error[tablegen-type] at `i64` saying `one type` `%a is i32` `%b is i64`
  %1 = "gadget.add"(%a, %b) : (i32, i64) -> i32
  // want: error[tablegen-type] at `i64` saying `same type`
  %2 = gadget.shift %a {amount = 1} : (i32) -> i64
  // want: error[tablegen-type] at `i8` saying `what the box holds`
  %3 = "gadget.unbox"(%box) : (!gadget.box<f32>) -> i8
  // want: error[tablegen-type] at `tensor<8xf32>` saying `broadcast`
  %4 = "gadget.mix"(%t, %u) : (tensor<8xf32>, tensor<3xf32>) -> tensor<8xf32>
  // want: error[tablegen-type] at `!gadget.box<f32>` saying `'input'`
  %5 = gadget.scale %box, %x : !gadget.box<f32>, f32 -> !gadget.blob<[2, 3]>
  // want: error[type-mismatch] at `!gadget.blob<[2, 4]>` saying `%blob`
  %6 = gadget.scale %blob, %x : !gadget.blob<[2, 4]>, f32 -> !gadget.blob<[2, 4]>
  return
}

// Results have the types that the definition gives them.
func.func @results(%a: i32, %box: !gadget.box<f32>) {
  %less = gadget.less %a, %a : i32
  // want: error[type-mismatch] at `i32` saying `%less has type i1`
  %0 = arith.extui %less : i32 to i64
  %content = gadget.unbox %box : <f32>
  // want: error[type-mismatch] at `f16` saying `%content has type f32`
  %1 = arith.negf %content : f16
  return
}
