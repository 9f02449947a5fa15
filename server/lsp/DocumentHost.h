// An open document's side in its worker, and the jobs that it is sent.

#ifndef MLIRD_SERVER_LSP_DOCUMENTHOST_H
#define MLIRD_SERVER_LSP_DOCUMENTHOST_H

#include "checks/Document.h"
#include "server/lsp/Session.h"

namespace mlird {

/// Whether a worker answers this request.
bool isDocumentRequest(StringRef method);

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

  std::string run(StringRef bytes);

private:
  void answer(Outbox &outbox, llvm::json::Value id, StringRef method,
              const llvm::json::Value &params);

  const Session &session;
  StringRef uri;
  CheckOptions options;
  Document document;
};

} // namespace mlird

#endif
