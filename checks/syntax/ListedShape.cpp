#include "checks/syntax/ListedShape.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

bool readSizes(StringRef &rest, ListedShape &shape) {
  StringRef start = rest;
  if (rest.consume_front("[")) {
    for (rest = rest.ltrim(); !rest.consume_front("]"); rest = rest.ltrim()) {
      if (!shape.sizes.empty() && !rest.consume_front(","))
        return false;
      rest = rest.ltrim();
      StringRef size = rest.starts_with("?") ? rest.take_front()
                                             : rest.take_while(llvm::isDigit);
      if (size.empty())
        return false;
      shape.sizes.push_back(size);
      rest = rest.drop_front(size.size());
    }
  } else if (!rest.consume_front("*")) {
    return false;
  }
  shape.list = start.drop_back(rest.size());
  return true;
}

} // namespace

std::optional<ListedShape> readListedShape(StringRef dialect, StringRef text) {
  if (dialect != "torch" ||
      (!text.consume_front("vtensor") && !text.consume_front("tensor")))
    return std::nullopt;
  ListedShape shape;
  if (text.empty())
    return shape;
  if (!text.consume_front("<") || !text.consume_back(">"))
    return std::nullopt;
  text = text.ltrim();
  bool hasSizes = readSizes(text, shape);
  text = text.ltrim();
  if (!hasSizes || !text.consume_front(","))
    return std::nullopt;
  shape.element = text.split(',').first.trim();
  shape.hasEncoding = text.contains(',');
  return shape;
}

} // namespace mlird
