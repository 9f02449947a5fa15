#include "checks/queries/InlayHints.h"

#include "checks/dialects/Views.h"
#include "checks/ir/Analysis.h"
#include "checks/queries/Spelling.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlird;

namespace {

using Hints = std::vector<InlayHint>;

/// Whether an operand states sizes, positions or axes, and not data.
bool isShapeOperand(mlir::Operation &op, unsigned index) {
  mlir::Type type = op.getOperand(index).getType();
  if (type.isIntOrIndexOrFloat())
    return false;
  auto shaped = llvm::dyn_cast<mlir::ShapedType>(type);
  if (!shaped)
    return true;
  StringRef name = op.getName().getStringRef();
  StringRef hlo = hloMnemonic(name);
  if (hlo == "dynamic_iota" || name.starts_with("shape."))
    return true;
  return index > 0 &&
         (isReshape(name) || isTranspose(name) || hlo.contains("dynamic") ||
          (tosaMnemonic(name) == "pad" && index == 1));
}

void addConstantOperands(const Site &site, Hints &hints) {
  mlir::Operation &op = *site.op();
  for (unsigned index = 0; index < op.getNumOperands(); ++index) {
    if (!isShapeOperand(op, index))
      continue;
    std::optional<Numbers> values = site.elementsOf(op.getOperand(index));
    if (values)
      hints.push_back({InlayHint::ConstantOperand, site.operandRange(index).end,
                       "= " + spellList(*values)});
  }
}

void addInferredSize(const Site &site, Hints &hints) {
  std::optional<ReshapeView> view = viewReshape(site);
  if (!view || !view->allowsInferred)
    return;
  const Numbers &target = view->target.values();
  if (llvm::count(target, Number(-1)) != 1)
    return;
  size_t entry = llvm::find(target, Number(-1)) - target.begin();
  std::optional<Numbers> sizes = reshapedSizes(*view);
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
  for (Number number : target)
    entries.push_back(spellNumber(number));
  entries[entry] += " → " + size;
  hints.back().label = "= [" + llvm::join(entries, ", ") + "]";
}

void addAxisOrder(const Site &site, Hints &hints) {
  std::optional<TransposeView> view = viewTranspose(site);
  if (!view || view->permutation.empty() ||
      !isPermutation(view->permutation.values()))
    return;
  SmallVector<std::string> axes;
  for (Number axis : view->permutation.values())
    axes.push_back("d" + spellNumber(axis));
  std::optional<Range> type =
      site.op()->getNumResults() > 0 ? site.resultTypeRange(0) : std::nullopt;
  hints.push_back({InlayHint::AxisOrder,
                   type ? type->end : view->permutation.range().end,
                   "(" + llvm::join(axes, ", ") + ")"});
}

void addRefinedTypes(const Site &site, Hints &hints) {
  for (const Definition &definition : site.piece().definitions)
    for (unsigned number = 0; number < definition.count; ++number) {
      const Fact *fact = factOf(definition, number);
      if (!fact || !fact->shape)
        continue;
      Range place = site.typeRangeOf(definition, number)
                        .value_or(site.statement().rangeOf(definition.name));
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
    Site site(*statement->piece);
    if (isWanted(InlayHint::ConstantOperand))
      addConstantOperands(site, hints);
    if (isWanted(InlayHint::InferredSize))
      addInferredSize(site, hints);
    if (isWanted(InlayHint::RefinedType))
      addRefinedTypes(site, hints);
    if (isWanted(InlayHint::AxisOrder))
      addAxisOrder(site, hints);
  }
  llvm::erase_if(hints, [&](const InlayHint &hint) {
    return !range.touches({hint.offset, hint.offset});
  });
  llvm::stable_sort(hints, [](const InlayHint &left, const InlayHint &right) {
    return left.offset < right.offset;
  });
  return hints;
}
