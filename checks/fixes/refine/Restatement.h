// Writes new numbers into the lists of one op, once its sizes are settled.

#ifndef MLIRD_CHECKS_FIXES_REFINE_RESTATEMENT_H
#define MLIRD_CHECKS_FIXES_REFINE_RESTATEMENT_H

#include "checks/fixes/refine/Model.h"

namespace mlird {

struct Restatement {
  Model &model;
  StepId id;
  const OpContext &ctx;
  std::vector<Edit> &edits;
  ConstantEdits &constants;

  const Step &step() const { return model.steps[id]; }
  /// An unknown value keeps its entry. So does one that the model computes,
  /// which follows by itself.
  void set(const NumberList &list, ArrayRef<Number> values) const;
  /// Gives a list the sizes of a value, where they change. An operand in a list
  /// such as `[%n, 4]` gives way to a number if the type has one now.
  void setSizes(const NumberList &list,
                ArrayRef<std::optional<SizeId>> sizes) const;
};

} // namespace mlird

#endif
