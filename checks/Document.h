// The checker's entry point: text and edits in, diagnostics out. The server and
// the linter both use it. A document is used by one thread at a time.

#ifndef MLIRD_CHECKS_DOCUMENT_H
#define MLIRD_CHECKS_DOCUMENT_H

#include "checks/CheckOptions.h"

#include <memory>

namespace llvm {
class MemoryBuffer;
} // namespace llvm

namespace mlird {

class Analysis;
class Outline;
struct CompilerVerdict;

class Document {
public:
  /// `text` is smaller than maxDocumentBytes, and need not end in a null.
  /// Nothing is checked until it is asked for.
  Document(std::unique_ptr<llvm::MemoryBuffer> text, CheckOptions options);
  /// Copies `text`.
  explicit Document(StringRef text, CheckOptions options = {});
  ~Document();

  /// `range` must lie within the text.
  void edit(Range range, StringRef text);
  /// Applies edits that all refer to the present text.
  void edit(ArrayRef<Edit> edits);

  /// Checking fixes edits the document and restores it, so pointers into the
  /// outline and the analysis do not survive this.
  Report report(const ReportOptions &options = {});

  /// What the user's own compiler made of the present text. Reports take it
  /// into account, and it follows the edits. Empty at first.
  CompilerVerdict &compilerVerdict() { return *verdict; }

  const Outline &outline() const { return *text; }
  /// Brings the analysis up to date and returns it. The result is valid until
  /// the next edit or report.
  Analysis &analysis();

private:
  CheckOptions options;
  std::unique_ptr<Outline> text;
  std::unique_ptr<Analysis> state;
  std::unique_ptr<CompilerVerdict> verdict;
};

} // namespace mlird

#endif
