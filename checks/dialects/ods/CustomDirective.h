// Skips the text of a `custom<...>` directive, whose parser is C++, so that the
// rest of the format can still be read.

#ifndef MLIRD_CHECKS_DIALECTS_ODS_CUSTOMDIRECTIVE_H
#define MLIRD_CHECKS_DIALECTS_ODS_CUSTOMDIRECTIVE_H

#include "checks/dialects/ods/OpDraft.h"

namespace mlird::ods {

/// Whether the directive reads operands, or the types of a slot whose length
/// may vary. Which value belongs to which slot is then unknown.
bool readsValues(KnownOp op, const Element &directive);

/// Guesses that the directive ends at the first token with which the rest of
/// the format can start. `following` is that rest, the innermost sequence last.
/// The values that it names become operands of unknown type.
mlir::ParseResult skipCustomDirective(KnownOp op, const Element &directive,
                                      ArrayRef<ArrayRef<Element>> following,
                                      mlir::OpAsmParser &parser, OpDraft &draft,
                                      mlir::NamedAttrList &attributes);

} // namespace mlird::ods

#endif
