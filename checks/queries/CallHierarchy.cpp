#include "checks/queries/CallHierarchy.h"

#include "checks/engine/Analysis.h"
#include "checks/ir/Part.h"
#include "checks/queries/Navigation.h"
#include "checks/syntax/StatementText.h"

#include "llvm/ADT/MapVector.h"

namespace mlird {

namespace {

using SitesByStatement = llvm::MapVector<const Statement *, std::vector<Range>>;

bool isOfKind(const Statement &statement, DocumentSymbol::Kind kind) {
  std::optional<DocumentSymbol> symbol = symbolOf(statement);
  return symbol && symbol->kind == kind;
}

/// A caller without a symbol, such as an initializer, goes by its op's name.
DocumentSymbol itemFor(const Statement &statement) {
  if (std::optional<DocumentSymbol> symbol = symbolOf(statement))
    return *symbol;
  StatementText text(statement);
  return {.kind = DocumentSymbol::Function,
          .name = text.slice(text.opNameRange()).str(),
          .range = statement.range(),
          .nameRange = text.opNameRange()};
}

/// The symbol that holds `call`, or else the outermost op within its module.
const Statement *callerOf(const Statement *call) {
  while (!definesSymbol(*call->piece) && call->owner() &&
         !isOfKind(*call->owner(), DocumentSymbol::Module))
    call = call->owner();
  return call;
}

void addCallees(const Statement &statement, SitesByStatement &sites) {
  const PieceExtras *extras = statement.piece->extras.get();
  if (!extras || extras->mentions.empty())
    return;
  StatementText text(statement);
  for (const Token &token : text.tokens()) {
    std::optional<Entity> callee =
        token.is(TokenKind::Symbol) ? resolve(text, token) : std::nullopt;
    if (callee && definitionRange(*callee) != token.range())
      sites[callee->piece->statement].push_back(token.range());
  }
}

std::vector<Calls> listCalls(SitesByStatement sites) {
  std::vector<Calls> calls;
  for (auto &[statement, ranges] : sites)
    calls.push_back({itemFor(*statement), std::move(ranges)});
  return calls;
}

} // namespace

std::optional<DocumentSymbol> functionAt(Analysis &analysis, uint32_t offset) {
  std::optional<Mention> mention = mentionAt(analysis, offset);
  if (const Statement *statement = analysis.outline().statementAt(offset);
      statement && (!mention || mention->entity.kind != NameKind::Symbol))
    if (std::optional<Token> symbol = StatementText(*statement).leadingSymbol())
      mention = mentionAt(analysis, symbol->offset);
  if (!mention ||
      !isOfKind(*mention->entity.piece->statement, DocumentSymbol::Function))
    return std::nullopt;
  return symbolOf(*mention->entity.piece->statement);
}

const Statement *findCallItem(Analysis &analysis, StringRef name,
                              uint32_t offset) {
  const Statement *nearest = analysis.outline().statementAt(offset);
  if (nearest && itemFor(*nearest).name == name)
    return nearest;
  nearest = nullptr;
  auto distance = [&](const Statement *statement) {
    return llvm::AbsoluteDifference(statement->offset(), offset);
  };
  for (const Body *root : analysis.outline().parts())
    for (const Piece *piece :
         analysis.partOf(*root).definers().lookup("@" + name.str()))
      if (definesSymbol(*piece) &&
          (!nearest || distance(piece->statement) < distance(nearest)))
        nearest = piece->statement;
  return nearest;
}

std::vector<Calls> incomingCalls(const Statement &callee) {
  if (!definesSymbol(*callee.piece))
    return {};
  Entity entity{NameKind::Symbol, callee.piece};
  Range definition = definitionRange(entity);
  const Outline &outline = callee.piece->part->outline();
  SitesByStatement sites;
  for (const Mention &mention : mentionsOf(entity))
    if (mention.range() != definition)
      sites[callerOf(outline.statementAt(mention.token.offset))].push_back(
          mention.range());
  return listCalls(std::move(sites));
}

std::vector<Calls> outgoingCalls(const Statement &caller) {
  SitesByStatement sites;
  addCallees(caller, sites);
  for (const Body *body : caller.bodies)
    walk(*body, [&](Statement &inner) { addCallees(inner, sites); });
  sites.remove_if([](const auto &entry) {
    return !isOfKind(*entry.first, DocumentSymbol::Function);
  });
  return listCalls(std::move(sites));
}

} // namespace mlird
