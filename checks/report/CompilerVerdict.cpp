#include "checks/report/CompilerVerdict.h"

#include "llvm/ADT/STLExtras.h"

#include <set>

namespace mlird {

namespace {

using Key = std::pair<uint32_t, const Rule *>;

Key keyOf(const Diagnostic &diagnostic) {
  return {diagnostic.range.begin, diagnostic.source};
}

} // namespace

void CompilerVerdict::follow(Range replaced, uint32_t newSize) {
  auto isHit = [&](Range range) {
    return replaced.begin < range.end && range.begin < replaced.end;
  };
  auto shift = [&](Range &range) {
    if (range.end > replaced.begin)
      range.end = std::max(range.end, replaced.end) + newSize - replaced.size();
    if (range.begin >= replaced.end)
      range.begin += newSize - replaced.size();
    range.end = std::max(range.begin, range.end);
  };
  for (std::vector<Diagnostic> *list : {&overruled, &confirmed, &added}) {
    llvm::erase_if(*list, [&](const Diagnostic &diagnostic) {
      return isHit(diagnostic.statement) || isHit(diagnostic.range);
    });
    for (Diagnostic &diagnostic : *list) {
      shift(diagnostic.range);
      shift(diagnostic.statement);
      llvm::erase_if(diagnostic.related,
                     [&](const Note &note) { return isHit(note.range); });
      for (Note &note : diagnostic.related)
        shift(note.range);
    }
  }
}

void CompilerVerdict::applyTo(Report &report) const {
  std::set<Key> dropped;
  for (const Diagnostic &diagnostic : overruled)
    dropped.insert(keyOf(diagnostic));
  llvm::erase_if(report.diagnostics, [&](const Diagnostic &diagnostic) {
    return dropped.contains(keyOf(diagnostic));
  });
  for (const Diagnostic &shared : confirmed)
    for (Diagnostic &diagnostic : report.diagnostics)
      if (keyOf(diagnostic) == keyOf(shared))
        diagnostic.related.push_back({diagnostic.range, shared.message});
}

bool CompilerVerdict::failsAt(Range range) const {
  return llvm::any_of(llvm::concat<const Diagnostic>(confirmed, added),
                      [&](const Diagnostic &diagnostic) {
                        return diagnostic.statement.touches(range);
                      });
}

} // namespace mlird
