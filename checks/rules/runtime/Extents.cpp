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

/// The operand that is `value`: the last such, before the operand `before`.
NumberList operandFor(const OpContext &ctx, Value value, unsigned before,
                      StringRef role) {
  while (before > 0 && ctx.op()->getOperand(before - 1) != value)
    --before;
  return before > 0 ? NumberList::ofScalars(ctx, before - 1, 1, role)
                    : NumberList();
}

void checkDivisors(RuleContext &ctx, const AppliedMap &applied) {
  auto listOf = [&](Value value) {
    return operandFor(ctx, value, ctx.op()->getNumOperands(), "divisor");
  };
  unsigned dimensions = applied.map.getNumDims();
  auto check = [&](AffineExpr expression) {
    if (!isDivision(expression) || !ctx.diagnostics().empty())
      return;
    AffineExpr divisor = cast<AffineBinaryOpExpr>(expression).getRHS();
    Numbers operands;
    for (Value operand : applied.operands)
      operands.push_back(entryOf(listOf(operand), 0));
    Number number = evaluateAffine(divisor, dimensions, operands);
    if (!number || *number > 0 || !isKnownToRun(ctx))
      return;
    std::string message = formatv(
        "the map divides by {0}, but a divisor must be positive", *number);
    for (auto [symbol, operand] :
         llvm::enumerate(llvm::drop_begin(applied.operands, dimensions)))
      if (divisor.isFunctionOfSymbol(symbol)) {
        Constraints(ctx, undefinedAtRunTime, Stage::AfterVerifier)
            .failEntry(listOf(operand), 0, std::nullopt, message);
        return;
      }
    ctx.report(undefinedAtRunTime, ctx.opNameRange(),
               message + "; this is undefined at run time");
  };
  for (AffineExpr result : applied.map.getResults())
    result.walk(check);
}

/// Where the op writes `step 1`, or the entry `loop` of `step (1, 2)`.
Range placeOfStep(const OpContext &ctx, size_t loop) {
  const StatementText &text = ctx.text();
  ArrayRef<Token> tokens = text.arguments().drop_until(
      [](const Token &token) { return token.is("step"); });
  if (tokens.size() < 2)
    return ctx.opNameRange();
  const Token *closer = text.closerOf(tokens[1]);
  if (!closer)
    return tokens[1].range();
  SmallVector<Range> steps =
      text.items({tokens[1].offset, closer->range().end});
  return loop < steps.size() ? steps[loop] : ctx.opNameRange();
}

void checkLoop(RuleContext &ctx, LoopLikeOpInterface op) {
  llvm::SmallDenseSet<Value, 2> seen;
  for (auto [i, loop] : llvm::enumerate(countedLoopsOf(op))) {
    checkDivisors(ctx, loop.lower);
    checkDivisors(ctx, loop.upper);
    if (loop.step.map.isSingleConstant()) {
      int64_t step = loop.step.map.getSingleConstantResult();
      if (step < 1 && isKnownToRun(ctx))
        ctx.report(undefinedAtRunTime, placeOfStep(ctx, i),
                   formatv("a step must be positive, but this one is {0}; "
                           "this is undefined at run time",
                           step));
      continue;
    }
    Value step = loop.step.operands.front();
    NumberList list = operandFor(
        ctx, step, op->getNumOperands() - op.getInits().size(), "step");
    if (seen.insert(step).second && (!loop.isUnsigned || entryOf(list, 0) == 0))
      requireAtLeast(ctx, 1, list, "step");
  }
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
    checkLoop(ctx, loop);
  if (std::optional<AffineCondition> condition = affineConditionOf(op))
    checkDivisors(ctx, condition->terms);
  if (model.positive)
    requireAtLeast(ctx, 1, readList(ctx, model.positive),
                   isOfKind<OpKind::Pack, OpKind::Unpack>(model) ? "tile"
                                                                 : "basis");
  if (model.elements == ElementRule::AffineMap ||
      model.has(OpTraits::IndexesByMap))
    checkDivisors(ctx, {op->getAttrOfType<AffineMapAttr>("map").getValue(),
                        op->getOperands().drop_front(model.start.operand)});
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
