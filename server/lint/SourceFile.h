// A file on disk that is read, and perhaps replaced with its fixed text.

#ifndef MLIRD_SERVER_LINT_SOURCEFILE_H
#define MLIRD_SERVER_LINT_SOURCEFILE_H

#include "checks/Llvm.h"

#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

namespace mlird {

class SourceFile {
public:
  /// Maps the file into memory.
  static llvm::Expected<SourceFile> open(const std::string &path);

  StringRef bytes() const { return buffer->getBuffer(); }

  /// Atomic. Keeps the permissions, and writes through a symbolic link. Leaves
  /// the file as it is if anything fails, or if it changed since `open`. The
  /// error then says that the file was not `outcome`.
  llvm::Error replace(StringRef text, StringRef outcome = "fixed") const;

private:
  SourceFile() = default;

  bool hasChanged() const;

  std::string path;
  llvm::sys::fs::file_status status;
  std::unique_ptr<llvm::MemoryBuffer> buffer;
};

} // namespace mlird

#endif
