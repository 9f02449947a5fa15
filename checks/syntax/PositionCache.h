// Lines and columns for many offsets of one text. `Outline::positionOf` counts
// from the start of the line each time, which takes quadratic time where a
// whole file is one line.

#ifndef MLIRD_CHECKS_SYNTAX_POSITIONCACHE_H
#define MLIRD_CHECKS_SYNTAX_POSITIONCACHE_H

#include "checks/syntax/Position.h"

#include <map>

namespace mlird {

class Outline;

class PositionCache {
public:
  /// The outline's text must not change while the cache is used.
  PositionCache(const Outline &outline, ColumnUnit unit)
      : outline(outline), unit(unit) {}

  Position positionOf(uint32_t offset);

private:
  const Outline &outline;
  ColumnUnit unit;
  /// Known positions, by offset, from which counting can resume.
  std::map<uint32_t, Position> marks = {{0, {}}};
};

} // namespace mlird

#endif
