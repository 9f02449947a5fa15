// A small dialect. mlird reads this file to check model.mlir beside it.
include "mlir/IR/OpBase.td"

def Tiny_Dialect : Dialect { let name = "tiny"; }

def Tiny_ReluOp : Op<Tiny_Dialect, "relu", [AllTypesMatch<["input", "result"]>]> {
  let summary = "Replaces each negative element by zero";
  let arguments = (ins TensorOf<[F32]>:$input);
  let results = (outs TensorOf<[F32]>:$result);
  let assemblyFormat = "$input attr-dict `:` type($input)";
}
