// Answers the requests about a range, or the whole document.

#include "server/features/Handlers.h"

#include "checks/queries/Folds.h"
#include "checks/queries/Formatting.h"
#include "checks/queries/InlayHints.h"
#include "checks/queries/SemanticTokens.h"
#include "checks/syntax/Outline.h"

using namespace mlird;
namespace json = llvm::json;
namespace lsp = llvm::lsp;

namespace {

struct HintStyle {
  bool InlayHintSettings::*enabled;
  const char *tooltip;
};

/// Indexed by `InlayHint::Kind`.
constexpr HintStyle hintStyles[] = {
    {&InlayHintSettings::axisOrder, "The source axis of each result axis"},
    {&InlayHintSettings::inferredSizes, "The size that -1 stands for"},
    {&InlayHintSettings::constantOperands, "The values of this operand"},
    {&InlayHintSettings::refinedTypes, "The shape that this is known to have"},
};

constexpr const char *tokenTypes[] = {
    "function", "variable", "parameter", "label",  "type",   "macro",
    "property", "keyword",  "number",    "string", "comment"};
constexpr int declarationModifier = 1;
constexpr int defaultLibraryModifier = 2;

/// Indexed by `Role`.
constexpr StringLiteral typeOfRole[] = {
    "function", "function", "variable", "parameter", "label",  "type",
    "macro",    "property", "keyword",  "number",    "string", "comment"};

/// For each role, the index of its token type in the legend, or nothing if the
/// client does not support that type.
SmallVector<std::optional<int>> indexRoles(const ClientCapabilities &client) {

  SmallVector<std::optional<int>> indices;
  for (StringRef type : typeOfRole) {
    if (type == "label" && !client.tokenTypes.contains(type))
      type = "variable";
    indices.emplace_back();
    if (client.tokenTypes.contains(type))
      indices.back() = llvm::find(tokenTypes, type) - std::begin(tokenTypes);
  }
  return indices;
}

void writeTokens(json::OStream &out, const Request &request, Range range) {
  SmallVector<std::optional<int>> indices = indexRoles(request.client);
  const SupportedNames &modifiers = request.client.tokenModifiers;
  int declaration = modifiers.contains("declaration") ? declarationModifier : 0;
  int library =
      modifiers.contains("defaultLibrary") ? defaultLibraryModifier : 0;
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
                                    const RangeParams &params,
                                    json::OStream &out) {
  Range range = request.rangeOf(params.range);
  const InlayHintSettings &settings = request.settings.inlayHints;
  auto isEnabled = [&](InlayHint::Kind kind) {
    return settings.enable && settings.*hintStyles[kind].enabled;
  };
  out.array([&] {
    for (const InlayHint &hint : inlayHints(request.document.analysis(), range,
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

llvm::Error mlird::streamFoldingRanges(const Request &request,
                                       const lsp::NoParams & /*params*/,
                                       json::OStream &out) {
  const ClientCapabilities &client = request.client;
  out.array([&] {
    for (const Fold &fold :
         folds(request.document.outline(), client.foldingRangeLimit,
               !client.foldsOnlyLines))
      out.object([&] {
        out.attribute("startLine", fold.firstLine);
        out.attribute("endLine", fold.lastLine);
        StringRef kind = fold.kind == Fold::Comment ? "comment" : "region";
        if (fold.kind != Fold::Code && client.foldingRangeKinds.contains(kind))
          out.attribute("kind", kind);
        if (!fold.withinLine)
          return;
        lsp::Range hidden = request.positions.range(*fold.withinLine);
        out.attribute("startCharacter", hidden.start.character);
        out.attribute("endCharacter", hidden.end.character);
        if (client.foldsShowText)
          out.attribute("collapsedText", "...");
      });
  });
  return llvm::Error::success();
}

llvm::Error mlird::streamFormatting(const Request &request,
                                    const lsp::NoParams & /*params*/,
                                    json::OStream &out) {
  const Outline &text = request.document.outline();
  request.writeTextEdits(out, formatLines(text, {0, text.size()}));
  return llvm::Error::success();
}

llvm::Error mlird::streamRangeFormatting(const Request &request,
                                         const RangeParams &params,
                                         json::OStream &out) {
  request.writeTextEdits(out, formatLines(request.document.outline(),
                                          request.rangeOf(params.range)));
  return llvm::Error::success();
}

llvm::Error mlird::streamFormattingOnType(const Request &request,
                                          const PositionParams &params,
                                          json::OStream &out) {
  request.writeTextEdits(out,
                         formatAfterBrace(request.document.outline(),
                                          request.offsetOf(params.position)));
  return llvm::Error::success();
}

llvm::Error mlird::streamAllTokens(const Request &request,
                                   const lsp::NoParams & /*params*/,
                                   json::OStream &out) {
  writeTokens(out, request, {0, request.document.outline().size()});
  return llvm::Error::success();
}

llvm::Error mlird::streamTokensInRange(const Request &request,
                                       const RangeParams &params,
                                       json::OStream &out) {
  writeTokens(out, request, request.rangeOf(params.range));
  return llvm::Error::success();
}

json::Value mlird::semanticTokensLegend() {
  return json::Object{
      {"tokenTypes", json::Array(tokenTypes)},
      {"tokenModifiers", json::Array{"declaration", "defaultLibrary"}}};
}
