// Texts and conveniences that the server's tests share.

#ifndef MLIRD_TEST_SERVER_LSP_SAMPLES_H
#define MLIRD_TEST_SERVER_LSP_SAMPLES_H

#include "test/server/LspClient.h"

#include <gmock/gmock.h>

namespace mlird::test::serving {

inline const std::string cleanModel =
    "func.func @f(%image: tensor<2x3x5xf32>) -> tensor<5x2x3xf32> {\n"
    "  %moved = tosa.transpose %image {perms = array<i32: 2, 0, 1>}"
    " : (tensor<2x3x5xf32>) -> tensor<5x2x3xf32>\n"
    "  return %moved : tensor<5x2x3xf32>\n"
    "}\n";

/// Its one error is at the `7`.
inline const std::string brokenModel =
    std::string(cleanModel).replace(cleanModel.find("1>}"), 1, "7");

/// A function of `count` additions, of which the last uses `%missing`.
inline std::string longModel(int count) {
  std::string text = "func.func @long(%v0: i32) {\n";
  for (int index = 1; index < count; ++index)
    text += "  %v" + std::to_string(index) + " = arith.addi %v0, %v" +
            std::to_string(index - 1) + " : i32\n";
  return text + "  %last = arith.addi %v0, %missing : i32\n  return\n}\n";
}

constexpr int errorSeverity = 1;
constexpr int warningSeverity = 2;

/// The text under each of the newest version's diagnostics of one severity.
inline std::vector<std::string> underlined(LspClient &client,
                                           int severity = errorSeverity) {
  std::vector<std::string> texts;
  for (const Json &diagnostic : client.diagnostics())
    if (diagnostic["severity"] == severity)
      texts.push_back(client.textOf(diagnostic["range"]));
  return texts;
}

inline Json codeActionParams(const std::string &uri = LspClient::defaultUri) {
  return {{"textDocument", {{"uri", uri}}},
          {"range",
           {{"start", {{"line", 0}, {"character", 0}}},
            {"end", {{"line", 1'000'000}, {"character", 0}}}}},
          {"context", {{"diagnostics", Json::array()}}}};
}

} // namespace mlird::test::serving

#endif
