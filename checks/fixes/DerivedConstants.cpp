#include "checks/fixes/DerivedConstants.h"

#include "checks/dialects/OpTables.h"
#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/ops/LayoutViews.h"
#include "checks/ops/ListText.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Operation.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlird {

namespace {

/// Between a sum or a constant and the division lie a few reshapes and casts.
constexpr unsigned maxSteps = 6;
/// Smaller numbers are in every model, for other reasons.
constexpr int64_t minSuspectCount = 3;
/// A longer list of integers is data.
constexpr int64_t maxListLength = 4;
/// The precision of a bf16.
constexpr double tolerance = 1.0 / 256;

bool isReciprocal(double value, int64_t count) {
  return std::abs((value * static_cast<double>(count)) - 1) < tolerance;
}

bool divides(const OpModel &op) {
  return op.arithmetic.function == IntegerOp::DivideTowardZero;
}

/// Whether the op may add up elements of its first operand.
bool maySum(const OpContext &ctx) {
  mlir::Operation *op = ctx.op();
  IntegerOp function = ctx.model().arithmetic.function;
  if (auto applied =
          op->getAttrOfType<mlir::StringAttr>(stablehlo::appliedOpAttribute))
    function = findOpModel(applied).arithmetic.function;
  else if (op->getNumRegions() > 0)
    return ctx.model().control == Control::None;
  return ctx.model().elements == ElementRule::Reduced &&
         function == IntegerOp::Add;
}

/// Whether the op only passes on the elements of its first operand, or turns
/// each into another by itself, as a cast or a reciprocal does.
bool passesOn(const OpContext &ctx) {
  return ctx.op() && ctx.op()->getNumResults() == 1 &&
         (llvm::is_contained({OpKind::Reshape, OpKind::Expand, OpKind::Collapse,
                              OpKind::Broadcast, OpKind::Transpose},
                             ctx.model().kind) ||
          ctx.op()->getNumOperands() == 1);
}

const Use *findOperand(const Piece &piece, unsigned number) {
  const Use *use = llvm::find_if(piece.uses, [&](const Use &other) {
    return other.operand && other.operand->getOperandNumber() == number;
  });
  return use == piece.uses.end() ? nullptr : use;
}

const Use *firstOperand(const Piece &piece) { return findOperand(piece, 0); }

/// The use of the constant that `use` gets its value from. A variance subtracts
/// its degrees of freedom on the way.
const Use *findConstantUse(const Use *use) {
  for (unsigned left = maxSteps; use && use->definition && left > 0; --left) {
    if (constantOf(*use))
      return use;
    OpContext definer(*use->definition->piece);
    if (!llvm::isa_and_present<mlir::OpResult>(use->definition->value) ||
        (!passesOn(definer) &&
         definer.model().arithmetic.function != IntegerOp::Subtract))
      return nullptr;
    use = firstOperand(definer.piece());
  }
  return nullptr;
}

/// How many elements of `from` go into each of `to`.
Number countPer(const std::optional<Numbers> &from,
                const std::optional<Numbers> &to) {
  return from && to ? divideExactly(knownProduct(*from), knownProduct(*to))
                    : std::nullopt;
}

/// Adds the counts that a mean may run over: those of neighbouring dimensions,
/// and of all but one.
void noteCounts(std::map<int64_t, int64_t> &counts, ArrayRef<Number> before,
                ArrayRef<Number> after) {
  if (compatible(before, after))
    return;
  auto note = [&](Number old, Number changed) {
    if (conflict(old, changed) && (old >= minSuspectCount || old == 1))
      counts.try_emplace(*old, *changed);
  };
  for (size_t length = 1; length <= before.size(); ++length)
    for (size_t first = 0; first + length <= before.size(); ++first)
      note(product(before.slice(first, length)),
           product(after.slice(first, length)));
  for (auto [old, changed] : llvm::zip(before, after))
    note(divideExactly(product(before), old),
         divideExactly(product(after), changed));
}

/// A way in which exporters derive a constant from a count.
struct Derivation {
  /// Comes before the count in a message.
  StringLiteral phrase;
  double (*derive)(double count);
  int64_t minCount = minSuspectCount;
  /// A whole float of this kind is too common to suspect, unless it divides.
  bool isOftenChance = false;
};

constexpr Derivation derivations[] = {
    {"", [](double count) { return count; }, 1},
    {"1 over ", [](double count) { return 1 / count; }},
    {"1 less than ", [](double count) { return count - 1; }, 4, true},
    {"0.5 less than ", [](double count) { return count - 0.5; }},
    {"the square root of ", [](double count) { return std::sqrt(count); }, 5,
     true},
    {"1 over the square root of ",
     [](double count) { return 1 / std::sqrt(count); }, 5},
    {"the logarithm of ", [](double count) { return std::log(count); }},
    {"2 pi over ", [](double count) { return 2 * llvm::numbers::pi / count; }},
};

/// The number of a scalar or splat, or those of a short list of integers.
SmallVector<double> numbersOf(Piece &constant) {
  if (std::optional<double> value = splatValueOf(constant))
    return {*value};
  std::optional<mlir::NamedAttribute> value =
      constantValue(OpContext(constant));
  auto list =
      value ? llvm::dyn_cast<mlir::DenseIntElementsAttr>(value->getValue())
            : nullptr;
  // The ties have settled the lists of a reshape, transpose, slice or pad.
  auto isLayoutList = [](const Use *use) {
    OpKind kind = OpContext(*use->piece).model().kind;
    return use != firstOperand(*use->piece) && kind != OpKind::Other &&
           kind != OpKind::ImplicitBroadcast;
  };
  SmallVector<double> numbers;
  if (list && list.size() <= maxListLength &&
      !list.getElementType().isIndex() &&
      !list.getElementType().isUnsignedInteger() &&
      !constant.definitions.front().allUses(isLayoutList))
    for (const llvm::APInt &element : list)
      numbers.push_back(element.signedRoundToDouble());
  return numbers;
}

/// The relative error with which the type holds a number.
double roundingOf(mlir::Type element) {
  auto real = llvm::dyn_cast<mlir::FloatType>(element);
  int bits = real ? static_cast<int>(real.getFPMantissaWidth()) : 0;
  // An f64 may hold a number that was computed as an f32.
  return real ? std::clamp(std::ldexp(1.0, -bits), 1e-6, tolerance) : 0;
}

} // namespace

