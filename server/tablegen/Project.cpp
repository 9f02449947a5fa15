#include "server/tablegen/Project.h"

#include "checks/rules/UnknownName.h"
#include "server/Paths.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"

#include <nlohmann/json.hpp>

namespace mlird::tablegen {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
using llvm::createStringError;

/// A home folder, or the root, holds far more than one project.
bool isTooWide(StringRef folder) {
  llvm::SmallString<128> home;
  return !path::has_parent_path(folder) ||
         (path::home_directory(home) && folder == absolutePath(home));
}

} // namespace

llvm::Expected<Settings> parseSettings(const nlohmann::json &value) {
  if (value.is_boolean())
    return Settings{.isEnabled = value.get<bool>()};
  if (!value.is_object())
    return createStringError(
        R"(must be false or an object, as in {"includes": ["include"]})");
  Settings settings;
  for (const auto &[key, list] : value.items()) {
    if (key != "files" && key != "includes")
      return createStringError(unknownName("key", key, {"files", "includes"}));
    if (!list.is_array() ||
        !llvm::all_of(list, std::mem_fn(&nlohmann::json::is_string)))
      return createStringError("\"" + key + "\" must be a list of strings");
    list.get_to(key == "files" ? settings.files : settings.includes);
  }
  for (const std::string &pattern : settings.files)
    if (auto glob = llvm::GlobPattern::create(pattern); !glob)
      return createStringError("'" + pattern +
                               "': " + llvm::toString(glob.takeError()));
  return settings;
}

std::optional<Project> findProject(StringRef file, StringRef settingsFile,
                                   const Settings &settings,
                                   StringRef workspace) {
  if (!settings.isEnabled)
    return std::nullopt;
  if (StringRef folder = path::parent_path(settingsFile);
      !folder.empty() && (!isTooWide(folder) || settings != Settings()))
    return Project{folder.str(), settings};
  std::string whole = absolutePath(file);
  std::string opened = workspace.empty() ? "" : absolutePath(workspace);
  std::optional<Project> found;
  for (StringRef folder = path::parent_path(whole); !isTooWide(folder);
       folder = path::parent_path(folder)) {
    if (fs::exists(folder + "/.git"))
      return Project{folder.str(), settings};
    if (folder == opened)
      found = Project{opened, settings};
  }
  return found;
}

} // namespace mlird::tablegen
