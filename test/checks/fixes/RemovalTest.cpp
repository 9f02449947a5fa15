#include "checks/Document.h"
#include "checks/FixRounds.h"
#include "checks/syntax/Outline.h"

#include <gtest/gtest.h>

namespace mlird {
namespace {

/// Whether the safe fixes remove a reshape `%y` that leaves `%x` as it is.
bool removes(const std::string &attributes, const std::string &user) {
  Document document("func.func @f(%x: tensor<2xf32>) {\n"
                    "  %y = stablehlo.reshape %x " +
                    attributes + " : (tensor<2xf32>) -> tensor<2xf32>\n" +
                    user + "\n  return\n}\n");
  fixInRounds(document, {});
  return !StringRef(document.outline().text()).contains("reshape");
}

TEST(Removal, KeepsAnOpThatCarriesASharding) {
  std::string user = "  %z = stablehlo.abs %y : tensor<2xf32>";
  EXPECT_TRUE(removes("", user));
  EXPECT_FALSE(removes(R"({mhlo.sharding = "{replicated}"})", user));
}

TEST(Removal, KeepsANameThatAnUnknownOpMayBind) {
  EXPECT_TRUE(removes("", "  foo.use %y"));
  EXPECT_FALSE(removes("", "  foo.kernel(%y) (%y: f32) {\n"
                           "    foo.yield %y\n  }"));
  EXPECT_FALSE(removes("", "  foo.kernel (%x: f32) {\n"
                           "    foo.yield %x, %y\n  }"));
}

} // namespace
} // namespace mlird
