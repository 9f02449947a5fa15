// The types of a project's dialects, of which mlird has only the text. A C++
// parser may make one type of several spellings, so two texts that differ prove
// little.

#ifndef MLIRD_CHECKS_DIALECTS_ODS_TYPETEXT_H
#define MLIRD_CHECKS_DIALECTS_ODS_TYPETEXT_H

#include "checks/dialects/ods/Table.h"
#include "checks/ir/UnknownType.h"

#include "mlir/IR/Attributes.h"
#include "mlir/IR/Types.h"

namespace mlird::ods {

/// `list` for `list<int>`, and `kind` for `kind fast`.
StringRef mnemonicOf(StringRef text);

/// `text` without comments, and with one space for each run of blanks.
std::string onOneLine(StringRef text);

/// Null unless a table defines the mnemonic.
const ClassDef *definitionOf(mlir::Type type);
const ClassDef *definitionOf(mlir::Attribute attribute);

/// What the accessor `method` gives, for a type whose one parameter is another
/// type: `f32` for `getPointee` of `!acme.ptr<f32>`. Null in any other case.
mlir::Type wrappedType(mlir::Type type, StringRef method);

/// Whether the two are different types, whatever their dialect's parser does.
/// Types that are known only by text are if they have different mnemonics, or
/// the same words around different sizes or scalar types.
bool surelyDiffer(mlir::Type left, mlir::Type right);

} // namespace mlird::ods

#endif
