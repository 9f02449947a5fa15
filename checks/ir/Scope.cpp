#include "checks/ir/Scope.h"

#include "checks/ir/OpCatalog.h"
#include "checks/ir/ParserInput.h"
#include "checks/syntax/Position.h"
#include "checks/syntax/StatementStart.h"

#include "mlir/IR/OpImplementation.h"

namespace mlird {

namespace {

/// The op that the statement's regions belong to. That may not be its first op,
/// since the outline does not cut before an op name without a dialect.
OpSpelling ownerOfRegions(const Statement &statement, const Scope &scope,
                          mlir::MLIRContext &context) {
  OpSpelling op = opSpellingOf(statement);
  StringRef code = statement.head->code();
  if (countLineBreaks(code) == 0)
    return op;
  Lexer lexer(code, statement.offset());
  for (Token token = lexer.next(); !token.is(TokenKind::End);
       token = lexer.next()) {
    OpSpelling later{token.text, false};
    if (!token.startsLine || !token.is(TokenKind::Word) || !later.isBare() ||
        token.inDialectBody || startsEntry(lexer))
      continue;
    // Within an unknown op, any name that is not indented further may be an op.
    StringRef before = code.take_front(token.offset - statement.offset());
    auto indent = std::ssize(before) - std::ssize(before.rtrim(" \t"));
    if (isKnownOp(context, qualifiedName(later, scope)) ||
        (scope.defaultIsGuess && indent <= statement.head->indent))
      op = later;
  }
  return op;
}

} // namespace

void Scope::describeOwner(mlir::MLIRContext &context) {
  wasBlock = isBlock(*body);
  if (!body->owner) {
    defaultDialect = "builtin";
    holdsSymbols = true;
    return;
  }
  OpSpelling op = ownerOfRegions(*body->owner, *parent, context);
  ownerName = qualifiedName(op, *parent);
  bool known = isKnownOp(context, ownerName);
  OpStructure structure = structureOf(context, ownerName);
  holdsSymbols = known && isFromTableGen(context, ownerName)
                     ? structure.holdsSymbols
                     : StringRef(ownerName).ends_with("module");
  // The generic form leaves the default as it is.
  if (op.generic) {
    defaultIsGuess = parent->defaultIsGuess;
    defaultDialect = parent->defaultDialect;
    return;
  }
  defaultIsGuess = !known || structure.defaultIsGuess;
  defaultDialect = defaultIsGuess && structure.defaultDialect.empty()
                       ? "func"
                       : structure.defaultDialect;
  if (auto name = mlir::RegisteredOperationName::lookup(ownerName, &context))
    if (auto *syntax = name->getInterface<mlir::OpAsmOpInterface>())
      defaultDialect = syntax->getDefaultDialect();
}

const Scope &outermostInModule(const Scope &scope) {
  const Scope *outermost = &scope;
  while (!outermost->holdsSymbols && !outermost->parent->holdsSymbols)
    outermost = outermost->parent;
  return *outermost;
}

std::string qualifiedName(const OpSpelling &op, const Scope &scope) {
  return op.isBare() ? (scope.defaultDialect + "." + op.name).str()
                     : op.name.str();
}

} // namespace mlird
