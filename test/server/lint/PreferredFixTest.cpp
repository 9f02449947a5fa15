// Which fix `--fix --unsafe-fixes` takes, and when it leaves the choice open.

#include "test/server/lint/LintFixture.h"

namespace mlird::test {
namespace {

class PreferredFix : public LintTest {
public:
  /// Checks that `model` has fixes, and that none is preferred or applied.
  void expectUndecided(const std::string &model, const std::string &reason) {
    std::string file = write("a.mlir", model);
    nlohmann::json all = diagnostics({file});
    auto error = llvm::find_if(all, [](const nlohmann::json &each) {
      return each["severity"] == "error";
    });
    ASSERT_NE(error, all.end());
    const nlohmann::json &found = *error;
    EXPECT_THAT(found.value("undecided", ""), HasSubstr(reason));
    EXPECT_THAT(found["fixes"], Not(IsEmpty()));
    for (const nlohmann::json &fix : found["fixes"])
      EXPECT_EQ(fix["preferred"], false) << fix["title"];
    RunResult result = mlird({"check", "--fix", "--unsafe-fixes", file});
    EXPECT_EQ(result.exitCode, 1);
    EXPECT_THAT(result.out, HasSubstr(reason));
    EXPECT_THAT(result.out, HasSubstr("(1 to choose by hand"));
    EXPECT_EQ(read("a.mlir"), model);
  }
};

TEST_F(PreferredFix, IsTheFirstOfAClearRanking) {
  std::string file = write("a.mlir", R"(
func.func @f(%x: tensor<1x14x18x3xf32>) {
  %y = tosa.transpose %x {perms = array<i32: 0, 3, 1, 1>} : (tensor<1x14x18x3xf32>) -> tensor<1x3x14x18xf32>
  return
})");
  nlohmann::json found = diagnostics({file}).at(0);
  EXPECT_FALSE(found.contains("undecided"));
  EXPECT_EQ(found["fixes"].at(0)["preferred"], true);
  EXPECT_EQ(found["fixes"].at(1)["preferred"], false);
}

TEST_F(PreferredFix, NoneOfTwoAxesThatFit) {
  expectUndecided(R"(
func.func @f(%x: tensor<2x5x5xf32>, %z: tensor<f32>) -> tensor<2x5xf32> {
  %y = stablehlo.reduce(%x init: %z) applies stablehlo.add across dimensions = [0] : (tensor<2x5x5xf32>, tensor<f32>) -> tensor<2x5xf32>
  return %y : tensor<2x5xf32>
})",
                  "several fixes fit equally well");
}

TEST_F(PreferredFix, NoneOfTwoMeshesThatAreEquallyNear) {
  expectUndecided(R"(
sdy.mesh @mesh_a = <["x"=2]>
sdy.mesh @mesh_b = <["x"=4]>
func.func @f(%x: tensor<8xf32>) -> tensor<8xf32> {
  %y = sdy.sharding_constraint %x <@mesh_c, [{"x"}]> : tensor<8xf32>
  return %y : tensor<8xf32>
})",
                  "several fixes fit equally well");
}

TEST_F(PreferredFix, EveryTiedFixIsOffered) {
  std::string file = write("a.mlir", R"(
func.func @f(%x: tensor<2x5x5x5x5x5xf32>, %z: tensor<f32>) -> tensor<2x5x5x5x5xf32> {
  %y = stablehlo.reduce(%x init: %z) applies stablehlo.add across dimensions = [0] : (tensor<2x5x5x5x5x5xf32>, tensor<f32>) -> tensor<2x5x5x5x5xf32>
  return %y : tensor<2x5x5x5x5xf32>
})");
  EXPECT_EQ(diagnostics({file}).at(0)["fixes"].size(), 5U);
}

TEST_F(PreferredFix, NoneOfTwoUnusedValues) {
  expectUndecided(R"(
func.func @f(%x: tensor<2xi32>, %a: tensor<2xf32>, %b: tensor<2xf32>) -> tensor<2xf32> {
  %y = math.exp %x : tensor<2xf32>
  return %y : tensor<2xf32>
})",
                  "several fixes fit equally well");
}

TEST_F(PreferredFix, NoneOfTwoOpsThatAreAsNear) {
  expectUndecided(R"(
func.func @f(%a: i32, %b: i32) -> i32 {
  %q = arith.divi %a, %b : i32
  return %q : i32
})",
                  "several fixes fit equally well");
}

TEST_F(PreferredFix, NoneOfTheDimensionsThatExist) {
  for (std::string dimensions : {"7", "0, 0"})
    expectUndecided(R"(
func.func @f(%x: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %y = stablehlo.reverse %x, dims = [)" +
                        dimensions + R"(] : tensor<4x4xf32>
  return %y : tensor<4x4xf32>
})",
                    "several fixes fit equally well");
}

TEST_F(PreferredFix, NotTheRemovalOfOneOfTwoDifferentReturns) {
  expectUndecided(R"(
func.func @f(%a: f32) -> f32 {
  return %a : f32
  %b = arith.negf %a : f32
  return %b : f32
})",
                  "no fix is likely enough");
}

TEST_F(PreferredFix, NeitherFeatureGroupsNorOtherWeights) {
  expectUndecided(R"(
func.func @f(%x: tensor<1x8x8x6xf32>, %w: tensor<1x1x3x8xf32>) -> tensor<1x8x8x8xf32> {
  %y = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x8x8x6xf32>, tensor<1x1x3x8xf32>) -> tensor<1x8x8x8xf32>
  return %y : tensor<1x8x8x8xf32>
})",
                  "several fixes fit equally well");
}

TEST_F(PreferredFix, NotOneThatRetypesAnUncheckedOp) {
  expectUndecided(R"(
func.func @f(%x: tensor<2x3xf32>) {
  %y = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x4xf32>
  "acme.consume"(%y) : (tensor<3x4xf32>) -> ()
  return
})",
                  "no fix is likely enough");
}

} // namespace
} // namespace mlird::test
