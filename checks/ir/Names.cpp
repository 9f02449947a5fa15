#include "checks/ir/Names.h"

#include "checks/ir/Context.h"
#include "checks/ir/Definers.h"
#include "checks/ir/Module.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ir/Part.h"
#include "checks/syntax/Outline.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {
namespace {

/// Whether the scope's owner is isolated from above, judging by its name, since
/// it may not have been parsed.
bool isIsolated(const Scope &scope) {
  auto name = mlir::RegisteredOperationName::lookup(
      scope.ownerName, &scope.part->context().mlir());
  return name && name->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>();
}

const NameTable &namesOf(const Body &body) { return body.scope->part->names(); }

bool liesIn(const Body *region, const Body *outer) {
  while (region && region != outer)
    region = enclosingRegion(*region);
  return region != nullptr;
}

/// The last statement of `body` that starts before `offset`.
const Statement *statementBefore(const Body &body, uint32_t offset) {
  const Outline &outline = body.scope->part->outline();
  for (const Segment *segment = &outline.segmentAt(offset);
       segment && segment != body.start; segment = segment->previous) {
    const Statement *statement = segment->statement;
    while (statement && statement->parent != &body)
      statement = statement->owner();
    if (statement)
      return statement->offset() < offset ? statement : statement->previous;
  }
  return nullptr;
}

bool visitOwn(const Statement &statement, const Body *region,
              function_ref<bool(Definition &)> visit) {
  return llvm::all_of(llvm::reverse(statement.piece->definitions),
                      [&](Definition &definition) {
                        return definition.region != region || visit(definition);
                      });
}

} // namespace

Definition *findDefinition(const Body &body, StringRef name) {
  return namesOf(body).resolve(body, name, 0);
}

void visitVisibleDefinitions(const Body &body, uint32_t offset,
                             function_ref<bool(Definition &)> visit) {
  const Statement *before = statementBefore(body, offset);
  for (const Body *inner = &body;;) {
    for (; before; before = before->previous)
      if (!visitOwn(*before, inner->region, visit))
        return;
    const Statement *owner = inner->owner;
    auto visitUnlessOuterLabel = [&](Definition &definition) {
      return (definition.labelled && inner != &body) || visit(definition);
    };
    if (!owner || !visitOwn(*owner, inner->region, visitUnlessOuterLabel))
      return;
    for (const Body *other : llvm::reverse(owner->bodies))
      if (other != inner && other->region == inner->region)
        for (before = other->last; before; before = before->previous)
          if (!visitOwn(*before, inner->region, visit))
            return;
    mlir::Operation *op = owner->piece->op();
    if (op ? isIsolatedFromAbove(*op) : isIsolated(*inner->scope))
      return;
    before = owner->previous;
    inner = owner->parent;
  }
}

bool isValueNameTaken(const Statement &statement, StringRef name) {
  const Body *region = statement.parent->region;
  const NameTable &names = namesOf(*statement.parent);
  bool taken = false;
  names.visitNamesakes(name, [&](const Definition &other) {
    taken =
        taken || liesIn(other.region, region) || liesIn(region, other.region);
  });
  return taken || names.undefinedUsers(name);
}

std::string freshValueName(const Statement &statement, StringRef stem) {
  stem.consume_front("%");
  std::string base = stem.empty() || llvm::isDigit(stem.front()) ? "%v" : "%";
  for (char c : stem)
    base += llvm::isAlnum(c) || StringRef("$._-").contains(c) ? c : '_';
  std::string name = base;
  for (unsigned suffix = 1; isValueNameTaken(statement, name); ++suffix)
    name = base + "_" + std::to_string(suffix);
  return name;
}

Definition *definitionOf(const Part &part, mlir::Value value) {
  if (!value)
    return nullptr;
  auto result = llvm::dyn_cast<mlir::OpResult>(value);
  Piece *piece = part.module().pieceOf(
      result ? result.getOwner() : value.getParentBlock()->getParentOp());
  if (!piece)
    return nullptr;
  for (Definition &definition : piece->definitions) {
    auto first = llvm::dyn_cast_if_present<mlir::OpResult>(definition.value);
    if (definition.value == value ||
        (result && first && first.getOwner() == result.getOwner() &&
         result.getResultNumber() - first.getResultNumber() < definition.count))
      return &definition;
  }
  return nullptr;
}

Piece *pieceOf(const Part &part, mlir::Operation *op) {
  for (; op; op = op->getParentOp())
    if (Piece *piece = part.module().pieceOf(op))
      return piece;
  return nullptr;
}

std::string symbolKey(StringRef spelling) {
  spelling.consume_front("@");
  if (!spelling.consume_front("\""))
    return "@" + spelling.str();
  spelling.consume_back("\"");
  std::string key = "@";
  while (!spelling.empty()) {
    char c = spelling.front();
    spelling = spelling.drop_front();
    uint8_t byte = 0;
    if (c != '\\' || spelling.empty()) {
      key += c;
    } else if (spelling.size() >= 2 &&
               llvm::tryGetHexFromNibbles(spelling[0], spelling[1], byte)) {
      key += static_cast<char>(byte);
      spelling = spelling.drop_front(2);
    } else {
      key += spelling[0] == 'n'   ? '\n'
             : spelling[0] == 't' ? '\t'
                                  : spelling[0];
      spelling = spelling.drop_front();
    }
  }
  return key;
}

Piece *findSymbol(const Part &part, const Body &body, StringRef symbol) {
  if (!part.definers().contains(symbol))
    return nullptr;
  for (const Body *region = body.region; region;
       region = enclosingRegion(*region))
    if (ArrayRef<Piece *> found = definersIn(*region, symbol); !found.empty())
      return found.front();
  return nullptr;
}

Piece *findAlias(const Part &part, StringRef alias) {
  return firstDefiner(part, alias);
}

void visitSymbolsAndAliases(const Part &part,
                            function_ref<void(Piece &)> visit) {
  for (const auto &entry : part.definers())
    for (Piece *piece : entry.second)
      visit(*piece);
}

std::vector<Piece *> findMentions(const Part &part, StringRef name) {
  auto found = part.mentions().find(name);
  if (found == part.mentions().end())
    return {};
  std::vector<Piece *> pieces(found->second.begin(), found->second.end());
  llvm::sort(pieces, ComesFirst());
  return pieces;
}

} // namespace mlird
