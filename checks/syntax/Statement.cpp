#include "checks/syntax/Statement.h"

#include "llvm/ADT/STLExtras.h"

namespace mlird {

Range Statement::range() const {
  Range whole{offset(), (rest.empty() ? head : rest.back())->codeRange().end};
  if (bodies.empty())
    return whole;
  // Where a brace is missing, a body may lie outside the statement's own text.
  if (const Statement *first = bodies.front()->first;
      first && !bodies.front()->start)
    whole.begin = first->range().begin;
  if (const Statement *last = bodies.back()->last;
      last && bodies.back()->region->lacksCloser)
    whole.end = last->range().end;
  return whole;
}

Range Statement::rangeOf(StringRef slice) const {
  auto holds = [&](const Segment *segment) {
    return segment->text.begin() <= slice.begin() &&
           slice.end() <= segment->text.end();
  };
  const Segment *segment = head;
  // A function may have thousands of labels. Unedited ones lie in memory in
  // text order, so try a binary search before the linear one.
  for (ArrayRef<Segment *> left = rest; !left.empty() && !holds(segment);) {
    size_t middle = left.size() / 2;
    segment = left[middle];
    left = slice.begin() < segment->text.begin() ? left.take_front(middle)
                                                 : left.drop_front(middle + 1);
  }
  if (!holds(segment)) {
    auto found = llvm::find_if(rest, holds);
    if (found == rest.end())
      return head->codeRange();
    segment = *found;
  }
  uint32_t begin = segment->offset() + (slice.begin() - segment->text.begin());
  return {begin, begin + static_cast<uint32_t>(slice.size())};
}

const char *Statement::pointerAt(uint32_t offset) const {
  const Segment *holder = head;
  for (const Segment *segment : rest)
    if (segment->codeRange().begin <= offset)
      holder = segment;
  return holder->text.data() +
         std::min<size_t>(offset - holder->offset(), holder->text.size());
}

const Segment &Statement::segmentAt(uint32_t offset) const {
  auto after = llvm::partition_point(rest, [&](const Segment *segment) {
    return segment->offset() <= offset;
  });
  return after == rest.begin() ? *head : **(after - 1);
}

SmallVector<const Segment *, 4> Statement::segments() const {
  SmallVector<const Segment *, 4> all{head};
  all.append(rest.begin(), rest.end());
  return all;
}

void walk(const Body &body, function_ref<void(Statement &)> visit) {
  for (Statement *statement = body.first; statement;
       statement = statement->next) {
    visit(*statement);
    for (const Body *inner : statement->bodies)
      walk(*inner, visit);
  }
}

} // namespace mlird
