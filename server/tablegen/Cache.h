// Files in the user's cache folder that belong to one project. The cache only
// saves time: an entry that is damaged, or that another build of mlird wrote,
// is a miss, and one that cannot be written is no error.

#ifndef MLIRD_SERVER_TABLEGEN_CACHE_H
#define MLIRD_SERVER_TABLEGEN_CACHE_H

#include "server/tablegen/Project.h"

#include "llvm/Support/MemoryBuffer.h"

namespace mlird::tablegen {

class Cache {
public:
  explicit Cache(const Project &project);
  ~Cache();
  Cache(const Cache &) = delete;
  Cache &operator=(const Cache &) = delete;

  struct Entry {
    std::shared_ptr<const void> storage;
    /// Empty for a miss.
    StringRef bytes;
  };

  Entry read(StringRef name) const;
  /// Readers see the old entry or the new one, never a mix.
  void write(StringRef name, StringRef bytes) const;

  /// Waits while another process fills the cache, and calls `tick` meanwhile.
  /// Others then wait until this object is destroyed.
  void lock(function_ref<void()> tick);

private:
  /// Empty if there is no cache.
  std::string stem;
  /// Identifies this build of mlird.
  uint64_t build;
  int lockFile = -1;
};

} // namespace mlird::tablegen

#endif
