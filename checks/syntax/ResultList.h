// Writes the types that follow the arrow of a signature.

#ifndef MLIRD_CHECKS_SYNTAX_RESULTLIST_H
#define MLIRD_CHECKS_SYNTAX_RESULTLIST_H

#include "checks/Llvm.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {

/// `f32` or `(f32, index)`, or `none` if there is no type.
inline std::string spellResults(ArrayRef<std::string> types,
                                StringRef none = "()") {
  if (types.empty())
    return none.str();
  // A function type needs parentheses even when it is alone.
  return types.size() == 1 && !types.front().starts_with('(')
             ? types.front()
             : "(" + llvm::join(types, ", ") + ")";
}

} // namespace mlird

#endif
