#include "checks/Document.h"
#include "checks/dialects/tosa/Target.h"

#include <gmock/gmock.h>

namespace mlird {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string refusal(StringRef options) {
  return llvm::toString(parseTosaTarget(options).takeError());
}

TEST(TosaTarget, ReadsTheOptionsOfAttachTarget) {
  TosaTarget target = llvm::cantFail(
      parseTosaTarget(" profiles=pro_int,pro_fp  extensions=int64 level=none "
                      "specification_version=1.1.draft"));
  EXPECT_THAT(target.features, ElementsAre("pro_int", "pro_fp", "int64"));
  EXPECT_TRUE(target.draft);
  EXPECT_EQ(target.limits().rank, 32);
  EXPECT_EQ(llvm::cantFail(parseTosaTarget("profiles=pro_fp")).limits().rank,
            6);
}

TEST(TosaTarget, NamesWhatIsWrongWithTheOptions) {
  EXPECT_THAT(refusal("profiles=pro_float"), HasSubstr("are pro_int, pro_fp"));
  EXPECT_THAT(refusal("extensions=bf15"), HasSubstr("extension 'bf15'"));
  EXPECT_THAT(refusal("level=4k"), HasSubstr("'level=4k' is none of"));
  EXPECT_THAT(refusal("extensions=int64"), HasSubstr("1.1.draft"));
}

TEST(TosaTarget, AnEditToTheTargetReachesTheOps) {
  StringRef text =
      R"(module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_int], extensions = [int4]>} {
  func.func @f(%x: tensor<4xf32>) {
    %0 = tosa.abs %x : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
})";
  Document document(text);
  auto at = static_cast<uint32_t>(text.find("pro_int"));
  EXPECT_EQ(document.report().diagnostics.size(), 1U);
  document.edit({at, at + 7}, "pro_fp");
  EXPECT_EQ(document.report().diagnostics.size(), 0U);
  document.edit({at, at + 6}, "pro_int");
  EXPECT_EQ(document.report().diagnostics.size(), 1U);
}

} // namespace
} // namespace mlird
