// The handlers behind `languageFeatures`. Each turns the answer of a query in
// checks/queries into what the client declared that it can take.

#ifndef MLIRD_SERVER_FEATURES_HANDLERS_H
#define MLIRD_SERVER_FEATURES_HANDLERS_H

#include "server/features/Features.h"

namespace mlird {

// About the text at one position.

Answer answerHover(const Request &request);
Answer answerDefinition(const Request &request);
Answer answerReferences(const Request &request);
Answer answerHighlights(const Request &request);
Answer answerPrepareRename(const Request &request);
Answer answerRename(const Request &request);
Answer answerCompletion(const Request &request);

// About a range, or the whole document.

Answer answerInlayHints(const Request &request);
Answer answerDocumentSymbols(const Request &request);
Answer answerFoldingRanges(const Request &request);
Answer answerAllTokens(const Request &request);
Answer answerTokensInRange(const Request &request);

llvm::json::Value semanticTokensLegend();

} // namespace mlird

#endif
