!node = !llvm.struct<"node", (i32, ptr)>
llvm.func @first(%n: !node) -> i32 {
  %value = llvm.extractvalue %n[0] : !llvm.struct<"node", (i32, ptr)>
  llvm.return %value : i32
}
// -----
llvm.func @first(%n: !llvm.struct<"node", (f32)>) -> f32 {
  %value = llvm.extractvalue %n[0] : !llvm.struct<"node", (f32)>
  llvm.return %value : f32
}
// -----
func.func @weights() -> tensor<2xf32> {
  %w = arith.constant dense_resource<w> : tensor<2xf32>
  return %w : tensor<2xf32>
}
{-#
  dialect_resources: {
    builtin: {
      w: "0x040000000000803F00000040"
    }
  }
#-}
