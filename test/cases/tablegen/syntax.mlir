// want: error[syntax] at `bxo` saying `no type`
func.func private @type(!gadget.bxo<f32>)
// want: error[syntax] at `>` saying `','`
func.func private @parameters(!gadget.queue<f32>)
// want: error[syntax] at `colums` saying `'columns'`
#tiling = #gadget.tiling<rows = 1, colums = 2>
// want: error[syntax] at `>` saying `columns` `missing`
#half = #gadget.tiling<rows = 1>
// Only C++ can read a blob, but the type within it is no less a type.
// want: error[syntax] at `tokne` saying `no type` `'token'`
func.func private @nested(!gadget.blob<4 x !gadget.tokne>)

func.func @f(%a: i32, %x: f32, %box: !gadget.box<f32>, %t: tensor<8xf32>) {
  // want: error[syntax] at `%a` saying `expected ','`
  %0 = gadget.less %a %a : i32
  // want: error[syntax] at `neerest` saying `'nearest'`
  %1 = gadget.round neerest %x whole
  // want: error[syntax] at `wrte` saying `'write'`
  %2 = gadget.unbox %box with <read|wrte> : <f32>
  // want: error[syntax] at `nowait` saying `only once`
  %3 = gadget.launch nowait nowait
  // want: error[syntax] at `%a` saying `2` `1`
  %4 = gadget.launch data(%a, %a : i32)
  // want: error[syntax] at `gadget.mix` saying `generic form`
  %5 = gadget.mix %t, %t : tensor<8xf32>
  // A builtin type is MLIR's to read, even in an op whose parser is C++.
  // want: error[syntax] at `f33` or `xf33` saying `type`
  %6 = gadget.probe %t : tensor<8xf33> -> i32
  // want: error[tablegen-structure] at `gadget.add` saying `2 operands` `has 1`
  %7 = gadget.add %a : i32
  // No type of a dialect excuses a fault in the generic form.
  // want: error[syntax] at `(` saying `1 operand`
  %8 = "gadget.unbox"(%box) : (!gadget.box<f32>, i32) -> f32
  return
}
