// The project that a file belongs to, and what its settings say of TableGen.

#ifndef MLIRD_SERVER_TABLEGEN_PROJECT_H
#define MLIRD_SERVER_TABLEGEN_PROJECT_H

#include "checks/Llvm.h"

#include "llvm/Support/Error.h"

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>
#include <vector>

namespace mlird::tablegen {

/// The key `tablegen` of `.mlird.json`. Paths are relative to that file.
struct Settings {
  bool isEnabled = true;
  /// Globs of the files to read. If there are none, the project is searched.
  std::vector<std::string> files;
  /// Folders in which `include` looks first.
  std::vector<std::string> includes;

  auto operator<=>(const Settings &) const = default;
};

llvm::Expected<Settings> parseSettings(const nlohmann::json &value);

struct Project {
  /// Absolute.
  std::string root;
  Settings settings;

  auto operator<=>(const Project &) const = default;
};

/// The folder of `settingsFile` if that is not empty, else the nearest with a
/// `.git` above `file`, else `workspace` if the file lies in it. Nothing if
/// there is none, or if TableGen is turned off.
std::optional<Project> findProject(StringRef file, StringRef settingsFile,
                                   const Settings &settings,
                                   StringRef workspace);

} // namespace mlird::tablegen

#endif
