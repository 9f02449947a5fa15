#include "checks/dialects/OpTables.h"

#include "checks/dialects/DescribedOps.h"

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
    bool isShared = dialect->name.empty();
    if (!isShared && dialect->name != dialectName)
      continue;
    if (const OpModel *row = findRow(*dialect, isShared ? opName : mnemonic)) {
      model = *row;
      model.isListed = true;
    }
    if (isShared)
      continue;
    model.traits |= dialect->traits;
    model.breach = dialect->breach;
    model.integerOp = dialect->integerOp;
    model.transposeSyntax = dialect->transposeSyntax;
    if (!model.ties)
      model.ties = dialect->ties;
    if (!model.shape)
      model.shape = dialect->shape;
    if (!model.elementType)
      model.elementType = dialect->elementType;
  }
  model.name = opName;
  return model;
}

OpModel findOpModel(StringRef opName, const CheckOptions &options) {
  OpModel model = findOpModel(opName);
  auto description = options.ops.find(opName);
  if (model.isListed || description == options.ops.end())
    return model;
  std::optional<OpModel> described =
      llvm::expectedToOptional(makeRow(description->second));
  if (!described)
    return model;
  described->name = opName;
  described->traits |= model.traits;
  described->integerOp = model.integerOp;
  return *described;
}

std::string findSiblingOp(StringRef opName, OpKind kind) {
  for (const DialectModel *dialect : dialectModels())
    if (dialect->name == opName.split('.').first)
      for (const OpModel &row : dialect->ops)
        if (row.kind == kind)
          return (dialect->name + "." + row.name).str();
  return {};
}

OpModel findWrappedModel(const OpModel &wrapper, StringRef wrappedName) {
  if (wrappedName.split('.').first != wrapper.wraps.dialect)
    return wrapper;
  OpModel model = findOpModel(wrappedName);
  model.name = wrapper.name;
  model.wraps = wrapper.wraps;
  return model;
}

} // namespace mlird
