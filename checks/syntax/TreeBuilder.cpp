#include "checks/syntax/TreeBuilder.h"

#include "checks/syntax/BraceRepair.h"
#include "checks/syntax/Position.h"

namespace mlird {
namespace {

/// A statement to which further segments may still be added.
struct OpenStatement {
  Statement *statement = nullptr;
  /// How many entries of its `rest` and `bodies` this build has reached.
  size_t segments = 0;
  size_t bodies = 0;
  bool moved = false;
  bool changed = false;
};

struct Level {
  Body *body = nullptr;
  bool moved = false;
  /// The body's latest statement.
  OpenStatement last;
  /// Regions beyond maxNesting that are open here, and are not in the tree.
  unsigned flattened = 0;
};

class TreeBuilder {
public:
  TreeChanges build(Segment *segment, Body *part) {
    for (;;) {
      changes.parts.push_back(part);
      part->region = part;
      part->first = part->last = nullptr;
      levels.assign(1, {part, false, {}, 0});
      segment = buildPart(segment);
      if (segment->kind == SegmentKind::End)
        return std::move(changes);
      if (!segment->startedBody)
        segment->startedBody = std::make_unique<Body>();
      part = segment->startedBody.get();
      part->start = segment;
      segment = segment->next;
    }
  }

private:
  /// Returns the segment that ends the part.
  Segment *buildPart(Segment *segment) {
    std::optional<BraceRepairs> repairs = repairBraces(*segment);
    changes.balanced &= !repairs;
    for (;; segment = segment->next) {
      bool adopted = repairs && applyRepairs(*repairs, *segment);
      if (Segment *before = segment->previous; before && !adopted)
        dropBodyUnlessStarted(*before);
      if (segment->kind == SegmentKind::Separator ||
          segment->kind == SegmentKind::End) {
        finish(levels.back().last);
        return segment;
      }
      add(*segment);
    }
  }

  /// Returns whether the previous segment now starts a body that has no `{`.
  bool applyRepairs(const BraceRepairs &repairs, Segment &segment) {
    for (unsigned left = repairs.closedBefore.lookup(&segment); left > 0;
         --left)
      closeRegion(/*lacksCloser=*/true);
    auto opened = repairs.openedBefore.find(&segment);
    if (opened == repairs.openedBefore.end())
      return false;
    bool adopted = false;
    for (Segment *tail : llvm::reverse(opened->second)) {
      if (adopts(segment, *tail)) {
        openRegion(segment.previous->startedBody, segment.previous,
                   /*lacksOpener=*/true);
        adopted = true;
      } else {
        start(*tail);
        openRegion(tail->startedStatement->orphans, nullptr,
                   /*lacksOpener=*/true);
      }
    }
    return adopted;
  }

  /// Whether the statement just before `first` is the one that lost its `{`.
  bool adopts(const Segment &first, const Segment &tail) const {
    const Statement *statement = levels.back().last.statement;
    const Segment *before = first.previous;
    if (!statement || before->statement != statement ||
        before->kind == SegmentKind::Label)
      return false;
    if (&first == &tail)
      return tail.indent < 0 && (before->code() != "}" || tail.code() != "}");
    // A blank line may be all that is left of the line that opened the region.
    return statement->head->indent == tail.indent &&
           (countLineBreaks(first.text.take_front(first.leading)) <= 1 ||
            isPublicFunction(*before));
  }

  /// A public function must have a body, so its header has lost a `{`.
  static bool isPublicFunction(const Segment &head) {
    StringRef code = head.code();
    return code.starts_with("func.func @") ||
           code.starts_with("func.func public @");
  }

  void add(Segment &segment) {
    Level &level = levels.back();
    bool inRegion = levels.size() > 1 && level.flattened == 0;
    if (segment.kind == SegmentKind::Label && inRegion)
      return addLabel(segment);
    if (segment.kind == SegmentKind::Tail && inRegion) {
      closeRegion(/*lacksCloser=*/false);
      if (levels.back().last.statement->head != &segment)
        extend(levels.back().last, segment);
    } else {
      if (segment.kind == SegmentKind::Tail)
        closeRegion(/*lacksCloser=*/false);
      start(segment);
      dropBody(segment.startedStatement->orphans);
    }
    if (segment.kind == SegmentKind::Label)
      dropBody(segment.startedBody);
    if (segment.opens)
      openRegion(segment.startedBody, &segment, /*lacksOpener=*/false);
  }

