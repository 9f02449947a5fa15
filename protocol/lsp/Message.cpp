#include "protocol/lsp/Message.h"

#include "protocol/lsp/JsonText.h"
#include "protocol/lsp/Params.h"

namespace json = llvm::json;
using llvm::lsp::ErrorCode;

namespace mlird {
namespace {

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

Message invalidJson(llvm::Error error) {
  return invalid(ErrorCode::ParseError,
                 "invalid JSON: " + llvm::toString(std::move(error)));
}

Message parseBody(std::string body) {
  // An editor may send a file's invalid UTF-8 as it is.
  if (!json::isUTF8(body))
    body = json::fixUTF8(body);
  bool tooDeep = blankDeepValues(body, maxJsonDepth);
  llvm::Expected<json::Value> value = json::parse(body);
  if (!value)
    return invalidJson(value.takeError());
  if (json::Object *object = value->getAsObject())
    return classify(*object, tooDeep);
  return invalid(ErrorCode::InvalidRequest, "a message must be a JSON object");
}

/// Whether it is a `didOpen` whose text is the empty string.
bool opensEmptyText(const Message &message) {
  const json::Object *params = message.content.getAsObject();
  const json::Object *document =
      params ? params->getObject("textDocument") : nullptr;
  return message.kind == Message::Notification &&
         message.method == DidOpenParams::method && document &&
         document->getString("text") == "";
}

} // namespace

Message parseMessage(Frame frame) {
  if (!frame.refusal.empty())
    return invalid(ErrorCode::ParseError, std::move(frame.refusal));
  StringRef body = frame.body;
  std::optional<Range> text = findOpenedText(body);
  Message message;
  if (text)
    message = parseBody(
        (body.take_front(text->begin) + body.drop_front(text->end)).str());
  if (!opensEmptyText(message))
    return parseBody(std::move(frame.body));
  if (llvm::Error error = decodeInPlace(std::move(frame.body), *text)
                              .moveInto(message.openedText))
    return invalidJson(std::move(error));
  return message;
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
