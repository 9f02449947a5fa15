#include "checks/ir/ParallelRead.h"

#include "checks/ir/Context.h"
#include "checks/ir/Definers.h"
#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/ir/Reader.h"
#include "checks/syntax/Lexer.h"
#include "checks/syntax/Threads.h"

namespace mlird {
namespace {

/// Parsing on threads needs every dialect to be loaded first, which pays off
/// only from this many pieces on.
constexpr size_t minPiecesForThreads = 4000;
constexpr size_t piecesPerBatch = 128;

/// Parses `pieces` in parallel. None may name an alias that another defines.
void readTogether(Context &context, ArrayRef<Piece *> pieces) {
  size_t batches = llvm::divideCeil(pieces.size(), piecesPerBatch);
  std::vector<Reader *> readers;
  while (readers.size() < std::min<size_t>(context.options().threads, batches))
    readers.push_back(&context.reader(readers.size()));
  shareTasks(batches, readers.size(), [&](size_t batch, unsigned thread) {
    for (Piece *piece :
         pieces.drop_front(batch * piecesPerBatch).take_front(piecesPerBatch))
      readers[thread]->read(*piece);
  });
}

/// Whether the definition `alias` uses an alias that is defined between `first`
/// (inclusive) and itself.
bool needsAnySince(const Piece &alias, const Piece &first) {
  Lexer lexer(alias.statement->head->code());
  lexer.next();
  for (Token token = lexer.next(); !token.is(TokenKind::End);
       token = lexer.next())
    if (token.is(TokenKind::Hash) || token.is(TokenKind::Bang))
      if (const Piece *named = findAlias(*alias.part, token.text);
          named && !ComesFirst()(named, &first) && ComesFirst()(named, &alias))
        return true;
  return false;
}

} // namespace

void readAll(Part &part, ArrayRef<Piece *> aliases, ArrayRef<Piece *> others) {
  Context &context = part.context();
  if (context.options().threads == 1 || context.isOrderSensitive ||
      aliases.size() + others.size() < minPiecesForThreads) {
    for (Piece *piece : llvm::concat<Piece *const>(aliases, others))
      context.reader(0).read(*piece);
    return;
  }
  // The first lookup of a repeated alias stores its answer in the part, which
  // threads must not do at once.
  for (const auto &entry : part.definers())
    if (entry.second.size() > 1)
      firstDefiner(part, entry.first());
  context.mlir().loadAllAvailableDialects();
  context.mlir().enableMultithreading();
  // Parse each run of independent aliases in parallel. MLIR prints aliases in
  // the order of their depth, so the runs are long.
  while (!aliases.empty()) {
    ArrayRef<Piece *> run = aliases.take_until([&](const Piece *alias) {
      return needsAnySince(*alias, *aliases.front());
    });
    readTogether(context, run);
    aliases = aliases.drop_front(run.size());
  }
  readTogether(context, others);
  context.mlir().disableMultithreading();
}

} // namespace mlird
