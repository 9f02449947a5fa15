#include "checks/syntax/OutlineEditor.h"

#include "checks/syntax/Lexer.h"
#include "checks/syntax/Scanner.h"
#include "checks/syntax/TreeBuilder.h"
#include "checks/syntax/WholeScan.h"

#include "llvm/Support/MemoryBuffer.h"

namespace mlird {
namespace {

constexpr size_t segmentsPerChunk = 256;

bool isLeaf(const SegmentShape &shape) {
  return shape.kind == SegmentKind::Head && !shape.opens;
}

/// Whether one can take the other's place in the tree.
bool playSameRole(const SegmentShape &left, const SegmentShape &right) {
  return left.kind == right.kind && left.opens == right.opens;
}

/// Steps over as many segments as the scanner may look at to decide on one cut.
Segment *stepOverLookahead(Segment *segment, Segment *Segment::*direction) {
  unsigned lines = 0;
  for (unsigned steps = 0; segment->*direction && lines <= scannerLookahead &&
                           steps < maxPeekedTokens + scannerLookahead;
       ++steps) {
    segment = segment->*direction;
    lines += segment->indent >= 0 ? 1 : 0;
  }
  return segment;
}

/// The first earlier segment with an unclosed `#dialect.name<` that an edit to
/// `edited` may close. If there is none, `edited`.
Segment *firstOpenBodyInReach(Segment *edited) {
  Segment *first = edited;
  size_t distance = 0;
  for (Segment *segment = edited->previous;
       segment && distance <= maxDialectBodyBytes;
       segment = segment->previous) {
    first = segment->hasOpenDialectBody ? segment : first;
    distance += segment->text.size();
  }
  return first;
}

} // namespace

void OutlineEditor::load(unsigned threads) {
  std::vector<Segment *> segments;
  StringRef text = outline.original->getBuffer();
  outline.fileForm = formOf(text);
  for (auto &scanned : scanWhole(text, threads, outline.fileForm)) {
    Segment *segment = scanned.release();
    if (segment->hasDirective)
      outline.directiveSegments.insert(segment);
    if (!segments.empty()) {
      segment->previous = segments.back();
      segments.back()->next = segment;
    }
    segments.push_back(segment);
  }
  replaceChunks(0, 0, segments);
  TreeChanges tree = buildTree(*segments.front(), *outline.firstPart);
  outline.partBodies = std::move(tree.parts);
  outline.balanced = tree.balanced;
}

bool OutlineEditor::replace(Range range, StringRef text,
                            OutlineListener &listener) {
  rescan(range, text);
  dropUnchanged();
  if (stale.empty() && fresh.empty())
    return false;
  bool touchesForm = mayChangeForm();
  for (Segment *segment : stale)
    if (segment->statement && admitted.insert(segment->statement))
      listener.retire(*segment->statement);

  std::vector<Segment *> segments = reuseSegments();
  bool keepsTree = onlyChangesLeaves(segments);
  for (auto [segment, scanned] : llvm::zip_equal(segments, fresh)) {
    segment = segment ? segment : new Segment;
    write(*segment, scanned);
  }
  splice(segments);
  if (keepsTree)
    relinkLeaves(segments);
  else
    rebuildTree(listener);

  llvm::DenseSet<Statement *> gone;
  for (const std::unique_ptr<Segment> &segment : removed) {
    outline.directiveSegments.erase(segment.get());
    gone.insert(segment->startedStatement.get());
  }
  for (Statement *statement : admitted)
    if (!gone.contains(statement))
      listener.admit(*statement);
  return touchesForm;
}

bool OutlineEditor::mayChangeForm() const {
  const FileForm &form = outline.fileForm;
  auto matters = [&](const Segment *segment) {
    return segment && form.mayDependOn(segment->text);
  };
  // The location after a dump's `}` is in the next segment's text.
  return (form.isDump && matters(before)) || llvm::any_of(stale, matters) ||
         llvm::any_of(fresh, [&](const Scanned &scanned) {
           return form.mayDependOn(scanned.text);
         });
}

void OutlineEditor::rescan(Range range, StringRef text) {
  for (unsigned segmentsAfter = 1; !rescanWindow(range, text, segmentsAfter);
       segmentsAfter *= 2) {
  }
}

/// Rescans the edited text up to `segmentsAfter` segments past the edit. Fails
/// if the new cuts do not meet the old ones again by then.
bool OutlineEditor::rescanWindow(Range range, StringRef text,
                                 unsigned segmentsAfter) {
  Segment *first = stepOverLookahead(
      firstOpenBodyInReach(outline.find(range.begin)), &Segment::previous);
  Segment *last = outline.find(range.end);
  for (; segmentsAfter > 0 && last->next; --segmentsAfter)
    last = last->next;
  Segment *lookedAt = stepOverLookahead(last, &Segment::next);
  if (!lookedAt->next)
    last = lookedAt;

  uint32_t base = first->offset();
  window = outline.text({base, range.begin});
  window += text;
  window += outline.text({range.end, lookedAt->codeRange().end});
  const char *meeting = window.data() + (range.begin - base) + text.size() +
                        (last->codeRange().end - range.end);
  fresh.clear();
  scanSegments(
      window, base,
      [&](const SegmentShape &shape, StringRef scanned) {
        if (!last->next || scanned.begin() < meeting)
          fresh.push_back({shape, scanned});
        return !last->next || scanned.end() < meeting;
      },
      outline.fileForm);
  if (last->next && (fresh.back().text.end() != meeting ||
                     fresh.back().shape.kind == SegmentKind::End))
    return false;
  auto mayCloseBeyondWindow = [&](const Scanned &scanned) {
    return scanned.shape.hasOpenDialectBody &&
           StringRef(window).end() - scanned.text.end() < maxDialectBodyBytes;
  };
  if (last->next && llvm::any_of(fresh, mayCloseBeyondWindow))
    return false;

  before = first->previous;
  after = last->next;
  for (Segment *segment = first; segment != after; segment = segment->next)
    stale.push_back(segment);
  return true;
}

void OutlineEditor::dropUnchanged() {
  auto same = [](const Segment *segment, const Scanned &scanned) {
    return static_cast<const SegmentShape &>(*segment) == scanned.shape &&
           segment->text == scanned.text;
  };
  auto [staleFrom, freshFrom] = std::mismatch(stale.begin(), stale.end(),
                                              fresh.begin(), fresh.end(), same);
  if (staleFrom != stale.begin())
    before = *(staleFrom - 1);
  stale.erase(stale.begin(), staleFrom);
  fresh.erase(fresh.begin(), freshFrom);
  while (!stale.empty() && !fresh.empty() && same(stale.back(), fresh.back())) {
    after = stale.pop_back_val();
    fresh.pop_back();
  }
}

/// For each fresh segment, a stale one that it overwrites, or null. The other
/// stale ones go to `removed`.
std::vector<Segment *> OutlineEditor::reuseSegments() {
  std::vector<Segment *> reused(fresh.size());
  size_t staleEnd = stale.size();
  size_t freshEnd = fresh.size();
  // Match from the back first, so that a line keeps its node when another is
  // inserted before it.
  while (staleEnd > 0 && freshEnd > 0 &&
         playSameRole(*stale[staleEnd - 1], fresh[freshEnd - 1].shape))
    reused[--freshEnd] = stale[--staleEnd];
  size_t front = 0;
  for (; front < std::min(staleEnd, freshEnd) &&
         playSameRole(*stale[front], fresh[front].shape);
       ++front)
    reused[front] = stale[front];
  for (; front < staleEnd; ++front)
    removed.emplace_back(stale[front]);
  return reused;
}

bool OutlineEditor::onlyChangesLeaves(ArrayRef<Segment *> reused) const {
  // Where braces do not pair up, even the indentation shapes the tree. But no
  // region starts or ends within a run of leaves at one indentation.
  if (!outline.balanced) {
    auto isInRun = [&](const SegmentShape *shape) {
      return shape && isLeaf(*shape) && shape->indent >= 0 &&
             shape->indent == before->indent;
    };
    return isInRun(before) && isInRun(after) && llvm::all_of(stale, isInRun) &&
           llvm::all_of(fresh, [&](const Scanned &scanned) {
             return isInRun(&scanned.shape);
           });
  }
  for (auto [segment, scanned] : llvm::zip_equal(reused, fresh))
    if (!segment && !isLeaf(scanned.shape))
      return false;
  return llvm::all_of(removed,
                      [](const auto &segment) { return isLeaf(*segment); });
}

void OutlineEditor::write(Segment &segment, const Scanned &scanned) {
  static_cast<SegmentShape &>(segment) = scanned.shape;
  segment.storage = std::make_unique<std::string>(scanned.text);
  segment.text = *segment.storage;
  segment.lineBreaks = countLineBreaks(segment.text);
  if (segment.hasDirective)
    outline.directiveSegments.insert(&segment);
  else
    outline.directiveSegments.erase(&segment);
}

void OutlineEditor::splice(ArrayRef<Segment *> segments) {
  auto indexOf = [&](const Segment *segment) -> size_t {
    return llvm::partition_point(outline.chunks,
                                 [&](const auto &chunk) {
                                   return chunk->offset <
                                          segment->chunk->offset;
                                 }) -
           outline.chunks.begin();
  };
  size_t first = before ? indexOf(before) : 0;
  size_t end = after ? indexOf(after) + 1 : outline.chunks.size();
  Segment *stop = outline.chunks[end - 1]->segments.back()->next;

  Segment *previous = before;
  for (Segment *segment : segments) {
    segment->previous = std::exchange(previous, segment);
    if (segment->previous)
      segment->previous->next = segment;
  }
  if (previous)
    previous->next = after;
  if (after)
    after->previous = previous;

  Segment *start = segments.empty() ? after : segments.front();
  if (before)
    start = before->chunk->segments.front();
  std::vector<Segment *> rechunked;
  for (; start != stop; start = start->next)
    rechunked.push_back(start);
  replaceChunks(first, end, rechunked);
}

void OutlineEditor::replaceChunks(size_t first, size_t end,
                                  ArrayRef<Segment *> segments) {
  std::vector<std::unique_ptr<Chunk>> made;
  while (!segments.empty()) {
    size_t count = segments.size() < 2 * segmentsPerChunk ? segments.size()
                                                          : segmentsPerChunk;
    Chunk &chunk = *made.emplace_back(std::make_unique<Chunk>());
    chunk.segments = segments.take_front(count).vec();
    segments = segments.drop_front(count);
    for (Segment *segment : chunk.segments) {
      segment->chunk = &chunk;
      segment->offsetInChunk = chunk.bytes;
      segment->lineInChunk = chunk.lineBreaks;
      chunk.bytes += segment->text.size();
      chunk.lineBreaks += segment->lineBreaks;
    }
  }
  auto &chunks = outline.chunks;
  auto place = chunks.erase(chunks.begin() + static_cast<ptrdiff_t>(first),
                            chunks.begin() + static_cast<ptrdiff_t>(end));
  chunks.insert(place, std::make_move_iterator(made.begin()),
                std::make_move_iterator(made.end()));
  for (size_t index = std::max<size_t>(first, 1); index < chunks.size();
       ++index) {
    const Chunk &previous = *chunks[index - 1];
    chunks[index]->offset = previous.offset + previous.bytes;
    chunks[index]->line = previous.line + previous.lineBreaks;
  }
}

void OutlineEditor::relinkLeaves(ArrayRef<Segment *> segments) {
  for (const std::unique_ptr<Segment> &segment : removed)
    unlinkStatement(*segment->statement);
  for (Segment *segment : segments) {
    if (!isLeaf(*segment) || segment->statement)
      continue;
    segment->startedStatement = std::make_unique<Statement>();
    Statement &statement = *segment->startedStatement;
    statement.head = segment;
    segment->statement = &statement;
    const Segment *previous = segment->previous;
    if (!previous)
      insertStatement(statement, *outline.firstPart, nullptr);
    else if (previous->startedBody)
      insertStatement(statement, *previous->startedBody, nullptr);
    else
      insertStatement(statement, *previous->statement->parent,
                      previous->statement);
    admitted.insert(&statement);
  }
}

void OutlineEditor::rebuildTree(OutlineListener &listener) {
  TreeChanges tree =
      buildTree(*outline.chunks.front()->segments.front(), *outline.firstPart);
  outline.partBodies = std::move(tree.parts);
  outline.balanced = tree.balanced;
  for (Statement *statement : tree.changedStatements)
    if (admitted.insert(statement))
      listener.retire(*statement);
  for (const std::unique_ptr<Statement> &statement : tree.droppedStatements)
    if (!admitted.remove(statement.get()))
      listener.retire(*statement);

  for (const std::unique_ptr<Segment> &segment : removed) {
    if (segment->startedBody)
      listener.retire(*segment->startedBody);
    if (segment->startedStatement && segment->startedStatement->orphans)
      listener.retire(*segment->startedStatement->orphans);
  }
  for (Body *body : tree.movedBodies)
    listener.retire(*body);
  for (const std::unique_ptr<Body> &body : tree.droppedBodies)
    listener.retire(*body);
}

} // namespace mlird
