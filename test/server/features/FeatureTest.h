// Runs each test of a language feature twice: on a file as it is given, and on
// the same file with faults around it.

#ifndef MLIRD_TEST_SERVER_FEATURES_FEATURETEST_H
#define MLIRD_TEST_SERVER_FEATURES_FEATURETEST_H

#include "test/server/LspClient.h"

#include <gmock/gmock.h>

#include <optional>

namespace mlird::test {

using Strings = std::vector<std::string>;

class FeatureTest : public testing::TestWithParam<bool> {
protected:
  /// `text` has a line `// faults` inside a function. For the broken run, it
  /// becomes a statement with an undefined operand and an unclosed bracket.
  void open(std::string text,
            const Json &capabilities = LspClient::fullCapabilities(),
            const Json &settings = nullptr) {
    const std::string marker = "// faults";
    size_t place = text.find(marker);
    ASSERT_NE(place, std::string::npos);
    if (isBroken())
      text.replace(place, marker.size(), "%lost = arith.addi %nowhere, : (i32");
    client.emplace(capabilities, settings);
    client->open(text);
  }

  /// The same, and checks that only the broken run has errors.
  void openValid(const std::string &text) {
    open(text);
    Json found = client->diagnostics();
    bool hasError =
        std::any_of(found.begin(), found.end(),
                    [](const Json &one) { return one.at("severity") == 1; });
    EXPECT_EQ(hasError, isBroken()) << found.dump(1);
  }

  static bool isBroken() { return GetParam(); }

  /// The capabilities of a modern editor, with `patch` merged in.
  static Json capabilitiesWith(const char *patch) {
    Json capabilities = LspClient::fullCapabilities();
    capabilities["textDocument"].merge_patch(Json::parse(patch));
    return capabilities;
  }

  int lineOf(const std::string &needle, int nth = 0) const {
    return client->positionOf(needle, nth).at("line");
  }

  std::optional<LspClient> client;
};

} // namespace mlird::test

#define MLIRD_FEATURE_SUITE(Name)                                              \
  INSTANTIATE_TEST_SUITE_P(, Name, testing::Bool(), [](const auto &run) {      \
    return run.param ? "Broken" : "Clean";                                     \
  })

#endif
