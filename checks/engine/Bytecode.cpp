#include "checks/engine/Bytecode.h"

#include "checks/ir/Context.h"
#include "checks/ir/Irdl.h"
#include "checks/ir/MlirMessages.h"
#include "checks/syntax/Lexer.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"

namespace mlird {
namespace {

constexpr int64_t maxPrintedSize = 1 << 16;

/// How to get text from bytecode that uses `dialect`. Empty unless that is
/// StableHLO or a relative, which mlird reads as text only.
StringRef adviceForStablehlo(StringRef dialect) {
  if (dialect == "vhlo")
    return "this is a StableHLO portable artifact, which mlird cannot decode; "
           "get its text with 'stablehlo-translate --deserialize', or in JAX "
           "with 'exported.mlir_module()', and check that";
  if (llvm::is_contained({"stablehlo", "chlo", "mhlo", "sdy"}, dialect))
    return "this is StableHLO bytecode, which mlird cannot decode; get its "
           "text "
           "with 'stablehlo-opt', or in JAX with 'lowered.as_text()', and "
           "check "
           "that";
  return {};
}

/// Fails if StableHLO ops were read without their dialect. A tool that has the
/// dialect writes an op's properties in the dialect's own encoding. MLIR
/// without it silently misreads them as the index of some other attribute.
llvm::Error rejectMisreadStablehlo(mlir::Operation *root) {
  StringRef advice;
  root->walk([&](mlir::Operation *op) {
    if (op->isRegistered() || !advice.empty())
      return;
    StringRef dialect = op->getName().getDialectNamespace();
    mlir::Attribute properties = op->getPropertiesAsAttribute();
    if (dialect == "vhlo" ||
        (properties && !llvm::isa<mlir::DictionaryAttr>(properties)))
      advice = adviceForStablehlo(dialect);
  });
  return advice.empty() ? llvm::Error::success()
                        : llvm::createStringError(advice);
}

/// A whole file, as MLIR's own tools read it.
class WholeFile {
public:
  explicit WholeFile(const CheckOptions &options)
      : handler(&context, [this](mlir::Diagnostic &said) { note(said); }) {
    context.appendDialectRegistry(mlirDialects(options));
    // Errors in the IRDL files were reported when the files were read.
    for (const std::string &definitions : options.irdl)
      llvm::consumeError(loadIrdl(context, definitions));
  }

  llvm::Error readText(StringRef text) {
    text.consume_front(byteOrderMark);
    context.allowUnregisteredDialects();
    // The parser needs a null after the text.
    if (!read(text.str(), /*verify=*/true))
      return llvm::createStringError(error);
    return llvm::Error::success();
  }

  llvm::Error readBytecode(StringRef bytes) {
    if (!isBytecode(bytes))
      return llvm::createStringError("this is not MLIR bytecode");
    // MLIR's reader needs resources to be aligned in memory as they are in the
    // file.
    if (llvm::Align page(4096); !llvm::isAddrAligned(page, bytes.data())) {
      alignedCopy = llvm::WritableMemoryBuffer::getNewUninitMemBuffer(
          bytes.size(), "", page);
      llvm::copy(bytes, alignedCopy->getBufferStart());
      bytes = {alignedCopy->getBufferStart(), bytes.size()};
    }
    if (read(bytes, /*verify=*/false))
      return llvm::Error::success();
    std::string dialect =
        quotedAfter(error, Says::UnknownBytecodeDialect).str();
    if (dialect.empty() || !says(error, Says::IsUnknown))
      return llvm::createStringError(
          "the bytecode is truncated, damaged or from another release of "
          "MLIR: " +
          error);
    // Without its dialect, an op can still be read if it has no encoding of its
    // own.

    context.allowUnregisteredDialects();
    if (read(bytes, /*verify=*/false))
      return rejectMisreadStablehlo(*root);
    if (StringRef advice = adviceForStablehlo(dialect); !advice.empty())
      return llvm::createStringError(advice);
    return llvm::createStringError(
        "the bytecode uses the dialect '" + dialect +
        "', which mlird cannot decode; check the text form, or load the "
        "dialect with --load-dialect-plugin");
  }

