#include "protocol/lsp/Diagnostics.h"

#include "protocol/lsp/Message.h"

namespace json = llvm::json;
using llvm::lsp::DiagnosticSeverity;

namespace mlird {
namespace {

constexpr StringLiteral source = "mlird";

DiagnosticSeverity toLsp(Severity severity) {
  if (severity == Severity::Error)
    return DiagnosticSeverity::Error;
  return severity == Severity::Warning ? DiagnosticSeverity::Warning
                                       : DiagnosticSeverity::Hint;
}

/// A diagnostic about the document as a whole.
void writeNotice(json::OStream &out, DiagnosticSeverity severity,
                 const llvm::Twine &message) {
  out.object([&] {
    out.attribute("message", message.str());
    out.attribute("range", llvm::lsp::Range());
    out.attribute("severity", static_cast<int>(severity));
    out.attribute("source", source);
  });
}

void publish(Outbox &outbox, StringRef uri, std::optional<int64_t> version,
             function_ref<void(json::OStream &)> writeDiagnostics) {
  outbox.streamNotification(
      "textDocument/publishDiagnostics", [&](json::OStream &out) {
        out.object([&] {
          out.attributeArray("diagnostics", [&] { writeDiagnostics(out); });
          out.attribute("uri", uri);
          if (version)
            out.attribute("version", *version);
        });
      });
}

/// Drops the last diagnostic of the lowest severity, to make room for the
/// notice that some are not shown.
void leaveOneOut(Report &report) {
  auto backwards = llvm::reverse(report.diagnostics);
  auto mildest = std::ranges::max_element(backwards, {}, &Diagnostic::severity);
  report.diagnostics.erase(std::next(mildest).base());
  ++report.omitted;
}

} // namespace

void writeDiagnostic(json::OStream &out, const Diagnostic &diagnostic,
                     const Positions &positions, NoteFollower follow) {
  auto writeNotes = [&] {
    for (const Note &note : diagnostic.related)
      out.object([&] {
        if (auto outer = follow ? follow(note) : std::nullopt) {
          out.attribute("location", outer->location);
          out.attribute("message", outer->message);
          return;
        }
        out.attributeObject("location",
                            [&] { positions.writeLocation(out, note.range); });
        out.attribute("message", StringRef(note.message));
      });
  };
  out.object([&] {
    out.attribute("code", StringRef(diagnostic.rule));
    out.attribute("message", StringRef(diagnostic.message));
    positions.write(out, "range", diagnostic.range);
    if (!diagnostic.related.empty())
      out.attributeArray("relatedInformation", writeNotes);
    out.attribute("severity", static_cast<int>(toLsp(diagnostic.severity)));
    out.attribute("source", source);
  });
}

void publishReport(Outbox &outbox, std::optional<int64_t> version,
                   Report report, const Positions &positions,
                   NoteFollower follow) {
  if (report.omitted > 0 &&
      report.diagnostics.size() >= maxPublishedDiagnostics)
    leaveOneOut(report);
  publish(outbox, positions.uri, version, [&](json::OStream &out) {
    for (const Diagnostic &diagnostic : report.diagnostics)
      writeDiagnostic(out, diagnostic, positions, follow);
    if (report.omitted > 0)
      writeNotice(out, DiagnosticSeverity::Information,
                  llvm::Twine(report.omitted) +
                      " more diagnostics are not shown; 'mlird check' reports "
                      "them all");
  });
}

void publishUnchecked(Outbox &outbox, StringRef uri,
                      std::optional<int64_t> version, StringRef failure) {
  publish(outbox, uri, version, [&](json::OStream &out) {
    if (!failure.empty())
      writeNotice(out, DiagnosticSeverity::Error,
                  "this file is not checked: " + failure);
  });
}

} // namespace mlird
