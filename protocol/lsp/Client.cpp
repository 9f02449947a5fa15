#include "protocol/lsp/Client.h"

#include "checks/dialects/tosa/Target.h"

#include "llvm/Support/LSP/Protocol.h"

namespace json = llvm::json;

namespace mlird {
namespace {

/// Leaves `result` alone if the member is missing or null.
template <typename T>
bool readOptional(json::ObjectMapper &object, StringLiteral key, T &result) {
  std::optional<T> value;
  if (!object || !object.map(key, value))
    return false;
  if (value)
    result = *value;
  return true;
}

} // namespace

const json::Value *findMember(const json::Value &value, StringRef path) {
  const json::Value *member = &value;
  while (member && !path.empty()) {
    auto [key, rest] = path.split('.');
    const json::Object *object = member->getAsObject();
    member = object ? object->get(key) : nullptr;
    path = rest;
  }
  return member;
}

std::optional<StringRef> findString(const json::Value &value, StringRef path) {
  const json::Value *member = findMember(value, path);
  return member ? member->getAsString() : std::nullopt;
}

std::optional<std::string> pathOfUri(StringRef uri) {
  std::optional<llvm::lsp::URIForFile> file = llvm::expectedToOptional(
      llvm::lsp::URIForFile::fromURI(("file:" + uri.split(':').second).str()));
  if (!file)
    return std::nullopt;
  return file->file().str();
}

bool ClientCapabilities::has(StringRef path) const {
  const json::Value *member = findMember(declared, path);
  return member && !member->getAsNull() &&
         member->getAsBoolean().value_or(true);
}

bool ClientCapabilities::lists(StringRef path, const json::Value &item) const {
  const json::Value *member = findMember(declared, path);
  const json::Array *items = member ? member->getAsArray() : nullptr;
  return items && llvm::is_contained(*items, item);
}

ColumnUnit ClientCapabilities::columnUnit() const {
  return lists("general.positionEncodings", "utf-8") ? ColumnUnit::Byte
                                                     : ColumnUnit::Utf16;
}

static bool fromJSON(const json::Value &value, InlayHintSettings &hints,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  bool enable = true;
  bool valid =
      readOptional(object, "enable", enable) &&
      readOptional(object, "axisOrder", hints.axisOrder) &&
      readOptional(object, "inferredSizes", hints.inferredSizes) &&
      readOptional(object, "constantOperands", hints.constantOperands) &&
      readOptional(object, "refinedTypes", hints.refinedTypes);
  if (!enable)
    hints = {false, false, false, false};
  return valid;
}

llvm::Expected<Settings> parseSettings(const json::Value &value) {
  const json::Value *nested = findMember(value, "mlird");
  const json::Value &section = nested ? *nested : value;
  Settings settings;
  // Lua writes an empty table as `[]`.
  if (section.getAsNull() || section == json::Array{})
    return settings;
  json::Path::Root root("mlird");
  json::ObjectMapper object(section, root);
  if (!readOptional(object, "tosaTarget", settings.tosaTarget) ||
      !readOptional(object, "inlayHints", settings.inlayHints))
    return root.getError();
  if (!settings.tosaTarget.empty())
    if (llvm::Error error = parseTosaTarget(settings.tosaTarget).takeError())
      return llvm::createStringError("mlird.tosaTarget: " +
                                     llvm::toString(std::move(error)));
  return settings;
}

} // namespace mlird
