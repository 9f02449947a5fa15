// MLIR's own TableGen files, which the build puts into the program.

#ifndef MLIRD_SERVER_TABLEGEN_MLIRSOURCES_H
#define MLIRD_SERVER_TABLEGEN_MLIRSOURCES_H

#include "checks/Llvm.h"

#include "llvm/ADT/StringMap.h"

namespace mlird::tablegen {

/// For each file its name and its text, both ended by a null. An empty name
/// follows the last.
extern "C" const char mlirdMlirSourceTexts[];

/// The texts by the names under which they are included: `mlir/IR/OpBase.td`.
inline llvm::StringMap<StringRef> mlirSources() {
  llvm::StringMap<StringRef> texts;
  for (StringRef name = mlirdMlirSourceTexts; !name.empty();) {
    StringRef text = name.end() + 1;
    texts[name] = text;
    name = text.end() + 1;
  }
  return texts;
}

} // namespace mlird::tablegen

#endif
