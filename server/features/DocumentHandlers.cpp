#include "server/features/Handlers.h"

#include "checks/queries/Folds.h"
#include "checks/queries/InlayHints.h"
#include "checks/queries/SemanticTokens.h"
#include "checks/queries/Symbols.h"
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

void writeNameAndKind(json::OStream &out, const DocumentSymbol &symbol) {
  out.attribute("name", symbol.name);
  out.attribute("kind", static_cast<int>(symbolKinds[symbol.kind]));
}

void writeTree(json::OStream &out, const Positions &positions,
               ArrayRef<DocumentSymbol> symbols) {
  for (const DocumentSymbol &symbol : symbols)
    out.object([&] {
      writeNameAndKind(out, symbol);
      out.attribute("detail", symbol.detail);
      positions.write(out, "range", symbol.range);
      positions.write(out, "selectionRange", symbol.nameRange);
      out.attributeArray("children",
                         [&] { writeTree(out, positions, symbol.children); });
    });
}

void writeList(json::OStream &out, const Positions &positions,
               ArrayRef<DocumentSymbol> symbols,
               const DocumentSymbol *container) {
  for (const DocumentSymbol &symbol : symbols) {
    out.object([&] {
      writeNameAndKind(out, symbol);
      out.attributeObject("location",
                          [&] { positions.writeLocation(out, symbol.range); });
      if (container)
        out.attribute("containerName", container->name);
    });
    writeList(out, positions, symbol.children, &symbol);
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

void writeTokens(json::OStream &out, const Request &request, Range range) {
  SmallVector<std::optional<int>> indices = indexRoles(request.client);
  constexpr StringLiteral known = "textDocument.semanticTokens.tokenModifiers";
  int declaration =
      allows(request.client, known, "declaration") ? declarationModifier : 0;
  int library = allows(request.client, known, "defaultLibrary")
                    ? defaultLibraryModifier
                    : 0;
  Position last;
  auto write = [&](const SemanticToken &token) {
    std::optional<int> type = indices[static_cast<size_t>(token.role)];
    if (!type)
      return;
    Position start = token.start;
    out.value(start.line - last.line);
    out.value(start.column - (start.line == last.line ? last.column : 0));
    out.value(token.columns);
    out.value(*type);
    out.value((token.defines ? declaration : 0) |
              (token.role == Role::Op ? library : 0));
    last = start;
  };
  out.object([&] {
    out.attributeArray("data", [&] {
      visitSemanticTokens(request.document.analysis(), range,
                          request.positions.unit, write, request.isWanted);
    });
  });
}

} // namespace

llvm::Error mlird::streamInlayHints(const Request &request,
                                    json::OStream &out) {
  llvm::Expected<Range> range = request.range();
  if (!range)
    return range.takeError();
  auto isEnabled = [&](InlayHint::Kind kind) {
    return request.settings.inlayHints.*hintStyles[kind].enabled;
  };
  out.array([&] {
    for (const InlayHint &hint : inlayHints(request.document.analysis(), *range,
                                            isEnabled, request.isWanted))
      out.object([&] {
        out.attribute("kind", static_cast<int>(lsp::InlayHintKind::Type));
        out.attribute("label", hint.label);
        out.attribute("paddingLeft", true);
        request.positions.write(out, "position", hint.offset);
        out.attribute("tooltip", hintStyles[hint.kind].tooltip);
      });
  });
  return llvm::Error::success();
}

llvm::Error mlird::streamDocumentSymbols(const Request &request,
                                         json::OStream &out) {
  std::vector<DocumentSymbol> symbols =
      documentSymbols(request.document.analysis());
  out.array([&] {
    if (request.client.has(
            "textDocument.documentSymbol.hierarchicalDocumentSymbolSupport"))
      writeTree(out, request.positions, symbols);
    else
      writeList(out, request.positions, symbols, nullptr);
  });
  return llvm::Error::success();
}

llvm::Error mlird::streamFoldingRanges(const Request &request,
                                       json::OStream &out) {
  const json::Value *declared = findMember(
      request.client.declared, "textDocument.foldingRange.rangeLimit");
  size_t limit =
      declared ? declared->getAsUINT64().value_or(SIZE_MAX) : SIZE_MAX;
  constexpr StringLiteral kinds =
      "textDocument.foldingRange.foldingRangeKind.valueSet";
  out.array([&] {
    for (const Fold &fold : folds(request.document.outline(), limit))
      out.object([&] {
        out.attribute("startLine", fold.firstLine);
        out.attribute("endLine", fold.lastLine);
        StringRef kind = fold.kind == Fold::Comment ? "comment" : "region";
        if (fold.kind != Fold::Code && allows(request.client, kinds, kind))
          out.attribute("kind", kind);
      });
  });
  return llvm::Error::success();
}

llvm::Error mlird::streamAllTokens(const Request &request, json::OStream &out) {
  writeTokens(out, request, {0, request.document.outline().size()});
  return llvm::Error::success();
}

llvm::Error mlird::streamTokensInRange(const Request &request,
                                       json::OStream &out) {
  llvm::Expected<Range> range = request.range();
  if (!range)
    return range.takeError();
  writeTokens(out, request, *range);
  return llvm::Error::success();
}

json::Value mlird::semanticTokensLegend() {
  return json::Object{
      {"tokenTypes", json::Array(tokenTypes)},
      {"tokenModifiers", json::Array{"declaration", "defaultLibrary"}}};
}
