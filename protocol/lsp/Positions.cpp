#include "protocol/lsp/Positions.h"

#include "checks/syntax/Outline.h"

namespace json = llvm::json;
namespace lsp = llvm::lsp;

namespace mlird {

lsp::Position Positions::position(uint32_t offset) const {
  Position found = cache.positionOf(offset);
  return {static_cast<int>(found.line), static_cast<int>(found.column)};
}

lsp::Range Positions::range(Range range) const {
  return {position(range.begin), position(range.end)};
}

void Positions::write(json::OStream &out, StringRef key,
                      uint32_t offset) const {
  Position found = cache.positionOf(offset);
  out.attributeObject(key, [&] {
    out.attribute("character", found.column);
    out.attribute("line", found.line);
  });
}

void Positions::write(json::OStream &out, StringRef key, Range range) const {
  out.attributeObject(key, [&] {
    write(out, "end", range.end);
    write(out, "start", range.begin);
  });
}

void Positions::writeLocation(json::OStream &out, Range range) const {
  write(out, "range", range);
  out.attribute("uri", uri);
}

} // namespace mlird
