// Takes statements out of a program, and keeps the rest valid. A value that
// loses its definition becomes an argument of its function, and one that loses
// its users is returned, so that no pass drops it as dead:
//
//     func.func @f(%x: i32) {          func.func @f(%x: i32, %a: i32) -> i32 {
//       %a = arith.addi %x, %x : i32
//       %b = arith.muli %a, %a : i32     %b = arith.muli %a, %a : i32
//       call @g(%b) : (i32) -> ()
//       return                           return %b : i32
//     }                                }

#ifndef MLIRD_CHECKS_REDUCE_CUT_H
#define MLIRD_CHECKS_REDUCE_CUT_H

#include "checks/reduce/Program.h"

#include "llvm/ADT/BitVector.h"

namespace mlird {

/// Stands in for a lost definition where no argument can.
constexpr StringLiteral standInOp = "builtin.unrealized_conversion_cast";

/// The bit vectors are indexed by node.
struct Cut {
  explicit Cut(const Program &program);

  /// A statement stays all the same if the rest cannot do without it.
  llvm::BitVector removed;
  /// Ops that give way to the statements in their regions.
  llvm::BitVector unwrapped;
  /// The functions whose arguments, and those whose results, may change.
  llvm::BitVector takesArguments;
  llvm::BitVector returnsValues;
  /// Also uses guessed types and stand-ins, and makes arguments of constants.
  /// Each of these may make the program invalid.
  bool isBold = false;
  bool dropsUnusedArguments = false;
  bool dropsResults = false;
  /// Adds a needless argument and results, to learn whether a function may have
  /// them.
  bool isProbe = false;
};

struct CutResult {
  llvm::BitVector kept;
  /// Sorted.
  std::vector<Edit> edits;
};

CutResult applyCut(const Program &program, const Cut &cut);

} // namespace mlird

#endif
