#include "server/features/Handlers.h"

using namespace mlird;
namespace json = llvm::json;

ArrayRef<Feature> mlird::languageFeatures() {
  static constexpr Feature features[] = {
      {"textDocument/hover", answerHover},
      {"textDocument/definition", answerDefinition},
      {"textDocument/references", answerReferences},
      {"textDocument/documentHighlight", answerHighlights},
      {"textDocument/prepareRename", answerPrepareRename},
      {"textDocument/rename", answerRename},
      {"textDocument/completion", answerCompletion},
      {"textDocument/inlayHint", answerInlayHints},
      {"textDocument/documentSymbol", answerDocumentSymbols},
      {"textDocument/foldingRange", answerFoldingRanges},
      {"textDocument/semanticTokens/full", answerAllTokens},
      {"textDocument/semanticTokens/range", answerTokensInRange},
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
