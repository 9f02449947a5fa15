// After any edits, a document reports what a fresh one with its text reports.

#include "checks/Document.h"
#include "checks/syntax/Outline.h"
#include "test/checks/RandomEdits.h"

#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

#include <gtest/gtest.h>

namespace mlird {
namespace {

std::string describe(const Report &report) {
  std::string text;
  llvm::raw_string_ostream out(text);
  for (const Diagnostic &diagnostic : report.diagnostics) {
    out << diagnostic.range.begin << '-' << diagnostic.range.end << ' '
        << diagnostic.rule << ": " << diagnostic.message << '\n';
    for (const Note &note : diagnostic.related)
      out << "  " << note.range.begin << ' ' << note.message << '\n';
    for (const Fix &fix : diagnostic.fixes)
      out << "  fix: " << fix.title << '\n';
  }
  for (const auto &[dialect, ops] : report.unchecked)
    out << dialect << ": " << ops << '\n';
  return text;
}

class Incremental : public testing::TestWithParam<const char *> {
protected:
  void SetUp() override {
    auto file = llvm::MemoryBuffer::getFile(
        llvm::Twine(MLIRD_SOURCE_DIR "/test/checks/samples/") + GetParam() +
        ".mlir");
    ASSERT_TRUE(file);
    original = (*file)->getBuffer().str();
  }

  std::string original;
};

TEST_P(Incremental, EqualsFresh) {
  RandomEdits edits(1);
  Document document(original);
  std::string clean = describe(document.report());
  for (int round = 0; round < 40; ++round) {
    std::string text = original;
    std::vector<Edit> undo;
    for (uint32_t left = 1 + edits.below(4); left > 0; --left) {
      Edit edit = edits.next(text);
      auto end = static_cast<uint32_t>(edit.range.begin + edit.text.size());
      undo.push_back({{edit.range.begin, end},
                      text.substr(edit.range.begin, edit.range.size())});
      text = applyEdits(text, edit);
      document.edit(edit.range, edit.text);
      // Some edits pile up unchecked, as they do when someone types fast.
      if (left > 1 && edits.below(3) == 0)
        continue;
      ASSERT_EQ(describe(document.report()), describe(Document(text).report()))
          << text;
      ASSERT_EQ(document.outline().text(), text);
    }
    for (const Edit &edit : llvm::reverse(undo))
      document.edit(edit.range, edit.text);
    ASSERT_EQ(describe(document.report()), clean) << text;
  }
}

TEST_P(Incremental, AnEmptyPartMayBeAdded) {
  Document document(original);
  std::string before = describe(document.report());
  auto end = static_cast<uint32_t>(original.size());
  document.edit({end, end}, "// -----\n");
  EXPECT_EQ(describe(document.report()), before);
}

INSTANTIATE_TEST_SUITE_P(Samples, Incremental,
                         testing::Values("regions", "branches", "model",
                                         "context", "stablehlo", "declarations",
                                         "foreign", "frameworks", "loops"),
                         [](const auto &sample) { return sample.param; });

} // namespace
} // namespace mlird
