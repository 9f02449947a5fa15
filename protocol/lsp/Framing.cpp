#include "protocol/lsp/Framing.h"

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/Twine.h"

#include <utility>

namespace mlird {
namespace {

constexpr StringLiteral lengthHeader = "content-length:";
constexpr StringLiteral delimiter = "// -----";
/// Only this much of the end of a header line is looked at.
constexpr size_t headerBytes = 256;
/// The most that is allocated for a body before its bytes have arrived.
constexpr uint64_t maxReservedBytes = uint64_t{128} << 20;

} // namespace

void FrameReader::append(StringRef bytes) {
  buffer.erase(0, start);
  searched -= std::min(searched, start);
  start = 0;
  buffer += bytes;
}

void FrameReader::close() {
  if (delimited)
    append(("\n" + delimiter + "\n").str());
}

std::optional<Frame> FrameReader::next() {
  while (!inBody) {
    std::optional<StringRef> line = takeLine();
    if (!line)
      return std::nullopt;
    std::optional<Frame> frame;
    if (delimited)
      frame = readDelimited(*line);
    else if (line->trim().empty())
      frame = endHeaders();
    else
      readHeader(*line);
    if (frame)
      return frame;
  }
  if (buffer.size() - start < *length)
    return std::nullopt;
  return takeBody();
}

std::optional<StringRef> FrameReader::takeLine() {
  size_t end = buffer.find('\n', std::max(start, searched));
  searched = std::min(end, buffer.size());
  // A line that is too long for a header is the body of a refused message. Only
  // its end is kept, since the next header follows without a line break.
  if (!delimited && searched - start > headerBytes)
    start = searched - headerBytes;
  if (end == std::string::npos)
    return std::nullopt;
  return StringRef(buffer).slice(std::exchange(start, end + 1), end);
}

void FrameReader::refuse(const llvm::Twine &reason) {
  length.reset();
  pending.refusal = reason.str();
}

void FrameReader::readHeader(StringRef line) {
  size_t at = line.rfind_insensitive(lengthHeader);
  if (at == StringRef::npos) {
    if (!length && pending.refusal.empty())
      refuse("the message has no Content-Length header");
    return;
  }
  llvm::APInt number;
  if (line.substr(at + lengthHeader.size()).trim().getAsInteger(10, number)) {
    refuse("Content-Length is not a number of bytes");
  } else if (number.uge(maxMessageBytes)) {
    refuse("a message must be smaller than 1 GiB");
  } else {
    length = number.getZExtValue();
    pending.refusal.clear();
  }
}

std::optional<Frame> FrameReader::endHeaders() {
  if (!pending.refusal.empty())
    return std::exchange(pending, {});
  if (length) {
    inBody = true;
    buffer.reserve(start + std::min(*length, maxReservedBytes) + headerBytes);
  }
  return std::nullopt;
}

Frame FrameReader::takeBody() {
  size_t size = *std::exchange(length, std::nullopt);
  inBody = false;
  if (size < buffer.size() / 2) {
    start += size;
    return {buffer.substr(start - size, size)};
  }
  // The body is most of the buffer, so it takes the buffer instead of a copy.
  std::string body = std::exchange(buffer, buffer.substr(start + size));
  body.resize(start + size);
  body.erase(0, start);
  start = searched = 0;
  return {std::move(body)};
}

std::optional<Frame> FrameReader::readDelimited(StringRef line) {
  StringRef content = line.trim();
  if (content == delimiter && !pending.body.empty())
    return std::exchange(pending, {});
  if (!content.empty() && !content.starts_with("//"))
    (pending.body += line) += '\n';
  return std::nullopt;
}

} // namespace mlird
