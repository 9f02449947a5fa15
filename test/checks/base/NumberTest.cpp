#include "checks/base/Number.h"
#include "checks/base/SizeFunctions.h"
#include "checks/fixes/SizeSearch.h"

#include <gmock/gmock.h>

#include <random>

namespace mlird {
namespace {

using testing::ElementsAre;

constexpr Number unknown;
constexpr int64_t vast = int64_t{1} << 62;

TEST(Numbers, FaultsInArithmeticGiveUnknown) {
  EXPECT_EQ(Number(Checked(vast) * 2), unknown);
  EXPECT_EQ(Number(Checked(INT64_MAX) + 1), unknown);
  EXPECT_EQ(Number(Checked(INT64_MIN) / -1), unknown);
  EXPECT_EQ(Number(Checked(4) / 0), unknown);
  EXPECT_EQ(Number(Checked(-7) / 2), -4);
  EXPECT_EQ(divideExactly(Number(7), Number(2)), unknown);
  EXPECT_EQ(product({vast, 4}), unknown);
  EXPECT_EQ(product({vast, 4, unknown, 0}), 0);
}

TEST(Numbers, UnknownSizesMayMakeCountsEqual) {
  EXPECT_TRUE(canHoldSameCount({unknown, 3}, {2, 6}, false));
  EXPECT_TRUE(canHoldSameCount({unknown, 3}, {unknown, 7}, false));
  EXPECT_FALSE(canHoldSameCount({unknown, 3}, {8}, true));
  EXPECT_FALSE(canHoldSameCount({8}, {unknown, 3}, true));
  EXPECT_TRUE(canHoldSameCount({unknown, 3}, {0, 8}, true));
  EXPECT_FALSE(canHoldSameCount({8}, {unknown, 0}, true));
}

TEST(Numbers, ACountThatOverflowsMatchesNoSmallOne) {
  EXPECT_FALSE(canHoldSameCount({4}, {vast + 1, 4}, true));
  EXPECT_FALSE(canHoldSameCount({vast + 1, 4}, {4}, true));
  EXPECT_FALSE(canHoldSameCount({unknown}, {vast, 4}, true));
  EXPECT_FALSE(canHoldSameCount({vast, 4}, {unknown}, true));
  EXPECT_TRUE(canHoldSameCount({0}, {vast, 4, unknown}, true));
}

TEST(Numbers, MendingSparesASizeThatBothShapesHave) {
  EXPECT_THAT(
      mendOneSize({10, 6, 8}, {10, 24}),
      ElementsAre(Numbers{10, 3, 8}, Numbers{10, 6, 4}, Numbers{5, 6, 8}));
  EXPECT_THAT(mendOneSize({unknown, 5}, {2, 12}),
              ElementsAre(Numbers{unknown, 4}));
}

class Sizes : public testing::Test {
protected:
  SizePool pool;
  Size b = pool.symbol({.name = "b", .isPositive = true});
  Size s = pool.symbol({.name = "s", .isPositive = true});
  Size n = pool.symbol({.name = "n"});
};

TEST_F(Sizes, HaveOneNormalForm) {
  EXPECT_EQ((s + 1) * b * 4, b * 4 + s * 4 * b);
  EXPECT_EQ(((s + 1) / 2 + 1) / 2, (s + 3) / 4);
  EXPECT_EQ(b * s * 48 / (s * 12), b * 4);
  EXPECT_EQ(spellShape(Shape{b, s * 2 - 1, (s + 1) / 2, 4}),
            "b×(2*s-1)×((s+1)/2)×4");
}

TEST_F(Sizes, ConflictOnlyIfNoValuesMakeThemEqual) {
  EXPECT_TRUE(conflict(b * s * 48, b * s * 60));
  EXPECT_TRUE(conflict(n * 2 + 1, b * 2));
  EXPECT_FALSE(conflict(n * 2, n));
  EXPECT_FALSE(conflict(b / 2 * 2, b));
  EXPECT_FALSE(conflict(s, Size(0)));
}

TEST_F(Sizes, BecomeUnknownWhenTooLarge) {
  Size power = b + s + n;
  for (int i = 0; i < 4; ++i)
    power = power * power;
  EXPECT_TRUE(power.isUnknown());
  EXPECT_TRUE((b * vast * 4).isUnknown());
}

/// Simplifying and then putting numbers in gives what the numbers alone give.
TEST_F(Sizes, AgreeWithArithmeticOnNumbers) {
  using Function = Size (*)(Size, Size);
  const Function functions[] =
      {operator+,   operator-, operator*, operator/, divideTowardZero,
       remainderOf, maximumOf, minimumOf, isEqual,   isLess};
  std::mt19937 random(1);
  int compared = 0;
  for (int round = 0; round < 2000; ++round) {
    auto draw = [&](int64_t low) {
      return low + static_cast<int64_t>(random() % 9);
    };
    SmallVector<std::pair<Size, Size>> values{
        {b, draw(1)}, {s, draw(1)}, {n, draw(-4)}, {2, 2}, {3, 3}, {-1, -1}};
    Substitution numbers;
    for (auto [symbol, number] : values)
      numbers.bind(symbol, number);
    for (int step = 0; step < 6; ++step) {
      auto left = values[random() % values.size()];
      auto right = values[random() % values.size()];
      Function function = functions[random() % std::size(functions)];
      Size expression = function(left.first, right.first);
      Size number = function(left.second, right.second);
      Size result = numbers.apply(expression);
      if (!number.isKnown() || !result.isKnown())
        continue;
      ASSERT_EQ(result.constant(), number.constant()) << spellSize(expression);
      ASSERT_TRUE(rangeOf(expression).contains(*number.constant()))
          << spellSize(expression);
      values.emplace_back(expression, number);
      ++compared;
    }
  }
  EXPECT_GT(compared, 10000);
}

} // namespace
} // namespace mlird
