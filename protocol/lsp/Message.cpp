#include "protocol/lsp/Message.h"

namespace json = llvm::json;
using llvm::lsp::ErrorCode;

namespace mlird {
namespace {

/// The offset of the quote that closes the string opened at `open`.
size_t endOfString(StringRef text, size_t open) {
  for (size_t at = open;;) {
    at = text.find('"', at + 1);
    if (at == StringRef::npos)
      return text.size();
    size_t backslashes = at - 1 - text.take_front(at).find_last_not_of('\\');
    if (backslashes % 2 == 0)
      return at;
  }
}

/// LLVM's JSON parser recurses without limit. This overwrites with blanks the
/// contents of arrays and objects that are nested too deep, so that the
/// message's id can still be read. Returns whether there were any.
bool blankDeepValues(std::string &text) {
  bool found = false;
  size_t depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    size_t first = at;
    bool wasDeep = depth > maxJsonDepth;
    if (text[at] == '"')
      at = std::min(endOfString(text, at), text.size() - 1);
    else if (text[at] == '[' || text[at] == '{')
      ++depth;
    else if ((text[at] == ']' || text[at] == '}') && depth > 0)
      --depth;
    found |= wasDeep;
    if (wasDeep && depth > maxJsonDepth)
      std::fill(&text[first], &text[at + 1], ' ');
  }
  return found;
}

Message invalid(ErrorCode code, std::string error, json::Value id = nullptr) {
  return {.id = std::move(id), .error = std::move(error), .code = code};
}

Message classify(json::Object &object, bool tooDeep) {
  const json::Value *id = object.get("id");
  bool hasValidId = id && (id->getAsNumber() || id->getAsString());
  Message message{.id = hasValidId ? *id : nullptr};
  const json::Value *error = object.get("error");
  json::Value *result = object.get("result");
  std::optional<StringRef> method = object.getString("method");

  if (!object.get("method") && (result || error)) {
    message.kind = Message::Response;
    if (result)
      message.content = std::move(*result);
    else
      message.error = llvm::formatv("{0}", *error);
  } else if (tooDeep) {
    message.error =
        llvm::formatv("JSON may be nested {0} deep at most", maxJsonDepth);
  } else if (object.getString("jsonrpc") != "2.0") {
    message.error = "'jsonrpc' must be \"2.0\"";
  } else if (!method) {
    message.error = "'method' must be a string";
  } else if (id && !hasValidId) {
    message.error = "'id' must be a number or a string";
  } else {
    message.kind = id ? Message::Request : Message::Notification;
    message.method = *method;
    if (json::Value *params = object.get("params"))
      message.content = std::move(*params);
  }
  return message;
}

} // namespace

Message parseMessage(Frame frame) {
  if (!frame.refusal.empty())
    return invalid(ErrorCode::ParseError, std::move(frame.refusal));
  // Editors pass on the stray bytes of a file as they are.
  if (!json::isUTF8(frame.body))
    frame.body = json::fixUTF8(frame.body);
  bool tooDeep = blankDeepValues(frame.body);
  llvm::Expected<json::Value> value = json::parse(frame.body);
  if (!value)
    return invalid(ErrorCode::ParseError,
                   "invalid JSON: " + llvm::toString(value.takeError()));
  if (json::Object *object = value->getAsObject())
    return classify(*object, tooDeep);
  return invalid(ErrorCode::InvalidRequest, "a message must be a JSON object");
}

Outbox::Outbox(bool pretty)
    : transport(std::unique_ptr<llvm::lsp::JSONTransportInput>(), stream,
                pretty),
      indent(pretty ? 2 : 0) {}

void Outbox::notify(StringRef method, json::Value params) {
  transport.notify(method, std::move(params));
}

void Outbox::reply(json::Value id, llvm::Expected<json::Value> result) {
  transport.reply(std::move(id), std::move(result));
}

std::string Outbox::render(function_ref<void(json::OStream &)> members) const {
  std::string body;
  llvm::raw_string_ostream text(body);
  text.SetBuffered();
  json::OStream out(text, indent);
  out.object([&] { members(out); });
  out.flush();
  return body;
}

void Outbox::frame(StringRef body) {
  llvm::lsp::Logger::debug(">>> {0}", body);
  stream << "Content-Length: " << body.size() << "\r\n\r\n" << body;
}

void Outbox::streamReply(json::Value id,
                         function_ref<llvm::Error(json::OStream &)> write) {
  std::optional<llvm::Error> failure;
  std::string body = render([&](json::OStream &out) {
    out.attribute("id", id);
    out.attribute("jsonrpc", "2.0");
    out.attributeBegin("result");
    if (llvm::Error error = write(out)) {
      failure.emplace(std::move(error));
      out.value(nullptr);
    }
    out.attributeEnd();
  });
  if (failure)
    reply(std::move(id), std::move(*failure));
  else
    frame(body);
}

void Outbox::streamNotification(StringRef method,
                                function_ref<void(json::OStream &)> write) {
  frame(render([&](json::OStream &out) {
    out.attribute("jsonrpc", "2.0");
    out.attribute("method", method);
    out.attributeBegin("params");
    write(out);
    out.attributeEnd();
  }));
}

void Outbox::call(StringRef method, const json::Value &params,
                  ResultHandler handler) {
  // The transport would send `"params": null`, which JSON-RPC does not allow.
  frame(render([&](json::OStream &out) {
    out.attribute("id", ++lastId);
    out.attribute("jsonrpc", "2.0");
    out.attribute("method", method);
    if (!params.getAsNull())
      out.attribute("params", params);
  }));
  if (handler)
    handlers[lastId] = std::move(handler);
}

void Outbox::handleResponse(const Message &response) {
  auto entry = handlers.extract(response.id.getAsInteger().value_or(0));
  if (!response.error.empty())
    llvm::lsp::Logger::debug("the client refused a request: {0}",
                             response.error);
  else if (entry)
    entry.mapped()(response.content);
}

void Outbox::showInfo(const llvm::Twine &message) {
  constexpr int info = 3;
  notify("window/showMessage",
         json::Object{{"type", info}, {"message", message.str()}});
}

void Outbox::showError(const llvm::Twine &message) {
  llvm::lsp::Logger::error("{0}", message.str());
  notify("window/showMessage",
         json::Object{{"type", static_cast<int>(llvm::lsp::MessageType::Error)},
                      {"message", ("mlird: " + message).str()}});
}

void Outbox::markSent(size_t count) {
  sent += count;
  if (sent > bytes.size() / 2) {
    bytes = bytes.substr(sent);
    sent = 0;
  }
}

} // namespace mlird
