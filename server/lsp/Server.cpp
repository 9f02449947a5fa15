#include "server/lsp/Server.h"

#include "checks/rules/RuleFamily.h"
#include "checks/rules/UnknownName.h"
#include "protocol/LintReport.h"
#include "protocol/RulePages.h"
#include "protocol/Version.h"
#include "server/lsp/CodeActions.h"
#include "server/lsp/CompilerActions.h"
#include "server/lsp/Conversions.h"

namespace json = llvm::json;
using llvm::lsp::ErrorCode;
using llvm::lsp::Logger;

namespace mlird {
namespace {

constexpr StringLiteral executeCommandMethod = "workspace/executeCommand";

json::Object describeRule(const Rule &rule) {
  return json::Object{{"rule", rule.name},
                      {"severity", severityName(rule.severity)},
                      {"summary", rule.summary}};
}

} // namespace

/// The parameters of a notification, or why they could not be decoded. LLVM's
/// handler table only logs such a failure, but the user has to be told when a
/// document is no longer in step with the editor.
template <typename Params>
struct Server::Decoded {
  Params params;
  std::string error;

  friend bool fromJSON(const json::Value &value, Decoded &result,
                       json::Path /*path*/) {
    json::Path::Root root("params");
    if (!mlird::fromJSON(value, result.params, root))
      result.error = llvm::toString(root.getError());
    return true;
  }
};

Server::Server(Session &session, Workspace &workspace)
    : session(session), workspace(workspace),
      handlers(session.outbox.jsonTransport()) {
  handlers.method("initialize", this, &Server::initialize);
  handlers.method("shutdown", this, &Server::shutdown);
  handlers.method(executeCommandMethod, this, &Server::executeCommand);
  handlers.method("mlird/rules", this, &Server::listRules);
  handlers.method("mlird/explain", this, &Server::explainRule);

  handlers.notification("initialized", this, &Server::pullSettings);
  handlers.notification("$/cancelRequest", this, &Server::cancelRequest);
  handlers.notification(DidChangeParams::method, this, &Server::didChange);
  handlers.notification(DidSaveParams::method, this, &Server::didSave);
  handlers.notification(DidCloseParams::method, this, &Server::didClose);
  handlers.notification("workspace/didChangeConfiguration", this,
                        &Server::didChangeConfiguration);
  handlers.notification("workspace/didChangeWatchedFiles", this,
                        &Server::didChangeWatchedFiles);
}

void Server::handle(Message message) {
  Logger::debug("<-- {0}({1})", message.method, message.id);
  switch (message.kind) {
  case Message::Request:
    if (llvm::Error error = handleRequest(message))
      session.outbox.reply(message.id, std::move(error));
    break;
  case Message::Notification:
    handleNotification(message);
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
    replyToShutdown(nullptr);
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

  // Requests for a worker bypass LLVM's handler table, which hides the id that
  // cancelling and the worker's reply need.
  if (method == resolveCodeActionMethod)
    return routeResolve(request);
  if (method == convertFromBytecodeMethod || method == convertToBytecodeMethod)
    return routeConversion(request);
  if (method == workspaceSymbolMethod)
    return routeSymbolSearch(request);
  if (findFeature(method))
    return routeToDocument(request);
  if (method == executeCommandMethod)
    if (auto params = llvm::expectedToOptional(
            decodeParams<ExecuteCommandParams>(method, request.content));
        params && params->command == reduceCommand)
      return routeReduction(request, *params);
  handlers.onCall(method, std::move(request.content), request.id);
  return llvm::Error::success();
}

llvm::Error Server::routeToDocument(Message &request) {
  auto params = decodeParams<DocumentParams>(request.method, request.content);
  if (!params)
    return params.takeError();
  if (OpenDocument *document = workspace.find(params->textDocument.uri))
    document->enqueue(std::move(request));
  else
    session.outbox.reply(request.id, nullptr);
  return llvm::Error::success();
}

llvm::Error Server::routeResolve(Message &request) {
  auto action = decodeParams<UnresolvedAction>(request.method, request.content);
  if (!action)
    return action.takeError();
  if (!action->hasEdit)
    return enqueueIfOpen(action->uri, request);
  session.outbox.reply(request.id, request.content);
  return llvm::Error::success();
}

llvm::Error Server::routeConversion(Message &request) {
  auto params = decodeParams<ConvertParams>(request.method, request.content);
  if (!params)
    return params.takeError();
  if (request.method == convertToBytecodeMethod)
    return enqueueIfOpen(params->uri, request);
  workspace.askAboutFile(params->uri, std::move(request));
  return llvm::Error::success();
}

llvm::Error Server::routeSymbolSearch(Message &request) {
  auto params =
      decodeParams<WorkspaceSymbolParams>(request.method, request.content);
  if (params)
    workspace.searchSymbols(request.id, params->query);
  return params.takeError();
}

llvm::Error Server::routeReduction(Message &request,
                                   const ExecuteCommandParams &params) {
  const json::Array *arguments = params.arguments;
  if (!arguments || arguments->size() != 2 || !arguments->front().getAsString())
    return requestError(ErrorCode::InvalidParams,
                        reduceCommand + " takes a URI and a position");
  auto place = decodeParams<PositionParams>(
      request.method, json::Object{{"position", arguments->back()}});
  if (!place)
    return place.takeError();
  StringRef uri = *arguments->front().getAsString();
  OpenDocument *document = workspace.find(uri);
  if (!document)
    return requestError(ErrorCode::RequestFailed, uri + " is not open");
  return document->reduce(place->position, request.id);
}

llvm::Error Server::enqueueIfOpen(StringRef uri, Message &request) {
  OpenDocument *document = workspace.find(uri);
  if (!document)
    return requestError(ErrorCode::RequestFailed, uri + " is not open");
  document->enqueue(std::move(request));
  return llvm::Error::success();
}

void Server::handleNotification(Message &notification) {
  if (notification.method == "exit") {
    workspace.failAllRequests("the server is exiting");
    exited = true;
  } else if (phase == Phase::Serving &&
             notification.method == DidOpenParams::method) {
    // The handler table would copy the document's text.
    didOpen(notification);
  } else if (phase == Phase::Serving) {
    handlers.onNotify(notification.method, std::move(notification.content));
  }
}

void Server::initialize(const InitializeParams &params, Reply reply) {
  if (phase != Phase::Starting) {
    reply(requestError(ErrorCode::InvalidRequest,
                       "the server is initialized already"));
    return;
  }
  phase = Phase::Serving;
  session.client = params.capabilities;
  if (params.initializationOptions)
    applySettings(*params.initializationOptions);
  initialSettings = session.settings;
  if (params.rootUri)
    session.root = pathOfUri(*params.rootUri).value_or("");

  bool countsBytes = session.client.columnUnit == ColumnUnit::Byte;
  constexpr auto incremental =
      static_cast<int>(llvm::lsp::TextDocumentSyncKind::Incremental);
  json::Object capabilities{
      {"positionEncoding", countsBytes ? "utf-8" : "utf-16"},
      {"textDocumentSync", json::Object{{"openClose", true},
                                        {"change", incremental},
                                        {"save", true}}}};
  advertiseCodeActions(session.client, capabilities);
  advertiseLanguageFeatures(session.client, capabilities);
  reply(json::Object{
      {"capabilities", std::move(capabilities)},
      {"serverInfo", json::Object{{"name", "mlird"}, {"version", version()}}}});
}

void Server::shutdown(const NoParams & /*params*/, Reply reply) {
  replyToShutdown = std::move(reply);
  phase = Phase::Draining;
}

void Server::executeCommand(const ExecuteCommandParams &params, Reply reply) {
  // mlird's own plugins save the file, and do not pass this command on.
  if (params.command == saveConfigurationCommand) {
    session.outbox.showInfo("Save .mlird.json to apply the change.");
    reply(nullptr);
    return;
  }
  if (params.command != applyEditCommand || !params.arguments ||
      params.arguments->size() != 1) {
    reply(requestError(ErrorCode::InvalidParams, "there is no command '" +
                                                     params.command +
                                                     "' with these arguments"));
    return;
  }
  session.outbox.call(
      "workspace/applyEdit", json::Object{{"edit", params.arguments->front()}},
      [this](const json::Value &result) {
        const json::Object *outcome = result.getAsObject();
        if (outcome && outcome->getBoolean("applied") == false)
          session.outbox.showError("the editor did not apply the fix");
      });
  reply(nullptr);
}

void Server::listRules(const NoParams & /*params*/, Reply reply) {
  json::Array rules;
  for (const Rule *rule : allRules())
    rules.push_back(describeRule(*rule));
  reply(std::move(rules));
}

void Server::explainRule(const ExplainParams &params, Reply reply) {
  const Rule *rule = findRule(params.rule);
  if (!rule) {
    reply(requestError(ErrorCode::InvalidParams, unknownRule(params.rule)));
    return;
  }
  json::Object page = describeRule(*rule);
  page["markdown"] = rulePage(*rule);
  reply(std::move(page));
}

/// Tells the user if the parameters are not valid.
template <typename Params>
bool Server::isValid(const Decoded<Params> &decoded) {
  if (!decoded.error.empty())
    session.outbox.showError(Params::method + " was ignored: " + decoded.error);
  return decoded.error.empty();
}

void Server::didOpen(Message &notification) {
  Decoded<DidOpenParams> decoded;
  json::Path::Root root;
  fromJSON(notification.content, decoded, root);
  const auto &[document, text] = decoded.params;
  if (isValid(decoded))
    workspace.open(document.uri,
                   std::move(notification.openedText).value_or(text.str()),
                   document.version);
}

void Server::didChange(const Decoded<DidChangeParams> &decoded) {
  if (!isValid(decoded))
    return;
  const auto &[changed, changes] = decoded.params;
  if (OpenDocument *document = workspace.find(changed.uri))
    document->change(changes, changed.version);
  else
    Logger::error("{0} was changed, but is not open", changed.uri);
}

void Server::didSave(const Decoded<DidSaveParams> &decoded) {
  if (OpenDocument *document =
          isValid(decoded) ? workspace.find(decoded.params.textDocument.uri)
                           : nullptr)
    document->didSave();
}

void Server::didClose(const Decoded<DidCloseParams> &decoded) {
  if (isValid(decoded))
    workspace.close(decoded.params.textDocument.uri);
}

void Server::cancelRequest(const CancelParams &params) {
  workspace.cancel(params.id);
}

void Server::didChangeWatchedFiles(const NoParams & /*params*/) {
  workspace.reloadConfiguration();
  workspace.reloadDialects();
}

/// Some clients send their settings, and others only say that they changed.
void Server::didChangeConfiguration(
    const DidChangeConfigurationParams &params) {
  const json::Object *sections = params.settings.getAsObject();
  if ((sections && sections->get(settingsSection)) ||
      !session.client.answersConfiguration)
    applySettings(params.settings);
  else
    pullSettings();
}

void Server::pullSettings(const NoParams & /*params*/) {
  if (!session.client.answersConfiguration)
    return;
  json::Array items;
  items.push_back(json::Object{{"section", settingsSection}});
  session.outbox.call("workspace/configuration",
                      json::Object{{"items", std::move(items)}},
                      [this](const json::Value &result) {
                        const json::Array *sections = result.getAsArray();
                        if (sections && !sections->empty())
                          applySettings(sections->front());
                      });
}

void Server::applySettings(const json::Value &value) {
  if (value.getAsNull())
    return;
  llvm::Expected<Settings> settings = parseSettings(value, initialSettings);
  if (!settings) {
    session.outbox.showError("the settings were ignored: " +
                             llvm::toString(settings.takeError()));
    return;
  }
  if (*settings == session.settings)
    return;
  session.settings = std::move(*settings);
  workspace.restart();
  if (workspace.hasWork() && session.client.refreshesInlayHints)
    session.outbox.call("workspace/inlayHint/refresh", nullptr);
}

} // namespace mlird
