// A project's dialects, from the cache or else from its TableGen files.

#ifndef MLIRD_SERVER_TABLEGEN_PROJECTDIALECTS_H
#define MLIRD_SERVER_TABLEGEN_PROJECTDIALECTS_H

#include "checks/CheckOptions.h"
#include "server/tablegen/Reading.h"

namespace mlird::tablegen {

class ProjectDialects {
public:
  /// Unless the cache is current, this forks workers, so no other thread may be
  /// running. Meanwhile it takes steps under `watch`, to show its own
  /// supervisor that the job is not hung.
  static ProjectDialects load(const Project &project, unsigned processes,
                              Watch &watch);

  /// For a worker to hand the dialects to its supervisor.
  StringRef bytes() const { return whole; }
  static ProjectDialects fromBytes(std::string bytes);

  /// Whether no file or folder that they were read from has changed.
  bool isCurrent() const;
  bool hasSameTable(const ProjectDialects &other) const {
    return encodedTable == other.encodedTable;
  }
  /// Null if the project has no dialect.
  std::shared_ptr<const ods::Table> decodeTable() const;

private:
  ProjectDialects(std::shared_ptr<const void> storage, StringRef bytes);

  std::shared_ptr<const void> storage;
  StringRef whole;
  StringRef encodedTable;
  StringRef encodedStamps;
};

/// Loads each project's dialects once, for a command that checks files.
class DialectFinder {
public:
  /// Null if there is no project, or if it has no dialect.
  std::shared_ptr<const ods::Table> find(const std::optional<Project> &project,
                                         unsigned processes, Watch &watch);

private:
  std::map<Project, std::shared_ptr<const ods::Table>> loaded;
};

} // namespace mlird::tablegen

#endif
