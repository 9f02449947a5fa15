#include "server/features/Handlers.h"

#include "checks/syntax/Outline.h"

using namespace mlird;
namespace json = llvm::json;

uint32_t Request::offsetOf(Position position) const {
  return document.outline().offsetOf(position, client.columnUnit);
}

Range Request::rangeOf(const PositionRange &range) const {
  auto [begin, end] = std::minmax({offsetOf(range.start), offsetOf(range.end)});
  return {begin, end};
}

void Request::writeTextEdits(json::OStream &out, ArrayRef<Edit> edits) const {
  out.array([&] {
    for (const Edit &edit : edits)
      out.object([&] {
        out.attribute("newText", StringRef(edit.text));
        positions.write(out, "range", edit.range);
      });
  });
}

void Request::writeEdits(json::OStream &out, ArrayRef<Edit> edits) const {
  auto writeMember = [&](StringRef key) {
    out.attributeBegin(key);
    writeTextEdits(out, edits);
    out.attributeEnd();
  };
  if (!client.versionedEdits) {
    out.attributeObject("changes", [&] { writeMember(positions.uri); });
    return;
  }
  // With the version, a client can refuse edits to a text that has changed.
  out.attributeArray("documentChanges", [&] {
    out.object([&] {
      writeMember("edits");
      out.attribute("textDocument",
                    json::Object{{"uri", positions.uri}, {"version", version}});
    });
  });
}

ArrayRef<Feature> mlird::languageFeatures() {
  constexpr bool cancelledByEdits = true;
  static constexpr Feature features[] = {
      Feature::of<answerHover>("textDocument/hover"),
      Feature::of<answerDefinition>("textDocument/definition"),
      Feature::of<streamReferences>("textDocument/references"),
      Feature::of<streamHighlights>("textDocument/documentHighlight"),
      Feature::of<answerPrepareRename>("textDocument/prepareRename"),
      Feature::of<streamRename>("textDocument/rename"),
      Feature::of<answerCompletion>("textDocument/completion"),
      Feature::of<answerPassComparison>("mlird/comparePasses"),
      Feature::of<streamInlayHints>("textDocument/inlayHint", cancelledByEdits),
      Feature::of<streamDocumentSymbols>("textDocument/documentSymbol"),
      Feature::of<streamCallItem>("textDocument/prepareCallHierarchy"),
      Feature::of<streamIncomingCalls>("callHierarchy/incomingCalls"),
      Feature::of<streamOutgoingCalls>("callHierarchy/outgoingCalls"),
      Feature::of<streamFormatting>("textDocument/formatting"),
      Feature::of<streamRangeFormatting>("textDocument/rangeFormatting"),
      Feature::of<streamFormattingOnType>("textDocument/onTypeFormatting"),
      Feature::of<streamFoldingRanges>("textDocument/foldingRange"),
      Feature::of<streamAllTokens>("textDocument/semanticTokens/full",
                                   cancelledByEdits),
      Feature::of<streamTokensInRange>("textDocument/semanticTokens/range",
                                       cancelledByEdits),
  };
  return features;
}

bool mlird::isFormatting(StringRef method) {
  return method.ends_with_insensitive("formatting");
}

void mlird::advertiseLanguageFeatures(const ClientCapabilities &client,
                                      json::Object &capabilities) {
  for (const char *provider :
       {"hoverProvider", "definitionProvider", "referencesProvider",
        "documentHighlightProvider", "renameProvider", "inlayHintProvider",
        "documentSymbolProvider", "foldingRangeProvider",
        "callHierarchyProvider", "workspaceSymbolProvider",
        "documentFormattingProvider", "documentRangeFormattingProvider"})
    capabilities[provider] = true;
  capabilities["documentOnTypeFormattingProvider"] =
      json::Object{{"firstTriggerCharacter", "}"}};
  // LSP allows this option only if the client supports `prepareRename`.
  if (client.preparesRename)
    capabilities["renameProvider"] = json::Object{{"prepareProvider", true}};

  json::Array triggers{".", "%", "^", "@", "#", "!"};
  // `>` and space should open the list only after `->`. That needs a client
  // that says whether a request was automatic or the user's own.
  if (client.completionContext)
    for (const char *trigger : {">", " "})
      triggers.push_back(trigger);
  capabilities["completionProvider"] =
      json::Object{{"triggerCharacters", std::move(triggers)}};
  capabilities["semanticTokensProvider"] = json::Object{
      {"legend", semanticTokensLegend()}, {"full", true}, {"range", true}};
}
