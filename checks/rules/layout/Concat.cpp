// The operands of a concatenation differ only in the dimension that is joined.

#include "checks/flow/LayoutShapes.h"
#include "checks/ops/ShapedTypes.h"
#include "checks/ops/ValueLists.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/layout/LayoutRules.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;

namespace mlird {
namespace {

constexpr Rule concatShape = {
    "concat-shape", Severity::Error,
    "The operands or the result of a concatenation do not fit together",
    R"(The operands and the result of a concatenation have one rank, and agree in
every dimension but the one that is joined. There the result has the sum of the
operands' sizes.

```mlir
%c = stablehlo.concatenate %a, %b, dim = 0
    : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<2x7xf32>
```

The fixes join along the dimension that fits the types, or change the one type
that the others outvote.)"};

/// Whether the types would be right if `axis` were the one joined.
bool fitsAlong(const ConcatView &view, size_t axis) {
  Numbers common = view.result.values();
  Checked total = 0;
  for (const NumberList &operand : view.operands) {
    if (axis >= operand.size())
      return false;
    Numbers others = withEntry(operand, axis, std::nullopt);
    if (!compatible(common, others))
      return false;
    common = fillUnknown(common, others);
    total = total + operand[axis];
  }
  return !conflict(total, view.result[axis]);
}

SmallVector<Numbers> fittingAxes(const ConcatView &view) {
  SmallVector<Numbers> axes;
  for (size_t axis = 0; axis < view.result.size(); ++axis)
    if (fitsAlong(view, axis))
      axes.push_back({axis});
  return axes;
}

void proposeAxes(FixRanking &ranking, const ConcatView &view) {
  for (const Numbers &axis : fittingAxes(view))
    ranking.propose("join along dimension " + spellNumber(axis[0]))
        .set(view.axis, axis);
}

/// The operand whose `property` is shared by the most others. The result breaks
/// a tie.
const NumberList *findModel(const ConcatView &view,
                            function_ref<Number(const NumberList &)> property) {
  std::map<int64_t, size_t> votes;
  if (Number declared = property(view.result))
    votes[*declared] = 1;
  for (const NumberList &operand : view.operands)
    if (Number value = property(operand))
      votes[*value] += 2;
  const NumberList *model = nullptr;
  for (const NumberList &operand : view.operands)
    if (Number value = property(operand))
      if (!model || votes[*value] > votes[*property(*model)])
        model = &operand;
  return model;
}

bool requireOneRank(const Constraints &must, const ConcatView &view,
                    const NumberList &model) {
  for (const NumberList &operand : view.operands) {
    if (!operand.known() || operand.size() == model.size())
      continue;
    FixRanking ranking(must.ctx);
    return must.fail(
        ranking, operand, std::nullopt,
        formatv("cannot join {0}, of rank {1}, with {2}, of rank {3}",
                labelWithShape(operand), operand.size(), labelWithShape(model),
                model.size()));
  }
  return true;
}

/// `operand` may be an item of a list, whose type another op writes.
void proposeShape(FixRanking &ranking, const OpContext &ctx,
                  const NumberList &operand, ArrayRef<Number> sizes) {
  Repair &repair =
      ranking.propose("make " + operand.label() + " " + spellShape(sizes));
  if (operand.origin() != NumberList::Origin::ItemType) {
    repair.set(operand, sizes);
    return;
  }
  if (std::optional<OpContext> list = findListOf(ctx, operand.position()))
    for (auto [index, item] : llvm::enumerate(list->op()->getOperands()))
      if (list->operandName(index) == operand.label())
        repair.setValueType(item, withSizes(item.getType(), sizes));
}

bool requireOneSize(const Constraints &must, const ConcatView &view,
                    size_t dimension) {
  auto sizeOf = [&](const NumberList &list) {
    return entryOf(list, dimension);
  };
  const NumberList *model = findModel(view, sizeOf);
  for (const NumberList &operand : view.operands) {
    if (!model || !conflict(sizeOf(operand), sizeOf(*model)))
      continue;
    FixRanking ranking(must.ctx);
    if (ranking.wantsProposals()) {
      proposeAxes(ranking, view);
      proposeShape(ranking, must.ctx, operand,
                   withEntry(operand, dimension, sizeOf(*model)));
    }
    return must.fail(
        ranking, operand, dimension,
        formatv("cannot join {0} and {1} along dimension {2}: they differ in "
                "dimension {3}",
                labelWithShape(*model), labelWithShape(operand), *view.axis[0],
                dimension));
  }
  return true;
}

/// Requires the result to be at least as large along `axis` as the known sizes
/// add up to, since operands of unknown size can only add to them.
void requireRoom(const Constraints &must, const ConcatView &view, size_t axis) {
  Checked least = 0;
  for (const NumberList &operand : view.operands)
    least = least + entryOf(operand, axis).value_or(0);
  Number declared = entryOf(view.result, axis);
  if (!declared || (least.value && least.value <= declared))
    return;
  FixRanking ranking(must.ctx);
  must.fail(ranking, view.result, axis,
            formatv("the operands give dimension {0} a size of at least {1}, "
                    "but the result has {2}",
                    axis, least.value.value_or(INT64_MAX), *declared));
}

} // namespace

void checkConcat(const Constraints &must) {
  std::optional<ConcatView> view = viewConcat(must.ctx, must.knowledge());
  if (!view)
    return;
  const NumberList *model =
      findModel(*view, [](const NumberList &list) { return list.length(); });
  if (model && !requireOneRank(must, *view, *model))
    return;
  if (!must.under(dimensionIndex)
           .areDimensionsOf(view->axis, model ? *model : view->result,
                            fittingAxes(*view)) ||
      !model)
    return;
  size_t axis = *view->axis[0];
  for (size_t i = 0; i < model->size(); ++i)
    if (i != axis && !requireOneSize(must, *view, i))
      return;
  auto cause = [&] {
    std::string joined = spellCount(view->operands.size(), "operand");
    if (view->operands.size() <= 3)
      joined =
          llvm::join(llvm::map_range(view->operands, labelWithShape), ", ");
    return formatv("joining {0} along dimension {1}", joined, axis).str();
  };
  if (must.hasShape(
          view->result, resultShapeOf(*view), cause,
          [&](FixRanking &ranking) { proposeAxes(ranking, *view); }) &&
      must.knowledge() == Knowledge::Inferred)
    requireRoom(must, *view, axis);
}

constexpr const Rule *concatRules[] = {&concatShape, &dimensionIndex};
extern const RuleFamily concatenations = {
    concatRules, Stage::BeforeVerifier, isOfKind<OpKind::Concat>,
    [](RuleContext &ctx) { checkConcat(Constraints(ctx, concatShape)); },
    only(Aspects::Shapes)};

} // namespace mlird
