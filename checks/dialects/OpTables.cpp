#include "checks/dialects/OpTables.h"

#include "llvm/ADT/STLExtras.h"

namespace mlird {

#define DIALECT(name) extern const DialectModel name;
#include "checks/dialects/Dialects.def"
#undef DIALECT

namespace {

const OpModel *findRow(const DialectModel &dialect, StringRef mnemonic) {
  const OpModel *row = llvm::find_if(
      dialect.ops, [&](const OpModel &op) { return op.name == mnemonic; });
  if (row != dialect.ops.end())
    return row;
  return dialect.inherits ? findRow(*dialect.inherits, mnemonic) : nullptr;
}

} // namespace

ArrayRef<const DialectModel *> dialectModels() {
  static constexpr const DialectModel *all[] = {
#define DIALECT(name) &(name),
#include "checks/dialects/Dialects.def"
#undef DIALECT
  };
  return all;
}

OpModel findOpModel(StringRef opName) {
  auto [dialectName, mnemonic] = opName.split('.');
  OpModel model;
  for (const DialectModel *dialect : dialectModels()) {
    if (dialect->name != dialectName)
      continue;
    if (const OpModel *row = findRow(*dialect, mnemonic)) {
      model = *row;
      model.isListed = true;
    }
    model.traits |= dialect->traits;
    model.breach = dialect->breach;
    if (!model.shape)
      model.shape = dialect->shape;
    if (!model.elementType)
      model.elementType = dialect->elementType;
  }
  model.name = opName;
  return model;
}

} // namespace mlird
