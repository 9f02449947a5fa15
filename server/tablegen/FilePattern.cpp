#include "server/tablegen/FilePattern.h"

#include "server/Paths.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"

namespace mlird::tablegen {
namespace {

namespace fs = llvm::sys::fs;

/// The language server waits for the search.
constexpr size_t maxEntries = 50'000;

} // namespace

bool isTableGenName(StringRef name) {
  return name.ends_with(".td") || name.ends_with(".td.inc");
}

FilePattern::FilePattern(StringRef pattern, StringRef root)
    : whole(absolutePath(pattern, root)) {}

std::string FilePattern::folder() const {
  StringRef fixed = StringRef(whole).substr(0, whole.find_first_of("*?["));
  return fixed.rsplit('/').first.str();
}

bool FilePattern::matches(StringRef file) const {
  auto glob = llvm::expectedToOptional(llvm::GlobPattern::create(whole));
  return glob && glob->match(file);
}

bool FilePattern::matchesNothing(function_ref<void(StringRef)> enter) const {
  enter(folder());
  size_t entries = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder(), error,
                                              /*follow_symlinks=*/false);
       entry != fs::recursive_directory_iterator(); entry.increment(error)) {
    const std::string &file = entry->path();
    if (++entries > maxEntries || (isTableGenName(file) && matches(file)))
      return false;
    if (llvm::sys::path::filename(file).starts_with("."))
      entry.no_push();
    else if (entry->type() == fs::file_type::directory_file)
      enter(file);
  }
  return true;
}

} // namespace mlird::tablegen
