#include "checks/ir/Context.h"

#include "checks/ir/Irdl.h"
#include "checks/ir/PieceDialect.h"
#include "checks/ir/Reader.h"

#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"

namespace mlird {

StringRef runWatched(const CheckOptions &options, uint64_t step,
                     function_ref<void()> action) {
  if (options.watch)
    if (StringRef refusal = options.watch->enter(step | 1); !refusal.empty())
      return refusal;
  action();
  if (options.watch)
    options.watch->leave();
  return {};
}

mlir::DialectRegistry mlirDialects(const CheckOptions &options) {
  mlir::DialectRegistry registry;
  if (options.registry) {
    options.registry->appendTo(registry);
  } else {
    mlir::registerAllDialects(registry);
    mlir::registerAllExtensions(registry);
  }
  return registry;
}

Context::Context(const CheckOptions &options,
                 const mlir::DialectRegistry &registry)
    : settings(options) {
  context.appendDialectRegistry(registry);
  context.allowUnregisteredDialects();
  installErrorHandler(context);
  loadPieceDialect(context);
  // Errors in the IRDL files were reported when the files were read.
  for (const std::string &text : options.irdl)
    llvm::consumeError(loadIrdl(context, text));
  for (const std::string &pattern : options.unchecked)
    if (auto glob = llvm::expectedToOptional(
            llvm::GlobPattern::create(pattern, /*MaxSubPatterns=*/1024)))
      uncheckedOps.push_back(std::move(*glob));
}

bool Context::isUnchecked(StringRef opName) const {
  return llvm::any_of(uncheckedOps, [&](const llvm::GlobPattern &glob) {
    return glob.match(opName);
  });
}

Context::~Context() = default;

const std::vector<std::string> &
Context::nearMisses(StringRef opName,
                    function_ref<std::vector<std::string>(StringRef)> find) {
  auto [entry, isNew] = nearMissesByName.try_emplace(opName);
  if (isNew)
    entry->second = find(opName);
  return entry->second;
}

Reader &Context::reader(unsigned thread) {
  while (readers.size() <= thread)
    readers.push_back(std::make_unique<Reader>(*this));
  return *readers[thread];
}

uint64_t Context::parsedBytes() const {
  uint64_t bytes = 0;
  for (const std::unique_ptr<Reader> &reader : readers)
    bytes += reader->parsedBytes();
  return bytes;
}

} // namespace mlird
