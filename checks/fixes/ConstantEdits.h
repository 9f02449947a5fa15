// Changes a constant for some of its uses. Exporters keep one constant for each
// number, so uses that agree on a number may need different ones later.

#ifndef MLIRD_CHECKS_FIXES_CONSTANTEDITS_H
#define MLIRD_CHECKS_FIXES_CONSTANTEDITS_H

#include "checks/ops/OpContext.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringSet.h"

namespace mlird {

/// The op that gives the use its value, if that is a constant.
Piece *constantOf(const Use &use);
/// The number that a scalar or splat constant holds.
std::optional<double> splatValueOf(Piece &constant);

class ConstantEdits {
public:
  // The first wish of a use stands. Each fails if the constant's text does not
  // allow it.

  /// The use is to get these integers.
  bool setIntegers(const Use &use, ArrayRef<Number> values);
  /// The use is to get this number, in place of a splat's.
  bool setSplat(const Use &use, double value);
  bool has(const Use &use) const { return wished.contains(&use); }

  /// Adds to `edits`, which may already change the constants' types. A constant
  /// is copied for the uses that want another value than the rest.
  void finish(std::vector<Edit> &edits) const;

private:
  struct Version {
    std::vector<Edit> edits;
    SmallVector<const Use *> uses;
  };

  void wish(const Use &use, std::vector<Edit> edits);

  llvm::MapVector<const Definition *, SmallVector<Version, 1>> versions;
  llvm::DenseSet<const Use *> wished;
};

} // namespace mlird

#endif
