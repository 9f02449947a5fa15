// Reads the attributes and types of StableHLO ops, whatever form or age of
// syntax they were written in.
//
// The ops are unregistered, and their attributes have the names of the generic
// form. The structure rules run first, so other rules may rely on what
// OpSpecs.cpp says of an op: the number, ranks and kinds of element of its
// operands and results, and its attributes. Tensors may still be unranked, as
// older releases allowed.

#ifndef MLIRD_CHECKS_DIALECTS_STABLEHLO_ATTRIBUTES_H
#define MLIRD_CHECKS_DIALECTS_STABLEHLO_ATTRIBUTES_H

#include "checks/base/Fact.h"

#include "mlir/IR/BuiltinAttributes.h"

namespace mlird::stablehlo {

/// `pad` for `stablehlo.pad` and `mhlo.pad`; empty for other dialects.
StringRef mnemonicOf(StringRef opName);

/// What the custom form calls an attribute: `dims` for the `permutation` of
/// `stablehlo.transpose`. The name itself if there is no other.
StringRef keywordOf(StringRef opName, StringRef attributeName);

/// The entries of `array<i64: ...>`, or of the older `dense<...>` in row-major
/// order. Nothing for any other attribute, null included.
std::optional<SmallVector<int64_t>> integersOf(mlir::Attribute attribute);

/// The value of an integer attribute. Nothing for a boolean, for any other
/// attribute, or if it does not fit in 64 bits.
Number integerOf(mlir::Attribute attribute);

/// The bound of each dimension of a tensor with `#stablehlo.bounds`. Empty for
/// a type without them.
Numbers boundsOf(mlir::Type type);

/// `GT` for `#stablehlo<comparison_direction GT>`; empty for anything else.
StringRef enumCaseOf(mlir::Attribute attribute);

/// The fields of an attribute such as `#stablehlo.gather<...>`; else null.
mlir::DictionaryAttr fieldsOf(mlir::Attribute attribute);

/// `gather` for `#stablehlo.gather<...>`; empty if it is not of these dialects.
StringRef mnemonicOf(mlir::Attribute attribute);

bool isToken(mlir::Type type);

} // namespace mlird::stablehlo

#endif
