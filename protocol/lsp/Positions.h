// Byte offsets to LSP's positions, and back.

#ifndef MLIRD_PROTOCOL_LSP_POSITIONS_H
#define MLIRD_PROTOCOL_LSP_POSITIONS_H

#include "checks/syntax/Edit.h"
#include "checks/syntax/PositionCache.h"

#include "llvm/Support/JSON.h"
#include "llvm/Support/LSP/Protocol.h"

namespace mlird {

class Outline;

/// An error that reaches the client with this code.
llvm::Error requestError(llvm::lsp::ErrorCode code, const llvm::Twine &message);
/// Says that the parameter at `path` is missing or is not `expected`.
llvm::Error invalidParameter(StringRef path, StringRef expected);

/// Reads the position at a dotted path of `params`.
llvm::Expected<Position> readPosition(const llvm::json::Value &params,
                                      const llvm::Twine &path);

/// The places of one document, as one client counts them. Not to be kept
/// beyond a change of the text.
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
  /// These write the members of a `Location`, and of a `WorkspaceEdit`.
  void writeLocation(llvm::json::OStream &out, Range range) const;
  void writeEdits(llvm::json::OStream &out, ArrayRef<Edit> edits) const;

  /// Both read a member of `params`, and clamp it to the text.
  llvm::Expected<uint32_t> readOffset(const llvm::json::Value &params,
                                      const llvm::Twine &path) const;
  llvm::Expected<Range> readRange(const llvm::json::Value &params,
                                  const llvm::Twine &path) const;
};

} // namespace mlird

#endif
