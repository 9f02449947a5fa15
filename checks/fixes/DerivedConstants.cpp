#include "checks/fixes/DerivedConstants.h"

#include "checks/dialects/OpTables.h"
#include "checks/dialects/stablehlo/OpSpecs.h"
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

const Use *firstOperand(const Piece &piece) {
  const Use *use = llvm::find_if(piece.uses, [](const Use &other) {
    return other.operand && other.operand->getOperandNumber() == 0;
  });
  return use == piece.uses.end() ? nullptr : use;
}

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

} // namespace

void DerivedConstants::noteSizes(ArrayRef<Number> before,
                                 Numbers changedSizes) {
  // A size of 1 leaves no trace in a count, which any other size would explain.
  for (auto [old, changed] : llvm::zip(before, changedSizes))
    if (old == 1)
      changed = 1;
  ArrayRef<Number> after = changedSizes;
  if (before.size() != after.size() || compatible(before, after))
    return;
  // A mean runs over neighbouring dimensions, or over all but one.
  auto note = [&](Number old, Number changed) {
    if (conflict(old, changed) && old >= minSuspectCount)
      changedCounts.try_emplace(*old, *changed);
  };
  for (size_t length = 1; length <= before.size(); ++length)
    for (size_t first = 0; first + length <= before.size(); ++first)
      note(product(before.slice(first, length)),
           product(after.slice(first, length)));
  for (auto [old, changed] : llvm::zip(before, after))
    note(divideExactly(product(before), old),
         divideExactly(product(after), changed));
}

void DerivedConstants::visit(Piece &piece) {
  for (const Use &use : piece.uses)
    if (std::optional<Numbers> before = sizesOf(use.type))
      noteSizes(*before, sizesAfter(use).value_or(*before));
  const Use *summed = piece.op() ? firstOperand(piece) : nullptr;
  if (summed && maySum(OpContext(piece)))
    followSum(*summed, piece, maxSteps);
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
  std::optional<double> value = splatValueOf(constant);
  if (!value || !std::isfinite(*value) || *value <= 0 || *value > 1e15 ||
      *value < 1e-15 || constant.definitions.empty() ||
      llvm::all_of(
          constant.definitions.front().uses(),
          [&](const Use *use) {
            return excused.contains(use) || edits.has(*use);
          }))
    return std::nullopt;
  int64_t count = std::llround(*value < 1 ? 1 / *value : *value);
  auto found = changedCounts.find(count);
  std::string subject = "this constant is ";
  // Models are full of small factors, so this one must be exact.
  if (*value < 1 &&
      std::abs((*value * static_cast<double>(count)) - 1) < 1e-6) {
    subject += "1 over ";
  } else if (*value != static_cast<double>(count)) {
    return std::nullopt;
  } else if (found == changedCounts.end() && count >= minSuspectCount &&
             elementTypeOf(constant.op()->getResult(0).getType())
                 .isIntOrIndex()) {
    found = changedCounts.find(count + 1);
    subject += "1 less than ";
  }
  if (found == changedCounts.end())
    return std::nullopt;
  OpContext ctx(constant);
  return Doubt{constant.statement,
               constantText(ctx).value_or(ListText{ctx.opNameRange()}).whole,
               llvm::formatv("{0}{1}, a size or count that becomes {2}; change "
                             "it if it was derived from that",
                             subject, found->first, found->second)};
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
  for (Piece *piece : changedCounts.empty() ? ArrayRef<Piece *>() : statements)
    if (OpContext(*piece).model().kind == OpKind::Constant)
      if (std::optional<Doubt> found = doubt(*piece))
        doubts.push_back(std::move(*found));
  return doubts;
}

} // namespace mlird
