// After any edits of any text, the outline holds that text, and equals one that
// is scanned afresh.

#include "checks/syntax/Outline.h"

#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

#include <fuzzer/FuzzedDataProvider.h>

namespace mlird {
namespace {

constexpr std::array snippets{"",
                              "{",
                              "}",
                              "(",
                              ")",
                              "<",
                              ">",
                              "[",
                              "]",
                              "\"",
                              "\n",
                              "\r",
                              "  ",
                              "//",
                              "%a = ",
                              "^bb1:",
                              "a.b ",
                              "#a = ",
                              "// -----\n",
                              "{-#",
                              "#-}",
                              "} else {\n",
                              "x.y {\n",
                              "// RUN: x\n",
                              "// RUN: split-file\n",
                              "\n//--- a.txt\n",
                              "\n// -----// IR Dump After A //----- //\n",
                              " a.py:1:2\n",
                              "\n\n\n"};

/// Follows the statements as the analysis does, so that ASan sees any that is
/// freed without having been retired.
struct Follower : OutlineListener {
  llvm::DenseSet<const Statement *> known;

  void retire(Statement &statement) override { known.erase(&statement); }
  void retire(Body &) override {}
  void admit(Statement &statement) override { known.insert(&statement); }
};

void require(bool condition, const char *expectation) {
  if (!condition)
    llvm::reportFatalInternalError(expectation);
}

void describe(const Body &body, llvm::raw_ostream &out) {
  out << '{' << body.depth << body.lacksOpener << body.lacksCloser;
  for (const Statement *statement = body.first; statement;
       statement = statement->next) {
    out << ' ' << statement->range().begin << '-' << statement->range().end;
    for (const Body *inner : statement->bodies)
      describe(*inner, out);
  }
  out << '}';
}

std::string describe(const Outline &outline) {
  std::string description;
  llvm::raw_string_ostream out(description);
  for (const Segment *segment = &outline.firstSegment(); segment;
       segment = segment->next)
    out << segment->offset() << ':' << segment->line() << ':'
        << static_cast<int>(segment->kind) << segment->opens << ':'
        << segment->leading << ':' << segment->indent << ' ';
  out << outline.directives().size();
  for (const Body *part : outline.parts())
    describe(*part, out);
  return description;
}

void compareWithFresh(const Outline &outline, const std::string &text,
                      const Follower &follower) {
  require(outline.text() == text, "the outline must hold the text");
  Outline fresh(llvm::MemoryBuffer::getMemBufferCopy(text));
  require(describe(outline) == describe(fresh),
          "an edited outline must equal a fresh one");
  llvm::DenseSet<const Statement *> statements;
  for (const Body *part : outline.parts())
    walk(*part, [&](Statement &statement) { statements.insert(&statement); });
  require(statements == follower.known,
          "the listener must hear of every statement that comes or goes");
}

void fuzz(const uint8_t *data, size_t size) {
  FuzzedDataProvider input(data, size);
  // Numbers are taken from the end of the input, so a .mlir file is a seed.
  struct Plan {
    uint16_t place;
    uint8_t removed;
    const char *inserted;
  };
  std::vector<Plan> plans(input.ConsumeIntegralInRange(0, 6));
  for (Plan &plan : plans)
    plan = {input.ConsumeIntegral<uint16_t>(), input.ConsumeIntegral<uint8_t>(),
            input.PickValueInArray(snippets)};
  std::string text = input.ConsumeRemainingBytesAsString();

  // Of the exact size, so that a read past the end is caught.
  std::vector<char> original(text.begin(), text.end());
  Outline outline(llvm::MemoryBuffer::getMemBuffer(
      {original.data(), original.size()}, "", false));
  Follower follower;
  for (const Body *part : outline.parts())
    walk(*part, [&](Statement &statement) { follower.admit(statement); });

  for (const Plan &plan : plans) {
    uint32_t begin = plan.place % (outline.size() + 1);
    Range range{begin, std::min(begin + plan.removed, outline.size())};
    outline.replace(range, plan.inserted, follower);
    text.replace(range.begin, range.size(), plan.inserted);
    compareWithFresh(outline, text, follower);
    Position position = outline.positionOf(begin, ColumnUnit::Utf16);
    require(outline.offsetOf(position, ColumnUnit::Utf16) <= outline.size(),
            "a position must lie in the text");
  }
}

} // namespace
} // namespace mlird

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  mlird::fuzz(data, size);
  return 0;
}
