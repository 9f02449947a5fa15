#include "checks/engine/Analysis.h"

#include "checks/engine/CheckerContext.h"
#include "checks/engine/Scheduler.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ir/Prescan.h"
#include "checks/ir/Reader.h"

namespace mlird {
namespace {

/// A context is worn out once it has parsed twice as much as at the start, plus
/// this much. Starting over then costs no more than the edits have.
constexpr uint64_t spareParsedBytes = uint64_t{1} << 20;

/// How many segments are searched for an unknown dialect before the first
/// check. A file usually names its project's dialects early, and then need not
/// be checked twice.
constexpr size_t maxPreviewedSegments = 64;

Body &rootOf(Body &body) {
  Body *root = &body;
  while (root->owner)
    root = root->owner->parent;
  return *root;
}

bool anyDefinesNamedStruct(ArrayRef<Statement *> statements) {
  return llvm::any_of(statements, [](const Statement *statement) {
    return definesNamedStruct(*statement);
  });
}

} // namespace

struct Analysis::CheckedPart {
  CheckedPart(Body &root, const Outline &outline,
              std::shared_ptr<Context> context)
      : part(outline, std::move(context)), scheduler(part),
        linker(part, root, scheduler) {}

  void update(ArrayRef<Statement *> admitted, std::vector<Piece *> *checked) {
    bool hadPieces = linker.hasPieces();
    LinkChanges changes = linker.update(admitted);
    if (hadPieces)
      scheduler.queueConsequences(std::move(changes));
    scheduler.run(checked);
  }

  Part part;
  Scheduler scheduler;
  Linker linker;
};

Analysis::Analysis(const Outline &outline, const CheckOptions &options)
    : text(outline), settings(options),
      sharedContext(std::make_shared<CheckerContext>(options)) {}

Analysis::~Analysis() = default;

void Analysis::update(std::vector<Piece *> *checked) {
  // The outline does not tell its listener of a new part that has no
  // statements, so compare the number of parts too.
  if (std::exchange(upToDate, true) && parts.size() == text.parts().size())
    return;
  // Do not ask while a fix is being tried, since a restart would invalidate the
  // pieces in `checked`.
  auto mayAsk = [&] {
    return settings.findDialects && !askedForDialects && !checked;
  };
  if (mayAsk() && parts.empty() && startsWithUnknownDialect())
    askForDialects();
  checkChanges(checked);
  if (mayAsk() && hasUnknownDialect() && askForDialects())
    for (Body *root : text.parts()) {
      std::vector<Statement *> statements = restart(*root);
      parts[root]->update(statements, nullptr);
    }
  if (!bytesAtStart)
    bytesAtStart = sharedContext->parsedBytes();
}

bool Analysis::startsWithUnknownDialect() const {
  const Segment *segment = &text.firstSegment();
  for (size_t count = 0; segment && count < maxPreviewedSegments;
       segment = segment->next, ++count) {
    if (segment->kind != SegmentKind::Head)
      continue;
    StringRef name = opSpellingOf(*segment->statement).name;
    if (name.contains('.') &&
        !isKnownDialect(sharedContext->mlir(), name.split('.').first))
      return true;
  }
  return false;
}

bool Analysis::hasUnknownDialect() const {
  return llvm::any_of(parts, [&](const auto &entry) {
    return llvm::any_of(
        entry.second->part.unknownDialects().keys(), [&](StringRef dialect) {
          return !isKnownDialect(sharedContext->mlir(), dialect);
        });
  });
}

bool Analysis::askForDialects() {
  askedForDialects = true;
  projectDialects = settings.findDialects();
  if (!projectDialects)
    return false;
  sharedContext = std::make_shared<CheckerContext>(settings, projectDialects);
  bytesAtStart.reset();
  return true;
}

void Analysis::checkChanges(std::vector<Piece *> *checked) {
  for (const std::unique_ptr<CheckedPart> &gone : std::exchange(dropped, {}))
    owners.erase(&gone->part);
  llvm::DenseMap<Body *, std::vector<Statement *>> work;
  for (Statement *statement : std::exchange(admitted, {}))
    work[&rootOf(*statement->parent)].push_back(statement);
  for (Body *root : changed)
    work.try_emplace(root);
  if (parts.size() != text.parts().size())
    for (Body *root : text.parts())
      if (!parts.contains(root))
        work.try_emplace(root);

  for (auto &[root, statements] : work) {
    CheckedPart *known = parts[root].get();
    if (!known || needRestart.contains(&known->part) ||
        anyDefinesNamedStruct(statements))
      statements = restart(*root);
    else
      llvm::sort(statements, [](const Statement *left, const Statement *right) {
        return left->offset() < right->offset();
      });
    parts[root]->update(statements, checked);
  }
  changed.clear();
  needRestart.clear();
}

/// Makes the part anew, and returns all its statements.
std::vector<Statement *> Analysis::restart(Body &root) {
  if (std::unique_ptr<CheckedPart> old = std::move(parts[&root]))
    owners.erase(&old->part);
  std::vector<Statement *> statements;
  walk(root, [&](Statement &statement) { statements.push_back(&statement); });
  std::shared_ptr<Context> context = sharedContext;
  if (anyDefinesNamedStruct(statements)) {
    context = std::make_shared<CheckerContext>(settings, projectDialects);
    context->isOrderSensitive = true;
  }
  auto fresh = std::make_unique<CheckedPart>(root, text, std::move(context));
  owners[&fresh->part] = fresh.get();
  parts[&root] = std::move(fresh);
  return statements;
}

Part &Analysis::partOf(const Body &body) { return *body.scope->part; }

const Scheduler &Analysis::schedulerOf(const Body &root) const {
  return parts.at(&root)->scheduler;
}

bool Analysis::hasMuchGarbage() const {
  return bytesAtStart &&
         sharedContext->parsedBytes() > 2 * *bytesAtStart + spareParsedBytes;
}

void Analysis::retire(Statement &statement) {
  upToDate = false;
  admitted.erase(&statement);
  Piece *piece = statement.piece;
  if (!piece)
    return;
  const Scope *top = piece->scope;
  while (top->parent)
    top = top->parent;
  changed.insert(top->body);
  if (piece->part->context().isOrderSensitive && definesNamedStruct(statement))
    needRestart.insert(piece->part);
  owners.at(piece->part)->linker.retire(*piece);
}

void Analysis::retire(Body &body) {
  upToDate = false;
  if (body.scope)
    owners.at(body.scope->part)->linker.retire(*body.scope);
  if (auto part = parts.find(&body); part != parts.end()) {
    changed.erase(&body);
    dropped.push_back(std::move(part->second));
    parts.erase(part);
  }
}

void Analysis::admit(Statement &statement) {
  upToDate = false;
  admitted.insert(&statement);
}

} // namespace mlird
