#include "checks/ops/ParserProbe.h"

#include "checks/ir/Context.h"
#include "checks/ir/Names.h"
#include "checks/ops/OpContext.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/AsmParser/CodeComplete.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"

using namespace mlird;

namespace {

/// Longer text is not worth parsing for a keystroke.
constexpr size_t maxProbeBytes = size_t{64} << 10;

class Listener : public mlir::AsmParserCodeCompleteContext {
public:
  explicit Listener(const char *end)
      : AsmParserCodeCompleteContext(llvm::SMLoc::getFromPointer(end)) {}

  void completeDialectName(StringRef) override {}
  void completeOperationName(StringRef) override {}
  void appendSSAValueCompletion(StringRef, std::string) override {
    heard.value = true;
  }
  void appendBlockCompletion(StringRef) override { heard.block = true; }
  void completeExpectedTokens(ArrayRef<StringRef> tokens, bool) override {
    heard.tokens.insert(heard.tokens.end(), tokens.begin(), tokens.end());
  }
  void completeAttribute(const llvm::StringMap<mlir::Attribute> &) override {
    heard.attribute = true;
  }
  void completeDialectAttributeOrAlias(
      const llvm::StringMap<mlir::Attribute> &) override {}
  void completeType(const llvm::StringMap<mlir::Type> &) override {
    heard.type = true;
  }
  void
  completeDialectTypeOrAlias(const llvm::StringMap<mlir::Type> &) override {}

  Continuations heard;
};

/// The definitions of the aliases that `text` needs, in the document's order.
std::string aliasesFor(const Part &part, StringRef text) {
  llvm::SetVector<const Statement *> needed;
  size_t bytes = 0;
  auto scan = [&](StringRef code) {
    bytes += code.size();
    Lexer lexer(bytes > maxProbeBytes ? "" : code);
    for (Token token = lexer.next(); !token.is(TokenKind::End);
         token = lexer.next())
      if (token.is(TokenKind::Hash) || token.is(TokenKind::Bang))
        if (const Piece *alias = findAlias(part, token.text))
          needed.insert(alias->statement);
  };
  scan(text);
  for (size_t next = 0; next != needed.size();)
    scan(needed[next++]->head->code());

  auto aliases = needed.takeVector();
  llvm::sort(aliases, [](const Statement *left, const Statement *right) {
    return left->offset() < right->offset();
  });
  std::string definitions;
  for (const Statement *alias : aliases)
    definitions += alias->head->code().take_front(maxProbeBytes).str() + "\n";
  return definitions;
}

} // namespace

Continuations mlird::probeParser(const OpContext &ctx, StringRef start) {
  // The parser signals that it wants a value or a block only by offering those
  // that it has seen, so define one of each.
  std::string text = aliasesFor(ctx.part(), start);
  if (!start.starts_with("#") && !start.starts_with("!"))
    text += "\"builtin.module\"() ({ ^probe(%probe-argument: i1):\n";
  text += start;
  if (text.size() > maxProbeBytes)
    return {};

  mlir::MLIRContext context(ctx.mlirContext()->getDialectRegistry(),
                            mlir::MLIRContext::Threading::DISABLED);
  context.allowUnregisteredDialects();
  context.printOpOnDiagnostic(false);
  mlir::ScopedDiagnosticHandler silence(&context, [](mlir::Diagnostic &) {});
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(text), {});
  Listener listener(text.data() + text.size());
  mlir::Block block;
  // The parse always fails, at the end of the text if not before.
  runWatched(ctx.options(), llvm::xxh3_64bits(text) | 1, [&] {
    (void)mlir::parseAsmSourceFile(
        sources, &block,
        mlir::ParserConfig(&context, /*verifyAfterParse=*/false),
        /*asmState=*/nullptr, &listener);
  });
  return std::move(listener.heard);
}
