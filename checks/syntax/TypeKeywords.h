// The words that start MLIR's builtin types.

#ifndef MLIRD_CHECKS_SYNTAX_TYPEKEYWORDS_H
#define MLIRD_CHECKS_SYNTAX_TYPEKEYWORDS_H

#include "checks/Llvm.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {

inline bool isShapedKeyword(StringRef word) {
  return word == "tensor" || word == "memref" || word == "vector";
}

inline bool isScalarKeyword(StringRef word) {
  static constexpr StringLiteral keywords[] = {
      "index", "none", "bf16", "tf32", "f16", "f32", "f64", "f80", "f128"};
  if (llvm::is_contained(keywords, word))
    return true;
  if (word.starts_with("f8E") || word.starts_with("f6E") ||
      word.starts_with("f4E"))
    return true;
  bool integer = word.consume_front("i") || word.consume_front("si") ||
                 word.consume_front("ui");
  return integer && !word.empty() && llvm::all_of(word, llvm::isDigit);
}

/// Whether the word takes a `<...>`.
inline bool isParametricKeyword(StringRef word) {
  return isShapedKeyword(word) || word == "complex" || word == "tuple";
}

} // namespace mlird

#endif
