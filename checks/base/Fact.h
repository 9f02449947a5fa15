// What is known of a value beyond its written type.

#ifndef MLIRD_CHECKS_BASE_FACT_H
#define MLIRD_CHECKS_BASE_FACT_H

#include "checks/base/Size.h"

namespace mlird {

/// Constants with more elements than this carry no `elements`.
constexpr int64_t maxKnownElements = 64;

struct Fact {
  /// Set only where it says more than the type does.
  std::optional<Shape> shape;
  /// Of a small integer tensor, shape or scalar, in row-major order.
  std::optional<Numbers> elements;

  bool empty() const { return !shape && !elements; }
  bool operator==(const Fact &) const = default;
};

} // namespace mlird

#endif
