// One glob of the setting `tablegen.files`.

#ifndef MLIRD_SERVER_TABLEGEN_FILEPATTERN_H
#define MLIRD_SERVER_TABLEGEN_FILEPATTERN_H

#include "checks/Llvm.h"

#include <string>

namespace mlird::tablegen {

bool isTableGenName(StringRef name);

class FilePattern {
public:
  /// `pattern` is relative to the folder `root`.
  FilePattern(StringRef pattern, StringRef root);

  /// The folder that holds all matches.
  std::string folder() const;
  /// `file` is absolute.
  bool matches(StringRef file) const;
  /// Looks for a TableGen file that matches, and tells `enter` each folder that
  /// it looks in. False if the folder is too large to tell.
  bool matchesNothing(function_ref<void(StringRef)> enter) const;

private:
  std::string whole;
};

} // namespace mlird::tablegen

#endif
