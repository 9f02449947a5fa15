#include "server/lsp/BackgroundCompiler.h"

#include "checks/Document.h"
#include "checks/syntax/CodeLines.h"
#include "protocol/lsp/Params.h"
#include "server/compiler/AskCompiler.h"
#include "server/compiler/PartCopy.h"
#include "server/compiler/Reproducer.h"
#include "server/worker/Wire.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <unistd.h>

namespace mlird {

namespace {

namespace fs = llvm::sys::fs;
namespace json = llvm::json;
using llvm::lsp::ErrorCode;

/// The compiler gives way to the checks that the user is waiting for.
constexpr int niceness = 5;
constexpr unsigned maxReproducersOfFile = 100;

/// Writes `model.reduced.mlir` beside `model.mlir`, and overwrites no file. A
/// folder that takes none gives way to the temporary one.
llvm::Expected<std::string> writeBeside(StringRef path, StringRef text) {
  llvm::SmallString<256> file;
  int descriptor = -1;
  std::error_code code = std::make_error_code(std::errc::file_exists);
  for (unsigned number = 1; !path.empty() && number <= maxReproducersOfFile &&
                            code == std::errc::file_exists;
       ++number) {
    file = path;
    llvm::sys::path::replace_extension(
        file, "reduced" + (number > 1 ? std::to_string(number) : "") + ".mlir");
    code = fs::openFileForWrite(file, descriptor, fs::CD_CreateNew);
  }
  if (code)
    code = fs::createTemporaryFile("reduced", "mlir", descriptor, file);
  if (!code) {
    llvm::raw_fd_ostream out(descriptor, /*shouldClose=*/true);
    out << text;
    out.close();
    code = out.error();
    out.clear_error();
  }
  if (code)
    return llvm::createFileError(file, code);
  return file.str().str();
}

} // namespace

/// One job in a worker that ends with this object, as does the compiler.
class BackgroundCompiler::Task {
public:
  using Work = std::function<std::string(Document &, const CompilerJob &)>;

  Task(const BackgroundCompiler &owner, StringRef title, StringRef text,
       CheckOptions options, Work work)
      : progress(owner.session, title, owner.uri),
        worker([&owner, text = text.str(), options = std::move(options),
                work = std::move(work)](StringRef, Watch &watch) mutable {
          std::ignore = nice(niceness);
          options.watch = &watch;
          const CompilerSettings &settings = owner.session.settings.compiler;
          CompilerCommand command{CompilerCommand::split(settings.command),
                                  std::chrono::seconds(settings.timeout)};
          Document document(text, options);
          return work(document,
                      {command,
                       owner.path.empty() ? "untitled.mlir" : owner.path,
                       options});
        }) {
    worker.submit("");
  }

  /// Gives the outcome once there is a final one.
  std::optional<Outcome> advance() {
    progress.update();
    std::optional<Outcome> outcome = worker.advance();
    if (!outcome || outcome->kind != Outcome::Retry)
      return outcome;
    worker.submit("");
    return std::nullopt;
  }

  pollfd pollEntry() const { return worker.pollEntry(); }

private:
  Progress progress;
  Worker worker;
};

BackgroundCompiler::BackgroundCompiler(Session &session, StringRef uri,
                                       StringRef path)
    : session(session), uri(uri), path(path),
      settings(session.settings.compiler) {}

BackgroundCompiler::~BackgroundCompiler() = default;

bool BackgroundCompiler::isSet() const {
  return !CompilerCommand::split(session.settings.compiler.command).empty();
}

void BackgroundCompiler::check(StringRef text, CheckOptions options) {
  checking.reset();
  editsSinceSave.clear();
  checking = std::make_unique<Task>(
      *this, "Compiling", text, std::move(options),
      [](Document &document, const CompilerJob &job) {
        WireWriter out;
        out.string(llvm::toString(askCompiler(document, job)));
        out.string(encodeVerdict(document.compilerVerdict()));
        return std::move(out.bytes);
      });
}

void BackgroundCompiler::reduce(StringRef text, uint32_t offset,
                                CheckOptions options, json::Value request) {
  cancel(nullptr, ErrorCode::RequestCancelled, "a newer reduction has started");
  reduceRequest = std::move(request);
  reducing = std::make_unique<Task>(
      *this, "Reducing", text, std::move(options),
      [offset](Document &document, const CompilerJob &job) {
        const Outline &outline = document.outline();
        return encodeReproducer(makeReproducer(
            PartCopy(outline, partAt(outline, offset)).text, job));
      });
}

void BackgroundCompiler::follow(Range replaced, uint32_t newSize) {
  latest.follow(replaced, newSize);
  if (checking)
    editsSinceSave.emplace_back(replaced, newSize);
}

void BackgroundCompiler::noteSettings() {
  if (settings == session.settings.compiler)
    return;
  settings = session.settings.compiler;
  latest = {};
  checking.reset();
  cancel(nullptr, ErrorCode::RequestCancelled,
         "the compiler's settings have changed");
}

void BackgroundCompiler::cancel(const json::Value *id, ErrorCode code,
                                const llvm::Twine &reason) {
  if (!reducing || (id && *id != reduceRequest))
    return;
  reducing.reset();
  session.outbox.reply(reduceRequest, requestError(code, reason));
}

bool BackgroundCompiler::advance() {
  if (std::optional<Outcome> outcome =
          reducing ? reducing->advance() : std::nullopt) {
    reducing.reset();
    session.outbox.reply(reduceRequest, finishReduction(*outcome));
  }
  std::optional<Outcome> outcome =
      checking ? checking->advance() : std::nullopt;
  if (outcome)
    finishCheck(*outcome);
  return outcome.has_value();
}

void BackgroundCompiler::finishCheck(const Outcome &outcome) {
  checking.reset();
  WireReader result{outcome.kind == Outcome::Done ? StringRef(outcome.text)
                                                  : ""};
  StringRef failure =
      outcome.kind == Outcome::Done ? result.string() : StringRef(outcome.text);
  latest = decodeVerdict(result.string());
  for (auto [replaced, newSize] : std::exchange(editsSinceSave, {}))
    latest.follow(replaced, newSize);
  if (!failure.empty())
    session.outbox.showError("mlird.compiler.command: " + failure);
}

llvm::Expected<json::Value>
BackgroundCompiler::finishReduction(const Outcome &outcome) {
  auto failure = [](const std::string &reason) {
    return requestError(ErrorCode::RequestFailed, reason);
  };
  if (outcome.kind != Outcome::Done)
    return failure(outcome.text);
  llvm::Expected<Reproducer> reproducer = decodeReproducer(outcome.text);
  if (!reproducer)
    return failure(llvm::toString(reproducer.takeError()));
  llvm::Expected<std::string> file = writeBeside(path, reproducer->text);
  if (!file)
    return failure(llvm::toString(file.takeError()));
  std::string fileUri = uriOfPath(*file);
  if (session.client.showsDocuments)
    session.outbox.call("window/showDocument",
                        json::Object{{"uri", fileUri}, {"takeFocus", true}});
  else
    session.outbox.showInfo("The reproducer is in " + *file);
  return json::Object{{"uri", fileUri}};
}

bool BackgroundCompiler::addPollEntries(std::vector<pollfd> &entries) const {
  for (const Task *task : {checking.get(), reducing.get()})
    if (task)
      entries.push_back(task->pollEntry());
  return checking || reducing;
}

} // namespace mlird
