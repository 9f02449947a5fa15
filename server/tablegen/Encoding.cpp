#include "server/tablegen/Encoding.h"

#include "server/worker/Wire.h"

#include "llvm/ADT/DenseMap.h"

namespace mlird::tablegen {
namespace {

using namespace ods;

/// Passes every field of a struct of the table to `coder`. A structured binding
/// stops compiling when a field is added.
template <typename Coder, typename Struct>
void codeFields(Coder &coder, Struct &value) {
  using Plain = std::remove_const_t<Struct>;
  auto code = [&](auto &...fields) { (coder.code(fields), ...); };
  if constexpr (llvm::is_one_of<Plain, Relation, EnumCase>::value) {
    auto &[a, b] = value;
    code(a, b);
  } else if constexpr (llvm::is_one_of<Plain, Place, TypeTie>::value) {
    auto &[a, b, c] = value;
    code(a, b, c);
  } else if constexpr (llvm::is_one_of<Plain, Constraint, Slot>::value) {
    auto &[a, b, c, d] = value;
    code(a, b, c, d);
  } else if constexpr (llvm::is_one_of<Plain, Parameter, EnumDef>::value) {
    auto &[a, b, c, d, e] = value;
    code(a, b, c, d, e);
  } else if constexpr (llvm::is_one_of<Plain, AttributeDef,
                                       DialectDef>::value) {
    auto &[a, b, c, d, e, f, g] = value;
    code(a, b, c, d, e, f, g);
  } else if constexpr (std::is_same_v<Plain, ClassDef>) {
    auto &[a, b, c, d, e, f, g, h, i, j, k, l, m] = value;
    code(a, b, c, d, e, f, g, h, i, j, k, l, m);
  } else if constexpr (std::is_same_v<Plain, OpDef>) {
    auto &[a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q] = value;
    code(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q);
  } else {
    code(value.dialects, value.ops, value.classes, value.enums);
  }
}

template <typename Value>
constexpr bool isNumber = std::is_integral_v<Value> || std::is_enum_v<Value>;

/// A text is written as one number: where it starts in the pool, and its size.
constexpr unsigned sizeBits = 32;

struct Encoder {
  template <typename Value>
  void code(const Value &value) {
    if constexpr (isNumber<Value>)
      fields.number(static_cast<uint64_t>(value));
    else
      codeFields(*this, value);
  }

  template <typename Item>
  void code(const std::vector<Item> &items) {
    fields.number(items.size());
    for (const Item &item : items)
      code(item);
  }

  void code(StringRef text) {
    auto [entry, isNew] = starts.try_emplace(text, pool.size());
    if (isNew)
      pool += text;
    fields.number((entry->second << sizeBits) | text.size());
  }

  WireWriter fields;
  std::string pool;
  llvm::DenseMap<StringRef, uint64_t> starts;
};

struct Decoder {
  template <typename Value>
  void code(Value &value) {
    if constexpr (isNumber<Value>)
      value = static_cast<Value>(fields.number());
    else
      codeFields(*this, value);
  }

  template <typename Item>
  void code(std::vector<Item> &items) {
    uint64_t count = fields.number();
    items.resize(std::min<uint64_t>(count, fields.bytes.size()));
    for (Item &item : items)
      code(item);
  }

  void code(StringRef &text) {
    uint64_t place = fields.number();
    text = pool.substr(place >> sizeBits, static_cast<uint32_t>(place));
  }

  WireReader fields;
  StringRef pool;
};

} // namespace

std::string encode(const Table &table) {
  Encoder encoder;
  encoder.code(table);
  WireWriter whole;
  whole.string(encoder.pool);
  return whole.bytes + encoder.fields.bytes;
}

Table decode(StringRef bytes) {
  Decoder decoder{{bytes}};
  decoder.pool = decoder.fields.string();
  Table table;
  decoder.code(table);
  return table;
}

} // namespace mlird::tablegen
