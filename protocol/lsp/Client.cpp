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

/// The member of `value` at a path such as `window.workDoneProgress`, or null.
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

struct Flag {
  bool ClientCapabilities::*field;
  StringLiteral path;
};

using Client = ClientCapabilities;
constexpr Flag flags[] = {
    {&Client::answersConfiguration, "workspace.configuration"},
    {&Client::appliesEdits, "workspace.applyEdit"},
    {&Client::refreshesInlayHints, "workspace.inlayHint.refreshSupport"},
    {&Client::showsProgress, "window.workDoneProgress"},
    {&Client::showsDocuments, "window.showDocument.support"},
    {&Client::versionedEdits, "workspace.workspaceEdit.documentChanges"},
    {&Client::codeActionLiterals,
     "textDocument.codeAction.codeActionLiteralSupport"},
    {&Client::disabledCodeActions, "textDocument.codeAction.disabledSupport"},
    {&Client::completionContext, "textDocument.completion.contextSupport"},
    {&Client::preselectsCompletion,
     "textDocument.completion.completionItem.preselectSupport"},
    {&Client::definitionLinks, "textDocument.definition.linkSupport"},
    {&Client::foldsOnlyLines, "textDocument.foldingRange.lineFoldingOnly"},
    {&Client::foldsShowText,
     "textDocument.foldingRange.foldingRange.collapsedText"},
    {&Client::hierarchicalSymbols,
     "textDocument.documentSymbol.hierarchicalDocumentSymbolSupport"},
    {&Client::preparesRename, "textDocument.rename.prepareSupport"},
};

/// Nothing unless the member is an array of strings.
std::optional<std::vector<std::string>> findNames(const json::Value &value,
                                                  StringRef path) {
  const json::Value *member = findMember(value, path);
  std::vector<std::string> names;
  json::Path::Root root;
  if (!member || !fromJSON(*member, names, root))
    return std::nullopt;
  return names;
}

/// Lua writes an empty table as `[]`.
bool isEmpty(const json::Value *section) {
  return !section || section->getAsNull() || *section == json::Array{};
}

bool readInlayHints(const json::Value *section, InlayHintSettings &hints,
                    json::Path path) {
  if (isEmpty(section))
    return true;
  json::ObjectMapper object(*section, path);
  return readOptional(object, "enable", hints.enable) &&
         readOptional(object, "axisOrder", hints.axisOrder) &&
         readOptional(object, "inferredSizes", hints.inferredSizes) &&
         readOptional(object, "constantOperands", hints.constantOperands) &&
         readOptional(object, "refinedTypes", hints.refinedTypes);
}

bool readCompiler(const json::Value *section, CompilerSettings &compiler,
                  json::Path path) {
  if (isEmpty(section))
    return true;
  json::ObjectMapper object(*section, path);
  if (!readOptional(object, "command", compiler.command) ||
      !readOptional(object, "timeout", compiler.timeout))
    return false;
  if (compiler.timeout < 1)
    path.field("timeout").report("expected 1 second or more");
  return compiler.timeout >= 1;
}

} // namespace

std::optional<std::string> pathOfUri(StringRef uri) {
  StringRef location = uri.split(':').second;
  // `localhost` means this machine, but LLVM takes every host for a network
  // share.
  constexpr StringLiteral thisMachine = "//localhost/";
  if (location.starts_with_insensitive(thisMachine))
    location = location.drop_front(thisMachine.size() - 1);
  std::optional<llvm::lsp::URIForFile> file = llvm::expectedToOptional(
      llvm::lsp::URIForFile::fromURI(("file:" + location).str()));
  if (!file)
    return std::nullopt;
  return file->file().str();
}

std::string uriOfPath(StringRef path) {
  std::optional<llvm::lsp::URIForFile> file =
      llvm::expectedToOptional(llvm::lsp::URIForFile::fromFile(path));
  return file ? file->uri().str() : "";
}

ClientCapabilities readCapabilities(const json::Value &declared) {
  ClientCapabilities client;
  for (const Flag &flag : flags) {
    // Some capabilities are declared by an object of details.
    const json::Value *member = findMember(declared, flag.path);
    client.*flag.field = member && !member->getAsNull() && *member != false;
  }

  auto names = [&](StringRef path) {
    return findNames(declared, path).value_or(std::vector<std::string>());
  };
  if (llvm::is_contained(names("general.positionEncodings"), "utf-8"))
    client.columnUnit = ColumnUnit::Byte;
  client.createsFiles = llvm::is_contained(
      names("workspace.workspaceEdit.resourceOperations"), "create");
  client.resolvesCodeActionEdits =
      client.codeActionLiterals &&
      llvm::is_contained(
          names("textDocument.codeAction.resolveSupport.properties"), "edit");
  // A client lists the format that it likes best first.
  std::vector<std::string> formats = names("textDocument.hover.contentFormat");
  client.prefersMarkdownHover = !formats.empty() && formats[0] == "markdown";

  if (const json::Value *limit =
          findMember(declared, "textDocument.foldingRange.rangeLimit"))
    client.foldingRangeLimit = limit->getAsUINT64().value_or(SIZE_MAX);
  client.foldingRangeKinds.listed = findNames(
      declared, "textDocument.foldingRange.foldingRangeKind.valueSet");
  client.tokenTypes.listed =
      findNames(declared, "textDocument.semanticTokens.tokenTypes");
  client.tokenModifiers.listed =
      findNames(declared, "textDocument.semanticTokens.tokenModifiers");
  return client;
}

llvm::Expected<Settings> parseSettings(const json::Value &value,
                                       Settings settings) {
  const json::Value *nested = findMember(value, settingsSection);
  const json::Value &section = nested ? *nested : value;
  if (isEmpty(&section))
    return settings;
  json::Path::Root root(settingsSection);
  json::Path path(root);
  json::ObjectMapper object(section, path);
  if (!readOptional(object, "tosaTarget", settings.tosaTarget) ||
      !readInlayHints(findMember(section, "inlayHints"), settings.inlayHints,
                      path.field("inlayHints")) ||
      !readCompiler(findMember(section, "compiler"), settings.compiler,
                    path.field("compiler")))
    return root.getError();
  if (!settings.tosaTarget.empty())
    if (llvm::Error error = parseTosaTarget(settings.tosaTarget).takeError())
      return llvm::createStringError("mlird.tosaTarget: " +
                                     llvm::toString(std::move(error)));
  return settings;
}

} // namespace mlird
