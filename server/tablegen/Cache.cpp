#include "server/tablegen/Cache.h"

#include "server/tablegen/Stamp.h"
#include "server/worker/Wire.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

namespace mlird::tablegen {
namespace {

namespace fs = llvm::sys::fs;

/// How long to wait for the lock, whose holder may have been suspended.
constexpr int maxSecondsWaited = 60;

std::string stemFor(const Project &project) {
  llvm::SmallString<256> stem;
  if (!llvm::sys::path::cache_directory(stem))
    return {};
  std::string identity = project.root + "\n" +
                         llvm::join(project.settings.files, ";") + "\n" +
                         llvm::join(project.settings.includes, ";");
  // LLVM prunes only the files with this prefix.
  llvm::sys::path::append(
      stem, "mlird", "tablegen",
      "llvmcache-" + llvm::utohexstr(llvm::xxh3_64bits(identity)) + ".");
  return stem.str().str();
}

} // namespace

Cache::Cache(const Project &project)
    : build(Stamp::take("/proc/self/exe").state) {
  // Without /proc, an entry of another build could not be told apart.
  if (build != 0)
    stem = stemFor(project);
}

Cache::~Cache() {
  if (lockFile >= 0)
    std::ignore = llvm::sys::Process::SafelyCloseFileDescriptor(lockFile);
}

Cache::Entry Cache::read(StringRef name) const {
  if (stem.empty())
    return {};
  auto buffer = llvm::MemoryBuffer::getFile(stem + name, /*IsText=*/false,
                                            /*RequiresNullTerminator=*/false);
  if (!buffer)
    return {};
  WireReader reader{(*buffer)->getBuffer()};
  if (reader.number() != build)
    return {};
  uint64_t checksum = reader.number();
  if (checksum != llvm::xxh3_64bits(reader.bytes))
    return {};
  return {std::move(*buffer), reader.bytes};
}

void Cache::write(StringRef name, StringRef bytes) const {
  if (lockFile < 0)
    return;
  WireWriter header;
  header.number(build);
  header.number(llvm::xxh3_64bits(bytes));
  llvm::consumeError(
      llvm::writeToOutput(stem + name.str(), [&](llvm::raw_ostream &out) {
        out << header.bytes << bytes;
        out.flush();
        // A stream that is destroyed with an error ends the program.
        auto &file = static_cast<llvm::raw_fd_ostream &>(out);
        std::error_code error = file.error();
        file.clear_error();
        return llvm::errorCodeToError(error);
      }));
}

void Cache::lock(function_ref<void()> tick) {
  if (stem.empty() ||
      fs::create_directories(llvm::sys::path::parent_path(stem)) ||
      fs::openFileForWrite(stem + "lock", lockFile)) {
    lockFile = -1;
    return;
  }
  // Removes what has not been read for a week.
  llvm::pruneCache(llvm::sys::path::parent_path(stem), {});
  for (int waited = 0; waited < maxSecondsWaited &&
                       fs::tryLockFile(lockFile, std::chrono::seconds(1)) ==
                           std::errc::no_lock_available;
       ++waited)
    tick();
}

} // namespace mlird::tablegen
