#include "checks/ir/Context.h"

#include "checks/dialects/Readers.h"
#include "checks/ir/Irdl.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ir/PieceDialect.h"
#include "checks/ir/Reader.h"

#include "mlir/IR/SymbolTable.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"

namespace mlird {
namespace {

/// Their verifiers look no further than OpProfile::contextual says.
constexpr StringLiteral localDialects[] = {
    "arith",      "bufferization", "builtin", "cf",   "complex", "func",
    "index",      "linalg",        "llvm",    "math", "memref",  "quant",
    "scf",        "shape",         "tensor",  "tosa", "ub",      "vector",
    "ml_program", "nvvm",          "rocdl"};
constexpr StringLiteral contextualOps[] = {"llvm.landingpad", "tosa.variable",
                                           "tosa.variable_read",
                                           "tosa.variable_write"};
constexpr StringLiteral parentReaders[] = {"linalg.index",
                                           "tensor.parallel_insert_slice"};
constexpr StringLiteral tolerantDialects[] = {
    "affine", "builtin", "func", "linalg", "scf", "tensor", "tosa"};

OpProfile makeProfile(mlir::OperationName name) {
  OpProfile profile;
  StringRef text = name.getStringRef();
  for (const RuleFamily *family : ruleFamilies())
    if (family->appliesTo && family->appliesTo(text))
      profile.familiesByStage[static_cast<size_t>(family->stage)].push_back(
          family);
  if (!name.isRegistered()) {
    const OpTable *table = opTableOf(*name.getContext(), text);
    profile.known = table && table->has(text);
    profile.terminator = profile.known && table->isTerminator(text);
    profile.readsParent = profile.terminator;
    profile.tolerant = true;
    return profile;
  }
  StringRef dialect = name.getDialectNamespace();
  profile.known = true;
  profile.terminator = name.hasTrait<mlir::OpTrait::IsTerminator>();
  profile.readsParent =
      profile.terminator || llvm::is_contained(parentReaders, text);
  profile.contextual = !llvm::is_contained(localDialects, dialect) ||
                       llvm::is_contained(contextualOps, text);
  profile.tolerant = llvm::is_contained(tolerantDialects, dialect);
  profile.linkerVerifiesRegions =
      text == "func.func" || text == "builtin.module";
  profile.usesSymbols = name.hasInterface<mlir::SymbolUserOpInterface>();
  return profile;
}

} // namespace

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

Context::Context(const CheckOptions &options) : settings(options) {
  mlir::DialectRegistry registry = mlirDialects(options);
  registerStablehloReaders(registry);
  registerOutdatedReaders(registry);
  context.appendDialectRegistry(registry);
  context.allowUnregisteredDialects();
  listenForComplaints(context);
  loadPieceDialect(context);
  // Whoever read the files has reported their faults.
  for (const std::string &text : options.irdl)
    llvm::consumeError(loadIrdl(context, text));
}

Context::~Context() = default;

const OpProfile &Context::profileOf(mlir::OperationName name) {
  std::unique_ptr<OpProfile> &profile = profiles[name];
  if (!profile)
    profile = std::make_unique<OpProfile>(makeProfile(name));
  return *profile;
}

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
