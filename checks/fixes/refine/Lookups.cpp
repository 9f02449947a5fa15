#include "checks/fixes/refine/Lookups.h"

#include "checks/ir/Names.h"

#include "llvm/Support/FormatVariadic.h"

namespace mlird {

namespace {

/// The values of a gather, as a Step counts them.
constexpr unsigned table = 0;
constexpr unsigned indices = 1;
constexpr unsigned result = 2;

bool isEmbedding(const Model &model, const Step &step, const OpContext &ctx) {
  return model.growsUnit && ctx.op() && ctx.model().name == "tosa.gather" &&
         step.values.size() == 3 && !ctx.piece().definitions.empty() &&
         model.sizesOf(step, table).size() == 3 &&
         model.sizesOf(step, indices).size() == 2 &&
         model.sizesOf(step, result).size() == 3 &&
         model.nodes[step.values[table]].isWeight &&
         !model.nodes[step.values[indices]].isWeight &&
         model.graph.before(model.sizesOf(step, table).front()) == 1;
}

/// The two statements that define `name` as `source` with the type `to`.
std::string spellReshape(const OpContext &ctx, StringRef name, StringRef source,
                         mlir::Type from, mlir::Type to) {
  Numbers sizes = *sizesOf(to);
  for (Number &size : sizes)
    size = size.value_or(-1);
  return llvm::formatv(
      "{0} = tosa.const_shape {{values = dense<{1}> : tensor<{2}xindex>} : () "
      "-> !tosa.shape<{2}>{3}"
      "{4} = tosa.reshape {5}, {0} : ({6}, !tosa.shape<{2}>) -> {7}",
      freshValueName(ctx.statement(), (name + "_shape").str()),
      spellList(sizes), sizes.size(), ctx.text().lineBreakAndIndent(), name,
      source, spell(from), spell(to));
}

} // namespace

bool relateLookup(Model &model, StepId id, const OpContext &ctx) {
  const Step &step = model.steps[id];
  if (!isEmbedding(model, step, ctx))
    return false;
  ArrayRef<SizeId> rows = model.sizesOf(step, result);
  for (auto [given, size] : llvm::zip(model.sizesOf(step, indices), rows))
    model.graph.tie(given, size, id);
  model.graph.tie(model.sizesOf(step, table).back(), rows.back(), id);
  model.keep(step.values[table], id);
  return true;
}

bool flattenLookup(const Model &model, const Step &step, const OpContext &ctx,
                   std::vector<Edit> &edits) {
  if (!isEmbedding(model, step, ctx) ||
      !model.graph.changes(model.sizesOf(step, result).front()))
    return false;
  std::optional<SignatureText> signature = ctx.text().signature();
  if (!signature || signature->inputs.size() != 2 ||
      signature->results.size() != 1)
    return false;
  auto typeAfter = [&](unsigned value) {
    return model.typeAfter(step.values[value],
                           model.nodes[step.values[value]].type);
  };
  Numbers sizes = *sizesOf(typeAfter(result));
  Number count = Checked(sizes[0]) * sizes[1];
  mlir::Type flatIndices = withSizes(typeAfter(indices), {1, count});
  mlir::Type flatRows = withSizes(typeAfter(result), {1, count, sizes[2]});

  const Statement &statement = ctx.statement();
  const Definition &definition = ctx.piece().definitions.front();
  std::string indicesName =
      freshValueName(statement, (definition.name + "_indices").str());
  std::string rowsName =
      freshValueName(statement, (definition.name + "_rows").str());
  std::string lineBreak = ctx.text().lineBreakAndIndent();
  edits.push_back({rangeOf(definition),
                   spellReshape(ctx, indicesName, ctx.operandName(indices),
                                typeAfter(indices), flatIndices) +
                       lineBreak + rowsName});
  edits.push_back({ctx.operandRange(indices), indicesName});
  edits.push_back({signature->inputs[indices], spell(flatIndices)});
  edits.push_back({signature->results.front(), spell(flatRows)});
  edits.push_back(
      insertAt(statement.range().end,
               lineBreak + spellReshape(ctx, definition.name, rowsName,
                                        flatRows, typeAfter(result))));
  return true;
}

} // namespace mlird
