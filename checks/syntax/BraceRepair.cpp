#include "checks/syntax/BraceRepair.h"

#include "checks/syntax/Lexer.h"

namespace mlird {
namespace {

/// Limits the search for the end of a line, which would take quadratic time on
/// one long line with many `}`.
constexpr unsigned maxSegmentsInLine = 16;

bool endsPart(const Segment &segment) {
  return segment.kind == SegmentKind::Separator ||
         segment.kind == SegmentKind::End;
}

struct OpenRegion {
  const Segment *opener = nullptr;
  /// The indentation of the line on which the region's statement starts.
  int32_t indent = -1;
  /// The heads and labels that lie directly in the region.
  std::vector<Segment *> items;
};

class Repairer {
public:
  explicit Repairer(int surplus)
      : missingClosers(std::max(surplus, 0)),
        missingOpeners(std::max(-surplus, 0)) {}

  BraceRepairs run(Segment *segment) {
    for (; !endsPart(*segment); segment = segment->next) {
      if (segment->indent >= 0)
        lineIndent = segment->indent;
      while (missingClosers > 0 && endsOpenRegion(*segment)) {
        --missingClosers;
        ++repairs.closedBefore[segment];
        open.pop_back();
      }
      if (segment->kind == SegmentKind::Tail)
        close(*segment);
      else
        open.back().items.push_back(segment);
      if (segment->opens)
        open.push_back({segment, lineIndent, {}});
    }
    if (open.size() > 1)
      repairs.closedBefore[segment] = open.size() - 1;
    return std::move(repairs);
  }

private:
  bool endsOpenRegion(const Segment &segment) const {
    const OpenRegion &region = open.back();
    if (open.size() == 1 || segment.indent < 0 ||
        segment.indent > region.indent)
      return false;
    if (segment.kind != SegmentKind::Head)
      return segment.indent < region.indent;
    // People often leave a module's contents at its own indentation.
    if (region.items.empty())
      return region.indent > 0 || Lexer(segment.code()).next().text ==
                                      Lexer(region.opener->code()).next().text;
    auto first = llvm::find_if(region.items, [](const Segment *item) {
      return item->kind == SegmentKind::Head;
    });
    return segment.indent < region.indent || first == region.items.end() ||
           (*first)->indent > region.indent || (*first)->indent < 0;
  }

  void close(Segment &tail) {
    OpenRegion &region = open.back();
    if (open.size() > 1 && (missingOpeners == 0 || !isStray(tail, region)))
      return open.pop_back();
    if (missingOpeners > 0)
      --missingOpeners;
    else
      ++missingClosers;
    Segment *firstInside = &tail;
    while (tail.indent >= 0 && !region.items.empty() &&
           liesInside(*region.items.back(), tail)) {
      firstInside = region.items.back();
      region.items.pop_back();
    }
    repairs.openedBefore[firstInside].push_back(&tail);
    // Keep the new region as one item, so that an enclosing region that also
    // lacks its `{` contains all of it.
    region.items.push_back(firstInside);
  }

  /// Whether `tail` closes something within `region` that has lost its `{`: an
  /// inner region, or in the middle of a line a dictionary.
  bool isStray(const Segment &tail, const OpenRegion &region) const {
    const Segment &before = *tail.previous;
    if (tail.indent < 0 && !before.opens &&
        (tail.code().starts_with("}>") ||
         before.code().count('(') > before.code().count(')')))
      return true;
    if (lineIndent <= region.indent)
      return false;
    // Some people indent the `}` that ends a region too. So this one is stray
    // only if more of the region follows it.
    const Segment *next = tail.next;
    for (unsigned left = maxSegmentsInLine;
         left > 0 && !endsPart(*next) && next->indent < 0; --left)
      next = next->next;
    return !endsPart(*next) &&
           (next->indent > region.indent ||
            (next->indent == region.indent && next->kind != SegmentKind::Head));
  }

  static bool liesInside(const Segment &item, const Segment &tail) {
    return item.indent < 0 || item.indent > tail.indent ||
           (item.kind == SegmentKind::Label && item.indent == tail.indent);
  }

  int missingClosers;
  int missingOpeners;
  int32_t lineIndent = 0;
  std::vector<OpenRegion> open{1};
  BraceRepairs repairs;
};

} // namespace

std::optional<BraceRepairs> repairBraces(Segment &first) {
  int depth = 0;
  bool underflows = false;
  for (Segment *segment = &first; !endsPart(*segment);
       segment = segment->next) {
    depth -= segment->kind == SegmentKind::Tail ? 1 : 0;
    underflows |= depth < 0;
    depth += segment->opens ? 1 : 0;
  }
  if (depth == 0 && !underflows)
    return std::nullopt;
  return Repairer(depth).run(&first);
}

} // namespace mlird
