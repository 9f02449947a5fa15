#include "checks/syntax/PlainSignature.h"

#include <gtest/gtest.h>

namespace mlird {
namespace {

TEST(PlainSignature, EndsAtTheLastTypeOutsideParentheses) {
  for (const auto &[plain, rest] :
       std::vector<std::pair<std::string, std::string>>{
           {" (tensor<2x?xf32>, !tosa.shape<4>) -> tensor<8xf32>", "\n"},
           {" tensor<f32>", " {"},
           {" tensor<f32>, tensor<i1>", " -> (tensor<f32>)"},
           {"", " (tensor<f32> -> tensor<f32>"},
           {"", " ((tensor<f32>)) -> tensor<f32>"},
           {"", " tensor<2xf32, #sparse>"},
           {"", " tensor<2xf32\n%a = b.c : tensor<f32>"},
           {"", " !alias = tensor<f32>"}})
    EXPECT_EQ(takePlainSignature(plain + rest).str(), plain) << rest;
}

} // namespace
} // namespace mlird
