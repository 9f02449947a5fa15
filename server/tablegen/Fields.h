// Reads the fields of TableGen's records. Unlike TableGen's own accessors,
// which end the program, these give nothing for a field that is missing, unset
// or of another type.

#ifndef MLIRD_SERVER_TABLEGEN_FIELDS_H
#define MLIRD_SERVER_TABLEGEN_FIELDS_H

#include "checks/Llvm.h"

#include "llvm/TableGen/Record.h"

namespace mlird::tablegen {

using llvm::Record;

template <typename Init>
const Init *fieldOf(const Record *record, StringRef name) {
  const llvm::RecordVal *field = record ? record->getValue(name) : nullptr;
  return field ? llvm::dyn_cast<Init>(field->getValue()) : nullptr;
}

inline StringRef textOf(const Record *record, StringRef name) {
  const auto *text = fieldOf<llvm::StringInit>(record, name);
  return text ? text->getValue() : "";
}

inline bool flagOf(const Record *record, StringRef name) {
  const auto *bit = fieldOf<llvm::BitInit>(record, name);
  return bit && bit->getValue();
}

inline int64_t numberOf(const Record *record, StringRef name) {
  const auto *number = fieldOf<llvm::IntInit>(record, name);
  return number ? number->getValue() : 0;
}

inline const Record *asRecord(const llvm::Init *value) {
  const auto *definition = llvm::dyn_cast_if_present<llvm::DefInit>(value);
  return definition ? definition->getDef() : nullptr;
}

inline const Record *recordOf(const Record *record, StringRef name) {
  return asRecord(fieldOf<llvm::DefInit>(record, name));
}

inline SmallVector<const Record *> recordsOf(const Record *record,
                                             StringRef name) {
  SmallVector<const Record *> records;
  if (const auto *list = fieldOf<llvm::ListInit>(record, name))
    for (const llvm::Init *item : *list)
      if (asRecord(item))
        records.push_back(asRecord(item));
  return records;
}

inline SmallVector<StringRef> textsOf(const Record *record, StringRef name) {
  SmallVector<StringRef> texts;
  if (const auto *list = fieldOf<llvm::ListInit>(record, name))
    for (const llvm::Init *item : *list)
      if (const auto *text = llvm::dyn_cast<llvm::StringInit>(item))
        texts.push_back(text->getValue());
  return texts;
}

/// The `value:$name` pairs of a field such as `(ins I32:$lhs)`.
inline SmallVector<std::pair<StringRef, const llvm::Init *>>
argumentsOf(const Record *record, StringRef name) {
  SmallVector<std::pair<StringRef, const llvm::Init *>> arguments;
  if (const auto *dag = fieldOf<llvm::DagInit>(record, name))
    for (unsigned index = 0; index < dag->getNumArgs(); ++index)
      arguments.emplace_back(dag->getArgNameStr(index), dag->getArg(index));
  return arguments;
}

inline bool isA(const Record *record, StringRef className) {
  return record && record->isSubClassOf(className);
}

} // namespace mlird::tablegen

#endif
