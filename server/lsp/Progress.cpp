#include "server/lsp/Progress.h"

#include "llvm/Support/Path.h"

namespace json = llvm::json;

namespace mlird {
namespace {

constexpr std::chrono::milliseconds noticeable{300};

void report(Outbox &outbox, const std::string &token, json::Object value) {
  outbox.notify("$/progress",
                json::Object{{"token", token}, {"value", std::move(value)}});
}

} // namespace

Progress::Progress(Session &session, StringRef title, StringRef subject)
    : session(session), title(title), subject(subject),
      start(std::chrono::steady_clock::now()) {}

Progress::~Progress() {
  if (begun && *begun)
    report(session.outbox, token, json::Object{{"kind", "end"}});
}

void Progress::update() {
  if (begun || std::chrono::steady_clock::now() - start < noticeable ||
      !session.client.showsProgress)
    return;
  begun = std::make_shared<bool>(false);
  token = llvm::formatv("{0}@{1}", subject, start.time_since_epoch().count());
  session.outbox.call(
      "window/workDoneProgress/create", json::Object{{"token", token}},
      [this, alive = std::weak_ptr(begun)](const json::Value &) {
        if (alive.expired())
          return;
        *begun = true;
        std::string path = pathOfUri(subject).value_or(subject.str());
        report(
            session.outbox, token,
            json::Object{{"kind", "begin"},
                         {"title", title},
                         {"message", llvm::sys::path::filename(path).str()}});
      });
}

} // namespace mlird
