// Nothing in the body of a dialect's attribute or type is a statement, a label or a region.
// want: quiet
#kernel = #acme.source<{
%0 = arith.addi %a, %b : i32
^next:
  return %0 : i32
}>
func.func @f(%x: !acme.file<//server/share>) {
  "acme.run"(%x) {code = #acme.inline<
  scf.if %c {
    memref.dealloc %m : memref<4xf32>
  }
  >} : (!acme.file<//server/share>) -> ()
  return
}
llvm.func @g(!llvm.struct<(i32, // A known dialect still takes this for a comment.
                           i64)>)
