// The dimensions of a model, and how a new size spreads among them. Dimensions
// that must be equal form a class. Relations, such as a sum or a window, carry
// a change from class to class: forward in the order of the ops first, and
// backward only where that leaves a class undecided. What nothing reaches keeps
// its size.

#ifndef MLIRD_CHECKS_FIXES_REFINE_SIZEGRAPH_H
#define MLIRD_CHECKS_FIXES_REFINE_SIZEGRAPH_H

#include "checks/base/Number.h"

#include <functional>
#include <set>
#include <vector>

namespace mlird {

/// A dimension of a value.
using SizeId = uint32_t;
/// An op, by its place in the order in which the model runs.
using StepId = uint32_t;

/// One of the sizes whose product a merged dimension is.
struct Factor {
  int64_t before = 1;
  int64_t after = 1;
};

/// Two dimensions that must be equal, and cannot be.
struct Contradiction {
  StepId step = 0;
  SizeId left = 0;
  SizeId right = 0;
  int64_t leftSize = 0;
  int64_t rightSize = 0;
};

enum class Direction : uint8_t { Forward, Backward };

class SizeGraph {
public:
  SizeId add(Number size);

  void tie(SizeId left, SizeId right, StepId step);
  /// Ties them later, in `solve`, unless one must keep its size.
  void tieIfFree(SizeId left, SizeId right, StepId step);
  /// `carry` runs forward when an input changes, and backward when an output
  /// does. Relations must be added in the order of their ops.
  void relate(ArrayRef<SizeId> inputs, ArrayRef<SizeId> outputs,
              std::function<void(Direction)> carry);

  /// Does nothing for an unknown size.
  void require(SizeId id, Number size, StepId step);
  /// Runs the relations until nothing changes. No tie may be added afterwards.
  void solve();

  Number before(SizeId id) const { return written[id]; }
  Number after(SizeId id) const;
  bool isDecided(SizeId id) const;
  /// The same for all dimensions of one class.
  SizeId leaderOf(SizeId id) const;
  /// Whether one number has become another.
  bool changes(SizeId id) const { return conflict(before(id), after(id)); }
  /// What a merged dimension is made of; else just itself. Its size is written.
  SmallVector<Factor, 2> factorsOf(SizeId id) const;
  void setFactors(SizeId id, ArrayRef<Factor> factors);

  /// The first op at which two different sizes meet, if there is one.
  std::optional<Contradiction> findContradiction() const;

private:
  struct Tie {
    SizeId left;
    SizeId right;
    StepId step;
  };
  struct Demand {
    SizeId id;
    int64_t size;
    StepId step;
  };
  struct Class {
    Number size;
    SmallVector<Factor, 0> factors;
    /// The relations that it is an input of, and an output of.
    SmallVector<uint32_t, 0> readers;
    SmallVector<uint32_t, 0> writers;
  };
  struct Relation {
    SmallVector<SizeId, 2> inputs;
    SmallVector<SizeId, 2> outputs;
    std::function<void(Direction)> carry;
  };

  Class &classOf(SizeId id) const;
  void start();
  void wake(SizeId id);

  std::vector<Number> written;
  mutable std::vector<SizeId> parents;
  mutable std::vector<Class> classes;
  std::vector<Tie> ties;
  std::vector<Tie> looseTies;
  std::vector<Demand> demands;
  std::vector<Relation> relations;
  std::set<uint32_t> forward;
  std::set<uint32_t, std::greater<>> backward;
  bool hasStarted = false;
  bool isContradicted = false;
};

} // namespace mlird

#endif
