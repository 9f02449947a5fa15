#include "server/tablegen/Stamp.h"

#include "llvm/Support/Chrono.h"
#include "llvm/Support/xxhash.h"

#include <array>

#include <sys/stat.h>

namespace mlird::tablegen {
namespace {

/// The clock of a file system moves in ticks, within which a second change
/// would not show.
constexpr std::chrono::milliseconds clockTick(20);

uint64_t stateOf(const std::string &path, bool mustHaveSettled) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0)
    return 0;
  // Use the time of the last status change, which unlike the time of
  // modification no program can set back.
  const timespec &changed = status.st_ctim;
  auto age = std::chrono::system_clock::now() -
             llvm::sys::toTimePoint(changed.tv_sec, changed.tv_nsec);
  if (mustHaveSettled && std::chrono::abs(age) < clockTick)
    return 1;
  std::array<int64_t, 4> facts{status.st_size,
                               static_cast<int64_t>(status.st_ino),
                               changed.tv_sec, changed.tv_nsec};
  return llvm::xxh3_64bits(
      {reinterpret_cast<const uint8_t *>(facts.data()), sizeof facts});
}

} // namespace

Stamp Stamp::take(std::string path) {
  uint64_t state = stateOf(path, /*mustHaveSettled=*/true);
  return {std::move(path), state};
}

bool Stamp::isCurrent() const {
  return state == stateOf(path, /*mustHaveSettled=*/false);
}

} // namespace mlird::tablegen
