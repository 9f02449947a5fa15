#include "server/lint/SourceFile.h"

#include "server/lint/Inputs.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"

#include <fcntl.h>
#include <unistd.h>

namespace mlird {
namespace {

namespace fs = llvm::sys::fs;

std::error_code writeLike(int descriptor, StringRef text,
                          const fs::file_status &original) {
  llvm::raw_fd_ostream out(descriptor, /*shouldClose=*/false,
                           /*unbuffered=*/true);
  out << text;
  // Only root may change a file's owner, so a failure is ignored.
  std::ignore = fs::changeFileOwnership(descriptor, original.getUser(),
                                        original.getGroup());
  std::error_code code = fs::setPermissions(descriptor, original.permissions());
  if (!code && ::fsync(descriptor) != 0)
    code = llvm::errnoAsErrorCode();
  if (out.has_error())
    code = out.error();
  out.clear_error();
  return code;
}

/// Makes a file at `path` that holds `text`. The file gets its name only once
/// it is whole, so a process that is killed while it writes leaves nothing
/// behind.
std::error_code createLike(const std::string &path, StringRef text,
                           const fs::file_status &original) {
  constexpr mode_t ownerOnly = S_IRUSR | S_IWUSR;
  const std::string descriptors = "/proc/self/fd/";
  int descriptor = -1;
  if (fs::exists(descriptors))
    descriptor = ::open(llvm::sys::path::parent_path(path).str().c_str(),
                        O_TMPFILE | O_WRONLY, ownerOnly);
  bool isUnnamed = descriptor >= 0;
  // Some file systems, such as NFS, have no unnamed files.
  if (!isUnnamed)
    descriptor = ::open(path.c_str(), O_CREAT | O_EXCL | O_WRONLY, ownerOnly);
  if (descriptor < 0)
    return llvm::errnoAsErrorCode();
  llvm::scope_exit close([&] { ::close(descriptor); });
  if (std::error_code code = writeLike(descriptor, text, original))
    return code;
  if (isUnnamed &&
      ::linkat(AT_FDCWD, (descriptors + std::to_string(descriptor)).c_str(),
               AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) != 0)
    return llvm::errnoAsErrorCode();
  return {};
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

llvm::Error SourceFile::replace(StringRef text, StringRef outcome) const {
  auto failure = [&](const std::string &reason) {
    return llvm::createStringError("'" + path + "' was not " + outcome + ": " +
                                   reason);
  };
  llvm::SmallString<256> target;
  std::error_code code = fs::real_path(path, target);
  // Check for write access, since a rename would replace even a read-only file.
  if (!code)
    code = fs::access(target, fs::AccessMode::Write);
  // `access` lets root write any file, so check the permission bits too.
  if (!code && (status.permissions() & fs::all_write) == fs::no_perms)
    code = std::make_error_code(std::errc::permission_denied);
  if (code)
    return failure(code.message());

  llvm::SmallString<256> temporary;
  // The folder is added afterwards, since `createUniquePath` would replace any
  // `%` in its name too.
  llvm::SmallString<32> name;
  fs::createUniquePath(".mlird-%%%%%%%%%%%%.tmp", name, /*MakeAbsolute=*/false);
  llvm::sys::path::append(temporary, llvm::sys::path::parent_path(target),
                          name);
  llvm::FileRemover remover(temporary);
  code = createLike(temporary.str().str(), text, status);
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
