// Ops that make, convert or compare elements of a certain type.

#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/stablehlo/OpChecks.h"

using llvm::formatv;
using mlir::Type;

namespace mlird::stablehlo {
namespace {

constexpr Rule conversionRule{
    "stablehlo-conversion", Severity::Error,
    "The result of a StableHLO constant or conversion has the wrong type",
    R"(`real`, `imag` and `abs` of a complex number give its part's float type, and
`complex` the reverse. Quantizing and dequantizing keep the expressed type. A
constant has the type of its value. `bitcast_convert` keeps the number of bits:
to a narrower type it adds a last dimension, and to a wider one it consumes it.

```mlir
%bytes = stablehlo.bitcast_convert %x : (tensor<8xf32>) -> tensor<32xi8>
```

The result must be `tensor<8x4xi8>`, and the fix makes it so.
)"};

constexpr Rule compareRule{
    "stablehlo-compare-type", Severity::Warning,
    "The comparison type of a StableHLO compare does not suit its operands",
    R"(The specification ties the comparison type to the elements: `SIGNED` for
`i32`, `UNSIGNED` for `ui32` and `i1`, and `FLOAT` or `TOTALORDER` for floats.
StableHLO's verifier accepts any, so a mismatch shows only in a backend.

```mlir
%less = stablehlo.compare LT, %a, %b, FLOAT
    : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
```

The fix writes the type that suits the elements.
)"};

constexpr Rule bitcastRankRule{
    "stablehlo-bitcast-rank", Severity::Warning,
    "A StableHLO bitcast between types of one width changes the rank",
    R"(The specification wants the operand's shape for the result. StableHLO's
verifier compares only the dimensions that both have, so the fault shows only in
a backend.

```mlir
%bits = stablehlo.bitcast_convert %x : (tensor<2x4xf32>) -> tensor<2xi32>
```

The fix gives the result the operand's shape.
)"};

bool givesPart(const Constraints &must) {
  return resultHasElement(must, 0, partOf(must.operandElement(0)), "this op");
}

bool givesComplex(const Constraints &must) {
  Type part = must.operandElement(0);
  return isOpaque(part) ||
         resultHasElement(must, 0, mlir::ComplexType::get(part),
                          "joining the parts");
}

bool checkQuantize(const Constraints &must) {
  Type from = expressedType(must.operandElement(0));
  Type to = expressedType(must.resultElement());
  return sameBaseline(from, to) ||
         must.fail(must.resultElementRange(),
                   formatv("the result stands for {0}, but {1} for {2}",
                           spell(to), must.ctx.operandName(0), spell(from)));
}

bool checkConstant(const Constraints &must) {
  auto value = must.op->getAttrOfType<mlir::ElementsAttr>("value");
  if (!value || value.getType() == must.op->getResult(0).getType())
    return true;
  Type element = must.resultElement();
  if (!must.hasShape(must.resultShape(), sizesOf(value.getType()),
                     [] { return "the value"; }))
    return false;
  // A quantized constant is written in its storage type.
  return isQuantized(element) ||
         resultHasElement(must, 0, value.getElementType(), "the value");
}

bool checkConstantLike(const Constraints &must) {
  auto value = must.op->getAttrOfType<mlir::TypedAttr>("value");
  return !value || llvm::isa<mlir::OpaqueAttr>(value) ||
         resultHasElement(must, 0, value.getType(), "the value");
}

bool checkBitcast(const Constraints &must) {
  Type from = must.operandElement(0);
  Type to = must.resultElement();
  Number fromBits = bitsOf(from);
  Number toBits = bitsOf(to);
  if (!fromBits || !toBits)
    return true;
  if (llvm::isa<mlir::ComplexType>(from) != llvm::isa<mlir::ComplexType>(to))
    return must.fail(must.resultElementRange(),
                     "cannot bitcast between real and complex elements");
  NumberList operand = must.operandShape(0);
  Numbers sizes = operand.values();
  Number ratio =
      divideExactly(std::max(fromBits, toBits), std::min(fromBits, toBits));
  if (!ratio)
    return must.fail(must.resultElementRange(),
                     formatv("neither of {0} and {1} bits divides the other",
                             *fromBits, *toBits));
  if (!operand.known())
    return true;
  if (toBits < fromBits) {
    sizes.push_back(ratio);
  } else if (toBits > fromBits) {
    if (sizes.empty() || conflict(sizes.pop_back_val(), ratio))
      return must.fail(operand, std::nullopt,
                       formatv("one {0} takes {1} of {2}, so the last size of "
                               "{3} must be {1}",
                               spell(to), *ratio, spell(from),
                               labelWithShape(operand)));
  }
  NumberList result = must.resultShape();
  size_t common = std::min(sizes.size(), result.size());
  bool verifies = toBits == fromBits &&
                  compatible(ArrayRef(sizes).take_front(common),
                             ArrayRef(result.values()).take_front(common));
  return Constraints(must.ctx, verifies ? bitcastRankRule : must.rule)
      .hasShape(result, sizes, [&] {
        return "reading " + labelWithShape(operand) + " as " + spell(to);
      });
}

bool checkCompareType(const Constraints &must) {
  StringRef written = enumCaseOf(must.op->getAttr("compare_type"));
  uint32_t kind = kindOfElement(must.operandElement(0));
  if (written.empty() || written == "NOTYPE" || (kind & Plain) == 0 ||
      (kind == Float && written == "TOTALORDER"))
    return true;
  StringRef wanted = "FLOAT";
  if ((kind & (Float | Complex)) == 0)
    wanted = kind == Signed ? "SIGNED" : "UNSIGNED";
  if (written == wanted)
    return true;
  ArrayRef<Token> tokens = must.ctx.text().arguments();
  const Token *word = llvm::find_if(
      tokens, [&](const Token &token) { return token.is(written); });
  bool isHere = word != tokens.end();
  Finding finding = must.ctx.report(
      compareRule, isHere ? word->range() : must.ctx.opNameRange(),
      formatv("{0} is compared as {1}, not as {2}",
              spell(must.operandElement(0)), wanted, written));
  if (isHere)
    finding.fix("use " + wanted, {{word->range(), wanted.str()}});
  return false;
}

constexpr const Rule *rules[] = {&conversionRule, &bitcastRankRule,
                                 &compareRule};
constexpr OpCheck checks[] = {
    {"stablehlo.constant", &conversionRule, checkConstant},
    {"stablehlo.compare", &compareRule, checkCompareType},
    {"stablehlo.abs", &conversionRule, givesPart},
    {"stablehlo.real", &conversionRule, givesPart},
    {"stablehlo.imag", &conversionRule, givesPart},
    {"stablehlo.complex", &conversionRule, givesComplex},
    {"stablehlo.bitcast_convert", &conversionRule, checkBitcast},
    {"stablehlo.uniform_quantize", &conversionRule, checkQuantize},
    {"stablehlo.uniform_dequantize", &conversionRule, checkQuantize},
    {"chlo.broadcast_complex", &conversionRule, givesComplex},
    {"chlo.constant", &conversionRule, checkConstant},
    {"chlo.constant_like", &conversionRule, checkConstantLike},
};

} // namespace
} // namespace mlird::stablehlo

namespace mlird {
extern const RuleFamily stablehloConversions =
    stablehlo::familyOf<stablehlo::checks>(stablehlo::rules);
} // namespace mlird
