// Gives a value, block, symbol or alias another name.

#ifndef MLIRD_CHECKS_QUERIES_RENAME_H
#define MLIRD_CHECKS_QUERIES_RENAME_H

#include "checks/queries/Navigation.h"

#include "llvm/Support/Error.h"

namespace mlird {

/// `newName` may lack its sigil. Fails, with a sentence for the user, if it is
/// illegal or taken.
llvm::Expected<std::vector<Edit>> renameEntity(const Entity &entity,
                                               StringRef newName);

} // namespace mlird

#endif
