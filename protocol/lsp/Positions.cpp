#include "protocol/lsp/Positions.h"

#include "checks/syntax/Outline.h"
#include "protocol/lsp/Client.h"

namespace json = llvm::json;
namespace lsp = llvm::lsp;

namespace mlird {

llvm::Error requestError(lsp::ErrorCode code, const llvm::Twine &message) {
  return llvm::make_error<lsp::LSPError>(message.str(), code);
}

llvm::Error invalidParameter(StringRef path, StringRef expected) {
  return requestError(lsp::ErrorCode::InvalidParams,
                      "'" + path + "' must be " + expected);
}

llvm::Expected<Position> readPosition(const json::Value &params,
                                      const llvm::Twine &path) {
  Position position;
  for (auto [key, field] : {std::pair{".line", &position.line},
                            std::pair{".character", &position.column}}) {
    std::string name = (path + key).str();
    const json::Value *member = findMember(params, name);
    double number = member ? member->getAsNumber().value_or(-1) : -1;
    if (number < 0 || number != std::floor(number))
      return invalidParameter(name, "a whole number, 0 or more");
    // Clients say "the end" with the largest number that they have.
    *field = static_cast<uint32_t>(std::min<double>(number, INT32_MAX));
  }
  return position;
}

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

void Positions::writeEdits(json::OStream &out, ArrayRef<Edit> edits) const {
  auto writeEach = [&] {
    for (const Edit &edit : edits)
      out.object([&] {
        out.attribute("newText", StringRef(edit.text));
        write(out, "range", edit.range);
      });
  };
  out.attributeObject("changes", [&] { out.attributeArray(uri, writeEach); });
}

llvm::Expected<uint32_t> Positions::readOffset(const json::Value &params,
                                               const llvm::Twine &path) const {
  llvm::Expected<Position> read = readPosition(params, path);
  if (!read)
    return read.takeError();
  return outline.offsetOf(*read, unit);
}

llvm::Expected<Range> Positions::readRange(const json::Value &params,
                                           const llvm::Twine &path) const {
  llvm::Expected<uint32_t> start = readOffset(params, path + ".start");
  if (!start)
    return start.takeError();
  llvm::Expected<uint32_t> end = readOffset(params, path + ".end");
  if (!end)
    return end.takeError();
  return Range{std::min(*start, *end), std::max(*start, *end)};
}

} // namespace mlird
