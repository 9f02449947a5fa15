// The server's main loop, on its only thread. It waits only in `poll`, so
// neither a busy worker nor a client that is slow to read keeps it from reading
// messages.

#include "server/Serve.h"

#include "server/lsp/Server.h"

#include <climits>
#include <csignal>

#include <unistd.h>

namespace mlird {
namespace {

bool isTransient() { return errno == EINTR || errno == EAGAIN; }

class StandardStreams {
public:
  StandardStreams(Outbox &outbox, bool delimited)
      : frames(delimited), outbox(outbox) {}

  FrameReader frames;
  bool inputOpen = true;
  bool outputOpen = true;

  /// Waits until a stream or a worker is ready, then reads and writes as much
  /// as is possible without blocking.
  void wait(const Workspace &workspace);

private:
  void readSome();
  void writeSome();

  Outbox &outbox;
};

void StandardStreams::wait(const Workspace &workspace) {
  std::vector<pollfd> entries{{inputOpen ? STDIN_FILENO : -1, POLLIN, 0},
                              {STDOUT_FILENO, 0, 0}};
  if (!outbox.unsent().empty())
    entries[1].events = POLLOUT;
  int timeout = workspace.addPollEntries(entries);
  poll(entries.data(), entries.size(), timeout);
  if (entries[1].revents & (POLLERR | POLLHUP | POLLNVAL))
    outputOpen = false;
  else if (entries[1].revents)
    writeSome();
  if (entries[0].revents)
    readSome();
}

void StandardStreams::readSome() {
  std::array<char, 1 << 16> buffer;
  ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
  if (count > 0) {
    frames.append({buffer.data(), static_cast<size_t>(count)});
  } else if (count == 0 || !isTransient()) {
    frames.close();
    inputOpen = false;
  }
}

/// Standard output may be shared with other processes, so it stays in blocking
/// mode. Once `poll` says that it is ready, PIPE_BUF bytes will not block.
void StandardStreams::writeSome() {
  pollfd entry{STDOUT_FILENO, POLLOUT, 0};
  do {
    StringRef bytes = outbox.unsent().take_front(PIPE_BUF);
    ssize_t count = write(STDOUT_FILENO, bytes.data(), bytes.size());
    if (count < 0) {
      outputOpen = isTransient();
      return;
    }
    outbox.markSent(count);
  } while (!outbox.unsent().empty() && poll(&entry, 1, 0) > 0);
}

} // namespace

int serve(const ServeOptions &options) {
  // At its Info level, LLVM's handler table logs every message.
  using Level = llvm::lsp::Logger::Level;
  llvm::lsp::Logger::setLogLevel(options.log == Level::Info ? Level::Error
                                                            : options.log);
  std::signal(SIGPIPE, SIG_IGN);
  if (isatty(STDIN_FILENO))
    llvm::errs() << "mlird is waiting for an editor to speak LSP. To check "
                    "files, run 'mlird check PATH'.\n";

  Session session{options};
  Workspace workspace(session);
  Server server(session, workspace);
  StandardStreams streams(session.outbox, options.delimited);
  while (streams.outputOpen) {
    server.advance();
    if (server.acceptsMessages()) {
      if (std::optional<Frame> frame = streams.frames.next()) {
        server.handle(parseMessage(std::move(*frame)));
        continue;
      }
    }
    bool finished =
        server.hasExited() || (!streams.inputOpen && !workspace.hasWork());
    if (finished && session.outbox.unsent().empty())
      break;
    streams.wait(workspace);
  }
  return server.exitCode();
}

} // namespace mlird
