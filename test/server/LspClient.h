// Talks LSP to the real program, as an editor does.

#ifndef MLIRD_TEST_SERVER_LSPCLIENT_H
#define MLIRD_TEST_SERVER_LSPCLIENT_H

#include <nlohmann/json.hpp>

#include <deque>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace mlird::test {

using Json = nlohmann::json;

/// Throws `std::runtime_error`, which fails the test, if the server leaves or
/// stays silent for a minute while something is awaited.
class LspClient {
public:
  /// Starts mlird and initializes it.
  explicit LspClient(const Json &capabilities = fullCapabilities(),
                     const Json &settings = nullptr);

  struct Command {
    std::vector<std::string> words;
  };
  /// Starts a server, and sends nothing.
  explicit LspClient(const Command &command);
  ~LspClient();
  LspClient(const LspClient &) = delete;
  LspClient &operator=(const LspClient &) = delete;

  /// Those of a modern editor that counts UTF-16 code units.
  static Json fullCapabilities();
  /// The command that starts the mlird under test.
  static Command mlird(const std::vector<std::string> &arguments = {});

  void initialize(const Json &capabilities = fullCapabilities(),
                  const Json &settings = nullptr);
  const Json &serverCapabilities() const { return offered; }

  // Documents. The client keeps their text, and counts as the server agreed to.

  static constexpr const char *defaultUri = "untitled:model.mlir";

  /// The document becomes the current one, which the calls below are about.
  void open(const std::string &text, const std::string &uri = defaultUri);
  void select(const std::string &uri) { current = uri; }
  void close();
  const std::string &text() const { return documents.at(current).text; }
  /// Replaces occurrence `nth`, from 0, of `old`.
  void replace(const std::string &old, const std::string &text, int nth = 0);
  /// Sends one `didChange`, and applies it to the client's text.
  void change(const Json &contentChanges);
  /// Applies a `WorkspaceEdit` to the current document.
  void apply(const Json &workspaceEdit);
  /// Waits for those of the newest version, or takes them if they have come.
  Json diagnostics();

  /// Both are of occurrence `nth` of `needle`. A `|` in the needle of
  /// `positionOf` marks the place; without one, it is the start.
  Json positionOf(const std::string &needle, int nth = 0) const;
  Json rangeOf(const std::string &needle, int nth = 0) const;
  Json wholeRange() const;
  std::string textOf(const Json &range) const;

  /// Adds `textDocument` to `params`, and returns the result. Throws on an
  /// error.
  Json ask(const std::string &method, Json params = Json::object());
  /// The same, with `positionOf(needle)` as the `position`.
  Json askAt(const std::string &method, const std::string &needle,
             Json params = Json::object());

  // Messages.

  /// Returns the whole response, with its `result` or `error`.
  Json request(const std::string &method, const Json &params = nullptr);
  /// Returns the id to pass to `response`.
  int startRequest(const std::string &method, const Json &params = nullptr);
  Json response(const Json &id);
  void notify(const std::string &method, const Json &params = nullptr);
  /// The `params` of the oldest such message from the server not yet taken.
  Json notification(const std::string &method);
  Json await(const std::function<bool(const Json &)> &wanted);
  /// What has arrived, and nothing has taken.
  const std::deque<Json> &unread() const { return inbox; }
  void forgetUnread() { inbox.clear(); }
  /// The results for the server's requests, by method. Null for the others.
  std::map<std::string, Json> answers;

  // Bytes and processes.

  static std::string frame(const std::string &body);
  void sendBytes(const std::string &bytes);
  void closeInput();
  /// Reads the rest of the output. A signal gives 128 and its number.
  int exitCode();
  int pid() const { return server; }
  std::vector<int> workers() const;

private:
  struct OpenDocument {
    std::string text;
    int version = 1;
  };

  void send(Json message);
  bool receive();
  size_t find(const std::string &needle, int nth) const;
  size_t offsetAt(const Json &position) const;
  Json positionAt(size_t offset) const;
  size_t columnsOf(char byte) const;

  int server = -1;
  int input = -1;
  int output = -1;
  int lastId = 0;
  bool countsBytes = false;
  std::string received;
  std::deque<Json> inbox;
  Json offered;
  std::map<std::string, OpenDocument> documents;
  std::string current;
};

} // namespace mlird::test

#endif