void DerivedConstants::noteSizes(ArrayRef<Number> before, Numbers after) {
  if (before.size() != after.size() || compatible(before, after))
    return;
  if (llvm::is_contained(before, 1))
    noteCounts(countsWithUnits, before, after);
  for (auto [old, changed] : llvm::zip(before, after))
    if (old == 1)
      changed = 1;
  noteCounts(changedCounts, before, after);
}

void DerivedConstants::visit(Piece &piece) {
  for (const Use &use : piece.uses)
    if (std::optional<Numbers> before = sizesOf(use.type))
      noteSizes(*before, sizesAfter(use).value_or(*before));
  const Use *first = piece.op() ? firstOperand(piece) : nullptr;
  if (!first)
    return;
  OpContext ctx(piece);
  if (maySum(ctx))
    followSum(*first, piece, maxSteps);
  else if (divides(ctx.model()))
    followQuotient(piece);
}

/// The gradient of a mean divides, and then broadcasts over the dimensions that
/// were summed. Other ops may do so by chance, so the divisor is updated only
/// if it divides the 1 that a gradient starts from.
void DerivedConstants::followQuotient(const Piece &division) {
  const Use *divisor = findConstantUse(findOperand(division, 1));
  if (!divisor)
    return;
  // Not so if only a function of it divides, such as its square root.
  if (OpContext(*divisor->piece).model().elements != ElementRule::Unknown)
    dividing.insert(constantOf(*divisor));
  std::optional<Count> count = findSpread(division, maxSteps);
  if (!count || count->before < minSuspectCount || excused.contains(divisor) ||
      splatValueOf(*constantOf(*divisor)) != static_cast<double>(count->before))
    return;
  const Use *dividend = findConstantUse(firstOperand(division));
  if (count->before == count->after)
    excuse(*divisor);
  else if (dividend && splatValueOf(*constantOf(*dividend)) == 1)
    divisors.try_emplace(divisor, count->after);
}

/// How many copies of each element of the op's result a broadcast makes, along
/// the dimensions that it adds.
std::optional<DerivedConstants::Count>
DerivedConstants::findSpread(const Piece &piece, unsigned stepsLeft) {
  const Use *use =
      piece.definitions.empty() ? nullptr : piece.definitions.front().firstUse;
  if (!use || use->next || stepsLeft == 0)
    return std::nullopt;
  OpContext user(*use->piece);
  if (!user.op() || (!passesOn(user) && !maySum(user)) ||
      user.piece().definitions.empty())
    return std::nullopt;
  std::optional<BroadcastView> view = viewBroadcast(user, Knowledge::Written);
  const Use *spread = user.piece().definitions.front().firstUse;
  std::optional<Numbers> before =
      view && spread ? sizesOf(spread->type) : std::nullopt;
  std::optional<Numbers> after = before ? sizesAfter(*spread) : std::nullopt;
  if (!after || after->size() != before->size())
    return findSpread(*use->piece, stepsLeft - 1);
  for (Number place : view->places(before->size()).value_or(Numbers()))
    (*before)[*place] = (*after)[*place] = 1;
  Number old = product(*before);
  Number changed = product(*after);
  if (old == 1)
    return findSpread(*use->piece, stepsLeft - 1);
  return old && changed ? std::optional(Count{*old, *changed}) : std::nullopt;
}

void DerivedConstants::gatherConstants(const Piece &piece,
                                       llvm::SetVector<Piece *> &constants) {
  for (const Use &operand : piece.uses)
    if (const Use *use = findConstantUse(&operand))
      constants.insert(constantOf(*use));
}

