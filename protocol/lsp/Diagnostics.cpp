#include "protocol/lsp/Diagnostics.h"

#include "protocol/lsp/Message.h"

namespace json = llvm::json;
using llvm::lsp::DiagnosticSeverity;

namespace mlird {
namespace {

DiagnosticSeverity toLsp(Severity severity) {
  if (severity == Severity::Error)
    return DiagnosticSeverity::Error;
  return severity == Severity::Warning ? DiagnosticSeverity::Warning
                                       : DiagnosticSeverity::Hint;
}

json::Object makeDiagnostic(DiagnosticSeverity severity, std::string message,
                            llvm::lsp::Range range = {}) {
  return json::Object{{"range", range},
                      {"severity", static_cast<int>(severity)},
                      {"source", "mlird"},
                      {"message", std::move(message)}};
}

/// Drops the last of the mildest, to make room for the notice.
void leaveOneOut(Report &report) {
  auto backwards = llvm::reverse(report.diagnostics);
  auto mildest = std::ranges::max_element(backwards, {}, &Diagnostic::severity);
  report.diagnostics.erase(std::next(mildest).base());
  ++report.omitted;
}

} // namespace

json::Value toLsp(const Diagnostic &diagnostic, const Positions &positions) {
  json::Object object =
      makeDiagnostic(toLsp(diagnostic.severity), diagnostic.message,
                     positions.range(diagnostic.range));
  object["code"] = diagnostic.rule;
  json::Array related;
  for (const Note &note : diagnostic.related)
    related.push_back(json::Object{{"location", positions.location(note.range)},
                                   {"message", note.message}});
  if (!related.empty())
    object["relatedInformation"] = std::move(related);
  return object;
}

json::Array toLsp(Report report, const Positions &positions) {
  if (report.omitted > 0 &&
      report.diagnostics.size() >= maxPublishedDiagnostics)
    leaveOneOut(report);
  json::Array list;
  for (const Diagnostic &diagnostic : report.diagnostics)
    list.push_back(toLsp(diagnostic, positions));
  if (report.omitted > 0)
    list.push_back(makeDiagnostic(
        DiagnosticSeverity::Information,
        llvm::formatv("{0} more diagnostics are not shown; 'mlird check' "
                      "reports them all",
                      report.omitted)));
  return list;
}

json::Value notChecked(const llvm::Twine &reason) {
  return makeDiagnostic(DiagnosticSeverity::Error,
                        ("this file is not checked: " + reason).str());
}

void publishDiagnostics(Outbox &outbox, StringRef uri,
                        std::optional<int64_t> version,
                        json::Array diagnostics) {
  json::Object params{{"uri", uri.str()}};
  params["diagnostics"] = std::move(diagnostics);
  if (version)
    params["version"] = *version;
  outbox.notify("textDocument/publishDiagnostics", std::move(params));
}

} // namespace mlird
