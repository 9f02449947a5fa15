#include "server/lsp/Conversions.h"

#include "checks/engine/Bytecode.h"
#include "checks/syntax/Outline.h"

#include "llvm/Support/Base64.h"
#include "llvm/Support/MemoryBuffer.h"

namespace mlird {
namespace {

llvm::Error failed(const llvm::Twine &reason) {
  return requestError(llvm::lsp::ErrorCode::RequestFailed, reason);
}

/// Gives the text of a bytecode file on disk.
Answer convertFromBytecode(const Request &request,
                           const ConvertParams &params) {
  std::optional<std::string> path = pathOfUri(params.uri);
  if (!path)
    return requestError(llvm::lsp::ErrorCode::InvalidParams,
                        "'uri' must be the URI of a file");
  auto file = llvm::MemoryBuffer::getFile(*path);
  if (!file)
    return failed("cannot read " + *path + ": " + file.getError().message());
  if (!isBytecode((*file)->getBuffer()))
    return failed(*path + " is not MLIR bytecode");
  llvm::Expected<std::string> text =
      bytecodeToText((*file)->getBuffer(), request.options);
  if (!text)
    return failed(*path + ": " + llvm::toString(text.takeError()));
  return llvm::json::Object{{"output", std::move(*text)}};
}

/// Gives the bytecode of an open document, in base64.
Answer convertToBytecode(const Request &request,
                         const ConvertParams & /*params*/) {
  llvm::Expected<std::string> bytes =
      textToBytecode(request.document.outline().text(), request.options);
  if (!bytes)
    return failed(llvm::toString(bytes.takeError()));
  return llvm::json::Object{{"output", llvm::encodeBase64(*bytes)}};
}

} // namespace

ArrayRef<Feature> conversionFeatures() {
  static constexpr std::array features{
      Feature::of<convertFromBytecode>(convertFromBytecodeMethod),
      Feature::of<convertToBytecode>(convertToBytecodeMethod)};
  return features;
}

} // namespace mlird
