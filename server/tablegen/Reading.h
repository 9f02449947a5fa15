// Reads all of a project's TableGen files into one table. A file that cannot be
// read costs only its own dialect.

#ifndef MLIRD_SERVER_TABLEGEN_READING_H
#define MLIRD_SERVER_TABLEGEN_READING_H

#include "server/tablegen/Parsing.h"

namespace mlird::tablegen {

/// By `Unit::hash`.
using ParsedUnits = std::map<uint64_t, Parsed>;

struct Reading {
  /// As `encode` gives it.
  std::string table;

  /// What went into the table.
  ParsedUnits units;
};

/// Parses only the units that are not among the `earlier` ones, and calls
/// `tick` after each.
Reading readProject(SourceTree &tree, ParsedUnits earlier, unsigned processes,
                    function_ref<void()> tick);

} // namespace mlird::tablegen

#endif
