// The handlers behind `languageFeatures`. Each turns the answer of a query in
// checks/queries into what the client declared that it can take.

#ifndef MLIRD_SERVER_FEATURES_HANDLERS_H
#define MLIRD_SERVER_FEATURES_HANDLERS_H

#include "server/features/Features.h"

namespace mlird {

// About the text at one position.

Answer answerHover(const Request &request);
Answer answerDefinition(const Request &request);
llvm::Error streamReferences(const Request &request, llvm::json::OStream &out);
llvm::Error streamHighlights(const Request &request, llvm::json::OStream &out);
Answer answerPrepareRename(const Request &request);
llvm::Error streamRename(const Request &request, llvm::json::OStream &out);
Answer answerCompletion(const Request &request);

// About a range, or the whole document.

llvm::Error streamInlayHints(const Request &request, llvm::json::OStream &out);
llvm::Error streamDocumentSymbols(const Request &request,
                                  llvm::json::OStream &out);
llvm::Error streamFoldingRanges(const Request &request,
                                llvm::json::OStream &out);
llvm::Error streamAllTokens(const Request &request, llvm::json::OStream &out);
llvm::Error streamTokensInRange(const Request &request,
                                llvm::json::OStream &out);

llvm::json::Value semanticTokensLegend();

} // namespace mlird

#endif
