#include "checks/ir/OpCatalog.h"

#include "checks/ir/PieceDialect.h"

#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpDefinition.h"

namespace mlird {

const OpTable *opTableOf(mlir::MLIRContext &context, StringRef opName) {
  mlir::Dialect *dialect = context.getOrLoadDialect(opName.split('.').first);
  return dialect ? dialect->getRegisteredInterface<OpTable>() : nullptr;
}

OpStructure structureOf(mlir::MLIRContext &context, StringRef opName) {
  const OpTable *table = opTableOf(context, opName);
  return table ? table->structureOf(opName) : OpStructure();
}

bool isIsolatedFromAbove(mlir::Operation &op) {
  if (op.isRegistered())
    return op.hasTrait<mlir::OpTrait::IsIsolatedFromAbove>();
  return structureOf(*op.getContext(), op.getName().getStringRef()).isIsolated;
}

bool isFromTableGen(mlir::MLIRContext &context, StringRef dialect) {
  const OpTable *table = opTableOf(context, dialect);
  return table && table->isFromTableGen();
}

bool isKnownOp(mlir::MLIRContext &context, StringRef opName) {
  if (const OpTable *table = opTableOf(context, opName))
    return table->has(opName);
  return context.isOperationRegistered(opName);
}

bool isKnownDialect(mlir::MLIRContext &context, StringRef dialect) {
  return !dialect.starts_with(hiddenDialectPrefix) &&
         (context.getLoadedDialect(dialect) ||
          context.getDialectRegistry().getDialectAllocator(dialect));
}

std::vector<StringRef> opsOfDialect(mlir::MLIRContext &context,
                                    StringRef dialect) {
  std::vector<StringRef> names;
  if (const OpTable *table = opTableOf(context, dialect))
    names = table->opNames();
  for (mlir::RegisteredOperationName op : context.getRegisteredOperations())
    if (op.getDialectNamespace() == dialect)
      names.push_back(op.getStringRef());
  llvm::sort(names);
  return names;
}

std::vector<StringRef> knownDialects(mlir::MLIRContext &context) {
  std::vector<StringRef> names = context.getAvailableDialects();
  for (mlir::Dialect *dialect : context.getLoadedDialects())
    names.push_back(dialect->getNamespace());
  llvm::erase_if(names, [](StringRef name) {
    return name.starts_with(hiddenDialectPrefix);
  });
  llvm::sort(names);
  names.erase(llvm::unique(names), names.end());
  return names;
}

} // namespace mlird
