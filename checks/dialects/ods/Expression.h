// The C++ expressions that TableGen's constraints are built from, as a tree.
// Only the idioms of MLIR's own constraint classes are understood. Anything
// else makes the innermost parenthesised expression around it Unknown.

#ifndef MLIRD_CHECKS_DIALECTS_ODS_EXPRESSION_H
#define MLIRD_CHECKS_DIALECTS_ODS_EXPRESSION_H

#include "checks/Llvm.h"

#include <vector>

namespace mlird::ods {

struct Expression {
  enum Kind : uint8_t {
    Unknown,
    Number,
    /// `text` is what stands between the quotes.
    String,
    /// `$_self`, `$lhs`, `true`, or the parameter of a lambda.
    Name,
    /// `text<classes>(operands)`
    Call,
    /// `operands[0].text<classes>(the other operands)`
    Method,
    /// `[](Type text) { return operands[0]; }`
    Lambda,
    /// The lambda `operands[0]`, called with `operands[1]`.
    Apply,
    /// `{operands}`
    List,
    Not,
    /// `operands[0] text operands[1]`. For `&&` and `||` there may be more.
    Binary,
  };

  Kind kind = Unknown;
  StringRef text;
  /// The template arguments, as written.
  StringRef classes;
  int64_t number = 0;
  std::vector<Expression> operands;
};

/// The tree refers to `code`.
Expression parseExpression(StringRef code);

} // namespace mlird::ods

#endif