void DerivedConstants::followSum(const Use &summed, const Piece &piece,
                                 unsigned stepsLeft) {
  if (stepsLeft == 0 || piece.definitions.empty())
    return;
  for (const Definition &result : piece.definitions) {
    if (!llvm::isa_and_present<mlir::OpResult>(result.value))
      continue;
    for (const Use *use = result.firstUse; use; use = use->next) {
      Number before = countPer(sizesOf(summed.type), sizesOf(use->type));
      Number after = countPer(sizesAfter(summed), sizesAfter(*use));
      OpContext user(*use->piece);
      // A divisor of 1 does not tell which of several sizes of 1 it stands for.
      if (before == 1 && after > 1 &&
          !llvm::is_contained(*sizesAfter(summed), after))
        continue;
      if (!before || !after || !user.op() ||
          findDivisor(*use->piece, *use, {*before, *after}))
        continue;
      if (use == firstOperand(*use->piece) && (passesOn(user) || maySum(user)))
        followSum(summed, *use->piece, stepsLeft - 1);
    }
  }
}

bool DerivedConstants::findDivisor(Piece &user, const Use &sum, Count count) {
  const OpModel &model = OpContext(user).model();
  bool isPlain = count.before >= minSuspectCount;
  bool found = false;
  auto examine = [&](const Piece &piece) {
    for (const Use &operand : piece.uses) {
      const Use *use = &operand == &sum ? nullptr : findConstantUse(&operand);
      std::optional<double> value =
          use ? splatValueOf(*constantOf(*use)) : std::nullopt;
      bool isCount = value == static_cast<double>(count.before);
      if (!isCount && !(value && isPlain && isReciprocal(*value, count.before)))
        continue;
      found = true;
      auto after = static_cast<double>(count.after);
      if (count.before == count.after)
        excuse(*use);
      else
        divisors.try_emplace(use, isCount ? after : 1 / after);
    }
  };
  if (divides(model) ||
      (isPlain && model.arithmetic.function == IntegerOp::Multiply)) {
    examine(user);
  } else if (isPlain && model.control == Control::None &&
             !user.statement->bodies.empty() &&
             countPer(sizesOf(sum.type),
                      sizesOf(user.op()->getNumResults() > 0
                                  ? user.op()->getResult(0).getType()
                                  : mlir::Type())) == 1) {
    examine(user);
    walk(*user.statement->bodies.back(),
         [&](Statement &inner) { examine(*inner.piece); });
  }
  return found;
}

std::optional<Doubt> DerivedConstants::doubt(Piece &constant) const {
  if (constant.definitions.empty() ||
      constant.definitions.front().allUses([&](const Use *use) {
        return excused.contains(use) || edits.has(*use);
      }))
    return std::nullopt;
  OpContext ctx(constant);
  double rounding = roundingOf(elementTypeOf(ctx.op()->getResult(0).getType()));
  bool isDivisor = dividing.contains(&constant);
  SmallVector<std::pair<int64_t, int64_t>> counts(changedCounts.begin(),
                                                  changedCounts.end());
  if (isDivisor)
    llvm::append_range(counts, countsWithUnits);
  SmallVector<double> numbers = numbersOf(constant);
  for (const Derivation &derivation : derivations)
    for (double number : numbers) {
      if (derivation.isOftenChance && !isDivisor && rounding > 0 &&
          number == std::round(number))
        continue;
      for (auto [before, after] : counts)
        if (double derived = derivation.derive(static_cast<double>(before));
            before >= derivation.minCount &&
            std::abs(number - derived) <= rounding * derived)
          return Doubt{
              constant.statement,
              constantText(ctx).value_or(ListText{ctx.opNameRange()}).whole,
              llvm::formatv(
                  "this constant {0} {1}{2}, a size or count that becomes {3}; "
                  "change it if it was derived from that",
                  numbers.size() > 1 ? "holds" : "is", derivation.phrase,
                  before, after)};
    }
  return std::nullopt;
}

std::vector<Doubt> DerivedConstants::finish(ArrayRef<Piece *> statements) {
  for (auto [use, value] : divisors)
    edits.setSplat(*use, value);
  // The gradient of a mean divides by the same constant, and sums nothing.
  llvm::DenseSet<const Definition *> seen;
  for (auto [use, value] : divisors) {
    if (!seen.insert(use->definition).second)
      continue;
    SmallVector<Use *> uses = use->definition->uses();
    if (llvm::none_of(
            uses, [&](const Use *other) { return excused.contains(other); }))
      for (const Use *other : uses)
        if (divides(OpContext(*other->piece).model()) &&
            other != firstOperand(*other->piece) &&
            splatValueOf(*constantOf(*other)) >= minSuspectCount)
          edits.setSplat(*other, value);
  }
  std::vector<Doubt> doubts;
  if (changedCounts.empty() && countsWithUnits.empty())
    return doubts;
  for (Piece *piece : statements)
    if (OpContext(*piece).model().kind == OpKind::Constant)
      if (std::optional<Doubt> found = doubt(*piece))
        doubts.push_back(std::move(*found));
  return doubts;
}

} // namespace mlird
