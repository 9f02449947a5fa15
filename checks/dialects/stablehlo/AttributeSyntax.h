// Parses and prints the attributes of StableHLO, CHLO and MHLO.

#ifndef MLIRD_CHECKS_DIALECTS_STABLEHLO_ATTRIBUTESYNTAX_H
#define MLIRD_CHECKS_DIALECTS_STABLEHLO_ATTRIBUTESYNTAX_H

#include "checks/Llvm.h"

#include "mlir/IR/DialectImplementation.h"

namespace mlird::stablehlo {

// Each parser gives null once it has reported a fault.

/// What follows `#dialect.`. One that is not in the table is kept as text.
mlir::Attribute parseDialectAttribute(mlir::DialectAsmParser &parser,
                                      StringRef dialect);

void printDialectAttribute(mlir::Attribute attribute,
                           mlir::DialectAsmPrinter &printer);

/// An enumeration or record without its mnemonic, as custom forms have it:
/// `GT`, or `<handle = 1, type = 0>`.
mlir::Attribute parseBare(mlir::AsmParser &parser, StringRef dialect,
                          StringRef mnemonic);

/// `[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]`
mlir::Attribute parseConvolutionLayout(mlir::AsmParser &parser,
                                       StringRef dialect);

/// `[1, 2]`, as an `array<i64: 1, 2>`.
mlir::Attribute parseIntegerList(mlir::AsmParser &parser);

/// Emits an error and returns true if `written` is one typo from one of
/// `mnemonics`. Any other unknown name may come from a later release.
bool rejectTypo(mlir::AsmParser &parser, llvm::SMLoc place, StringRef written,
                ArrayRef<StringRef> mnemonics);

} // namespace mlird::stablehlo

#endif
