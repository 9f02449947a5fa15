#include "server/Paths.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace mlird {

std::string absolutePath(StringRef name, StringRef folder) {
  llvm::SmallString<256> result(name);
  if (!folder.empty())
    llvm::sys::path::make_absolute(folder, result);
  std::ignore = llvm::sys::fs::make_absolute(result);
  llvm::sys::path::remove_dots(result, /*remove_dot_dot=*/true);
  return result.str().str();
}

} // namespace mlird
