// Any bytes give the same frames however they are cut up, and every frame gives
// a message whose answer can be read back.

#include "protocol/lsp/Message.h"

#include "llvm/Support/ErrorHandling.h"

namespace mlird {
namespace {

std::vector<Frame> readFrames(StringRef bytes, size_t pieceBytes,
                              bool delimited) {
  FrameReader reader(delimited);
  std::vector<Frame> frames;
  auto drain = [&] {
    while (std::optional<Frame> frame = reader.next())
      frames.push_back(std::move(*frame));
  };
  for (; !bytes.empty(); bytes = bytes.substr(pieceBytes)) {
    reader.append(bytes.take_front(pieceBytes));
    drain();
  }
  reader.close();
  drain();
  return frames;
}

void answer(const Frame &frame) {
  Message message = parseMessage(frame);
  if (message.kind == Message::Invalid && message.error.empty())
    llvm::reportFatalInternalError("a message was refused without a reason");
  Outbox outbox(/*pretty=*/false);
  outbox.reply(message.id, message.method + message.error);
  std::vector<Frame> sent = readFrames(outbox.unsent(), SIZE_MAX, false);
  if (sent.size() != 1 || parseMessage(sent[0]).kind != Message::Response)
    llvm::reportFatalInternalError("an answer cannot be read back");
}

void fuzz(StringRef bytes) {
  for (bool delimited : {false, true}) {
    std::vector<Frame> frames = readFrames(bytes, SIZE_MAX, delimited);
    if (frames != readFrames(bytes, 1 + (bytes.size() % 61), delimited))
      llvm::reportFatalInternalError("the frames depend on how bytes arrive");
    llvm::for_each(frames, answer);
  }
}

} // namespace
} // namespace mlird

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size) {
  mlird::fuzz({data, size});
  return 0;
}
