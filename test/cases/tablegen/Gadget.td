// A dialect for the tests. Between them, its ops, types and attributes use every
// directive of `assemblyFormat`.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def Gadget_Dialect : Dialect {
  let name = "gadget";
  let cppNamespace = "::gadget";
  let useDefaultTypePrinterParser = 1;
  let useDefaultAttributePrinterParser = 1;
}

// Types and attributes

def Gadget_Token : TypeDef<Gadget_Dialect, "Token"> {
  let mnemonic = "token";
}

def Gadget_Box : TypeDef<Gadget_Dialect, "Box"> {
  let mnemonic = "box";
  let summary = "a box that holds one value";
  let parameters = (ins "::mlir::Type":$content);
  let assemblyFormat = "`<` $content `>`";
}

def Gadget_Queue : TypeDef<Gadget_Dialect, "Queue"> {
  let mnemonic = "queue";
  let parameters = (ins "::mlir::Type":$item, "unsigned":$depth);
  let assemblyFormat = "`<` params `>`";
}

def Gadget_Blob : TypeDef<Gadget_Dialect, "Blob"> {
  let mnemonic = "blob";
  let parameters = (ins ArrayRefParameter<"int64_t">:$sizes);
  let hasCustomAssemblyFormat = 1;
}

def Gadget_Rounding : I32EnumAttr<"Rounding", "how to round", [
    I32EnumAttrCase<"Up", 0, "up">, I32EnumAttrCase<"Down", 1, "down">,
    I32EnumAttrCase<"Nearest", 2, "nearest">]> {
  let cppNamespace = "::gadget";
}

def Gadget_Access : I32BitEnumAttr<"Access", "what is allowed", [
    I32BitEnumAttrCaseBit<"Read", 0, "read">,
    I32BitEnumAttrCaseBit<"Write", 1, "write">]> {
  let cppNamespace = "::gadget";
  let genSpecializedAttr = 0;
}

def Gadget_AccessAttr : EnumAttr<Gadget_Dialect, Gadget_Access, "access"> {
  let assemblyFormat = "`<` $value `>`";
}

def Gadget_TilingAttr : AttrDef<Gadget_Dialect, "Tiling"> {
  let mnemonic = "tiling";
  let parameters = (ins "int64_t":$rows, "int64_t":$columns,
                        OptionalParameter<"::mlir::StringAttr">:$label);
  let assemblyFormat = "`<` struct(params) `>`";
}

def Gadget_LayoutAttr : AttrDef<Gadget_Dialect, "Layout"> {
  let mnemonic = "layout";
  let parameters = (ins "unsigned":$lanesPerWarp, "::mlir::Attribute":$parent);
  let hasCustomAssemblyFormat = 1;
}

// Ops with a format

class Gadget_Op<string mnemonic, list<Trait> traits = []>
    : Op<Gadget_Dialect, mnemonic, traits>;

def Gadget_AddOp : Gadget_Op<"add", [SameOperandsAndResultType]> {
  let summary = "Adds two integers";
  let description = [{
    The sum wraps around. See ![a picture](sum.png).

    ```mlir
    %sum = gadget.add %a, %b : i32
    ```
  }];
  let arguments = (ins AnySignlessInteger:$lhs, AnySignlessInteger:$rhs);
  let results = (outs AnySignlessInteger:$sum);
  let assemblyFormat = "operands attr-dict `:` type($sum)";
}

def Gadget_LessOp : Gadget_Op<"less", [AllTypesMatch<["lhs", "rhs"]>]> {
  let arguments = (ins AnyType:$lhs, AnyType:$rhs);
  let results = (outs I1:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs)";
}

def Gadget_ShiftOp : Gadget_Op<"shift", [AllTypesMatch<["input", "output"]>]> {
  let arguments = (ins AnyTypeOf<[I32, RankedTensorOf<[I32]>]>:$input,
                       ConfinedAttr<I64Attr, [IntNonNegative]>:$amount,
                       OptionalAttr<DenseI64ArrayAttr>:$lanes,
                       UnitAttr:$signed);
  let results = (outs AnyType:$output);
  let assemblyFormat = [{
    (`signed` $signed^)? $input attr-dict `:` functional-type(operands, results)
  }];
}

def Gadget_RoundOp : Gadget_Op<"round"> {
  let arguments = (ins Gadget_Rounding:$mode, F32:$input, Optional<F32>:$step);
  let results = (outs I32:$result);
  let assemblyFormat = [{
    $mode $input (`to` $step^) : (`whole`)? prop-dict attr-dict
  }];
}

def Gadget_UnboxOp : Gadget_Op<"unbox", [TypesMatchWith<
    "the result is what the box holds", "box", "content",
    "::llvm::cast<BoxType>($_self).getContent()">]> {
  let arguments = (ins Gadget_Box:$box,
                       OptionalAttr<Gadget_AccessAttr>:$access);
  let results = (outs AnyType:$content);
  let assemblyFormat = "$box (`with` $access^)? attr-dict `:` type($box)";
}

def Gadget_LaunchOp : Gadget_Op<"launch", [AttrSizedOperandSegments]> {
  let arguments = (ins Optional<Gadget_Token>:$after, Variadic<AnyType>:$data,
                       OptionalAttr<Gadget_TilingAttr>:$tiling,
                       UnitAttr:$nowait);
  let results = (outs Gadget_Token:$done);
  let assemblyFormat = [{
    oilist(`after` $after | `data` `(` $data `:` type($data) `)`
           | `tiling` qualified($tiling) | `nowait` $nowait)
    attr-dict-with-keyword
  }];
}

