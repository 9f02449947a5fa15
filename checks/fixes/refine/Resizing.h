// Carries new sizes for a function's arguments through the model, by editing
// tokens. Nothing here is checked: the caller checks the edited text.
//
//     unfold    Model.h        an instance for each call
//     relate    Relations.h    what each op ties together or computes
//     solve     SizeGraph.h    the written sizes that change
//     evaluate  Evaluation.h   the `?` sizes
//     lay out   Layouts.h      the strides of memrefs
//     doubt     KeptSizes.h, DroppedBatch.h   what the text leaves open
//     rewrite   Rewriting.h    types, lists, constants and copies of callees

#ifndef MLIRD_CHECKS_FIXES_REFINE_RESIZING_H
#define MLIRD_CHECKS_FIXES_REFINE_RESIZING_H

#include "checks/fixes/DerivedConstants.h"

namespace mlird {

struct ResizedArgument {
  unsigned number = 0;
  /// The type that the function's body gives it.
  mlir::Type before;
  /// Of its rank, if it has one. An unknown size stays as it is.
  Numbers after;
};

struct Resizing {
  /// Sorted. Empty if there is a failure.
  std::vector<Edit> edits;
  /// The first op that cannot take the sizes, if that shows without a check.
  std::optional<Doubt> failure;
  /// Constants that may be derived from a size which has changed.
  std::vector<Doubt> constants;
  /// Ops whose new numbers are a guess.
  std::vector<Doubt> guesses;
};

/// `function` has a body.
Resizing resizeArguments(Piece &function, ArrayRef<ResizedArgument> arguments);

} // namespace mlird

#endif
