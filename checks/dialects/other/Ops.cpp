// The rows of dialects that need no table of their own. Each has its full name.

#include "checks/dialects/Rows.h"

namespace mlird {

namespace {

using enum OpKind;

constexpr OpModel ops[] = {
    // Triton.
    {.name = "tt.trans", .kind = Transpose, .axes = attribute("order")},
};

} // namespace

extern const DialectModel otherDialects = {.ops = ops};

} // namespace mlird
