// Each thread guesses that a segment starts at some line break. A cut depends
// on nothing before its segment, so once a guessed scan shares one cut with the
// true scan, all its later cuts are right too.

#include "checks/syntax/WholeScan.h"

#include "checks/syntax/Position.h"
#include "checks/syntax/Scanner.h"
#include "checks/syntax/Threads.h"

#include "llvm/ADT/STLExtras.h"

namespace mlird {
namespace {

using Segments = std::vector<std::unique_ptr<Segment>>;

constexpr size_t minBytesPerThread = size_t{64} << 10;

/// Scans from `from` until a segment ends where `isFarEnough`.
Segments scanUntil(StringRef text, const FileForm &form, const char *from,
                   function_ref<bool(const char *)> isFarEnough) {
  Segments segments;
  auto base = static_cast<uint32_t>(from - text.begin());
  scanSegments(
      text.drop_front(base), base,
      [&](const SegmentShape &shape, StringRef scanned) {
        segments.emplace_back(new Segment{shape, scanned})->lineBreaks =
            countLineBreaks(scanned);
        return !isFarEnough(scanned.end());
      },
      form);
  return segments;
}

/// Extends `known` to the end of `guessed`: scans on until a cut matches one in
/// `guessed`, and takes the rest from there.
void join(StringRef text, const FileForm &form, Segments &known,
          Segments guessed) {
  auto shared = guessed.begin();
  auto meetsOrPasses = [&](const char *cut) {
    while (shared != guessed.end() && (*shared)->text.begin() < cut)
      ++shared;
    return shared == guessed.end() || (*shared)->text.begin() == cut;
  };
  if (const char *cut = known.back()->text.end(); !meetsOrPasses(cut))
    llvm::move(scanUntil(text, form, cut, meetsOrPasses),
               std::back_inserter(known));
  if (known.back()->kind != SegmentKind::End)
    std::move(shared, guessed.end(), std::back_inserter(known));
}

} // namespace

Segments scanWhole(StringRef text, unsigned threads, const FileForm &form) {
  size_t share = std::max(minBytesPerThread, (text.size() / threads) + 1);
  auto lineBreakAfterShare = [&](size_t from) {
    return std::min(text.find('\n', from + share), text.size());
  };
  auto scanShare = [&](size_t from) {
    const char *end = text.begin() + lineBreakAfterShare(from);
    return scanUntil(text, form, text.begin() + from,
                     [&](const char *cut) { return cut >= end; });
  };
  std::vector<size_t> starts = {0};
  for (size_t from = lineBreakAfterShare(0); from < text.size();
       from = lineBreakAfterShare(from))
    starts.push_back(from);
  std::vector<Segments> shares(starts.size());
  shareTasks(starts.size(), threads, [&](size_t index, unsigned /*thread*/) {
    shares[index] = scanShare(starts[index]);
  });

  Segments known = std::move(shares.front());
  for (Segments &guessed : llvm::drop_begin(shares))
    join(text, form, known, std::move(guessed));
  if (known.back()->kind != SegmentKind::End)
    llvm::move(scanUntil(text, form, known.back()->text.end(),
                         [](const char *) { return false; }),
               std::back_inserter(known));
  return known;
}

} // namespace mlird
