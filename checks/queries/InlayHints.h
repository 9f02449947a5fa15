// Numbers that the text implies but does not show.

#ifndef MLIRD_CHECKS_QUERIES_INLAYHINTS_H
#define MLIRD_CHECKS_QUERIES_INLAYHINTS_H

#include "checks/syntax/Edit.h"

#include <vector>

namespace mlird {

class Analysis;

struct InlayHint {
  enum Kind : uint8_t {
    AxisOrder,       ///< The source axis behind each result axis.
    InferredSize,    ///< What a `-1` stands for.
    ConstantOperand, ///< The values of a shape operand.
    RefinedType,     ///< What a `?` or `*` is known to be.
  };

  Kind kind;
  uint32_t offset;
  std::string label;
};

/// The hints within `range`, in text order. Returns none if `goesOn` becomes
/// false.
std::vector<InlayHint> inlayHints(Analysis &analysis, Range range,
                                  function_ref<bool(InlayHint::Kind)> isWanted,
                                  function_ref<bool()> goesOn);

} // namespace mlird

#endif
