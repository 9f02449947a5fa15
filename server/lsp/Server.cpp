#include "server/lsp/Server.h"

#include "checks/rules/Rule.h"
#include "protocol/LintReport.h"
#include "protocol/RulePages.h"
#include "protocol/Version.h"
#include "server/lsp/CodeActions.h"
#include "server/lsp/Conversions.h"

namespace json = llvm::json;
using llvm::lsp::ErrorCode;
using llvm::lsp::Logger;

namespace mlird {
namespace {

constexpr StringLiteral documentUri = "textDocument.uri";
constexpr StringLiteral settingsSection = "mlird";

llvm::Expected<StringRef> readString(const json::Value &params,
                                     StringRef path) {
  if (std::optional<StringRef> text = findString(params, path))
    return *text;
  return invalidParameter(path, "a string");
}

std::optional<int64_t> readVersion(const json::Value &params) {
  const json::Value *version = findMember(params, "textDocument.version");
  return version ? version->getAsInteger() : std::nullopt;
}

llvm::Expected<TextChange> readChange(const json::Value &item) {
  llvm::Expected<StringRef> text = readString(item, "text");
  if (!text)
    return text.takeError();
  const json::Value *range = findMember(item, "range");
  if (!range || range->getAsNull())
    return TextChange{std::nullopt, *text};
  llvm::Expected<Position> start = readPosition(item, "range.start");
  if (!start)
    return start.takeError();
  llvm::Expected<Position> end = readPosition(item, "range.end");
  if (!end)
    return end.takeError();
  return TextChange{std::pair(*start, *end), *text};
}

std::optional<std::string> readRoot(const json::Value &params) {
  std::optional<StringRef> uri = findString(params, "rootUri");
  const json::Array *folders =
      params.getAsObject()->getArray("workspaceFolders");
  if (folders && !folders->empty())
    uri = findString(folders->front(), "uri");
  return uri ? pathOfUri(*uri) : std::nullopt;
}

json::Object describeRule(const Rule &rule) {
  return json::Object{{"rule", rule.name},
                      {"severity", severityName(rule.severity)},
                      {"summary", rule.summary}};
}

json::Value listRules() {
  json::Array rules;
  for (const Rule *rule : allRules())
    rules.push_back(describeRule(*rule));
  return rules;
}

Answer explainRule(const json::Value &params) {
  const Rule *rule = findRule(findString(params, "rule").value_or(""));
  if (!rule)
    return invalidParameter("rule", "the name of a rule");
  json::Object page = describeRule(*rule);
  page["markdown"] = rulePage(*rule);
  return page;
}

} // namespace

void Server::handle(Message message) {
  Logger::debug("<-- {0}({1})", message.method, message.id);
  switch (message.kind) {
  case Message::Request:
    if (llvm::Error error = handleRequest(message))
      session.outbox.reply(message.id, std::move(error));
    break;
  case Message::Notification:
    if (llvm::Error error = handleNotification(message.method, message.content))
      llvm::handleAllErrors(
          std::move(error), [&](const llvm::lsp::LSPError &failure) {
            session.outbox.showError(message.method +
                                     " was ignored: " + failure.message);
          });
    break;
  case Message::Response:
    session.outbox.handleResponse(message);
    break;
  case Message::Invalid:
    Logger::error("{0}", message.error);
    session.outbox.reply(message.id, requestError(message.code, message.error));
    break;
  }
}

void Server::advance() {
  workspace.advance();
  if (phase == Phase::Draining && !workspace.hasWork()) {
    session.outbox.reply(shutdownId, nullptr);
    phase = Phase::ShutDown;
  }
}

bool Server::acceptsMessages() const {
  return !exited && phase != Phase::Draining &&
         !(session.options.delimited && workspace.hasWork());
}

llvm::Error Server::handleRequest(Message &request) {
  StringRef method = request.method;
  if (phase == Phase::ShutDown)
    return requestError(ErrorCode::InvalidRequest, "the server has shut down");
  if (phase == Phase::Starting && method != "initialize")
    return requestError(ErrorCode::ServerNotInitialized,
                        "'initialize' must come first");
  if (isDocumentRequest(method))
    return routeToDocument(request);

  if (method == "initialize") {
    session.outbox.reply(request.id, initialize(request.content));
  } else if (method == "shutdown") {
    shutdownId = request.id;
    phase = Phase::Draining;
  } else if (method == "mlird/rules") {
    session.outbox.reply(request.id, listRules());
  } else if (method == "mlird/explain") {
    session.outbox.reply(request.id, explainRule(request.content));
  } else {
    return requestError(ErrorCode::MethodNotFound,
                        "unknown method '" + method + "'");
  }
  return llvm::Error::success();
}

llvm::Error Server::routeToDocument(Message &request) {
  StringRef method = request.method;
  StringRef uriPath = documentUri;
  if (method == resolveCodeActionMethod)
    uriPath = "data.uri";
  else if (method == convertFromBytecodeMethod ||
           method == convertToBytecodeMethod)
    uriPath = "uri";
  // Clients may resolve an action that is whole already.
  if (method == resolveCodeActionMethod &&
      findMember(request.content, "edit")) {
    session.outbox.reply(request.id, request.content);
    return llvm::Error::success();
  }
  llvm::Expected<StringRef> uri = readString(request.content, uriPath);
  if (!uri)
    return uri.takeError();

  if (method == convertFromBytecodeMethod)
    workspace.askAboutFile(uri->str(), std::move(request));
  else if (OpenDocument *document = workspace.find(*uri))
    document->ask(std::move(request));
  else if (uriPath == documentUri)
    session.outbox.reply(request.id, nullptr);
  else
    return requestError(ErrorCode::RequestFailed, *uri + " is not open");
  return llvm::Error::success();
}

llvm::Error Server::handleNotification(StringRef method, Params params) {
  if (method == "exit") {
    workspace.abandon("the server is exiting");
    exited = true;
  }
  if (phase != Phase::Serving)
    return llvm::Error::success();

  if (method == "textDocument/didChange")
    return didChange(params);
  if (method == "textDocument/didOpen")
    return didOpen(params);
  if (method == "textDocument/didClose")
    return didClose(params);
  if (method == "$/cancelRequest") {
    if (const json::Value *id = findMember(params, "id"))
      workspace.cancel(*id);
  } else if (method == "initialized") {
    pullSettings();
  } else if (method == "workspace/didChangeConfiguration") {
    didChangeConfiguration(params);
  } else if (method == "workspace/didChangeWatchedFiles") {
    workspace.reloadConfiguration();
  }
  return llvm::Error::success();
}

Answer Server::initialize(Params params) {
  if (phase != Phase::Starting)
    return requestError(ErrorCode::InvalidRequest,
                        "the server is initialized already");
  if (!params.getAsObject())
    return invalidParameter("params", "an object");
  phase = Phase::Serving;
  if (const json::Value *declared = findMember(params, "capabilities"))
    session.client.declared = *declared;
  if (const json::Value *options = findMember(params, "initializationOptions"))
    applySettings(*options);
  workspace.setRoot(readRoot(params).value_or(""));

  bool countsBytes = session.client.columnUnit() == ColumnUnit::Byte;
  constexpr auto incremental =
      static_cast<int>(llvm::lsp::TextDocumentSyncKind::Incremental);
  json::Object capabilities{
      {"positionEncoding", countsBytes ? "utf-8" : "utf-16"},
      {"textDocumentSync",
       json::Object{{"openClose", true}, {"change", incremental}}},
      {"codeActionProvider", advertiseCodeActions(session.client)}};
  advertiseLanguageFeatures(session.client, capabilities);
  return json::Object{
      {"capabilities", std::move(capabilities)},
      {"serverInfo", json::Object{{"name", "mlird"}, {"version", version()}}}};
}

llvm::Error Server::didOpen(Params params) {
  llvm::Expected<StringRef> uri = readString(params, documentUri);
  if (!uri)
    return uri.takeError();
  llvm::Expected<StringRef> text = readString(params, "textDocument.text");
  if (!text)
    return text.takeError();
  workspace.open(*uri, *text, readVersion(params));
  return llvm::Error::success();
}

llvm::Error Server::didChange(Params params) {
  llvm::Expected<StringRef> uri = readString(params, documentUri);
  if (!uri)
    return uri.takeError();
  const json::Array *items = params.getAsObject()->getArray("contentChanges");
  if (!items)
    return invalidParameter("contentChanges", "an array");
  std::vector<TextChange> changes;
  for (const json::Value &item : *items)
    if (llvm::Error error = readChange(item).moveInto(changes.emplace_back()))
      return error;
  if (OpenDocument *document = workspace.find(*uri))
    document->change(changes, readVersion(params));
  else
    Logger::error("{0} was changed, but is not open", *uri);
  return llvm::Error::success();
}

llvm::Error Server::didClose(Params params) {
  llvm::Expected<StringRef> uri = readString(params, documentUri);
  if (!uri)
    return uri.takeError();
  workspace.close(*uri);
  return llvm::Error::success();
}

/// Some clients send their settings, and others only say that they changed.
void Server::didChangeConfiguration(Params params) {
  const json::Value *settings = findMember(params, "settings");
  if (settings && (findMember(*settings, settingsSection) ||
                   !session.client.has("workspace.configuration")))
    applySettings(*settings);
  else
    pullSettings();
}

void Server::pullSettings() {
  if (!session.client.has("workspace.configuration"))
    return;
  json::Array items;
  items.push_back(json::Object{{"section", settingsSection}});
  session.outbox.call("workspace/configuration",
                      json::Object{{"items", std::move(items)}},
                      [this](Params result) {
                        const json::Array *sections = result.getAsArray();
                        if (sections && !sections->empty())
                          applySettings(sections->front());
                      });
}

void Server::applySettings(Params value) {
  if (value.getAsNull())
    return;
  llvm::Expected<Settings> settings = parseSettings(value);
  if (!settings) {
    session.outbox.showError("the settings were ignored: " +
                             llvm::toString(settings.takeError()));
    return;
  }
  if (*settings == session.settings)
    return;
  session.settings = std::move(*settings);
  workspace.restart();
  if (workspace.hasWork() &&
      session.client.has("workspace.inlayHint.refreshSupport"))
    session.outbox.call("workspace/inlayHint/refresh", nullptr);
}

} // namespace mlird
