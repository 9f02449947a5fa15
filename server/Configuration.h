// `.mlird.json`: a project's settings.

#ifndef MLIRD_SERVER_CONFIGURATION_H
#define MLIRD_SERVER_CONFIGURATION_H

#include "checks/CheckOptions.h"

#include "llvm/ADT/StringMap.h"

#include <memory>

namespace mlird {

constexpr StringLiteral configurationFileName = ".mlird.json";

struct Configuration {
  /// A file, and how it was just before it was read.
  struct Source {
    std::string path;
    std::string stamp;
  };

  /// Absolute. Empty where there is no file, and all has its default.
  std::string path;
  /// If not empty: one line that names the file and what is wrong with it. All
  /// else then has its default.
  std::string error;
  /// Only `severities`, `tosaTarget` and `irdl` are set.
  CheckOptions options;
  /// Globs, matched against paths relative to the file's folder.
  std::vector<std::string> excludePatterns;
  /// The files that it was read from, itself included.
  std::vector<Source> sources;

  /// `base` with these settings added. A TOSA target in `base` wins.
  CheckOptions applyTo(CheckOptions base) const;
  /// Whether the file or folder, or a folder above it, is excluded.
  bool excludes(StringRef file) const;
};

/// IRDL files are tried in a forked worker, so start no thread before this.
Configuration loadConfiguration(StringRef file);

/// Finds the nearest `.mlird.json` in or above a folder. Not thread-safe.
class ConfigurationFinder {
public:
  /// Never null. Each call looks at the disk again, with a few `stat`s, and
  /// gives the same pointer for as long as the settings' files are unchanged.
  std::shared_ptr<const Configuration> forFolder(StringRef folder);
  std::shared_ptr<const Configuration> forFile(StringRef file);
  /// The settings that keep a walk from above away from the file or folder,
  /// even if nearer ones hide them. Null if there are none.
  std::shared_ptr<const Configuration> excluding(StringRef name);
  /// Like `forFolder`, for a settings file that is named, not found.
  std::shared_ptr<const Configuration> at(StringRef file);

private:
  llvm::StringMap<std::shared_ptr<const Configuration>> loaded;
};

} // namespace mlird

#endif
