// `.mlird.json`: a project's settings.

#ifndef MLIRD_SERVER_CONFIGURATION_H
#define MLIRD_SERVER_CONFIGURATION_H

#include "checks/CheckOptions.h"
#include "server/tablegen/Project.h"

#include "llvm/ADT/StringMap.h"

#include <memory>

namespace mlird {

constexpr StringLiteral configurationFileName = ".mlird.json";

struct Configuration {
  /// A file that was read, with a stamp that changes whenever the file does.
  struct Source {
    std::string path;
    std::string stamp;
  };

  /// Absolute. Empty if there is no file, so that the defaults apply.
  std::string path;
  /// If not empty, what is wrong with the file, in one line that does not name
  /// it. Every setting then has its default.
  std::string error;
  /// Only what the file has a key for is set.
  CheckOptions options;
  /// The paths of the files in `options.irdl`, as the settings write them.
  std::vector<std::string> irdlNames;
  /// Globs, matched against paths relative to the file's folder.
  std::vector<std::string> excludePatterns;
  tablegen::Settings tablegen;
  /// How the names of the files end that a folder walk reads.
  std::vector<std::string> extensions{".mlir", ".mlirbc", ".ttir", ".ttgir"};
  /// The files that the settings were read from: `.mlird.json` and those that
  /// it names.
  std::vector<Source> sources;

  /// `base` with these settings added. A TOSA target in `base` wins.
  CheckOptions applyTo(CheckOptions base) const;
  /// Whether the file or folder, or a folder above it, is excluded.
  bool excludes(StringRef file) const;
  /// The default settings, in place of these, because of `reason`.
  Configuration withError(const llvm::Twine &reason) const;
};

/// Reads the settings without running MLIR, so their IRDL files may still be
/// wrong. An `IrdlTrial` finds that out.
Configuration readConfiguration(StringRef file);

/// Reads the settings and waits for their `IrdlTrial`. The trial forks, so
/// start no thread before calling this.
Configuration loadConfiguration(StringRef file);

/// Finds the nearest `.mlird.json` in or above a folder. Not thread-safe.
class ConfigurationFinder {
public:
  using Loader = Configuration (*)(StringRef file);
  explicit ConfigurationFinder(Loader load = loadConfiguration) : load(load) {}

  /// Never null. Each call looks at the disk again, with a few `stat`s, and
  /// gives the same pointer for as long as the settings' files are unchanged.
  std::shared_ptr<const Configuration> forFolder(StringRef folder);
  std::shared_ptr<const Configuration> forFile(StringRef file);
  /// The configuration that excludes the file or folder, or a folder above it.
  /// It need not be the nearest one. Null if none excludes it.
  std::shared_ptr<const Configuration> excluding(StringRef name);
  /// Like `forFolder`, for a settings file that is named, not found.
  std::shared_ptr<const Configuration> at(StringRef file);

private:
  Loader load;
  llvm::StringMap<std::shared_ptr<const Configuration>> loaded;
};

} // namespace mlird

#endif
