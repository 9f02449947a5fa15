#include "checks/ir/LongList.h"

#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"

namespace mlird {

namespace {

constexpr StringLiteral spaces = " \t\r\n";

/// Takes `1.`, `1.5` or `1.5e-3`, as MLIR's lexer does.
bool consumeFloat(StringRef &text) {
  StringRef rest = text.drop_while(llvm::isDigit);
  if (rest.size() == text.size() || !rest.consume_front("."))
    return false;
  text = rest = rest.drop_while(llvm::isDigit);
  if (!rest.consume_front_insensitive("e"))
    return true;
  if (!rest.consume_front("-"))
    rest.consume_front("+");
  text = rest.drop_while(llvm::isDigit);
  return text.size() != rest.size();
}

bool consumeElement(StringRef &text, LongList &list) {
  if (text.consume_front("true") || text.consume_front("false"))
    return list.hasBooleans = true;
  bool isNegative = text.consume_front("-");
  if (StringRef rest = text; consumeFloat(rest)) {
    text = rest;
    return list.hasFloats = true;
  }
  bool isHex = text.consume_front("0x");
  uint64_t value = 0;
  if (text.consumeInteger(isHex ? 16 : 10, value))
    return false;
  list.hasDecimalIntegers |= !isHex;
  if (!isNegative) {
    list.greatest = std::max(list.greatest, value);
    return true;
  }
  // MLIR refuses -0 too.
  auto negative = static_cast<int64_t>(-value);
  list.least = std::min(list.least, negative);
  return negative < 0 && !isHex;
}

} // namespace

std::optional<LongList> LongList::read(StringRef text) {
  LongList list;
  // How many items each open bracket has so far.
  SmallVector<int64_t, 4> counts;
  do {
    while ((text = text.ltrim(spaces)).consume_front("["))
      counts.push_back(0);
    if (list.shape.empty())
      list.shape.resize(counts.size());
    if (counts.empty() || counts.size() != list.shape.size() ||
        !consumeElement(text, list))
      return std::nullopt;
    ++counts.back();
    while (!counts.empty() && (text = text.ltrim(spaces)).consume_front("]")) {
      int64_t count = counts.pop_back_val();
      int64_t before = std::exchange(list.shape[counts.size()], count);
      if (before != 0 && before != count)
        return std::nullopt;
      if (!counts.empty())
        ++counts.back();
    }
  } while (!counts.empty() && text.consume_front(","));
  if (!counts.empty() || !text.empty())
    return std::nullopt;
  return list;
}

bool LongList::suits(mlir::Type element) const {
  if (!element.isIntOrIndexOrFloat())
    return false;
  unsigned width = element.isIndex() ? 64 : element.getIntOrFloatBitWidth();
  if (width == 0 || width > 64 || (hasBooleans && !element.isInteger(1)))
    return false;
  if (llvm::isa<mlir::FloatType>(element))
    return !hasDecimalIntegers && llvm::isUIntN(width, greatest);
  bool isSigned = element.isSignedInteger() || element.isIndex();
  return !hasFloats && llvm::isIntN(width, least) &&
         (least == 0 || !element.isUnsignedInteger()) &&
         greatest <= (isSigned ? static_cast<uint64_t>(llvm::maxIntN(width))
                               : llvm::maxUIntN(width));
}

} // namespace mlird
