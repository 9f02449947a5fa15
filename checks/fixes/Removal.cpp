#include "checks/fixes/Removal.h"

#include "checks/fixes/ListEdits.h"
#include "checks/fixes/Retype.h"
#include "checks/ir/Names.h"
#include "checks/ops/NumberList.h"

#include "mlir/IR/Operation.h"

using namespace mlir;

namespace mlird {
namespace {

/// Whether an op of an unknown dialect around `use` may give one of the `names`
/// to an argument of its region.
bool mayBeRebound(const Use &use, ArrayRef<StringRef> names) {
  for (const Statement *around = use.piece->statement;
       around && around != use.definition->region->owner;
       around = around->owner())
    for (const Definition &definition : around->piece->definitions)
      if (definition.guessed && llvm::is_contained(names, definition.name) &&
          !around->bodies.empty())
        return true;
  return false;
}

} // namespace

Edit removeStatement(const Statement &statement) {
  const Segment &head = *statement.head;
  Range range = head.codeRange();
  StringRef before = head.text.take_front(head.leading).rtrim(" \t");
  StringRef following = head.next ? head.next->text : StringRef();
  StringRef after = following.ltrim(" \t");
  range.end += following.size() - after.size();
  bool endsLine = after.starts_with("\n") || after.starts_with("\r");
  if (endsLine && (before.consume_back("\r\n") || before.consume_back("\n") ||
                   before.consume_back("\r")))
    range.begin = head.offset() + before.size();
  return {range, ""};
}

std::vector<Edit> bypassOp(const OpContext &ctx, unsigned operand) {
  Operation *op = ctx.op();
  if (op->getNumResults() != 1 || !ctx.statement().bodies.empty())
    return {};
  Value result = op->getResult(0);
  std::optional<Retyping> retyping =
      retype(ctx.part(), NewType{result, op->getOperand(operand).getType()});
  if (!retyping)
    return {};
  std::vector<Edit> edits = std::move(retyping->edits);
  Range own = ctx.statement().range();
  llvm::erase_if(edits,
                 [&](const Edit &edit) { return own.contains(edit.range); });
  edits.push_back(removeStatement(ctx.statement()));

  if (const Definition *definition = definitionOf(ctx.part(), result))
    for (const Use *use : definition->uses()) {
      if (mayBeRebound(*use, {use->name, ctx.operandName(operand)}))
        return {};
      // Replace the whole token, which includes any `#0` after the name.
      OpContext user(*use->piece);
      if (const Token *token =
              user.text().tokenAt(user.statement().rangeOf(use->name).begin))
        edits.push_back({token->range(), ctx.operandName(operand).str()});
    }

  for (auto [index, value] : llvm::enumerate(op->getOperands())) {
    const Definition *definition = ctx.definitionOf(value);
    if (index != operand && definition && hasOneUse(*definition) &&
        constantText(OpContext(*definition->piece)))
      edits.push_back(removeStatement(*definition->piece->statement));
  }
  return normalizeEdits(edits) ? edits : std::vector<Edit>();
}

} // namespace mlird
