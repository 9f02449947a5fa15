// Diagnostics as an editor gets them.

#ifndef MLIRD_PROTOCOL_LSP_DIAGNOSTICS_H
#define MLIRD_PROTOCOL_LSP_DIAGNOSTICS_H

#include "checks/Diagnostic.h"
#include "protocol/lsp/Positions.h"

namespace mlird {

class Outbox;

/// The most diagnostics that are published for one document. The notice that
/// more were left out counts as one.
constexpr size_t maxPublishedDiagnostics = 1000;

/// A diagnostic's note that leads to another file.
struct OuterNote {
  llvm::lsp::Location location;
  std::string message;
};
/// Gives nothing for a note that stays in its document.
using NoteFollower = function_ref<std::optional<OuterNote>(const Note &)>;

void writeDiagnostic(llvm::json::OStream &out, const Diagnostic &diagnostic,
                     const Positions &positions, NoteFollower follow = {});

/// Publishes the diagnostics, and a notice if the report left some out.
void publishReport(Outbox &outbox, std::optional<int64_t> version,
                   Report report, const Positions &positions,
                   NoteFollower follow);

/// Publishes for a document that has no report: one error at its start if there
/// is a `failure`, and otherwise no diagnostics.
void publishUnchecked(Outbox &outbox, StringRef uri,
                      std::optional<int64_t> version, StringRef failure = {});

} // namespace mlird

#endif
