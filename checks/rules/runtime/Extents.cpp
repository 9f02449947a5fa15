// Steps, divisors and tiles are positive, sizes are not negative and can be
// counted, and a view lies within its buffer.

#include "checks/ops/AffineValues.h"
#include "checks/ops/ListReader.h"
#include "checks/rules/layout/LayoutRules.h"
#include "checks/rules/runtime/Execution.h"

#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {

namespace {

constexpr Rule elementCount = {
    "element-count", Severity::Error,
    "A buffer or tensor has more elements than 64 bits can count",
    R"(MLIR accepts such a type, but counts elements in a signed 64-bit integer. Passes
that ask for the count get a wrong number or crash, and no machine could make the
value.

```mlir
%m = memref.alloca() : memref<4194304x4194304x4194304xf32>
```)"};

void checkElementCount(RuleContext &ctx) {
  NumberList sizes = NumberList::ofResultShape(ctx);
  if (sizes.complete() && !product(sizes.values()))
    sizes.report(
        ctx, elementCount, std::nullopt,
        spellShape(sizes.values()) +
            " has more than 2^63 - 1 elements, so its count overflows");
}

/// Reports an entry of `list` that is below `least`, if the op runs.
void requireAtLeast(RuleContext &ctx, int64_t least, const NumberList &list,
                    StringRef role) {
  for (auto [i, number] : llvm::enumerate(list.values()))
    if (number && *number < least && isKnownToRun(ctx))
      Constraints(ctx, undefinedAtRunTime, Stage::AfterVerifier)
          .failEntry(list, i, std::nullopt,
                     formatv("a {0} must be {1}, but {2} is {3}", role,
                             least > 0 ? "positive" : "0 or more",
                             list.operandOf(i)
                                 ? ctx.operandName(*list.operandOf(i))
                                 : "this one",
                             *number));
}

/// The operand that is `value`, which is written last if there are several.
NumberList operandFor(const OpContext &ctx, Value value, unsigned before) {
  while (before > 0 && ctx.op()->getOperand(before - 1) != value)
    --before;
  return before > 0 ? NumberList::ofScalars(ctx, before - 1, 1, "step")
                    : NumberList();
}

void checkSteps(RuleContext &ctx, LoopLikeOpInterface loop) {
  llvm::SmallDenseSet<Value, 2> seen;
  for (const CountedLoop &counted : countedLoopsOf(loop))
    for (Value step : counted.step.operands)
      // A step that is compared as unsigned cannot be negative.
      if (NumberList list = operandFor(
              ctx, step, loop->getNumOperands() - loop.getInits().size());
          seen.insert(step).second &&
          (!loop->hasAttr("unsignedCmp") || entryOf(list, 0) == 0))
        requireAtLeast(ctx, 1, list, "step");
}

void checkDivisors(RuleContext &ctx, AffineMap map, unsigned firstOperand) {
  NumberList operands =
      NumberList::ofScalars(ctx, firstOperand, map.getNumInputs(), "divisor");
  for (AffineExpr result : map.getResults())
    result.walk([&](AffineExpr expression) {
      if (!isDivision(expression) || !ctx.diagnostics().empty())
        return;
      AffineExpr divisor = cast<AffineBinaryOpExpr>(expression).getRHS();
      Number number =
          evaluateAffine(divisor, map.getNumDims(), operands.values());
      if (!number || *number > 0 || !isKnownToRun(ctx))
        return;
      std::string message = formatv(
          "the map divides by {0}, but a divisor must be positive", *number);
      for (unsigned symbol = 0; symbol < map.getNumSymbols(); ++symbol)
        if (divisor.isFunctionOfSymbol(symbol)) {
          Constraints(ctx, undefinedAtRunTime, Stage::AfterVerifier)
              .failEntry(operands, map.getNumDims() + symbol, std::nullopt,
                         message);
          return;
        }
      ctx.report(undefinedAtRunTime, ctx.opNameRange(),
                 message + "; this is undefined at run time");
    });
}

/// The number of elements of a buffer that is no view of a larger one.
Number capacityOf(const OpContext &ctx, const NumberList &source) {
  auto type = dyn_cast<MemRefType>(source.type());
  Value buffer = ctx.op()->getOperand(source.position());
  const Definition *definition = ctx.definitionOf(buffer);
  if (!type || !type.getLayout().isIdentity() || !definition ||
      (isa<OpResult>(buffer) &&
       OpContext(*definition->piece).model().kind != OpKind::Allocation))
    return std::nullopt;
  // An argument of one element stands for a pointer to more.
  Number count = product(source.values());
  return isa<BlockArgument>(buffer) && count == 1 ? std::nullopt : count;
}

void reportView(RuleContext &ctx, const NumberList &source, Range place,
                const llvm::Twine &message) {
  if (isKnownToRun(ctx))
    ctx.report(undefinedAtRunTime, place,
               message + "; this is undefined at run time")
        .note(source.range(), "the buffer's type");
}

void checkReinterpretation(RuleContext &ctx) {
  ListReader reader(ctx);
  NumberList source = reader.read(ctx.model().source);
  NumberList offset = reader.read(ctx.model().offset);
  NumberList sizes = reader.read(ctx.model().sizes);
  NumberList strides = reader.read(ctx.model().stride);
  requireAtLeast(ctx, 0, sizes, "size");
  Checked last = entryOf(offset, 0);
  for (auto [size, stride] : llvm::zip(sizes.values(), strides.values()))
    last = size > 0 && stride >= 0 ? last + (Checked(size) - 1) * stride
                                   : Checked(Number());
  if (Number capacity = capacityOf(ctx, source);
      capacity && last.value >= capacity)
    reportView(ctx, source, sizes.range(),
               formatv("the view reaches element {0}, but {1} has only {2}",
                       *last.value, labelWithShape(source),
                       spellCount(*capacity, "element")));
}

void checkByteView(RuleContext &ctx) {
  NumberList source = readList(ctx, ctx.model().source);
  NumberList offset = readList(ctx, ctx.model().offset);
  NumberList dynamic = readList(ctx, ctx.model().sizes);
  requireAtLeast(ctx, 0, offset, "byte offset");
  requireAtLeast(ctx, 0, dynamic, "size");
  NumberList result = NumberList::ofResultShape(ctx);
  Numbers sizes = result.values();
  size_t next = 0;
  for (Number &size : sizes)
    size = size ? size : entryOf(dynamic, next++);
  // Narrower elements may be packed.
  Type element = elementTypeOf(result.type());
  if (!element.isIntOrFloat() || element.getIntOrFloatBitWidth() % 8 != 0 ||
      !ctx.diagnostics().empty())
    return;
  Number bytes =
      Checked(product(sizes)) * int64_t{element.getIntOrFloatBitWidth() / 8};
  Number end = Checked(bytes) + entryOf(offset, 0);
  if (Number capacity = entryOf(source, 0); capacity && end > capacity)
    reportView(ctx, source, result.range(),
               formatv("a view of {0} bytes from byte {1} on does not fit in "
                       "the {2} of {3}",
                       *bytes, *offset[0], spellCount(*capacity, "byte"),
                       source.label()));
}

/// A result of the type `index` cannot carry the shape dialect's error.
void checkDimensionOfShape(RuleContext &ctx) {
  NumberList axis = readList(ctx, ctx.model().axes);
  NumberList source = readList(ctx, ctx.model().source);
  Number rank = ctx.model().elements == ElementRule::ExtentAt
                    ? entryOf(source, 0)
                    : source.length();
  if (ctx.op()->getResult(0).getType().isIndex() && rank && entryOf(axis, 0) &&
      !isIndex(axis[0], *rank) && isKnownToRun(ctx))
    Constraints(ctx, undefinedAtRunTime, Stage::AfterVerifier)
        .failEntry(axis, 0, *rank > 0 ? Number(*rank - 1) : std::nullopt,
                   formatv("a shape of rank {0} has no dimension {1}", *rank,
                           *axis[0]));
}

void checkExtents(RuleContext &ctx) {
  const OpModel &model = ctx.model();
  Operation *op = ctx.op();
  if (auto loop = dyn_cast<LoopLikeOpInterface>(op))
    checkSteps(ctx, loop);
  if (model.positive)
    requireAtLeast(ctx, 1, readList(ctx, model.positive),
                   isOfKind<OpKind::Pack, OpKind::Unpack>(model) ? "tile"
                                                                 : "basis");
  if (model.elements == ElementRule::AffineMap ||
      model.has(OpTraits::IndexesByMap))
    checkDivisors(ctx, op->getAttrOfType<AffineMapAttr>("map").getValue(),
                  model.start.operand);
  if (model.kind == OpKind::Reinterpret)
    checkReinterpretation(ctx);
  if (model.kind == OpKind::ByteView)
    checkByteView(ctx);
  if (model.has(OpTraits::TakesShapes) && model.axes && !model.axisEffect &&
      model.breach != Breach::Error)
    checkDimensionOfShape(ctx);
}

constexpr const Rule *warnings[] = {&undefinedAtRunTime};
constexpr const Rule *errors[] = {&elementCount};

} // namespace

extern const RuleFamily elementCountRules = {errors, Stage::AfterVerifier,
                                             isOfKind<OpKind::Allocation>,
                                             checkElementCount};
extern const RuleFamily extentRules = {warnings, Stage::AfterVerifier, isAnyOp,
                                       checkExtents};

} // namespace mlird
