#include "checks/queries/Symbols.h"

#include "checks/engine/Analysis.h"
#include "checks/ir/Piece.h"
#include "checks/queries/Markup.h"
#include "checks/queries/Navigation.h"
#include "checks/syntax/DumpText.h"
#include "checks/syntax/StatementText.h"

#include "mlir/IR/Operation.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlird;

namespace {

constexpr size_t maxDetailBytes = 200;

std::string spellTypes(const StatementText &text, ArrayRef<Range> types) {
  SmallVector<StringRef> spellings;
  for (Range type : types)
    spellings.push_back(text.slice(type));
  return llvm::join(spellings, ", ");
}

std::string onOneLine(StringRef text) {
  SmallVector<StringRef> words;
  std::string start = clip(text, maxDetailBytes);
  llvm::SplitString(start, words);
  return llvm::join(words, " ");
}

std::optional<DocumentSymbol> describeAlias(const Statement &statement) {
  StringRef name = statement.piece->extras->alias;
  StringRef value =
      statement.head->code().drop_front(name.size()).ltrim(" \t\r\n=");
  if (value.starts_with("loc("))
    return std::nullopt;
  return DocumentSymbol{name.starts_with("!") ? DocumentSymbol::TypeAlias
                                              : DocumentSymbol::AttributeAlias,
                        name.str(),
                        onOneLine(value),
                        statement.range(),
                        statement.rangeOf(name),
                        {}};
}

/// Nothing for a global, whose `@g(1 : i32) : i32` looks like a header.
std::optional<SignatureText> functionSignature(const StatementText &text) {
  mlir::Operation *op = text.statement().piece->op();
  bool isGlobal = op ? !llvm::isa<mlir::FunctionOpInterface>(op)
                     : text.opName().contains_insensitive("global");
  return text.isGeneric() || isGlobal ? std::nullopt : text.signature();
}

void addSymbols(const Body &body, std::vector<DocumentSymbol> &symbols) {
  for (const Statement *statement = body.first; statement;
       statement = statement->next) {
    std::optional<DocumentSymbol> symbol = symbolOf(*statement);
    for (const Body *inner : statement->bodies)
      addSymbols(*inner, symbol ? symbol->children : symbols);
    if (symbol)
      symbols.push_back(std::move(*symbol));
  }
}

std::optional<DocumentSymbol> describeDump(const Body &part) {
  StringRef title = part.start ? dumpTitle(part.start->code()) : StringRef();
  if (title.empty())
    return std::nullopt;
  Range banner = part.start->codeRange();
  return DocumentSymbol{
      DocumentSymbol::Module,
      title.str(),
      "",
      {banner.begin, part.last ? part.last->range().end : banner.end},
      banner,
      {}};
}

} // namespace

std::optional<DocumentSymbol> mlird::symbolOf(const Statement &statement) {
  Piece &piece = *statement.piece;
  if (piece.extras && !piece.extras->alias.empty())
    return describeAlias(statement);
  bool named = definesSymbol(piece);
  if (!named && statement.bodies.empty())
    return std::nullopt;
  StatementText text(statement);
  bool isModule = text.opName().ends_with("module");
  if (!named && !isModule)
    return std::nullopt;

  DocumentSymbol symbol{isModule ? DocumentSymbol::Module
                                 : DocumentSymbol::Global,
                        text.opName().str(),
                        "",
                        statement.range(),
                        text.opNameRange(),
                        {}};
  if (!named)
    return symbol;
  symbol.detail = symbol.name;
  // Clients refuse a blank name.
  StringRef name = StringRef(piece.extras->symbol).drop_front();
  symbol.name = name.trim().empty() ? piece.extras->symbol : name.str();
  symbol.nameRange = definitionRange({NameKind::Symbol, &piece, nullptr});
  std::optional<SignatureText> signature = functionSignature(text);
  std::optional<AttributeText> type = text.attribute("function_type");
  if (signature)
    symbol.detail =
        onOneLine("(" + spellTypes(text, signature->inputs) + ") -> (" +
                  spellTypes(text, signature->results) + ")");
  else if (type)
    symbol.detail = onOneLine(text.slice(type->value));
  if (signature || type ||
      llvm::isa_and_present<mlir::FunctionOpInterface>(piece.op()))
    symbol.kind = DocumentSymbol::Function;
  return symbol;
}

std::vector<DocumentSymbol> mlird::documentSymbols(Analysis &analysis) {
  std::vector<DocumentSymbol> symbols;
  for (const Body *part : analysis.outline().parts()) {
    std::optional<DocumentSymbol> dump = describeDump(*part);
    addSymbols(*part, dump ? dump->children : symbols);
    if (!dump)
      continue;
    // Many dumps of one pass differ only in their function.
    if (dump->children.size() == 1)
      dump->detail = dump->children.front().name;
    symbols.push_back(std::move(*dump));
  }
  return symbols;
}
