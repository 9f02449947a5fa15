#include "checks/queries/InlayHints.h"

#include "checks/engine/Analysis.h"
#include "checks/flow/Assumptions.h"
#include "checks/flow/LayoutShapes.h"
#include "checks/queries/Spelling.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlird;

namespace {

using Hints = std::vector<InlayHint>;

/// Whether an operand states sizes, positions or axes, and not data.
bool isShapeOperand(const OpContext &ctx, unsigned index) {
  mlir::Type type = ctx.op()->getOperand(index).getType();
  if (type.isFloat() || isIntegerScalar(type))
    return false;
  const OpModel &model = ctx.model();
  return !isShaped(type) || model.has(OpTraits::TakesShapes) ||
         llvm::any_of(
             ArrayRef{&model.sizes, &model.axes, &model.start, &model.limit,
                      &model.stride, &model.low, &model.high, &model.interior},
             [&](const ListSource *list) { return list->takesOperand(index); });
}

void addConstantOperands(const OpContext &ctx, Hints &hints) {
  mlir::Operation &op = *ctx.op();
  for (unsigned index = 0; index < op.getNumOperands(); ++index) {
    if (!isShapeOperand(ctx, index))
      continue;
    std::optional<Shape> values = ctx.symbolicElementsOf(op.getOperand(index));
    if (values)
      hints.push_back({InlayHint::ConstantOperand, ctx.operandRange(index).end,
                       "= " + spellSizes(*values)});
  }
}

void addInferredSize(const OpContext &ctx, Hints &hints) {
  std::optional<ReshapeView> view = viewReshape(ctx);
  if (!view || !view->allowsInferred)
    return;
  const Numbers &target = view->target.values();
  if (llvm::count(target, Number(-1)) != 1)
    return;
  size_t entry = llvm::find(target, Number(-1)) - target.begin();
  std::optional<Numbers> sizes = constantsOf(resultShapeOf(*view));
  if (!sizes || sizes->size() != target.size() || !(*sizes)[entry] ||
      conflict(product(*sizes), view->source.known()
                                    ? product(view->source.values())
                                    : Number()))
    return;
  uint32_t offset = view->target.range(entry).end;
  std::string size = spellNumber((*sizes)[entry]);
  if (view->target.origin() == NumberList::Origin::Attribute) {
    hints.push_back({InlayHint::InferredSize, offset, "= " + size});
    return;
  }
  // A constant may be shared, so its -1 is explained at each use, within the
  // hint of its values if there is one.
  if (hints.empty() || hints.back().offset != offset) {
    hints.push_back({InlayHint::InferredSize, offset, "-1 → " + size});
    return;
  }
  SmallVector<std::string> entries;
  for (Number number : view->target.written())
    entries.push_back(spellNumber(number));
  entries[entry] += " → " + size;
  hints.back().label = "= [" + llvm::join(entries, ", ") + "]";
}

void addAxisOrder(const OpContext &ctx, Hints &hints) {
  std::optional<TransposeView> view = viewTranspose(ctx);
  if (!view || view->permutation.empty() ||
      !isPermutation(view->permutation.values()))
    return;
  SmallVector<std::string> axes;
  for (Number axis : view->permutation.values())
    axes.push_back("d" + spellNumber(axis));
  std::optional<Range> type =
      ctx.op()->getNumResults() > 0 ? ctx.resultTypeRange(0) : std::nullopt;
  hints.push_back({InlayHint::AxisOrder,
                   type ? type->end : view->permutation.range().end,
                   "(" + llvm::join(axes, ", ") + ")"});
}

void addRefinedTypes(const OpContext &ctx, Hints &hints) {
  for (const Definition &definition : ctx.piece().definitions)
    for (unsigned number = 0; number < definition.count; ++number) {
      std::optional<Fact> fact = factOf(definition, number);
      if (!fact || !fact->shape)
        continue;
      Range place = ctx.typeRangeOf(definition, number)
                        .value_or(ctx.statement().rangeOf(definition.name));
      hints.push_back(
          {InlayHint::RefinedType, place.end, "= " + spellShape(*fact->shape)});
    }
}

} // namespace

Hints mlird::inlayHints(Analysis &analysis, Range range,
                        function_ref<bool(InlayHint::Kind)> isWanted,
                        function_ref<bool()> goesOn) {
  Hints hints;
  const Segment *first =
      &analysis.outline().segmentAt(range.begin - (range.begin > 0 ? 1 : 0));
  llvm::DenseSet<const Statement *> withRegions;
  for (const Segment *segment = first;
       segment && segment->offset() <= range.end; segment = segment->next) {
    if (!goesOn())
      return {};
    const Statement *statement = segment->statement;
    if (!statement || !statement->piece->op() ||
        (!statement->rest.empty() && !withRegions.insert(statement).second))
      continue;
    ShownFacts shown(*statement->piece->scope, /*assumes=*/true);
    OpContext ctx(*statement->piece, &shown);
    if (isWanted(InlayHint::ConstantOperand))
      addConstantOperands(ctx, hints);
    if (isWanted(InlayHint::InferredSize))
      addInferredSize(ctx, hints);
    if (isWanted(InlayHint::RefinedType))
      addRefinedTypes(ctx, hints);
    if (isWanted(InlayHint::AxisOrder))
      addAxisOrder(ctx, hints);
  }
  llvm::erase_if(hints, [&](const InlayHint &hint) {
    return !range.touches({hint.offset, hint.offset});
  });
  llvm::stable_sort(hints, [](const InlayHint &left, const InlayHint &right) {
    return left.offset < right.offset;
  });
  return hints;
}