  std::string print(const mlir::OpPrintingFlags &flags,
                    mlir::AsmState::LocationMap *places = nullptr) {
    std::string text;
    llvm::raw_string_ostream out(text);
    mlir::AsmState state(*root, flags, places, &resources);
    root->print(out, state);
    return text;
  }

  llvm::Expected<std::string> write() {
    std::string bytes;
    llvm::raw_string_ostream out(bytes);
    mlir::BytecodeWriterConfig config(resources);
    if (mlir::failed(mlir::writeBytecodeToFile(*root, out, config)))
      return llvm::createStringError("MLIR cannot write the bytecode: " +
                                     error);
    return bytes;
  }

private:
  bool read(StringRef source, bool verify) {
    error.clear();
    mlir::ParserConfig config(&context, verify, &resources);
    root = mlir::parseSourceString(source, config);
    return static_cast<bool>(root);
  }

  void note(mlir::Diagnostic &said) {
    if (error.empty() && said.getSeverity() == mlir::DiagnosticSeverity::Error)
      error = said.str();
  }

  std::unique_ptr<llvm::WritableMemoryBuffer> alignedCopy;
  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
  std::string error;
  mlir::ScopedDiagnosticHandler handler;
  mlir::FallbackAsmResourceMap resources;
  mlir::OwningOpRef<mlir::Operation *> root;
};

enum class Task : uint8_t { ToText, ToBytecode, Disassemble };

/// Runs `work` as one step of `options.watch`. Fails if MLIR crashed in that
/// step before.
template <typename Result>
llvm::Expected<Result>
watched(Task task, StringRef input, const CheckOptions &options,
        function_ref<llvm::Expected<Result>(WholeFile &)> work) {
  std::optional<llvm::Expected<Result>> result;
  uint64_t step = llvm::xxh3_64bits(input) + (static_cast<uint64_t>(task) << 1);
  StringRef fate = runWatched(options, step, [&] {
    WholeFile file(options);
    result.emplace(work(file));
  });
  if (!result)
    return llvm::createStringError("MLIR " + fate + " on this file");
  return std::move(*result);
}

std::string describePlace(mlir::Operation *op) {
  std::string place = op->getName().getStringRef().str();
  for (mlir::Operation *owner = op; owner; owner = owner->getParentOp())
    if (auto name = owner->getAttrOfType<mlir::StringAttr>(
            mlir::SymbolTable::getSymbolAttrName()))
      return place + (owner == op ? " @" : " in @") + name.str();
  return place;
}

} // namespace

bool isBytecode(StringRef bytes) {
  return mlir::isBytecode(llvm::MemoryBufferRef(bytes, ""));
}

llvm::Expected<std::string> bytecodeToText(StringRef bytes,
                                           const CheckOptions &options) {
  return watched<std::string>(
      Task::ToText, bytes, options,
      [&](WholeFile &file) -> llvm::Expected<std::string> {
        if (llvm::Error error = file.readBytecode(bytes))
          return error;
        return file.print(mlir::OpPrintingFlags().enableDebugInfo());
      });
}

llvm::Expected<std::string> textToBytecode(StringRef text,
                                           const CheckOptions &options) {
  return watched<std::string>(
      Task::ToBytecode, text, options,
      [&](WholeFile &file) -> llvm::Expected<std::string> {
        if (llvm::Error error = file.readText(text))
          return error;
        return file.write();
      });
}

llvm::Expected<Disassembly> disassemble(StringRef bytes,
                                        const CheckOptions &options) {
  return watched<Disassembly>(
      Task::Disassemble, bytes, options,
      [&](WholeFile &file) -> llvm::Expected<Disassembly> {
        if (llvm::Error error = file.readBytecode(bytes))
          return error;
        mlir::AsmState::LocationMap places;
        Disassembly result;
        // No rule reads weights, and as text they would double in size.
        result.text = file.print(mlir::OpPrintingFlags()
                                     .printGenericOpForm()
                                     .elideLargeElementsAttrs(maxPrintedSize)
                                     .elideLargeResourceString(maxPrintedSize),
                                 &places);
        for (const auto &[op, place] : places)
          result.places[place.first - 1] = describePlace(op);
        return result;
      });
}

} // namespace mlird
