#include "server/lint/PatchRoot.h"

#include "protocol/Terminal.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace mlird {
namespace {

std::string realPath(StringRef path) {
  llvm::SmallString<256> real;
  // The name that standard input is given need not exist.
  if (llvm::sys::fs::real_path(path, real)) {
    std::ignore = llvm::sys::fs::real_path(".", real);
    real = llvm::sys::path::is_absolute(path) ? path.str()
                                              : (real + "/" + path).str();
    llvm::sys::path::remove_dots(real, /*remove_dot_dot=*/true);
  }
  return real.str().str();
}

std::string withFinalSlash(StringRef folder) {
  return folder.rtrim('/').str() + "/";
}

} // namespace

PatchRoot::PatchRoot(ArrayRef<Input> inputs) : root(realPath(".")) {
  for (const Input &input : inputs) {
    std::string path = realPath(input.path);
    while (root.size() > 1 && !path.starts_with(withFinalSlash(root))) {
      root = llvm::sys::path::parent_path(root).str();
      isAbove = true;
    }
  }
}

std::string PatchRoot::advice() const {
  return isAbove ? "Apply this patch in " + printable(root) +
                       ", which holds all of its files.\n"
                 : "";
}

std::string PatchRoot::nameOf(const Input &input) const {
  std::string path = realPath(input.path);
  return "./" + StringRef(path).substr(withFinalSlash(root).size()).str();
}

} // namespace mlird
