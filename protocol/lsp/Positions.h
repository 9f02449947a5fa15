// Byte offsets to LSP's positions, and back.

#ifndef MLIRD_PROTOCOL_LSP_POSITIONS_H
#define MLIRD_PROTOCOL_LSP_POSITIONS_H

#include "checks/syntax/Edit.h"
#include "checks/syntax/PositionCache.h"

#include "llvm/Support/JSON.h"
#include "llvm/Support/LSP/Protocol.h"

namespace mlird {

class Outline;

/// Converts offsets in one document to positions in the client's column unit.
/// The results are cached, so make a new object after the text has changed.
struct Positions {
  const Outline &outline;
  StringRef uri;
  ColumnUnit unit;
  mutable PositionCache cache{outline, unit};

  llvm::lsp::Position position(uint32_t offset) const;
  llvm::lsp::Range range(Range range) const;

  /// These write a member of an object that is being streamed.
  void write(llvm::json::OStream &out, StringRef key, uint32_t offset) const;
  void write(llvm::json::OStream &out, StringRef key, Range range) const;
  /// Writes the members of a `Location`.
  void writeLocation(llvm::json::OStream &out, Range range) const;
};

} // namespace mlird

#endif
