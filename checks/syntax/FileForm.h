// What kind of file a text is, which decides where its parts begin and what in
// it is not MLIR: a plain file, a lit test, or a captured dump of passes.

#ifndef MLIRD_CHECKS_SYNTAX_FILEFORM_H
#define MLIRD_CHECKS_SYNTAX_FILEFORM_H

#include "checks/Llvm.h"

#include <string>

namespace mlird {

constexpr StringLiteral defaultSplitMarker = "// -----";

struct FileForm {
  /// The comment that starts a new part. Empty in a test that is not split.
  std::string splitMarker = defaultSplitMarker.str();
  bool hasRunLines = false;
  /// A `RUN:` line has `-verify-diagnostics`.
  bool verifiesDiagnostics = false;
  /// `split-file` cuts it into files at each `//--- NAME`.
  bool holdsFiles = false;
  /// It has the banners of `--mlir-print-ir-after-all` and its like, and may
  /// have a compiler's messages between the dumps.
  bool isDump = false;
  /// It is a dump that was made with `--mlir-pretty-debuginfo`.
  bool hasPrettyLocations = false;

  /// Whether the form may change if this piece of the text comes or goes.
  bool mayDependOn(StringRef piece) const;

  bool operator==(const FileForm &) const = default;
};

FileForm formOf(StringRef text);

/// The name in a line such as `//--- input.mlir`. Empty for any other line.
StringRef splitFileName(StringRef line);

/// Where the next such line starts, or the size of `text`.
size_t findSplitFileHeader(StringRef text);

/// Whether a file that `split-file` cuts out is MLIR. `text` follows its
/// header.
bool isMlirFile(StringRef name, StringRef text);

} // namespace mlird

#endif
