// What an editor tells the server about itself.

#ifndef MLIRD_PROTOCOL_LSP_CLIENT_H
#define MLIRD_PROTOCOL_LSP_CLIENT_H

#include "checks/syntax/Position.h"

#include "llvm/Support/JSON.h"

namespace mlird {

/// The member of `value` at a dotted path such as `textDocument.uri`, or null.
const llvm::json::Value *findMember(const llvm::json::Value &value,
                                    StringRef path);
std::optional<StringRef> findString(const llvm::json::Value &value,
                                    StringRef path);

/// The file that a URI names, whatever its scheme.
std::optional<std::string> pathOfUri(StringRef uri);

/// The `capabilities` of the `initialize` request, asked by dotted path.
struct ClientCapabilities {
  llvm::json::Value declared = nullptr;

  /// Whether the member is there, and is neither false nor null.
  bool has(StringRef path) const;
  /// Whether the member is an array that holds `item`.
  bool lists(StringRef path, const llvm::json::Value &item) const;
  /// UTF-8 if the client offers it, and otherwise UTF-16.
  ColumnUnit columnUnit() const;
};

/// `mlird.inlayHints.*`. Setting `enable` to false clears them all.
struct InlayHintSettings {
  /// The order of the axes after a transpose.
  bool axisOrder = true;
  /// The size that a `-1` stands for.
  bool inferredSizes = true;
  /// The values behind a constant operand.
  bool constantOperands = true;
  /// What a `?` or `*` is known to be.
  bool refinedTypes = true;

  bool operator==(const InlayHintSettings &) const = default;
};

/// The editor's `mlird` settings.
struct Settings {
  std::string tosaTarget;
  InlayHintSettings inlayHints;

  bool operator==(const Settings &) const = default;
};

/// Reads the `mlird` section, or an object that holds it. What is missing or
/// null has its default.
llvm::Expected<Settings> parseSettings(const llvm::json::Value &value);

} // namespace mlird

#endif
