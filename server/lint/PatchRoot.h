// The folder in which the patch of `--diff` applies. `patch` and `git apply`
// refuse absolute paths, `..` and symbolic links, so files are named by their
// real paths from there.

#ifndef MLIRD_SERVER_LINT_PATCHROOT_H
#define MLIRD_SERVER_LINT_PATCHROOT_H

#include "server/lint/Inputs.h"

namespace mlird {

class PatchRoot {
public:
  /// The working folder, or the nearest above it that holds all of `inputs`.
  explicit PatchRoot(ArrayRef<Input> inputs);

  /// A line that says where to apply the patch. Empty for the working folder.
  std::string advice() const;
  /// Starts with `./`, which suits `patch -p0`, `patch -p1` and `git apply`.
  std::string nameOf(const Input &input) const;

private:
  std::string root;
  bool isAbove = false;
};

} // namespace mlird

#endif
