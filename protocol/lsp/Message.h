// JSON-RPC messages from and to a client.

#ifndef MLIRD_PROTOCOL_LSP_MESSAGE_H
#define MLIRD_PROTOCOL_LSP_MESSAGE_H

#include "protocol/lsp/Framing.h"

#include "llvm/Support/LSP/Transport.h"

#include <map>

namespace mlird {

/// Arrays and objects nested deeper than this are refused.
constexpr unsigned maxJsonDepth = 256;

struct Message {
  enum Kind : uint8_t { Request, Notification, Response, Invalid };

  Kind kind = Invalid;
  llvm::json::Value id = nullptr;
  std::string method;
  /// The parameters, or the result of a response.
  llvm::json::Value content = nullptr;
  /// As a rule, the text of a `didOpen` is here, and is empty in `content`.
  std::optional<std::string> openedText;
  /// Why the message is invalid, or the error that a response carries.
  std::string error;
  llvm::lsp::ErrorCode code = llvm::lsp::ErrorCode::InvalidRequest;
};

Message parseMessage(Frame frame);

/// Framed messages that wait to be written.
class Outbox {
public:
  using ResultHandler = std::function<void(const llvm::json::Value &result)>;

  explicit Outbox(bool pretty);

  void notify(StringRef method, llvm::json::Value params);
  void reply(llvm::json::Value id, llvm::Expected<llvm::json::Value> result);
  /// Replies without building the result as a `json::Value`, in which every
  /// object takes kilobytes. `write` either writes one value, or fails before
  /// it has written anything.
  void streamReply(llvm::json::Value id,
                   function_ref<llvm::Error(llvm::json::OStream &)> write);
  void streamNotification(StringRef method,
                          function_ref<void(llvm::json::OStream &)> write);
  /// Sends a request, without parameters if `params` is null. `handler` is
  /// called only if the client answers without an error.
  void call(StringRef method, const llvm::json::Value &params,
            ResultHandler handler = {});
  void handleResponse(const Message &response);
  void showError(const llvm::Twine &message);
  void showInfo(const llvm::Twine &message);
  /// Adds the `unsent` bytes of another outbox.
  void append(StringRef framed) { bytes += framed; }

  /// The transport to give a `MessageHandler`, so that its replies are queued
  /// here too.
  llvm::lsp::JSONTransport &jsonTransport() { return transport; }

  StringRef unsent() const { return StringRef(bytes).drop_front(sent); }
  void markSent(size_t count);

private:
  /// The JSON text of an object with these members.
  std::string render(function_ref<void(llvm::json::OStream &)> members) const;
  void frame(StringRef body);

  std::string bytes;
  size_t sent = 0;
  llvm::raw_string_ostream stream{bytes};
  llvm::lsp::JSONTransport transport;
  unsigned indent;
  int64_t lastId = 0;
  std::map<int64_t, ResultHandler> handlers;
};

} // namespace mlird

#endif
