#include "server/lsp/Conversions.h"

#include "checks/ir/Bytecode.h"
#include "checks/syntax/Outline.h"

#include "llvm/Support/Base64.h"
#include "llvm/Support/MemoryBuffer.h"

namespace mlird {
namespace {

llvm::Error failed(const llvm::Twine &reason) {
  return requestError(llvm::lsp::ErrorCode::RequestFailed, reason);
}

} // namespace

Answer convertFromBytecode(StringRef uri, const CheckOptions &options) {
  std::optional<std::string> path = pathOfUri(uri);
  if (!path)
    return invalidParameter("uri", "the URI of a file");
  auto file = llvm::MemoryBuffer::getFile(*path);
  if (!file)
    return failed("cannot read " + *path + ": " + file.getError().message());
  if (!isBytecode((*file)->getBuffer()))
    return failed(*path + " is not MLIR bytecode");
  llvm::Expected<std::string> text =
      bytecodeToText((*file)->getBuffer(), options);
  if (!text)
    return failed(*path + ": " + llvm::toString(text.takeError()));
  return llvm::json::Object{{"output", std::move(*text)}};
}

Answer convertToBytecode(const Outline &outline, const CheckOptions &options) {
  llvm::Expected<std::string> bytes = textToBytecode(outline.text(), options);
  if (!bytes)
    return failed(llvm::toString(bytes.takeError()));
  return llvm::json::Object{{"output", llvm::encodeBase64(*bytes)}};
}

} // namespace mlird
