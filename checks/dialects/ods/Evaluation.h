// Evaluates the C++ of constraints on MLIR's types and attributes. Each answer
// may be "unknown", and only a sure "no" is a fault.

#ifndef MLIRD_CHECKS_DIALECTS_ODS_EVALUATION_H
#define MLIRD_CHECKS_DIALECTS_ODS_EVALUATION_H

#include "checks/dialects/ods/Dialect.h"

#include <variant>

namespace mlird::ods {

/// The value of an expression: unknown, a number or truth value, a type, an
/// attribute or a list. An operand or a result is represented by its type.
struct Datum : std::variant<std::monostate, int64_t, mlir::Type,
                            mlir::Attribute, std::vector<Datum>> {
  using List = std::vector<Datum>;
  using variant::variant;

  /// Null if it is something else.
  template <typename Kind>
  const Kind *as() const {
    return std::get_if<Kind>(this);
  }
  std::optional<bool> truth() const;

  static Datum ofTypes(mlir::TypeRange types);
};

/// Gives the value of a name such as `$_self` or `$lhs`.
using Bindings = function_ref<Datum(StringRef name)>;

/// `code` is a text of the table of `dialect`. `op` is what `$_op` stands for.
Datum evaluate(const Dialect &dialect, StringRef code, Bindings bindings,
               mlir::Operation *op = nullptr);
Datum evaluateOn(const Dialect &dialect, StringRef code, const Datum &self);

bool violates(const Dialect &dialect, const Constraint &constraint,
              mlir::Type type);
bool violates(const Dialect &dialect, const Constraint &constraint,
              mlir::Attribute attribute);

/// The type that the constraint builds. Null if it builds none, or if only the
/// C++ could.
mlir::Type builtType(const Dialect &dialect, const Constraint &constraint);

} // namespace mlird::ods

#endif
