#include "server/features/Handlers.h"

using namespace mlird;
namespace json = llvm::json;

ArrayRef<Feature> mlird::languageFeatures() {
  constexpr bool yields = true;
  static constexpr Feature features[] = {
      {"textDocument/hover", answerHover},
      {"textDocument/definition", answerDefinition},
      {"textDocument/references", nullptr, streamReferences},
      {"textDocument/documentHighlight", nullptr, streamHighlights},
      {"textDocument/prepareRename", answerPrepareRename},
      {"textDocument/rename", nullptr, streamRename},
      {"textDocument/completion", answerCompletion},
      {"textDocument/inlayHint", nullptr, streamInlayHints, yields},
      {"textDocument/documentSymbol", nullptr, streamDocumentSymbols},
      {"textDocument/foldingRange", nullptr, streamFoldingRanges},
      {"textDocument/semanticTokens/full", nullptr, streamAllTokens, yields},
      {"textDocument/semanticTokens/range", nullptr, streamTokensInRange,
       yields},
  };
  return features;
}

void mlird::advertiseLanguageFeatures(const ClientCapabilities &client,
                                      json::Object &capabilities) {
  for (const char *provider :
       {"hoverProvider", "definitionProvider", "referencesProvider",
        "documentHighlightProvider", "renameProvider", "inlayHintProvider",
        "documentSymbolProvider", "foldingRangeProvider"})
    capabilities[provider] = true;
  // LSP allows the options only to a client that can prepare.
  if (client.has("textDocument.rename.prepareSupport"))
    capabilities["renameProvider"] = json::Object{{"prepareProvider", true}};

  json::Array triggers{".", "%", "^", "@", "#", "!"};
  // These are of use only after an arrow, which takes the context to tell.
  if (client.has("textDocument.completion.contextSupport"))
    for (const char *trigger : {">", " "})
      triggers.push_back(trigger);
  capabilities["completionProvider"] =
      json::Object{{"triggerCharacters", std::move(triggers)}};
  capabilities["semanticTokensProvider"] = json::Object{
      {"legend", semanticTokensLegend()}, {"full", true}, {"range", true}};
}
