// Tells which value names are operands, in an op whose syntax is unknown. A
// name may instead be an argument of a region or of a declaration, so the
// answer errs on the side of doubt:
//
//     %r = acme.add %a, %b : i32                  both
//     acme.call @f(%a) : (i32) -> ()              %a
//     acme.func @f(%a: i32)                       none
//     acme.loop (%i = %start) to %end { ... }     %start

#ifndef MLIRD_CHECKS_SYNTAX_SUREOPERANDS_H
#define MLIRD_CHECKS_SYNTAX_SUREOPERANDS_H

#include "checks/syntax/StatementText.h"

#include "llvm/ADT/DenseSet.h"

namespace mlird {

/// Whether the name before `follower` only says which operand a result is tied
/// to, as in `-> %a as f32`. A parser need not look such a name up.
inline bool namesTiedOperand(const Token &follower) {
  return follower.is("as");
}

/// Whether `letters` runs on from the name before it, as in `%0q`. MLIR reads
/// two tokens there, which only a list of sizes, `%0x%1`, may intend.
inline bool runsOnFromName(const Token &name, const Token &letters) {
  return letters.is(TokenKind::Word) && letters.offset == name.range().end &&
         !letters.text.starts_with("x");
}

/// The offsets of the operands. The op is known to need `requiredOperands`.
llvm::DenseSet<uint32_t> findSureOperands(const StatementText &text,
                                          unsigned requiredOperands,
                                          bool regionsTakeArguments);

} // namespace mlird

#endif
