// Diagnostics as an editor gets them.

#ifndef MLIRD_PROTOCOL_LSP_DIAGNOSTICS_H
#define MLIRD_PROTOCOL_LSP_DIAGNOSTICS_H

#include "checks/Diagnostic.h"
#include "protocol/lsp/Positions.h"

namespace mlird {

class Outbox;

/// The most that are published for one document, a notice included.
constexpr size_t maxPublishedDiagnostics = 1000;

llvm::json::Value toLsp(const Diagnostic &diagnostic,
                        const Positions &positions);

/// Ends with a notice if the report left some out.
llvm::json::Array toLsp(Report report, const Positions &positions);

/// An error at the start of a document that could not be checked at all.
llvm::json::Value notChecked(const llvm::Twine &reason);

void publishDiagnostics(Outbox &outbox, StringRef uri,
                        std::optional<int64_t> version,
                        llvm::json::Array diagnostics);

} // namespace mlird

#endif
