// The handlers behind `languageFeatures`. Each turns the answer of a query in
// checks/queries into what the client declared that it can take.

#ifndef MLIRD_SERVER_FEATURES_HANDLERS_H
#define MLIRD_SERVER_FEATURES_HANDLERS_H

#include "server/features/Features.h"

namespace mlird {

// About the text at one position.

Answer answerHover(const Request &request, const PositionParams &params);
Answer answerDefinition(const Request &request, const PositionParams &params);
llvm::Error streamReferences(const Request &request,
                             const ReferenceParams &params,
                             llvm::json::OStream &out);
llvm::Error streamHighlights(const Request &request,
                             const PositionParams &params,
                             llvm::json::OStream &out);
Answer answerPrepareRename(const Request &request,
                           const PositionParams &params);
llvm::Error streamRename(const Request &request, const RenameParams &params,
                         llvm::json::OStream &out);
Answer answerPassComparison(const Request &request,
                            const PositionParams &params);
Answer answerCompletion(const Request &request, const CompletionParams &params);

// About a range, or the whole document.

llvm::Error streamInlayHints(const Request &request, const RangeParams &params,
                             llvm::json::OStream &out);
llvm::Error streamFoldingRanges(const Request &request,
                                const llvm::lsp::NoParams &params,
                                llvm::json::OStream &out);
llvm::Error streamFormatting(const Request &request,
                             const llvm::lsp::NoParams &params,
                             llvm::json::OStream &out);
llvm::Error streamRangeFormatting(const Request &request,
                                  const RangeParams &params,
                                  llvm::json::OStream &out);
llvm::Error streamFormattingOnType(const Request &request,
                                   const PositionParams &params,
                                   llvm::json::OStream &out);
llvm::Error streamAllTokens(const Request &request,
                            const llvm::lsp::NoParams &params,
                            llvm::json::OStream &out);
llvm::Error streamTokensInRange(const Request &request,
                                const RangeParams &params,
                                llvm::json::OStream &out);

llvm::json::Value semanticTokensLegend();

// About symbols.

llvm::Error streamDocumentSymbols(const Request &request,
                                  const llvm::lsp::NoParams &params,
                                  llvm::json::OStream &out);
llvm::Error streamCallItem(const Request &request, const PositionParams &params,
                           llvm::json::OStream &out);
llvm::Error streamIncomingCalls(const Request &request,
                                const CallItemParams &params,
                                llvm::json::OStream &out);
llvm::Error streamOutgoingCalls(const Request &request,
                                const CallItemParams &params,
                                llvm::json::OStream &out);

} // namespace mlird

#endif
