// Answers `isa<Class>` for a class that is known only by its C++ name.

#ifndef MLIRD_CHECKS_DIALECTS_ODS_CLASSES_H
#define MLIRD_CHECKS_DIALECTS_ODS_CLASSES_H

#include "checks/dialects/ods/Dialect.h"

namespace mlird::ods {

/// What a C++ name means in the namespace of one dialect.
class CppClass {
public:
  CppClass(const Dialect &scope, StringRef name);

  /// Whether it is one of MLIR's builtin classes or interfaces of this sort.
  bool isBuiltin(Sort sort) const;
  /// Such as `IntegerAttr`. Empty unless the class is builtin.
  StringRef builtinName() const;
  /// Null unless the table defines the class.
  const ClassDef *definition() const { return defined; }

  // Whether the value is of this class. Nothing if only the C++ could tell.

  std::optional<bool> includes(mlir::Type type) const;
  std::optional<bool> includes(mlir::Attribute attribute) const;

  /// The type of a class without parameters. Null for any other class.
  mlir::Type onlyType() const;

private:
  struct Builtin;
  struct Subject;

  static const Builtin *findBuiltin(StringRef name);
  bool isNamed(StringRef fullName) const;
  std::optional<bool> includes(const Subject &subject) const;

  const Dialect &scope;
  StringRef name;
  const Builtin *builtin = nullptr;
  const ClassDef *defined = nullptr;
};

/// Whether `value` is a case of the enumeration, or a set of its bits.
bool isValueOf(const EnumDef &enumeration, int64_t value);

} // namespace mlird::ods

#endif
