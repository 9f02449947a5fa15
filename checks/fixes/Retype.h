// Gives a value another type, and carries that through the text. Nothing here
// is checked: the report tries each fix.

#ifndef MLIRD_CHECKS_FIXES_RETYPE_H
#define MLIRD_CHECKS_FIXES_RETYPE_H

#include "checks/ops/OpContext.h"

namespace mlird {

struct Retyping {
  /// Sorted. Empty if nothing differs.
  std::vector<Edit> edits;
  /// How many written types the edits change, which is the evidence against the
  /// new type.
  unsigned places = 0;
  /// The fix may pass the check, though the program now means something else:
  /// the types reach an op that mlird cannot check, resize a constant's data,
  /// or make a reshape stand in for a transpose.
  bool risky = false;
  /// The constants that equal a size which changes, and that stay as they are.
  std::vector<std::string> doubtedConstants;

  /// What a fix's title ends with, if there are such constants.
  std::string caveat() const;
};

struct NewType {
  mlir::Value value;
  mlir::Type type;
};

/// Gives each value its new type where it is defined and wherever it is used,
/// and propagates that: to the results that follow from it, through `return` to
/// the signature, and from there to calls. Uses that have the new type already
/// stay as they are. Nothing if a type that must change cannot be found. Stops
/// early once `limit` places have changed.
std::optional<Retyping> retype(const Part &part, ArrayRef<NewType> changes,
                               unsigned limit = UINT_MAX);

/// The same for one value. Given the value's present type, this corrects the
/// uses that disagree with it. Empty if it cannot be done.
std::vector<Edit> retypeValue(const Definition &definition, unsigned number,
                              mlir::Type type);

/// Changes the type that one use writes, without propagating it.
std::vector<Edit> retypeUse(const Use &use, mlir::Type type);

/// The type that most uses give a result of the op of `ctx`, if that is not the
/// written one; else null.
mlir::Type typeWantedByUses(const OpContext &ctx, unsigned result = 0);

} // namespace mlird

#endif
