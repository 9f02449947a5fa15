#include "checks/ir/Scope.h"

#include "checks/ir/OpCatalog.h"
#include "checks/ir/Shell.h"

#include "mlir/IR/OpImplementation.h"

namespace mlird {

void Scope::describeOwner(mlir::MLIRContext &context) {
  wasBlock = isBlock(*body);
  if (!body->owner) {
    defaultDialect = "builtin";
    holdsSymbols = true;
    return;
  }
  OpSpelling op = opSpellingOf(*body->owner);
  ownerName = qualifiedName(op, *parent);
  holdsSymbols = StringRef(ownerName).ends_with("module");
  bool known = isKnownOp(context, ownerName);
  defaultIsGuess = op.generic ? parent->defaultIsGuess : !known;
  // The generic form leaves the default as it is.
  defaultDialect = op.generic ? parent->defaultDialect : known ? "" : "func";
  if (auto name = mlir::RegisteredOperationName::lookup(ownerName, &context);
      name && !op.generic)
    if (auto *syntax = name->getInterface<mlir::OpAsmOpInterface>())
      defaultDialect = syntax->getDefaultDialect();
}

std::string qualifiedName(const OpSpelling &op, const Scope &scope) {
  return op.isBare() ? (scope.defaultDialect + "." + op.name).str()
                     : op.name.str();
}

} // namespace mlird
