// The number lists of StableHLO ops, wherever their syntax puts them.

#ifndef MLIRD_CHECKS_DIALECTS_STABLEHLO_LISTS_H
#define MLIRD_CHECKS_DIALECTS_STABLEHLO_LISTS_H

#include "checks/ops/NumberList.h"

namespace mlird::stablehlo {

/// An attribute under its own name or its keyword, also inside a convolution's
/// `window = {...}`.
NumberList attributeList(const OpContext &ctx, StringRef name);

/// A list in a record such as `#stablehlo.gather<...>`. Empty if it is left
/// out, and not known if the attribute is no record.
NumberList fieldList(const OpContext &ctx, StringRef attribute,
                     StringRef field);

/// The same for a field that is one number, which is 0 if it is left out.
NumberList fieldNumber(const OpContext &ctx, StringRef attribute,
                       StringRef field);

} // namespace mlird::stablehlo

#endif
