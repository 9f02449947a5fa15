// What is known of a value beyond its written type.

#ifndef MLIRD_CHECKS_BASE_FACT_H
#define MLIRD_CHECKS_BASE_FACT_H

#include "checks/base/Size.h"

namespace mlird {

/// Constants with more elements than this carry no `elements`.
constexpr int64_t maxKnownElements = 64;

struct Fact {
  /// Set only where it says more than the type does, if only by a symbol.
  std::optional<Shape> shape;
  /// The elements of a small integer tensor, shape or scalar, in row-major
  /// order.
  std::optional<Shape> elements;

  bool empty() const { return !shape && !elements; }
  bool hasSymbols() const {
    return (shape && anySymbolic(*shape)) ||
           (elements && anySymbolic(*elements));
  }
  /// Puts `change` of each size and element in its place.
  void transform(function_ref<Size(Size)> change) {
    for (std::optional<Shape> *sizes : {&shape, &elements})
      if (*sizes)
        for (Size &size : **sizes)
          size = change(size);
  }
  bool operator==(const Fact &) const = default;
};

} // namespace mlird

#endif
