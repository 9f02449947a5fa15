// Finds on disk the files that a document's `loc(...)`s name.

#ifndef MLIRD_SERVER_FEATURES_SOURCEFILES_H
#define MLIRD_SERVER_FEATURES_SOURCEFILES_H

#include "checks/ir/SourceOrigin.h"
#include "protocol/lsp/Diagnostics.h"

#include "llvm/ADT/StringMap.h"

namespace mlird {

class Document;

/// Remembers what it has found on disk, so make one for each request.
class SourceFiles {
public:
  SourceFiles(Document &document, StringRef documentUri);

  /// Where the editor can open the places of `origin`.
  std::vector<llvm::lsp::Location> locate(const SourceOrigin &origin);
  /// Where a diagnostic's note leads, if it is about an op's `loc(...)`.
  std::optional<OuterNote> follow(const Note &note);

private:
  struct Found {
    const SourcePlace *place;
    llvm::lsp::Location location;
  };

  /// The places whose files exist. If there are none, those with absolute
  /// paths, so that the editor can say which file is missing.
  std::vector<Found> find(ArrayRef<SourcePlace> places);
  /// Empty if there is no such file.
  StringRef pathOf(StringRef name);

  Document &document;
  /// Empty unless the document is a file.
  std::string documentPath;
  llvm::StringMap<std::string> paths;
};

} // namespace mlird

#endif
