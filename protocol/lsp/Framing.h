// Cuts the bytes from a client into the bodies of its messages.

#ifndef MLIRD_PROTOCOL_LSP_FRAMING_H
#define MLIRD_PROTOCOL_LSP_FRAMING_H

#include "checks/Llvm.h"

#include <optional>
#include <string>

namespace mlird {

/// Messages of this size or more are refused.
constexpr uint64_t maxMessageBytes = uint64_t{1} << 30;

struct Frame {
  std::string body;
  /// If not empty, why there is no body.
  std::string refusal;

  bool operator==(const Frame &) const = default;
};

/// Takes the bytes in pieces of any size. After a bad header, the reader
/// resumes at the next `Content-Length`.
class FrameReader {
public:
  /// Delimited messages end at a `// -----` line, and have no headers.
  explicit FrameReader(bool delimited = false) : delimited(delimited) {}

  void append(StringRef bytes);
  /// Tells the reader that no more bytes will come.
  void close();
  /// The next whole frame, if there is one.
  std::optional<Frame> next();

private:
  std::optional<StringRef> takeLine();
  void readHeader(StringRef line);
  std::optional<Frame> endHeaders();
  std::optional<Frame> readDelimited(StringRef line);
  Frame takeBody();
  void refuse(const llvm::Twine &reason);

  bool delimited;
  std::string buffer;
  /// What precedes this in `buffer` has been dealt with.
  size_t start = 0;
  /// The search for a line break has found none from `start` to this offset.
  size_t searched = 0;
  /// The length that the headers so far give. If they are refused, `pending`
  /// says why.
  std::optional<uint64_t> length;
  bool inBody = false;
  Frame pending;
};

} // namespace mlird

#endif
