#include "checks/ir/PieceNames.h"

#include "checks/ir/Context.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ir/ParseExcuse.h"
#include "checks/ir/Part.h"
#include "checks/syntax/StatementText.h"
#include "checks/syntax/SureOperands.h"

#include "mlir/IR/Operation.h"

namespace mlird {

namespace {

/// The first body that follows `segment` in its statement, if any.
Body *bodyAfter(const Segment &segment) {
  return segment.statement->bodies.empty() ? nullptr
                                           : segment.startedBody.get();
}

/// Whether the statement may be a function header that has lost its `{`, so
/// that the statements after it use its arguments. The arguments of a complete
/// declaration are not visible to later statements.
bool mayHaveLostRegion(const Piece &piece, const Prescan &prescan) {
  if (prescan.kind == StatementKind::Stray)
    return true;
  if (!prescan.results.empty() || prescan.symbols.empty())
    return false;
  if (piece.reading == Reading::Broken)
    return true;
  StatementText text(*piece.statement);
  return llvm::any_of(text.tokens(), [&](const Token &token) {
    return (token.is('(') || token.is('{')) && !text.closerOf(token);
  });
}

} // namespace

Definition &addDefinition(Piece &piece, StringRef name, Body &body) {
  Definition &definition = piece.definitions.emplace_back();
  definition.name = name;
  definition.piece = &piece;
  definition.region = body.region;
  return definition;
}

Use &addUse(Piece &piece, StringRef name, unsigned number) {
  Use &added = piece.uses.emplace_back();
  added.name = name;
  added.piece = &piece;
  added.number = number;
  return added;
}

void defineLabels(Piece &piece) {
  for (Body *body : piece.statement->bodies)
    if (body->start && body->start->kind == SegmentKind::Label)
      addDefinition(piece, Lexer(body->start->code()).next().text, *body)
          .labelled = body;
}

void defineResults(Piece &piece, const Prescan &prescan, mlir::Operation *op) {
  unsigned first = 0;
  for (const ValueMention &result : prescan.results) {
    Definition &definition =
        addDefinition(piece, result.token.name(), *piece.statement->parent);
    definition.count = result.number;
    if (op && first + result.number <= op->getNumResults())
      definition.value = op->getResult(first);
    first += result.number;
  }
}

void guessNames(Piece &piece, const Prescan &prescan) {
  if (mayBeListItem(prescan, *piece.scope))
    for (const ValueMention &value : prescan.results)
      addUse(piece, value.token.name(), 0).guessed = true;
  else
    defineResults(piece, prescan, nullptr);
  defineLabels(piece);
  const Statement &statement = *piece.statement;
  llvm::DenseSet<uint32_t> operands;
  if (isUncheckedOp(piece) && !prescan.values.empty()) {
    OpStructure structure =
        structureOf(piece.part->context().mlir(), prescan.op.name);
    if (structure.takesOperands)
      operands =
          findSureOperands(StatementText(statement), structure.requiredOperands,
                           structure.regionsTakeArguments);
  }
  bool mayBeHeader =
      statement.bodies.empty() && mayHaveLostRegion(piece, prescan);
  for (const ValueMention &value : prescan.values) {
    StringRef name = value.token.name();
    Body *next = bodyAfter(*value.segment);
    if (next && value.segment->kind == SegmentKind::Label) {
      addDefinition(piece, name, *next);
      continue;
    }
    addUse(piece, name, value.number).guessed =
        !operands.contains(value.token.offset);
    // The op's syntax is unknown, so any name in it may be an argument of any
    // of its regions.
    for (Body *body : statement.bodies)
      if (body == body->region)
        addDefinition(piece, name, *body).guessed = true;
    if (statement.bodies.empty() &&
        (value.follower == '=' || (mayBeHeader && value.follower == ':')))
      addDefinition(piece, name, *statement.parent).guessed = true;
  }
  for (auto [index, successor] : llvm::enumerate(prescan.successors))
    addUse(piece, successor.text, index).guessed = true;
}

bool isUncheckedOp(const Piece &piece) {
  return piece.reading == Reading::Unchecked && !piece.hasBareName &&
         kindOf(*piece.statement) == StatementKind::Op;
}

} // namespace mlird
