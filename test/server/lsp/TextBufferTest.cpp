#include "server/lsp/TextBuffer.h"

#include <gtest/gtest.h>

#include <random>

namespace mlird {
namespace {

size_t plainOffsetOf(StringRef text, Position position, ColumnUnit unit) {
  size_t start = startOfLine(text, position.line);
  return start + bytesOfColumns(text.substr(start), position.column, unit);
}

TEST(TextBuffer, ClampsPositions) {
  TextBuffer text("a😀b\r\ncd\re", ColumnUnit::Utf16);
  EXPECT_EQ(text.offsetOf({0, 2}), 1U);
  EXPECT_EQ(text.offsetOf({0, 3}), 5U);
  EXPECT_EQ(text.offsetOf({0, 99}), 6U);
  EXPECT_EQ(text.offsetOf({1, 1}), 9U);
  EXPECT_EQ(text.offsetOf({2, 0}), 11U);
  EXPECT_EQ(text.offsetOf({3, 0}), 12U);
}

TEST(TextBuffer, AgreesWithAPlainStringUnderRandomEdits) {
  const std::array words{"a", "bcdefghij", "\n", "\r", "\r\n", "é", "😀"};
  for (unsigned seed = 0; seed < 40; ++seed) {
    std::mt19937 random(seed);
    auto below = [&](uint32_t limit) -> uint32_t { return random() % limit; };
    ColumnUnit unit = seed % 2 ? ColumnUnit::Utf16 : ColumnUnit::Byte;
    std::string plain;
    TextBuffer text(plain, unit, 1 + (seed % 5));
    for (int edit = 0; edit < 200; ++edit) {
      Position start{below(countLineBreaks(plain) + 2), below(20)};
      Position end{start.line + below(3), start.column + below(9)};
      size_t begin = plainOffsetOf(plain, start, unit);
      size_t finish = plainOffsetOf(plain, end, unit);
      ASSERT_EQ(text.offsetOf(start), begin) << "seed " << seed;
      ASSERT_EQ(text.offsetOf(end), finish) << "seed " << seed;

      std::string inserted;
      for (uint32_t count = below(6); count > 0; --count)
        inserted += words[below(words.size())];
      text.replace(begin, finish, inserted);
      plain.replace(begin, finish - begin, inserted);
      ASSERT_EQ(text.size(), plain.size());
      if (edit % 50 == 49) {
        ASSERT_EQ(text.flatten(), plain) << "seed " << seed;
      }
    }
  }
}

} // namespace
} // namespace mlird