def Gadget_BatchOp : Gadget_Op<"batch"> {
  let arguments = (ins VariadicOfVariadic<AnyType, "lengths">:$lists,
                       DenseI32ArrayAttr:$lengths);
  let assemblyFormat = "$lists `:` type($lists) attr-dict";
}

def Gadget_ChooseOp : Gadget_Op<"choose"> {
  let arguments = (ins I1:$condition);
  let results = (outs Variadic<AnyType>:$values);
  let regions = (region SizedRegion<1>:$first, SizedRegion<1>:$second);
  let assemblyFormat = "$condition `:` type(results) regions attr-dict";
}

def Gadget_YieldOp : Gadget_Op<"yield", [Terminator, HasParent<"ChooseOp">]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
}

def Gadget_ForkOp : Gadget_Op<"fork", [Terminator]> {
  let successors = (successor VariadicSuccessor<AnySuccessor>:$targets);
  let assemblyFormat = "successors attr-dict";
}

def Gadget_CircuitOp : Gadget_Op<"circuit", [
    OpAsmOpInterface, IsolatedFromAbove, NoTerminator, RegionKindInterface,
    Symbol]> {
  let arguments = (ins SymbolNameAttr:$sym_name);
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "$sym_name attr-dict-with-keyword $body";
  let extraClassDeclaration = [{
    static ::llvm::StringRef getDefaultDialect() { return "gadget"; }
  }];
}

def Gadget_WidenOp : Gadget_Op<"widen", [
    DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins AnySignlessInteger:$input);
  let results = (outs AnySignlessInteger:$result);
  let assemblyFormat = "$input attr-dict `:` type($input)";
}

// Ops with syntax in C++

def Gadget_SliceOp : Gadget_Op<"slice"> {
  let arguments = (ins AnyRankedTensor:$source, Variadic<Index>:$offsets,
                       DenseI64ArrayAttr:$fixed_offsets,
                       OptionalAttr<I64Attr>:$alignment);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = [{
    $source custom<Offsets>($offsets, $fixed_offsets, ref($source)) attr-dict
    `:` type($source) `->` type($result)
  }];
}

def Gadget_WireOp : Gadget_Op<"wire"> {
  let arguments = (ins Variadic<I8>:$inputs);
  let results = (outs I8:$result);
  let assemblyFormat = "custom<Wires>($inputs) attr-dict";
}

def Gadget_ExportOp : Gadget_Op<"export"> {
  let arguments = (ins AnyRankedTensor:$source, TypeAttr:$encoding);
  let assemblyFormat = [{
    $source `:` custom<Encoded>($encoding, type($source)) attr-dict
  }];
}

// Its parser reads the type that is in the box.
def Gadget_PeekOp : Gadget_Op<"peek"> {
  let arguments = (ins Gadget_Box:$source);
  let assemblyFormat = "$source `:` custom<Contents>(type($source)) attr-dict";
}

def Gadget_WhenOp : Gadget_Op<"when", [NoTerminator]> {
  let arguments = (ins AnyType:$subject);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}

def Gadget_GuardOp : Gadget_Op<"guard", [NoTerminator, NoRegionArguments]> {
  let arguments = (ins Variadic<I1>:$conditions);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}

def Gadget_FuncOp : Gadget_Op<"func", [FunctionOpInterface, IsolatedFromAbove]> {
  let arguments = (ins SymbolNameAttr:$sym_name,
                       TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<DictArrayAttr>:$arg_attrs,
                       OptionalAttr<DictArrayAttr>:$res_attrs);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}

def Gadget_ReturnOp : Gadget_Op<"return", [Terminator, HasParent<"FuncOp">]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
  let hasVerifier = 1;
}

def Gadget_CallOp : Gadget_Op<"call", [
    DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let arguments = (ins FlatSymbolRefAttr:$callee);
  let assemblyFormat = "$callee attr-dict";
}

def Gadget_ScaleOp : Gadget_Op<"scale"> {
  let arguments = (ins Gadget_Blob:$input, F32:$factor);
  let results = (outs Gadget_Blob:$result);
  let hasCustomAssemblyFormat = 1;
}

def Gadget_ProbeOp : Gadget_Op<"probe"> {
  let arguments = (ins AnyType:$input, OptionalAttr<StrAttr>:$label);
  let results = (outs AnyType:$result);
  let hasCustomAssemblyFormat = 1;
}

// Its parser puts the regions that are written into a `gadget.team.members`.
def Gadget_TeamOp : Gadget_Op<"team", [NoTerminator]> {
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}

def Gadget_MembersOp : Gadget_Op<"team.members", [HasParent<"TeamOp">]> {
  let regions = (region VariadicRegion<AnyRegion>:$members);
}

def Gadget_LeaveOp : Gadget_Op<"leave", [Terminator, HasParent<"MembersOp">]> {
  let assemblyFormat = "attr-dict";
}

// An op with the generic form alone

def Gadget_MixOp : Gadget_Op<"mix", [ResultsBroadcastableShape,
                                     SameOperandsAndResultElementType]> {
  let arguments = (ins AnyTensor:$lhs, AnyTensor:$rhs,
                       DefaultValuedAttr<Gadget_Rounding, "Rounding::Up">:$mode);
  let results = (outs AnyTensor:$result);
}
