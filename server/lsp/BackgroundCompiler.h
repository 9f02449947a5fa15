// Runs the user's compiler for one open document, in workers of its own, so
// that mlird's diagnostics never wait for it.

#ifndef MLIRD_SERVER_LSP_BACKGROUNDCOMPILER_H
#define MLIRD_SERVER_LSP_BACKGROUNDCOMPILER_H

#include "checks/report/CompilerVerdict.h"
#include "server/lsp/Progress.h"
#include "server/worker/Worker.h"

namespace mlird {

class BackgroundCompiler {
public:
  /// `uri` and `path` must outlive this. `path` is empty unless it is a file.
  BackgroundCompiler(Session &session, StringRef uri, StringRef path);
  ~BackgroundCompiler();

  /// Whether the settings name a compiler.
  bool isSet() const;
  /// That of the latest save, moved along with the edits since.
  const CompilerVerdict &verdict() const { return latest; }

  /// Ends the check of an earlier save.
  void check(StringRef text, CheckOptions options);
  /// Reduces the part at `offset` into a new file, then answers the request.
  void reduce(StringRef text, uint32_t offset, CheckOptions options,
              llvm::json::Value request);
  void follow(Range replaced, uint32_t newSize);
  /// Drops the verdict and ends its check, if the settings name another
  /// compiler by now.
  void noteSettings();
  /// Ends the reduction, if it is that of the request or if there is no `id`.
  void cancel(const llvm::json::Value *id, llvm::lsp::ErrorCode code,
              const llvm::Twine &reason);

  /// Passes on what has finished. Returns whether there is a new verdict.
  bool advance();
  /// Returns whether anything runs.
  bool addPollEntries(std::vector<pollfd> &entries) const;

private:
  class Task;

  void finishCheck(const Outcome &outcome);
  llvm::Expected<llvm::json::Value> finishReduction(const Outcome &outcome);

  Session &session;
  StringRef uri;
  StringRef path;
  CompilerSettings settings;
  CompilerVerdict latest;
  std::unique_ptr<Task> checking;
  /// The edits since the text that is being checked, with their new sizes.
  std::vector<std::pair<Range, uint32_t>> editsSinceSave;
  std::unique_ptr<Task> reducing;
  llvm::json::Value reduceRequest = nullptr;
};

} // namespace mlird

#endif
