// What an editor tells the server about itself.

#ifndef MLIRD_PROTOCOL_LSP_CLIENT_H
#define MLIRD_PROTOCOL_LSP_CLIENT_H

#include "checks/syntax/Position.h"

#include "llvm/Support/JSON.h"

namespace mlird {

/// The file that a URI names, whatever its scheme.
std::optional<std::string> pathOfUri(StringRef uri);

/// `path` is absolute.
std::string uriOfPath(StringRef path);

/// The names, such as token types, that a client supports. A client that gives
/// no list supports them all.
struct SupportedNames {
  std::optional<std::vector<std::string>> listed;

  bool contains(StringRef name) const {
    return !listed || llvm::is_contained(*listed, name);
  }
};

/// The parts of a client's `capabilities` that change what the server does.
struct ClientCapabilities {
  /// Bytes if the client offers UTF-8.
  ColumnUnit columnUnit = ColumnUnit::Utf16;

  bool answersConfiguration = false;
  bool appliesEdits = false;
  bool refreshesInlayHints = false;
  bool showsProgress = false;
  bool showsDocuments = false;
  bool createsFiles = false;
  /// A `WorkspaceEdit` may have `documentChanges`, which name a version.
  bool versionedEdits = false;

  /// The client takes `CodeAction` literals. Otherwise an action must be a
  /// `Command`.
  bool codeActionLiterals = false;
  bool disabledCodeActions = false;
  bool resolvesCodeActionEdits = false;
  bool completionContext = false;
  bool preselectsCompletion = false;
  bool definitionLinks = false;
  bool foldsOnlyLines = false;
  bool foldsShowText = false;
  bool hierarchicalSymbols = false;
  bool prefersMarkdownHover = false;
  bool preparesRename = false;

  size_t foldingRangeLimit = SIZE_MAX;
  SupportedNames foldingRangeKinds;
  SupportedNames tokenTypes;
  SupportedNames tokenModifiers;
};

/// A capability that is missing or has the wrong type counts as unsupported.
ClientCapabilities readCapabilities(const llvm::json::Value &declared);

/// `mlird.inlayHints.*`.
struct InlayHintSettings {
  /// If false, the four below do not matter.
  bool enable = true;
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

/// `mlird.compiler.*`.
struct CompilerSettings {
  /// As `--with` takes it. Empty for none.
  std::string command;
  int timeout = 60;

  bool operator==(const CompilerSettings &) const = default;
};

/// The editor's `mlird` settings.
struct Settings {
  std::string tosaTarget;
  InlayHintSettings inlayHints;
  CompilerSettings compiler;

  bool operator==(const Settings &) const = default;
};

/// The name under which an editor keeps these settings.
constexpr StringLiteral settingsSection = "mlird";

/// Reads the `mlird` section, or an object that holds it. A setting that is
/// missing or null keeps the value that it has in `settings`.
llvm::Expected<Settings> parseSettings(const llvm::json::Value &value,
                                       Settings settings);

} // namespace mlird

#endif
