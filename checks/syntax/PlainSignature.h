// Most tokens of a model are in the types at the end of its statements. The
// scanner passes over those in one step, where they can hide nothing.

#ifndef MLIRD_CHECKS_SYNTAX_PLAINSIGNATURE_H
#define MLIRD_CHECKS_SYNTAX_PLAINSIGNATURE_H

#include "checks/Llvm.h"

namespace mlird {

/// `text` follows a `:`. Returns its longest start that ends with a `>` outside
/// parentheses, and holds only types such as `tensor<2x?xf32>` and
/// `!tosa.shape<4>`, with blanks, commas, arrows and paired parentheses.
StringRef takePlainSignature(StringRef text);

} // namespace mlird

#endif