  void addLabel(Segment &label) {
    finish(levels.back().last);
    Body *region = levels.back().body->region;
    levels.pop_back();
    extend(levels.back().last, label);
    enter(label.startedBody, &label, region);
  }

  void start(Segment &head) {
    Level &level = levels.back();
    finish(level.last);
    if (!head.startedStatement)
      head.startedStatement = std::make_unique<Statement>();
    Statement &statement = *head.startedStatement;
    bool moved = level.moved || statement.parent != level.body;
    level.last = {&statement, 0, 0, moved, moved};
    statement.head = &head;
    head.statement = &statement;
    insertStatement(statement, *level.body, level.body->last);
  }

  template <typename Node>
  static void put(std::vector<Node *> &nodes, size_t &count, Node *node,
                  bool &changed) {
    if (count == nodes.size() || nodes[count] != node) {
      changed = true;
      nodes.resize(count);
      nodes.push_back(node);
    }
    ++count;
  }

  void extend(OpenStatement &open, Segment &segment) {
    if (segment.startedStatement) {
      dropBody(segment.startedStatement->orphans);
      changes.droppedStatements.push_back(std::move(segment.startedStatement));
    }
    segment.statement = open.statement;
    put(open.statement->rest, open.segments, &segment, open.changed);
  }

  void finish(OpenStatement &open) {
    Statement *statement = std::exchange(open.statement, nullptr);
    if (!statement)
      return;
    if (open.changed || statement->rest.size() != open.segments ||
        statement->bodies.size() != open.bodies)
      changes.changedStatements.push_back(statement);
    statement->rest.resize(open.segments);
    statement->bodies.resize(open.bodies);
  }

  void openRegion(std::unique_ptr<Body> &body, Segment *opener,
                  bool lacksOpener) {
    if (levels.size() > maxNesting) {
      ++levels.back().flattened;
      changes.balanced = false;
      return dropBody(body);
    }
    OpenStatement &owner = levels.back().last;
    owner.changed |= body && body->lacksOpener != lacksOpener;
    enter(body, opener, nullptr);
    body->lacksOpener = lacksOpener;
  }

  void enter(std::unique_ptr<Body> &body, Segment *start, Body *region) {
    OpenStatement &owner = levels.back().last;
    if (!body)
      body = std::make_unique<Body>();
    region = region ? region : body.get();
    bool moved =
        owner.moved || body->owner != owner.statement || body->region != region;
    if (moved)
      changes.movedBodies.push_back(body.get());
    body->owner = owner.statement;
    body->region = region;
    body->start = start;
    body->depth = levels.size();
    body->first = body->last = nullptr;
    put(owner.statement->bodies, owner.bodies, body.get(), owner.changed);
    levels.push_back({body.get(), moved, {}, 0});
  }

  void closeRegion(bool lacksCloser) {
    if (levels.back().flattened > 0) {
      --levels.back().flattened;
      return;
    }
    finish(levels.back().last);
    Body &region = *levels.back().body->region;
    levels.pop_back();
    levels.back().last.changed |= region.lacksCloser != lacksCloser;
    region.lacksCloser = lacksCloser;
  }

  void dropBodyUnlessStarted(Segment &segment) {
    if (!segment.opens && (segment.kind == SegmentKind::Head ||
                           segment.kind == SegmentKind::Tail))
      dropBody(segment.startedBody);
  }

  void dropBody(std::unique_ptr<Body> &body) {
    if (body)
      changes.droppedBodies.push_back(std::move(body));
  }

  std::vector<Level> levels;
  TreeChanges changes;
};

} // namespace

TreeChanges buildTree(Segment &first, Body &firstPart) {
  return TreeBuilder().build(&first, &firstPart);
}

void insertStatement(Statement &statement, Body &body, Statement *previous) {
  Statement *&before = previous ? previous->next : body.first;
  statement.parent = &body;
  statement.previous = previous;
  statement.next = std::exchange(before, &statement);
  (statement.next ? statement.next->previous : body.last) = &statement;
}

void unlinkStatement(Statement &statement) {
  Body &body = *statement.parent;
  (statement.previous ? statement.previous->next : body.first) = statement.next;
  (statement.next ? statement.next->previous : body.last) = statement.previous;
}

} // namespace mlird
