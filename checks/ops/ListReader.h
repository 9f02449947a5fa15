// Makes the lists of an op from the sources that its row names.

#ifndef MLIRD_CHECKS_OPS_LISTREADER_H
#define MLIRD_CHECKS_OPS_LISTREADER_H

#include "checks/ops/NumberList.h"

namespace mlird {

/// Whether a list holds only what the op itself states, or the facts too.
enum class Knowledge : uint8_t { Written, Inferred };

class ListReader {
public:
  explicit ListReader(const OpContext &ctx,
                      Knowledge knowledge = Knowledge::Inferred)
      : ctx(ctx), knowledge(knowledge) {}

  /// Mixed lists must be read in the order of their operands.
  NumberList read(const ListSource &source);
  /// The op's `axes` or `lastAxis`, which name some of `rank` dimensions.
  NumberList readAxes(const ListSource &source, Number rank);
  /// Whether the op had every list that was read and is not optional. If not,
  /// the op has no view, and the verifier is left to say what it lacks.
  bool foundAll() const { return !lacksList; }

private:
  NumberList find(const ListSource &source);

  const OpContext &ctx;
  Knowledge knowledge;
  unsigned nextMixedOperand = 0;
  bool lacksList = false;
};

/// One list, with the facts.
NumberList readList(const OpContext &ctx, const ListSource &source);

} // namespace mlird

#endif
