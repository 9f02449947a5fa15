// Finds a project's TableGen files, and which file each `include` means. It
// looks at their text only, and leaves the language to TableGen's parser.

#ifndef MLIRD_SERVER_TABLEGEN_SOURCETREE_H
#define MLIRD_SERVER_TABLEGEN_SOURCETREE_H

#include "server/tablegen/Project.h"
#include "server/tablegen/Stamp.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"

#include <map>

namespace mlird::tablegen {

/// The prefix of the paths of the files that are embedded in mlird.
constexpr StringLiteral embeddedFolder = "<mlird>/";

struct Source {
  std::string path;
  /// Followed by a null.
  StringRef text;
  uint64_t hash = 0;
  /// As they are written.
  std::vector<StringRef> includes;
  std::unique_ptr<llvm::MemoryBuffer> buffer;

  bool isEmbedded() const {
    return StringRef(path).starts_with(embeddedFolder);
  }
};

/// A file, with all that TableGen may open while it parses it.
struct Unit {
  const Source *main = nullptr;
  /// By the names under which they are included.
  std::map<StringRef, const Source *> included;
  /// A fault is to be worked around, so that the rest can be read.
  bool mayMend = false;

  /// Equal for units that TableGen would read alike.
  uint64_t hash() const;
};

class SourceTree {
public:
  /// Calls `tick` now and then while it searches.
  SourceTree(const Project &project, function_ref<void()> tick);

  const std::string &root() const { return project.root; }
  /// False for a small tree without TableGen files.
  bool isWorthCaching() const;
  /// The files that may define dialects, and that no other one includes.
  std::vector<const Source *> mainFiles();
  /// The project's own files that `source` includes itself.
  std::vector<const Source *> includedBy(const Source &source);
  /// The C++ files that are likely to set a dialect up: those named like a
  /// TableGen file, or with "Dialect" in their name.
  std::vector<const Source *> dialectImplementations();
  /// With `preferEmbedded`, mlird's copy of MLIR's files goes before the
  /// project's.
  Unit unitOf(const Source &main, bool preferEmbedded);

  /// Every file and folder that the answers so far depend on.
  const std::vector<Stamp> &stamps() const { return looked; }

private:
  void search(const std::string &folder, unsigned depth,
              function_ref<void()> tick);
  void readCompileCommands(const std::string &file);
  /// Null if it is no readable file.
  const Source *open(const std::string &path);
  const Source *openEmbedded(StringRef name);
  const Source *findInTree(StringRef name, const Source &includer);
  const Source *resolve(StringRef name, const Source &includer,
                        bool preferEmbedded);
  bool isWanted(StringRef file) const;

  const Project &project;
  llvm::StringMap<StringRef> embedded;
  std::vector<std::string> includeFolders;
  /// Every TableGen file in the tree, by its last component.
  llvm::StringMap<std::vector<std::string>> pathsByName;
  std::vector<std::string> cppPaths;
  llvm::StringMap<std::unique_ptr<Source>> sources;
  std::vector<Stamp> looked;
  size_t foldersLeft;
};

} // namespace mlird::tablegen

#endif
