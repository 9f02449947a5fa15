// Numbers and strings as bytes, between a worker and its supervisor. Both are
// the same program, so there is no version and no byte order.

#ifndef MLIRD_SERVER_WORKER_WIRE_H
#define MLIRD_SERVER_WORKER_WIRE_H

#include "checks/Llvm.h"

#include <cstring>
#include <string>

namespace mlird {

struct WireWriter {
  std::string bytes;

  void number(uint64_t value) {
    bytes.append(reinterpret_cast<const char *>(&value), sizeof(value));
  }
  void string(StringRef text) {
    number(text.size());
    bytes += text;
  }
};

/// Gives zeros and empty strings past the end.
struct WireReader {
  StringRef bytes;

  uint64_t number() {
    uint64_t value = 0;
    if (bytes.size() >= sizeof(value))
      std::memcpy(&value, bytes.data(), sizeof(value));
    bytes = bytes.substr(sizeof(value));
    return value;
  }
  StringRef string() {
    uint64_t size = number();
    StringRef text = bytes.take_front(size);
    bytes = bytes.substr(size);
    return text;
  }
};

} // namespace mlird

#endif
