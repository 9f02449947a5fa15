#include "checks/fixes/refine/Restatement.h"

#include "checks/fixes/ListEdits.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

constexpr unsigned maxJoinDepth = 4;

/// Follows a list that is put together, back to its constants.
void setOperand(ConstantEdits &constants, Piece &user, unsigned operand,
                ArrayRef<Number> values, unsigned depth = 0) {
  const Use *use = Model::useOf({.piece = &user}, operand);
  if (!use || !use->definition || constants.setIntegers(*use, values) ||
      depth == maxJoinDepth || !hasOneUse(*use->definition) ||
      !llvm::isa_and_present<mlir::OpResult>(use->definition->value))
    return;
  OpContext join(*use->definition->piece);
  const OpModel &model = join.model();
  bool passesOn = model.elements == ElementRule::SameAsOperand ||
                  model.arithmetic.function == IntegerOp::Identity;
  if (!passesOn && model.kind != OpKind::Concat &&
      model.elements != ElementRule::AllOperands)
    return;
  for (unsigned i = 0; i < (passesOn ? 1 : join.op()->getNumOperands()); ++i) {
    size_t length = NumberList::ofConstant(join, i, "").size();
    if (length == 0 || length > values.size())
      return;
    setOperand(constants, join.piece(), i, values.take_front(length),
               depth + 1);
    values = values.drop_front(length);
  }
}

/// `dense<1> : tensor<2x2xi64>` needs its rows, once they differ.
std::optional<Edit> spreadSplatOverRows(const OpContext &ctx,
                                        const NumberList &list,
                                        ArrayRef<Number> values) {
  auto splat = ctx.op()->getAttrOfType<mlir::ElementsAttr>(list.role());
  std::optional<ListText> written = list.text();
  if (!splat || splat.getShapedType().getRank() != 2 || !written ||
      written->entries.size() != 1)
    return std::nullopt;
  SmallVector<std::string> rows;
  for (size_t width = splat.getShapedType().getDimSize(1); !values.empty();
       values = values.drop_front(width))
    rows.push_back(spellList(values.take_front(width)));
  return Edit{written->entries.front(), "[" + llvm::join(rows, ", ") + "]"};
}

} // namespace

void Restatement::set(const NumberList &list, ArrayRef<Number> values) const {
  if (values.size() != list.size() || compatible(values, list.values()))
    return;
  if (list.origin() == NumberList::Origin::Constant)
    return setOperand(constants, ctx.piece(), list.position(), values);
  Numbers own(values);
  for (auto [entry, value] : llvm::enumerate(own))
    if (std::optional<unsigned> operand = list.operandOf(entry))
      setOperand(constants, ctx.piece(), *operand,
                 std::exchange(value, std::nullopt));
  if (list.origin() != NumberList::Origin::Attribute ||
      compatible(own, list.values()))
    return;
  if (std::optional<Edit> rows =
          spreadSplatOverRows(ctx, list, fillUnknown(own, list.values())))
    edits.push_back(*rows);
  else if (std::optional<std::vector<Edit>> changes =
               changeList(ctx, list, own))
    llvm::move(*changes, std::back_inserter(edits));
}

void Restatement::setSizes(const NumberList &list,
                           ArrayRef<std::optional<SizeId>> sizes) const {
  const SizeGraph &graph = model.graph;
  Numbers values(list.size());
  for (auto [entry, size] : llvm::enumerate(sizes.take_front(list.size()))) {
    // A -1 stands for whatever is left.
    if (!size || list[entry].value_or(0) < 0 || !graph.after(*size))
      continue;
    if (graph.changes(*size))
      values[entry] = graph.after(*size);
    else if (!graph.before(*size) && list.operandOf(entry) &&
             list.origin() == NumberList::Origin::Attribute)
      if (std::optional<ListText> written = list.text();
          written && written->entries.size() == list.size())
        edits.push_back(
            {written->entries[entry], spellNumber(graph.after(*size))});
  }
  set(list, values);
}

} // namespace mlird
