// Text in, diagnostics out.

#include "test/server/lsp/Samples.h"

#include <random>

namespace mlird::test::serving {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Json change(int line, int column, int endLine, int64_t endColumn,
            const std::string &text) {
  return {{"range",
           {{"start", {{"line", line}, {"character", column}}},
            {"end", {{"line", endLine}, {"character", endColumn}}}}},
          {"text", text}};
}

TEST(Sync, PublishesOnEveryEditAndClearsOnClose) {
  LspClient client;
  client.open(cleanModel);
  EXPECT_THAT(client.diagnostics(), IsEmpty());
  client.replace("0, 1>", "0, 7>");
  Json diagnostics = client.diagnostics();
  ASSERT_EQ(diagnostics.size(), 1U);
  EXPECT_EQ(diagnostics[0]["code"], "transpose-permutation");
  EXPECT_EQ(diagnostics[0]["source"], "mlird");
  EXPECT_EQ(diagnostics[0]["range"], client.rangeOf("7"));
  client.close();
  EXPECT_THAT(
      client.notification("textDocument/publishDiagnostics").at("diagnostics"),
      IsEmpty());
  EXPECT_THAT(client.workers(), IsEmpty());
}

TEST(Sync, PointsAtRelatedText) {
  LspClient client;
  client.open("func.func @f(%a: i32) {\n"
              "  %b = arith.addi %a, %a : i32\n"
              "  %c = math.absi %b : i64\n"
              "  return\n}\n",
              "vscode-vfs://host/a%20b.mlir?x=1");
  Json location =
      client.diagnostics().at(0).at("relatedInformation").at(0).at("location");
  EXPECT_EQ(location["uri"], "vscode-vfs://host/a%20b.mlir?x=1");
  EXPECT_EQ(location["range"]["start"]["line"], 1);
}

TEST(Sync, CountsColumnsAsAgreed) {
  for (auto [encoding, column] : {std::pair{"utf-16", 62}, {"utf-8", 65}}) {
    LspClient client(Json{{"general", {{"positionEncodings", {encoding}}}}});
    EXPECT_EQ(client.serverCapabilities()["positionEncoding"], encoding);
    client.open("func.func @f(%a: i1) -> i1 attributes {note = \"é😀\"} { "
                "return %x : i1 }");
    EXPECT_EQ(client.diagnostics().at(0)["range"]["start"]["character"],
              column);
    client.replace("%x", "%a");
    EXPECT_THAT(client.diagnostics(), IsEmpty());
  }
}

TEST(Sync, TakesEveryKindOfLineEnd) {
  for (const char *lineEnd : {"\n", "\r\n", "\r"}) {
    std::string text;
    for (char character : "// é\n" + brokenModel)
      text += character == '\n' ? lineEnd : std::string(1, character);
    LspClient client;
    client.open(text);
    EXPECT_THAT(underlined(client), ElementsAre("7"));
    client.replace("7", "1");
    EXPECT_THAT(client.diagnostics(), IsEmpty());
  }
}

TEST(Sync, WhatIsNotTextGetsOneMessageAsInLint) {
  std::string wide;
  for (char character : brokenModel)
    wide += {character, '\0'};
  for (const std::string &text :
       {wide, std::string("version https://git-lfs.github.com/spec/v1\noid")}) {
    LspClient client;
    client.open(text);
    Json diagnostics = client.diagnostics();
    ASSERT_EQ(diagnostics.size(), 1U) << diagnostics;
    EXPECT_EQ(diagnostics[0]["code"], "file-encoding");
    client.change(Json::array({{{"text", brokenModel}}}));
    EXPECT_THAT(underlined(client), ElementsAre("7"));
  }
}

TEST(Sync, AppliesChangesInOrderAndClampsThem) {
  LspClient client;
  client.open("");
  EXPECT_THAT(client.diagnostics(), IsEmpty());
  client.change({{{"text", "func.func @f() -> i1 {\nnonsense\n"}},
                 change(1, 0, 1, 4'294'967'295, "  return"),
                 change(1, 500, 1, 600, " %x : i1"),
                 change(70, 3, 80, 0, "}")});
  EXPECT_THAT(underlined(client), ElementsAre("%x"));
}

TEST(Sync, TakesWholeTextsAndASecondOpen) {
  LspClient client;
  client.open(cleanModel);
  EXPECT_THAT(client.diagnostics(), IsEmpty());
  client.change(Json::array({{{"text", brokenModel}}}));
  EXPECT_THAT(underlined(client), ElementsAre("7"));
  client.open(cleanModel);
  EXPECT_THAT(client.diagnostics(), IsEmpty());
}

TEST(Sync, RandomTypingEndsAsAFreshOpenDoes) {
  const std::array words{"", "7", "\n", "\r\n", "{", "}", "😀", "%image", " "};
  std::mt19937 random(1);
  auto below = [&](size_t limit) { return static_cast<int>(random() % limit); };
  LspClient typist;
  LspClient reader;
  for (int round = 0; round < 12; ++round) {
    std::string uri = "untitled:" + std::to_string(round);
    typist.open(cleanModel, uri);
    for (int edit = 0; edit < 8; ++edit) {
      int line = below(6);
      int column = below(90);
      typist.change(Json::array({change(line, column, line, column + below(4),
                                        words[below(words.size())])}));
    }
    reader.open(typist.text(), uri);
    EXPECT_EQ(typist.diagnostics(), reader.diagnostics()) << typist.text();
  }
}

TEST(Sync, PublishesAThousandAndCountsTheRest) {
  std::string text = "func.func @f(%a: i32) {\n";
  for (int index = 0; index < 1200; ++index)
    text += "  %v" + std::to_string(index) + " = arith.addi %a, %no" +
            std::to_string(index) + " : i32\n";
  LspClient client;
  client.open(text + "  return\n}\n");
  Json diagnostics = client.diagnostics();
  ASSERT_EQ(diagnostics.size(), 1000U);
  EXPECT_THAT(diagnostics.back()["message"].dump(), HasSubstr("201 more"));
}

TEST(Sync, BearsTheDeepestNestingAndRefusesMore) {
  auto nested = [](int depth) {
    std::string text;
    for (int level = 0; level < depth; ++level)
      text += "module {\n";
    for (int level = 0; level < depth; ++level)
      text += "}\n";
    return text;
  };
  LspClient client;
  client.open(nested(1000));
  EXPECT_THAT(client.diagnostics(), IsEmpty());
  client.open("#a = " + std::string(1000, '[') + std::string(1000, ']'));
  EXPECT_THAT(client.diagnostics(), IsEmpty());
  client.open(nested(10'000));
  EXPECT_THAT(client.diagnostics().at(0)["message"].dump(), HasSubstr("nest"));
}

} // namespace
} // namespace mlird::test::serving
