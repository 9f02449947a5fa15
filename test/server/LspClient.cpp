#include "test/server/LspClient.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace mlird::test {
namespace {

constexpr int patienceMilliseconds = 60'000;

bool endsLine(const std::string &text, size_t at) {
  return text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n');
}

} // namespace

LspClient::LspClient(const Json &capabilities, const Json &settings)
    : LspClient(mlird()) {
  initialize(capabilities, settings);
}

LspClient::LspClient(const Command &command) {
  std::signal(SIGPIPE, SIG_IGN);
  std::array<int, 2> toServer{};
  std::array<int, 2> fromServer{};
  if (pipe2(toServer.data(), O_CLOEXEC) || pipe2(fromServer.data(), O_CLOEXEC))
    throw std::runtime_error("cannot make a pipe");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, toServer[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fromServer[1], STDOUT_FILENO);
  std::vector<std::string> words = command.words;
  std::vector<char *> argv(words.size() + 1);
  std::ranges::transform(words, argv.begin(),
                         [](std::string &word) { return word.data(); });
  int error =
      posix_spawnp(&server, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  ::close(toServer[0]);
  ::close(fromServer[1]);
  input = toServer[1];
  output = fromServer[0];
  if (error)
    throw std::runtime_error("cannot start " + words[0]);
}

LspClient::~LspClient() {
  closeInput();
  ::close(output);
  if (server > 0) {
    kill(server, SIGKILL);
    waitpid(server, nullptr, 0);
  }
}

Json LspClient::fullCapabilities() {
  return Json::parse(R"({
    "workspace": {"inlayHint": {"refreshSupport": true}},
    "textDocument": {
      "publishDiagnostics": {"versionSupport": true, "relatedInformation": true},
      "codeAction": {
        "isPreferredSupport": true,
        "codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}},
      "hover": {"contentFormat": ["markdown", "plaintext"]},
      "completion": {"completionItem": {
        "documentationFormat": ["markdown", "plaintext"]}},
      "rename": {"prepareSupport": true},
      "documentSymbol": {"hierarchicalDocumentSymbolSupport": true},
      "foldingRange": {},
      "inlayHint": {},
      "semanticTokens": {
        "requests": {"full": true, "range": true},
        "formats": ["relative"],
        "tokenTypes": ["namespace", "type", "class", "enum", "interface",
          "struct", "typeParameter", "parameter", "variable", "property",
          "enumMember", "event", "function", "method", "macro", "keyword",
          "modifier", "comment", "string", "number", "regexp", "operator",
          "decorator", "label"],
        "tokenModifiers": ["declaration", "definition", "readonly", "static",
          "deprecated", "abstract", "async", "modification", "documentation",
          "defaultLibrary"]}}})");
}

LspClient::Command LspClient::mlird(const std::vector<std::string> &arguments) {
  Command command{{MLIRD_BINARY, "--log=error"}};
  command.words.insert(command.words.end(), arguments.begin(), arguments.end());
  return command;
}

void LspClient::initialize(const Json &capabilities, const Json &settings) {
  offered = request("initialize", {{"processId", nullptr},
                                   {"rootUri", nullptr},
                                   {"capabilities", capabilities},
                                   {"initializationOptions", settings}})
                .at("result")
                .at("capabilities");
  countsBytes = offered.value("positionEncoding", "") == "utf-8";
  notify("initialized", Json::object());
}

void LspClient::open(const std::string &text, const std::string &uri) {
  current = uri;
  documents[uri] = {text, 1};
  notify("textDocument/didOpen", {{"textDocument",
                                   {{"uri", uri},
                                    {"languageId", "mlir"},
                                    {"version", 1},
                                    {"text", text}}}});
}

void LspClient::close() {
  notify("textDocument/didClose", {{"textDocument", {{"uri", current}}}});
  documents.erase(current);
}

void LspClient::replace(const std::string &old, const std::string &text,
                        int nth) {
  change(Json::array({{{"range", rangeOf(old, nth)}, {"text", text}}}));
}

void LspClient::change(const Json &contentChanges) {
  OpenDocument &document = documents.at(current);
  for (const Json &item : contentChanges) {
    Json range = item.contains("range") ? item["range"] : wholeRange();
    size_t begin = offsetAt(range["start"]);
    document.text.replace(begin, offsetAt(range["end"]) - begin,
                          item["text"].get<std::string>());
  }
  notify("textDocument/didChange",
         {{"textDocument", {{"uri", current}, {"version", ++document.version}}},
          {"contentChanges", contentChanges}});
}

void LspClient::apply(const Json &workspaceEdit) {
  std::multimap<size_t, Json> edits;
  for (const Json &edit : workspaceEdit.at("changes").at(current))
    edits.emplace(offsetAt(edit["range"]["start"]),
                  Json{{"range", edit["range"]}, {"text", edit["newText"]}});
  // From the last to the first, so that none moves another.
  Json changes = Json::array();
  for (const auto &entry : edits)
    changes.insert(changes.begin(), entry.second);
  change(changes);
}

Json LspClient::diagnostics() {
  int version = documents.at(current).version;
  return await([&](const Json &message) {
    return message.value("method", "") == "textDocument/publishDiagnostics" &&
           message["params"]["uri"] == current &&
           message["params"].value("version", -1) == version;
  })["params"]["diagnostics"];
}

size_t LspClient::find(const std::string &needle, int nth) const {
  size_t at = text().find(needle);
  for (; nth > 0 && at != std::string::npos; --nth)
    at = text().find(needle, at + 1);
  if (at == std::string::npos)
    throw std::runtime_error("the document lacks '" + needle + "'");
  return at;
}

/// What one byte of UTF-8 adds to a column.
size_t LspClient::columnsOf(char byte) const {
  auto bits = static_cast<unsigned char>(byte);
  if (countsBytes || bits < 0x80)
    return 1;
  if (bits < 0xC0)
    return 0;
  return bits < 0xF0 ? 1 : 2;
}

Json LspClient::positionAt(size_t offset) const {
  const std::string &all = text();
  size_t line = 0;
  size_t column = 0;
  for (size_t at = 0; at < offset; ++at) {
    line += endsLine(all, at) ? 1 : 0;
    column = endsLine(all, at) ? 0 : column + columnsOf(all[at]);
  }
  return {{"line", line}, {"character", column}};
}

size_t LspClient::offsetAt(const Json &position) const {
  const std::string &all = text();
  size_t at = 0;
  for (size_t line = position["line"]; line > 0 && at < all.size(); ++at)
    line -= endsLine(all, at) ? 1 : 0;
  for (size_t left = position["character"];
       at < all.size() && all[at] != '\n' && all[at] != '\r' &&
       columnsOf(all[at]) <= left;
       ++at)
    left -= columnsOf(all[at]);
  return at;
}

Json LspClient::positionOf(const std::string &needle, int nth) const {
  size_t mark = needle.find('|');
  if (mark == std::string::npos)
    return positionAt(find(needle, nth));
  return positionAt(find(std::string(needle).erase(mark, 1), nth) + mark);
}

Json LspClient::rangeOf(const std::string &needle, int nth) const {
  size_t at = find(needle, nth);
  return {{"start", positionAt(at)}, {"end", positionAt(at + needle.size())}};
}

Json LspClient::wholeRange() const {
  return {{"start", positionAt(0)}, {"end", positionAt(text().size())}};
}

std::string LspClient::textOf(const Json &range) const {
  size_t begin = offsetAt(range.at("start"));
  return text().substr(begin, offsetAt(range.at("end")) - begin);
}

Json LspClient::ask(const std::string &method, Json params) {
  params["textDocument"] = {{"uri", current}};
  Json reply = request(method, params);
  if (reply.contains("error"))
    throw std::runtime_error(method + ": " + reply["error"].dump());
  return reply.at("result");
}

Json LspClient::askAt(const std::string &method, const std::string &needle,
                      Json params) {
  params["position"] = positionOf(needle);
  return ask(method, std::move(params));
}

Json LspClient::request(const std::string &method, const Json &params) {
  return response(startRequest(method, params));
}

int LspClient::startRequest(const std::string &method, const Json &params) {
  send({{"id", ++lastId}, {"method", method}, {"params", params}});
  return lastId;
}

Json LspClient::response(const Json &id) {
  return await([&](const Json &message) {
    return !message.contains("method") && message.at("id") == id;
  });
}

void LspClient::notify(const std::string &method, const Json &params) {
  send({{"method", method}, {"params", params}});
}

Json LspClient::notification(const std::string &method) {
  return await([&](const Json &message) {
    return message.value("method", "") == method;
  })["params"];
}

Json LspClient::await(const std::function<bool(const Json &)> &wanted) {
  auto found = inbox.begin();
  while ((found = std::ranges::find_if(inbox, wanted)) == inbox.end())
    if (!receive())
      throw std::runtime_error("the server has left");
  Json message = std::move(*found);
  inbox.erase(found);
  return message;
}

std::string LspClient::frame(const std::string &body) {
  return "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
}

void LspClient::send(Json message) {
  message["jsonrpc"] = "2.0";
  if (message.contains("params") && message["params"].is_null())
    message.erase("params");
  sendBytes(frame(message.dump()));
}

void LspClient::sendBytes(const std::string &bytes) {
  for (size_t sent = 0; sent < bytes.size();) {
    ssize_t count = write(input, bytes.data() + sent, bytes.size() - sent);
    if (count < 0)
      throw std::runtime_error("the server has stopped reading");
    sent += count;
  }
}

bool LspClient::receive() {
  pollfd entry{output, POLLIN, 0};
  if (poll(&entry, 1, patienceMilliseconds) <= 0)
    throw std::runtime_error("the server is silent");
  std::array<char, 1 << 16> buffer;
  ssize_t count = read(output, buffer.data(), buffer.size());
  if (count <= 0)
    return false;
  received.append(buffer.data(), count);

  const std::string header = "Content-Length: ";
  for (size_t end = 0; (end = received.find("\r\n\r\n")) != received.npos;) {
    if (!received.starts_with(header))
      throw std::runtime_error("the server wrote: " + received);
    size_t length = std::stoul(received.substr(header.size(), end));
    if (received.size() < end + 4 + length)
      break;
    const Json &message =
        inbox.emplace_back(Json::parse(received.substr(end + 4, length)));
    received.erase(0, end + 4 + length);
    if (message.contains("method") && message.contains("id") && input >= 0)
      send({{"id", message["id"]}, {"result", answers[message["method"]]}});
  }
  return true;
}

void LspClient::closeInput() {
  if (input >= 0)
    ::close(input);
  input = -1;
}

int LspClient::exitCode() {
  while (receive()) {
  }
  if (!received.empty())
    throw std::runtime_error("the server wrote: " + received);
  int status = 0;
  waitpid(std::exchange(server, -1), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

std::vector<int> LspClient::workers() const {
  std::string id = std::to_string(server);
  std::ifstream children("/proc/" + id + "/task/" + id + "/children");
  return {std::istream_iterator<int>(children), std::istream_iterator<int>()};
}

} // namespace mlird::test
