#include "checks/syntax/WholeScan.h"
#include "test/checks/RandomEdits.h"

#include "llvm/Support/MemoryBuffer.h"

#include <gtest/gtest.h>

namespace mlird {
namespace {

constexpr size_t largeText = size_t{400} << 10;

std::string repeated(StringRef text) {
  std::string result;
  while (result.size() < largeText)
    result += text;
  return result;
}

void expectSameOnAnyThreads(StringRef text) {
  auto expected = scanWhole(text, 1);
  for (unsigned threads : {2, 3, 7}) {
    auto found = scanWhole(text, threads);
    ASSERT_EQ(found.size(), expected.size());
    for (auto [segment, wanted] : llvm::zip_equal(found, expected)) {
      ASSERT_EQ(segment->text, wanted->text);
      ASSERT_EQ(static_cast<SegmentShape &>(*segment), *wanted);
    }
  }
}

TEST(WholeScan, CutsDamagedTextAlikeOnAnyThreads) {
  auto sample = llvm::MemoryBuffer::getFile(
      MLIRD_SOURCE_DIR "/test/checks/samples/regions.mlir");
  ASSERT_TRUE(sample);
  RandomEdits edits(1);
  std::string text = (*sample)->getBuffer().str();
  for (int round = 0; round < 10; ++round) {
    expectSameOnAnyThreads(repeated(text));
    text = applyEdits(text, edits.next(text));
  }
}

TEST(WholeScan, DropsWhatAThreadFoundInsideOneSegment) {
  std::string statements = repeated("  %a = test.op %b : i32\r\n");
  expectSameOnAnyThreads("{-#\n" + statements + "#-}\n" + statements);
  expectSameOnAnyThreads(statements + "{-#\n" + statements);
  expectSameOnAnyThreads(repeated("// a comment\n"));
  expectSameOnAnyThreads(repeated("test.op %b : i32 ") + "\n");
}

} // namespace
} // namespace mlird
