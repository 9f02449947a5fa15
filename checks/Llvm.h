// Brings LLVM's everyday vocabulary into mlird's namespace.

#ifndef MLIRD_CHECKS_LLVM_H
#define MLIRD_CHECKS_LLVM_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace mlird {
using llvm::ArrayRef;
using llvm::function_ref;
using llvm::SmallVector;
using llvm::SmallVectorImpl;
using llvm::StringLiteral;
using llvm::StringRef;
} // namespace mlird

#endif
