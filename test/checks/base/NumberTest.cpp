#include "checks/base/Number.h"
#include "checks/fixes/SizeSearch.h"

#include <gmock/gmock.h>

namespace mlird {
namespace {

using testing::ElementsAre;

constexpr Number unknown;
constexpr int64_t vast = int64_t{1} << 62;

TEST(Sizes, FaultsInArithmeticGiveUnknown) {
  EXPECT_EQ(Number(Checked(vast) * 2), unknown);
  EXPECT_EQ(Number(Checked(INT64_MAX) + 1), unknown);
  EXPECT_EQ(Number(Checked(INT64_MIN) / -1), unknown);
  EXPECT_EQ(Number(Checked(4) / 0), unknown);
  EXPECT_EQ(Number(Checked(-7) / 2), -4);
  EXPECT_EQ(divideExactly(7, 2), unknown);
  EXPECT_EQ(product({vast, 4}), unknown);
  EXPECT_EQ(product({vast, 4, unknown, 0}), 0);
}

TEST(Sizes, UnknownSizesMayMakeCountsEqual) {
  EXPECT_TRUE(canHoldSameCount({unknown, 3}, {2, 6}, false));
  EXPECT_TRUE(canHoldSameCount({unknown, 3}, {unknown, 7}, false));
  EXPECT_FALSE(canHoldSameCount({unknown, 3}, {8}, true));
  EXPECT_FALSE(canHoldSameCount({8}, {unknown, 3}, true));
  EXPECT_TRUE(canHoldSameCount({unknown, 3}, {0, 8}, true));
  EXPECT_FALSE(canHoldSameCount({8}, {unknown, 0}, true));
}

TEST(Sizes, ACountThatOverflowsMatchesNoSmallOne) {
  EXPECT_FALSE(canHoldSameCount({4}, {vast + 1, 4}, true));
  EXPECT_FALSE(canHoldSameCount({vast + 1, 4}, {4}, true));
  EXPECT_FALSE(canHoldSameCount({unknown}, {vast, 4}, true));
  EXPECT_FALSE(canHoldSameCount({vast, 4}, {unknown}, true));
  EXPECT_TRUE(canHoldSameCount({0}, {vast, 4, unknown}, true));
}

TEST(Sizes, MendingSparesASizeThatBothShapesHave) {
  EXPECT_THAT(
      mendOneSize({10, 6, 8}, {10, 24}),
      ElementsAre(Numbers{10, 3, 8}, Numbers{10, 6, 4}, Numbers{5, 6, 8}));
  EXPECT_THAT(mendOneSize({unknown, 5}, {2, 12}),
              ElementsAre(Numbers{unknown, 4}));
}

} // namespace
} // namespace mlird
