#include "checks/fixes/refine/CountingTables.h"

#include "checks/ops/ListText.h"

#include "llvm/ADT/Sequence.h"

namespace mlird {

namespace {

/// Shorter lists count by chance.
constexpr int64_t minLength = 3;

/// The one dimension along which the constant counts from 0, if it does.
std::optional<size_t> findCountedAxis(const OpContext &ctx) {
  std::optional<mlir::NamedAttribute> value = constantValue(ctx);
  auto elements =
      value ? llvm::dyn_cast<mlir::DenseIntElementsAttr>(value->getValue())
            : nullptr;
  if (!elements || elements.size() < minLength)
    return std::nullopt;
  ArrayRef<int64_t> shape = elements.getType().getShape();
  const int64_t *length = llvm::find(shape, elements.size());
  if (length == shape.end())
    return std::nullopt;
  for (auto [index, element] : llvm::enumerate(elements))
    if (element != index)
      return std::nullopt;
  return length - shape.begin();
}

} // namespace

bool relateCountingTable(Model &model, StepId id, const OpContext &ctx) {
  std::optional<size_t> counted = findCountedAxis(ctx);
  Node &node = model.nodes[model.steps[id].results().front()];
  if (!counted || *counted >= node.sizes.size())
    return false;
  node.isWeight = false;
  node.isGenerated = true;
  for (auto [axis, size] : llvm::enumerate(node.sizes))
    if (axis != *counted)
      model.graph.require(size, 1, id);
  model.doubtIfChanged(node.sizes[*counted], id,
                       "this constant counts 0, 1, 2 and so on, and is taken "
                       "to count up to the new size");
  return true;
}

void restateCountingTable(const Restatement &op) {
  std::optional<size_t> counted = findCountedAxis(op.ctx);
  std::optional<ListText> written =
      counted ? constantText(op.ctx) : std::nullopt;
  if (!written)
    return;
  const StatementText &text = op.ctx.text();
  ArrayRef<Token> tokens = text.tokensIn(written->whole);
  const Token *closer = tokens.size() > 2 ? text.closerOf(tokens[1]) : nullptr;
  ArrayRef<SizeId> sizes = op.model.sizesOf(op.step(), 0U);
  if (!closer || *counted >= sizes.size())
    return;
  auto nest = [](std::string inner, size_t depth) {
    return std::string(depth, '[') + std::move(inner) + std::string(depth, ']');
  };
  std::string entries;
  for (int64_t index : llvm::seq(*op.model.graph.after(sizes[*counted])))
    entries += (index == 0 ? "" : ", ") +
               nest(std::to_string(index), sizes.size() - *counted - 1);
  op.edits.push_back({{tokens[1].range().end, closer->offset},
                      nest(std::move(entries), *counted + 1)});
}

} // namespace mlird
