// Messages about a name that is not one of those allowed.

#ifndef MLIRD_CHECKS_RULES_UNKNOWNNAME_H
#define MLIRD_CHECKS_RULES_UNKNOWNNAME_H

#include "checks/Llvm.h"

#include <string>

namespace mlird {

/// `unknown key 'rule'; did you mean 'rules'?`, with the nearest of `known`.
std::string unknownName(StringRef kind, StringRef name,
                        ArrayRef<StringRef> known);

std::string unknownRule(StringRef name);

} // namespace mlird

#endif
