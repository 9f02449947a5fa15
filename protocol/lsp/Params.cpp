#include "protocol/lsp/Params.h"

#include <cmath>

namespace json = llvm::json;

namespace mlird {
namespace {

/// LSP's `CodeActionTriggerKind.Automatic`.
constexpr int automaticTrigger = 2;

/// Null if `value` is no object, or has no such member.
const json::Value *memberOf(const json::Value &value, StringRef key) {
  const json::Object *object = value.getAsObject();
  return object ? object->get(key) : nullptr;
}

/// Reads the member `text` without copying it, as it may be a whole document.
bool readText(const json::Value &value, StringRef &text, json::Path path) {
  const json::Value *member = memberOf(value, "text");
  std::optional<StringRef> found =
      member ? member->getAsString() : std::nullopt;
  if (!found)
    path.field("text").report("expected string");
  text = found.value_or("");
  return found.has_value();
}

bool readCoordinate(const json::Value &position, StringRef key,
                    uint32_t &result, json::Path path) {
  const json::Value *member = memberOf(position, key);
  double number = member ? member->getAsNumber().value_or(-1) : -1;
  if (number < 0 || number != std::floor(number)) {
    path.field(key).report("expected a whole number, 0 or more");
    return false;
  }
  // Clients write "the end" as a huge number, so clamp it.
  result = static_cast<uint32_t>(std::min<double>(number, INT32_MAX));
  return true;
}

/// For parameters with one member that matters.
template <typename T>
bool readMember(const json::Value &value, StringLiteral key, T &result,
                json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map(key, result);
}

/// Leaves `result` alone if the member is missing or null.
template <typename T>
bool readOptionalMember(const json::Value &value, StringLiteral key, T &result,
                        json::Path path) {
  const json::Value *member = memberOf(value, key);
  return !member || member->getAsNull() ||
         fromJSON(*member, result, path.field(key));
}

} // namespace

llvm::Error requestError(llvm::lsp::ErrorCode code,
                         const llvm::Twine &message) {
  return llvm::make_error<llvm::lsp::LSPError>(message.str(), code);
}

bool fromJSON(const json::Value &value, Position &result, json::Path path) {
  return readCoordinate(value, "line", result.line, path) &&
         readCoordinate(value, "character", result.column, path);
}

bool fromJSON(const json::Value &value, PositionRange &result,
              json::Path path) {
  return readMember(value, "start", result.start, path) &&
         readMember(value, "end", result.end, path);
}

bool fromJSON(const json::Value &value, DocumentIdentifier &result,
              json::Path path) {
  return readMember(value, "uri", result.uri, path) &&
         readMember(value, "version", result.version, path);
}

bool fromJSON(const json::Value &value, InitializeParams &result,
              json::Path path) {
  if (!readMember(value, "rootUri", result.rootUri, path))
    return false;
  if (const json::Value *declared = memberOf(value, "capabilities"))
    result.capabilities = readCapabilities(*declared);
  result.initializationOptions = memberOf(value, "initializationOptions");
  const json::Array *folders =
      value.getAsObject()->getArray("workspaceFolders");
  return !folders || folders->empty() ||
         readMember(folders->front(), "uri", result.rootUri,
                    path.field("workspaceFolders").index(0));
}

bool fromJSON(const json::Value &value, CancelParams &result,
              json::Path /*path*/) {
  if (const json::Value *id = memberOf(value, "id"))
    result.id = *id;
  return true;
}

bool fromJSON(const json::Value &value, DidChangeConfigurationParams &result,
              json::Path /*path*/) {
  if (const json::Value *settings = memberOf(value, "settings"))
    result.settings = *settings;
  return true;
}

bool fromJSON(const json::Value &value, ExecuteCommandParams &result,
              json::Path path) {
  if (!readMember(value, "command", result.command, path))
    return false;
  result.arguments = value.getAsObject()->getArray("arguments");
  return true;
}

bool fromJSON(const json::Value &value, WorkspaceSymbolParams &result,
              json::Path path) {
  return readMember(value, "query", result.query, path);
}

bool fromJSON(const json::Value &value, ExplainParams &result,
              json::Path path) {
  return readMember(value, "rule", result.rule, path);
}

bool fromJSON(const json::Value &value, ConvertParams &result,
              json::Path path) {
  return readMember(value, "uri", result.uri, path);
}

bool fromJSON(const json::Value &value, DidOpenParams &result,
              json::Path path) {
  return readMember(value, "textDocument", result.textDocument, path) &&
         readText(*memberOf(value, "textDocument"), result.text,
                  path.field("textDocument"));
}

bool fromJSON(const json::Value &value, TextChange &result, json::Path path) {
  return readMember(value, "range", result.range, path) &&
         readText(value, result.text, path);
}

bool fromJSON(const json::Value &value, DidChangeParams &result,
              json::Path path) {
  return readMember(value, "textDocument", result.textDocument, path) &&
         readMember(value, "contentChanges", result.contentChanges, path);
}

bool fromJSON(const json::Value &value, DocumentParams &result,
              json::Path path) {
  if (memberOf(value, "item"))
    return readMember(value, "item", result.textDocument, path);
  return readMember(value, "textDocument", result.textDocument, path);
}

bool fromJSON(const json::Value &value, PositionParams &result,
              json::Path path) {
  return readMember(value, "position", result.position, path);
}

bool fromJSON(const json::Value &value, RangeParams &result, json::Path path) {
  return readMember(value, "range", result.range, path);
}

bool fromJSON(const json::Value &value, ReferenceParams &result,
              json::Path path) {
  return readMember(value, "position", result.position, path) &&
         readOptionalMember(value, "context", result.context, path);
}

bool fromJSON(const json::Value &value, RenameParams &result, json::Path path) {
  return readMember(value, "position", result.position, path) &&
         readMember(value, "newName", result.newName, path);
}

bool fromJSON(const json::Value &value, CompletionParams &result,
              json::Path path) {
  return readMember(value, "position", result.position, path) &&
         readOptionalMember(value, "context", result.context, path);
}

bool fromJSON(const json::Value &value, CallItemParams &result,
              json::Path path) {
  const json::Value *item = memberOf(value, "item");
  if (!item) {
    path.field("item").report("missing value");
    return false;
  }
  return readMember(*item, "name", result.name, path.field("item")) &&
         readMember(*item, "selectionRange", result.selectionRange,
                    path.field("item"));
}

bool fromJSON(const json::Value &value, CodeActionParams &result,
              json::Path path) {
  if (!readMember(value, "range", result.range, path))
    return false;
  const json::Value *context = memberOf(value, "context");
  if (!context)
    return true;
  const json::Value *trigger = memberOf(*context, "triggerKind");
  result.isAutomatic = trigger && trigger->getAsInteger() == automaticTrigger;
  return readOptionalMember(*context, "only", result.only,
                            path.field("context"));
}

bool fromJSON(const json::Value &value, UnresolvedAction &result,
              json::Path path) {
  result.members = value.getAsObject();
  result.hasEdit = memberOf(value, "edit") != nullptr;
  if (result.hasEdit)
    return true;
  const json::Value *data = memberOf(value, "data");
  if (!data) {
    path.field("data").report("missing value");
    return false;
  }
  return readMember(*data, "uri", result.uri, path.field("data")) &&
         readMember(*data, "kind", result.kind, path.field("data"));
}

} // namespace mlird
