#include "server/features/Handlers.h"

#include "checks/queries/InlayHints.h"
#include "checks/queries/SemanticTokens.h"
#include "checks/queries/Structure.h"
#include "checks/syntax/Outline.h"

using namespace mlird;
namespace json = llvm::json;
namespace lsp = llvm::lsp;

namespace {

struct HintStyle {
  bool InlayHintSettings::*enabled;
  const char *tooltip;
};

/// By InlayHint::Kind.
constexpr HintStyle hintStyles[] = {
    {&InlayHintSettings::axisOrder, "The source axis of each result axis"},
    {&InlayHintSettings::inferredSizes, "The size that -1 stands for"},
    {&InlayHintSettings::constantOperands, "The values of this operand"},
    {&InlayHintSettings::refinedTypes, "The shape that this is known to have"},
};

/// By DocumentSymbol::Kind. Every client knows these.
constexpr lsp::SymbolKind symbolKinds[] = {
    lsp::SymbolKind::Module, lsp::SymbolKind::Function,
    lsp::SymbolKind::Variable, lsp::SymbolKind::Constant,
    lsp::SymbolKind::Class};

constexpr const char *tokenTypes[] = {
    "function", "variable", "parameter", "label",  "type",   "macro",
    "property", "keyword",  "number",    "string", "comment"};
constexpr int declarationModifier = 1;
constexpr int defaultLibraryModifier = 2;

/// By Role.
constexpr StringLiteral typeOfRole[] = {
    "function", "function", "variable", "parameter", "label",  "type",
    "macro",    "property", "keyword",  "number",    "string", "comment"};

json::Object describe(const DocumentSymbol &symbol) {
  return json::Object{{"name", symbol.name},
                      {"kind", static_cast<int>(symbolKinds[symbol.kind])}};
}

json::Array asTree(const Positions &positions,
                   ArrayRef<DocumentSymbol> symbols) {
  json::Array tree;
  for (const DocumentSymbol &symbol : symbols) {
    json::Object node = describe(symbol);
    node["detail"] = symbol.detail;
    node["range"] = positions.range(symbol.range);
    node["selectionRange"] = positions.range(symbol.nameRange);
    node["children"] = asTree(positions, symbol.children);
    tree.push_back(std::move(node));
  }
  return tree;
}

void flatten(const Positions &positions, ArrayRef<DocumentSymbol> symbols,
             const DocumentSymbol *container, json::Array &list) {
  for (const DocumentSymbol &symbol : symbols) {
    json::Object entry = describe(symbol);
    entry["location"] = positions.location(symbol.range);
    if (container)
      entry["containerName"] = container->name;
    list.push_back(std::move(entry));
    flatten(positions, symbol.children, &symbol, list);
  }
}

/// For a list of what the client supports, which it may leave out.
bool allows(const ClientCapabilities &client, StringRef list, StringRef item) {
  return !client.has(list) || client.lists(list, item);
}

/// For each role its place in the legend, or nothing if the client lacks it.
SmallVector<std::optional<int>> indexRoles(const ClientCapabilities &client) {
  constexpr StringLiteral known = "textDocument.semanticTokens.tokenTypes";
  SmallVector<std::optional<int>> indices;
  for (StringRef type : typeOfRole) {
    if (type == "label" && !allows(client, known, type))
      type = "variable";
    indices.emplace_back();
    if (allows(client, known, type))
      indices.back() = llvm::find(tokenTypes, type) - std::begin(tokenTypes);
  }
  return indices;
}

Answer answerTokens(const Request &request, Range range) {
  SmallVector<std::optional<int>> indices = indexRoles(request.client);
  constexpr StringLiteral known = "textDocument.semanticTokens.tokenModifiers";
  int declaration =
      allows(request.client, known, "declaration") ? declarationModifier : 0;
  int library = allows(request.client, known, "defaultLibrary")
                    ? defaultLibraryModifier
                    : 0;
  std::vector<uint32_t> data;
  Position last;
  visitSemanticTokens(
      request.document.analysis(), range, request.positions.unit,
      [&](const SemanticToken &token) {
        std::optional<int> type = indices[static_cast<size_t>(token.role)];
        if (!type)
          return;
        Position start = token.start;
        data.push_back(start.line - last.line);
        data.push_back(start.column -
                       (start.line == last.line ? last.column : 0));
        data.push_back(token.columns);
        data.push_back(*type);
        data.push_back((token.defines ? declaration : 0) |
                       (token.role == Role::Op ? library : 0));
        last = start;
      });
  // A JSON value is large, so the array is sized once and never copied.
  json::Array numbers;
  numbers.reserve(data.size());
  for (uint32_t number : data)
    numbers.emplace_back(number);
  json::Object result;
  result["data"] = std::move(numbers);
  return result;
}

} // namespace

Answer mlird::answerInlayHints(const Request &request) {
  llvm::Expected<Range> range = request.range();
  if (!range)
    return range.takeError();
  constexpr int typeHint = 1;
  auto isWanted = [&](InlayHint::Kind kind) {
    return request.settings.inlayHints.*hintStyles[kind].enabled;
  };
  json::Array hints;
  for (const InlayHint &hint :
       inlayHints(request.document.analysis(), *range, isWanted))
    hints.push_back(
        json::Object{{"position", request.positions.position(hint.offset)},
                     {"label", hint.label},
                     {"kind", typeHint},
                     {"tooltip", hintStyles[hint.kind].tooltip},
                     {"paddingLeft", true}});
  return hints;
}

Answer mlird::answerDocumentSymbols(const Request &request) {
  std::vector<DocumentSymbol> symbols =
      documentSymbols(request.document.analysis());
  if (request.client.has(
          "textDocument.documentSymbol.hierarchicalDocumentSymbolSupport"))
    return asTree(request.positions, symbols);
  json::Array list;
  flatten(request.positions, symbols, nullptr, list);
  return list;
}

Answer mlird::answerFoldingRanges(const Request &request) {
  const json::Value *limit = findMember(request.client.declared,
                                        "textDocument.foldingRange.rangeLimit");
  json::Array ranges;
  for (const Fold &fold :
       folds(request.document.outline(),
             limit ? limit->getAsUINT64().value_or(SIZE_MAX) : SIZE_MAX)) {
    json::Object range{{"startLine", fold.firstLine},
                       {"endLine", fold.lastLine}};
    const char *kind = fold.kind == Fold::Comment ? "comment" : "region";
    if (fold.kind != Fold::Code &&
        allows(request.client,
               "textDocument.foldingRange.foldingRangeKind.valueSet", kind))
      range["kind"] = kind;
    ranges.push_back(std::move(range));
  }
  return ranges;
}

Answer mlird::answerAllTokens(const Request &request) {
  return answerTokens(request, {0, request.document.outline().size()});
}

Answer mlird::answerTokensInRange(const Request &request) {
  llvm::Expected<Range> range = request.range();
  if (!range)
    return range.takeError();
  return answerTokens(request, *range);
}

json::Value mlird::semanticTokensLegend() {
  return json::Object{
      {"tokenTypes", json::Array(tokenTypes)},
      {"tokenModifiers", json::Array{"declaration", "defaultLibrary"}}};
}
