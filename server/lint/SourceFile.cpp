#include "server/lint/SourceFile.h"

#include "server/lint/Inputs.h"

#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"

#include <unistd.h>

namespace mlird {
namespace {

namespace fs = llvm::sys::fs;

/// Closes `descriptor`.
std::error_code writeLike(int descriptor, StringRef text,
                          const fs::file_status &original) {
  llvm::raw_fd_ostream out(descriptor, /*shouldClose=*/true,
                           /*unbuffered=*/true);
  out << text;
  // Only root may give a file away.
  std::ignore = fs::changeFileOwnership(descriptor, original.getUser(),
                                        original.getGroup());
  std::error_code code = fs::setPermissions(descriptor, original.permissions());
  if (!code && ::fsync(descriptor) != 0)
    code = llvm::errnoAsErrorCode();
  out.close();
  if (out.has_error())
    code = out.error();
  out.clear_error();
  return code;
}

} // namespace

llvm::Expected<SourceFile> SourceFile::open(const std::string &path) {
  SourceFile file;
  file.path = path;
  if (std::error_code code = fs::status(path, file.status))
    return llvm::createFileError(path, code);
  if (file.status.getSize() >= maxDocumentBytes)
    return llvm::createStringError(tooLarge(path));
  auto buffer =
      llvm::MemoryBuffer::getFileSlice(path, file.status.getSize(), 0);
  if (!buffer)
    return llvm::createFileError(path, buffer.getError());
  file.buffer = std::move(*buffer);
  return file;
}

bool SourceFile::hasChanged() const {
  fs::file_status now;
  return fs::status(path, now) || !fs::equivalent(now, status) ||
         now.getSize() != status.getSize() ||
         now.getLastModificationTime() != status.getLastModificationTime();
}

llvm::Error SourceFile::replace(StringRef text) const {
  auto failure = [&](const std::string &reason) {
    return llvm::createStringError("'" + path + "' was not fixed: " + reason);
  };
  llvm::SmallString<256> target;
  std::error_code code = fs::real_path(path, target);
  // Renaming would also replace a file that is read-only.
  if (!code)
    code = fs::access(target, fs::AccessMode::Write);
  // Root has access to any file.
  if (!code && (status.permissions() & fs::all_write) == fs::no_perms)
    code = std::make_error_code(std::errc::permission_denied);
  int descriptor = -1;
  llvm::SmallString<256> temporary;
  // The folder is named apart, since any % in a model is replaced.
  llvm::SmallString<32> name;
  fs::createUniquePath(".mlird-%%%%%%%%%%%%.tmp", name, /*MakeAbsolute=*/false);
  llvm::sys::path::append(temporary, llvm::sys::path::parent_path(target),
                          name);
  if (!code)
    code = fs::openFileForWrite(temporary, descriptor, fs::CD_CreateNew,
                                fs::OF_None, fs::owner_read | fs::owner_write);
  if (code)
    return failure(code.message());

  llvm::FileRemover remover(temporary);
  code = writeLike(descriptor, text, status);
  if (!code && hasChanged())
    return failure("it changed while it was being checked");
  if (!code)
    code = fs::rename(temporary, target);
  if (code)
    return failure(code.message());
  remover.releaseFile();
  return llvm::Error::success();
}

} // namespace mlird
