// The copy of an open document that lives in its worker, and the jobs that the
// server sends to it.

#ifndef MLIRD_SERVER_LSP_DOCUMENTHOST_H
#define MLIRD_SERVER_LSP_DOCUMENTHOST_H

#include "server/features/Features.h"
#include "server/lsp/Session.h"
#include "server/lsp/SymbolSearch.h"
#include "server/worker/Wire.h"

namespace mlird {

/// Null unless a worker answers requests with this method.
const Feature *findFeature(StringRef method);

/// These encode a job: the edits that the worker has not yet seen, the version
/// of the text after them, and what to do with that text.
std::string checkJob(ArrayRef<Edit> edits, std::optional<int64_t> version,
                     const CompilerVerdict &verdict);
std::string requestJob(ArrayRef<Edit> edits, std::optional<int64_t> version,
                       const Message &request);
std::string symbolsJob(ArrayRef<Edit> edits);

/// Reads the result of a `symbolsJob`. Other jobs give a `JobResult`.
std::vector<ListedSymbol> readSymbols(StringRef bytes);

struct JobResult {
  /// Messages with their headers, ready to be sent to the client.
  StringRef messages;
  /// Edits have wasted so much memory that a new worker would be much smaller.
  bool hasMuchGarbage = false;
  /// The text names a dialect that only its project can define.
  bool asksForDialects = false;

  static JobResult read(StringRef bytes);
};

class DocumentHost {
public:
  /// `text` and `configurationPath` must outlive the host.
  DocumentHost(const Session &session, StringRef uri, StringRef text,
               CheckOptions options, StringRef configurationPath,
               const CompilerVerdict &verdict);

  /// Runs a job and returns the encoded `JobResult`. The result has no reply
  /// if `isWanted` has become false, as the server has then replied already.
  std::string run(StringRef bytes, function_ref<bool()> isWanted);

private:
  JobResult check(std::optional<int64_t> version, Outbox &outbox);
  JobResult answer(StringRef method, std::optional<int64_t> version,
                   WireReader &job, Outbox &outbox,
                   function_ref<bool()> isWanted);
  std::string listSymbols();
  Positions positions() const;

  const Session &session;
  StringRef uri;
  StringRef configurationPath;
  CheckOptions options;
  Document document;
};

} // namespace mlird

#endif
