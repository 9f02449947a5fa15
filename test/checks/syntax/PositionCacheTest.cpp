#include "checks/syntax/PositionCache.h"

#include "checks/Document.h"
#include "checks/syntax/CodeLines.h"

#include <gtest/gtest.h>

#include <numeric>
#include <random>

namespace mlird {
namespace {

/// Short and long lines, with every kind of line break and of character.
std::string mixedText() {
  std::string text;
  for (StringRef lineBreak : {"\n", "\r\n", "\r"})
    for (int ops : {0, 1, 40, 0, 0, 2}) {
      for (int op = 0; op < ops; ++op)
        text += R"(module attributes {a.b = "é€😀"} { } )";
      text += ((ops % 2 == 0 ? "// \xE9 " : "") + lineBreak).str();
    }
  return text;
}

TEST(PositionCache, AgreesWithTheOutlineInAnyOrder) {
  Document document(mixedText());
  const Outline &outline = document.outline();
  std::vector<uint32_t> offsets(outline.size() + 1);
  std::iota(offsets.begin(), offsets.end(), 0);
  std::mt19937 random(offsets.size());
  for (ColumnUnit unit :
       {ColumnUnit::Utf16, ColumnUnit::Byte, ColumnUnit::CodePoint}) {
    PositionCache cache(outline, unit);
    for (uint32_t offset : offsets)
      ASSERT_EQ(cache.positionOf(offset), outline.positionOf(offset, unit))
          << offset;
    std::ranges::shuffle(offsets, random);
  }
}

TEST(CodeLines, NextCodeIsTheNearestLineThatHasCode) {
  Document document(mixedText());
  const Outline &outline = document.outline();
  for (bool downward : {false, true}) {
    std::optional<Range> nearest;
    for (uint32_t step = 0; step < lineCount(outline); ++step) {
      Range line =
          outline.rangeOfLine(downward ? lineCount(outline) - 1 - step : step);
      EXPECT_EQ(nextCode(outline, line.begin, downward), nearest) << step;
      if (hasCode(outline, line))
        nearest = line;
    }
  }
}

} // namespace
} // namespace mlird
