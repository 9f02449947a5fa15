// Tells cheaply whether a file or a folder has changed since it was read.

#ifndef MLIRD_SERVER_TABLEGEN_STAMP_H
#define MLIRD_SERVER_TABLEGEN_STAMP_H

#include "checks/Llvm.h"

#include <string>

namespace mlird::tablegen {

struct Stamp {
  std::string path;
  /// A hash of its size, identity and times. 0 if it does not exist.
  uint64_t state = 0;

  /// To be called just before the file or folder is read.
  static Stamp take(std::string path);
  /// Whether the file is unchanged. This may be false for a file that has not
  /// changed, but is never true for one that has.
  bool isCurrent() const;
};

} // namespace mlird::tablegen

#endif
