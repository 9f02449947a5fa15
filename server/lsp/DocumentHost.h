// An open document's side in its worker, and the jobs that it is sent.

#ifndef MLIRD_SERVER_LSP_DOCUMENTHOST_H
#define MLIRD_SERVER_LSP_DOCUMENTHOST_H

#include "checks/Document.h"
#include "protocol/lsp/Positions.h"
#include "server/lsp/Session.h"
#include "server/worker/Wire.h"

namespace mlird {

/// Whether a worker answers this request.
bool isDocumentRequest(StringRef method);
/// See `Feature::yieldsToEdits`.
bool yieldsToEdits(StringRef method);

/// A job is the edits since the last one, and then what to do.
std::string checkJob(ArrayRef<Edit> edits, std::optional<int64_t> version);
std::string requestJob(ArrayRef<Edit> edits, const Message &request);

struct JobResult {
  /// Framed, and ready for the client.
  StringRef messages;
  /// A new worker would need much less memory.
  bool wornOut = false;

  static JobResult read(StringRef bytes);
};

class DocumentHost {
public:
  /// `text` outlives the host.
  DocumentHost(const Session &session, StringRef uri, StringRef text,
               CheckOptions options);

  /// A request that ceases to be wanted gets no reply.
  std::string run(StringRef bytes, function_ref<bool()> isWanted);

private:
  JobResult check(WireReader &job, Outbox &outbox);
  JobResult answer(StringRef method, WireReader &job, Outbox &outbox,
                   function_ref<bool()> isWanted);
  Positions positions() const;

  const Session &session;
  StringRef uri;
  CheckOptions options;
  Document document;
};

} // namespace mlird

#endif
