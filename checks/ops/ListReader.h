// Reads an op's lists of numbers from the places that its OpModel names.

#ifndef MLIRD_CHECKS_OPS_LISTREADER_H
#define MLIRD_CHECKS_OPS_LISTREADER_H

#include "checks/ops/NumberList.h"

namespace mlird {

/// Whether a list holds only the numbers that the op itself writes, or also
/// those that shape and constant propagation (flow/) has inferred.
enum class Knowledge : uint8_t { Written, Inferred };

class ListReader {
public:
  explicit ListReader(const OpContext &ctx,
                      Knowledge knowledge = Knowledge::Inferred)
      : ctx(ctx), knowledge(knowledge) {}

  /// Mixed lists must be read in the order of their operands.
  NumberList read(const ListSource &source);
  /// Reads axes of a value of `rank`. Negative ones count from the end, if the
  /// op allows that.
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

/// Reads one list, including inferred numbers.
NumberList readList(const OpContext &ctx, const ListSource &source);

} // namespace mlird

#endif
