// Checks each operand and result against the kinds of type in its op's OpSpec.
// This runs second, so the other rules may rely on these too.

#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/stablehlo/OpChecks.h"

#include "llvm/ADT/StringExtras.h"

using llvm::formatv;
using mlir::Type;

namespace mlird::stablehlo {
namespace {

constexpr Rule typeRule{
    "stablehlo-type", Severity::Error,
    "A StableHLO op does not accept the type of an operand or result",
    R"(The specification says which kinds of element each operand and result may
have, and for some also the rank, or that the shape is static.

```mlir
%y = stablehlo.sqrt %x : tensor<4xi32>
```

`sqrt` takes floats, complex numbers or quantized numbers. StableHLO writes
signed integers without a sign, so there is a fix that turns `si32` into `i32`.
)"};

std::string spellKinds(const Slot &slot) {
  SmallVector<StringRef> elements;
  auto add = [&](bool allowed, StringRef words) {
    if (allowed)
      elements.push_back(words);
  };
  bool anySign = slot.has(Signed) && slot.has(Unsigned);
  add(slot.has(Bool), "booleans (i1)");
  add(anySign,
      slot.has(AnyWidth) ? "integers" : "integers (i2 to i64, ui2 to ui64)");
  add(!anySign && slot.has(Signed),
      slot.has(Bits32) ? "i32" : "signed integers (i2 to i64)");
  add(!anySign && slot.has(Unsigned), "ui32");
  add(slot.has(Index), "index");
  add(slot.has(Float), "floats");
  add(slot.has(Complex), "complex numbers");
  add(slot.has(Quantized),
      slot.has(PerAxis) ? "quantized numbers" : "numbers quantized per tensor");
  if (elements.empty())
    return slot.has(Tuple) ? "a tuple of tensors and tokens" : "a token";
  std::string text = slot.has(Tuple)        ? "a token, a tuple or "
                     : slot.has(TokenValue) ? "a token or "
                                            : "";
  text += "a tensor of " + llvm::join(ArrayRef(elements).drop_back(), ", ");
  return text + (elements.size() > 1 ? " or " : "") + elements.back().str();
}

bool hasOneBoundedSize(Type type, ArrayRef<Number> sizes) {
  Numbers bounds = boundsOf(type);
  return llvm::count(sizes, std::nullopt) == 1 &&
         llvm::any_of(bounds, [](Number bound) { return bound.has_value(); });
}

/// What the shape should have been; empty if it is right.
StringRef shapeFaultOf(const Slot &slot, Type type) {
  if (!slot.has(Scalar | Vector | Matrix | Static | Bounded) ||
      !llvm::isa<mlir::TensorType>(type))
    return {};
  std::optional<Numbers> sizes = sizesOf(type);
  if (sizes && slot.has(Scalar) && !sizes->empty())
    return "be a scalar, of rank 0";
  if (sizes && slot.has(Vector) && sizes->size() != 1)
    return "have rank 1";
  if (sizes && slot.has(Matrix) && sizes->size() != 2)
    return "have rank 2";
  if (sizes && allKnown(*sizes))
    return {};
  if (slot.has(Static))
    return "have a static shape";
  if (slot.has(Bounded) && !(sizes && hasOneBoundedSize(type, *sizes)))
    return "have a static shape, or just one dynamic size with a bound";
  return {};
}

bool hasKind(const Slot &slot, Type type) {
  if (slot.has(AnyWidth) && llvm::isa<mlir::TensorType>(type) &&
      mlir::getElementTypeOrSelf(type).isInteger())
    return true;
  return isOpaque(type) || (slot.has(kindOfValue(type)) &&
                            (!slot.has(Bits32) ||
                             mlir::getElementTypeOrSelf(type).isInteger(32)));
}

/// The type that was most likely meant; null if there is no good guess.
Type guessType(const Slot &slot, Type type) {
  Type element = mlir::getElementTypeOrSelf(type);
  mlir::MLIRContext *context = type.getContext();
  if (hasKind(slot, type))
    return slot.has(Scalar) ? scalarOf(element) : Type();
  if (slot.has(Bits32))
    return withElement(
        type,
        mlir::IntegerType::get(context, 32,
                               slot.has(Signed) ? mlir::IntegerType::Signless
                                                : mlir::IntegerType::Unsigned));
  if ((slot.traits & AnyValue) == Bool)
    return withElement(type, mlir::IntegerType::get(context, 1));
  if (element.isSignedInteger())
    return withElement(
        type, mlir::IntegerType::get(context, element.getIntOrFloatBitWidth()));
  return {};
}

bool checkType(RuleContext &ctx, const Slot &slot, unsigned index,
               bool isResult) {
  mlir::Operation *op = ctx.op();
  Type type =
      (isResult ? op->getResult(index) : op->getOperand(index)).getType();
  bool kindHolds = hasKind(slot, type);
  StringRef shapeFault = shapeFaultOf(slot, type);
  if (kindHolds && shapeFault.empty())
    return true;

  Constraints must(ctx, typeRule);
  Range place = !isResult   ? ctx.operandRange(index)
                : kindHolds ? must.resultRange(index)
                            : must.resultElementRange(index);
  Finding finding = ctx.report(
      typeRule, place,
      formatv("{0} is {1}, but {2} of {3} must {4}",
              isResult ? "the result" : ctx.operandName(index), spell(type),
              isResult ? "that" : "the " + slot.name.str(),
              op->getName().getStringRef(),
              kindHolds ? shapeFault.str() : "be " + spellKinds(slot)));
  if (isResult)
    finding.doubtResults();
  if (Type guess = guessType(slot, type)) {
    FixRanking ranking(ctx);
    Repair &repair = ranking.propose("make it " + spell(guess));
    if (isResult)
      repair.setResultType(index, guess);
    else
      repair.setOperandType(index, guess);
    ranking.offer(finding);
  }
  return false;
}

void checkTypes(RuleContext &ctx) {
  mlir::Operation *op = ctx.op();
  const OpSpec &spec = *findOp(op->getName().getStringRef());
  for (unsigned i = 0, count = op->getNumOperands(); i < count; ++i)
    if (!checkType(ctx, slotAt(spec.operands, count, i), i, false))
      return;
  for (unsigned i = 0, count = op->getNumResults(); i < count; ++i)
    if (!checkType(ctx, slotAt(spec.results, count, i), i, true))
      return;
}

constexpr const Rule *rules[] = {&typeRule};

} // namespace
} // namespace mlird::stablehlo

namespace mlird {
extern const RuleFamily stablehloTypes = {
    stablehlo::rules, Stage::BeforeVerifier, stablehlo::hasSpec,
    stablehlo::checkTypes};
} // namespace mlird
