#include "checks/dialects/ods/Table.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"

namespace mlird::ods {
namespace {

template <typename Entry>
void sortBy(std::vector<Entry> &entries, StringRef Entry::*key) {
  llvm::stable_sort(entries, [&](const Entry &left, const Entry &right) {
    return left.*key < right.*key;
  });
  auto repeats = std::ranges::unique(entries, {}, key);
  entries.erase(repeats.begin(), repeats.end());
}

template <typename Entry>
const Entry *findBy(const std::vector<Entry> &entries, StringRef Entry::*key,
                    StringRef name) {
  auto found = llvm::partition_point(
      entries, [&](const Entry &entry) { return entry.*key < name; });
  return found != entries.end() && (*found).*key == name ? &*found : nullptr;
}

template <typename Entry>
const Entry *findInScope(const std::vector<Entry> &entries, StringRef name,
                         StringRef scope) {
  const Entry *found = nullptr;
  lookUpCppName(name, scope, [&](StringRef full) {
    found = findBy(entries, &Entry::cppClass, full);
    return found != nullptr;
  });
  return found;
}

} // namespace

const AttributeDef *OpDef::findAttribute(StringRef attribute) const {
  auto found = std::ranges::find(attributes, attribute, &AttributeDef::name);
  return found == attributes.end() ? nullptr : &*found;
}

void Table::sort() {
  sortBy(dialects, &DialectDef::name);
  sortBy(ops, &OpDef::name);
  sortBy(classes, &ClassDef::cppClass);
  sortBy(enums, &EnumDef::cppClass);
}

const DialectDef *Table::findDialect(StringRef name) const {
  return findBy(dialects, &DialectDef::name, name);
}

const OpDef *Table::findOp(StringRef name) const {
  return findBy(ops, &OpDef::name, name);
}

ArrayRef<OpDef> Table::opsOf(StringRef dialect) const {
  std::string prefix = (dialect + ".").str();
  auto first = llvm::partition_point(
      ops, [&](const OpDef &op) { return op.name < prefix; });
  return ArrayRef(ops)
      .drop_front(first - ops.begin())
      .take_while([&](const OpDef &op) { return op.name.starts_with(prefix); });
}

const ClassDef *Table::findClass(StringRef name, StringRef scope) const {
  return findInScope(classes, name, scope);
}

const EnumDef *Table::findEnum(StringRef name, StringRef scope) const {
  return findInScope(enums, name, scope);
}

bool lookUpCppName(StringRef name, StringRef scope,
                   function_ref<bool(StringRef)> accept) {
  if (name.consume_front("::"))
    return accept(name);
  for (; !scope.empty();
       scope = scope.contains("::") ? scope.rsplit("::").first : "")
    if (accept((scope + "::" + name).str()))
      return true;
  // Generated code is compiled with `using namespace mlir`.
  return accept(name) || accept(("mlir::" + name).str());
}

} // namespace mlird::ods
