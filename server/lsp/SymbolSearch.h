// `workspace/symbol`. Each document's worker lists its symbols once for a
// version of the text, and the server's own process searches those lists.

#ifndef MLIRD_SERVER_LSP_SYMBOLSEARCH_H
#define MLIRD_SERVER_LSP_SYMBOLSEARCH_H

#include "protocol/lsp/Params.h"

namespace mlird {

constexpr StringLiteral workspaceSymbolMethod = "workspace/symbol";

struct ListedSymbol {
  std::string name;
  /// Its `SymbolInformation`, as JSON text.
  std::string information;
};

/// Writes an array of the symbols whose names hold the letters of `query` in
/// order, in either case. The best matches come first, and of very many only
/// those are written.
void writeMatchingSymbols(llvm::json::OStream &out, StringRef query,
                          ArrayRef<ArrayRef<ListedSymbol>> lists);

} // namespace mlird

#endif
