#include "test/server/features/FeatureTest.h"

using namespace mlird::test;
using testing::ElementsAre;
using testing::IsSupersetOf;

namespace {

constexpr const char *program = R"(// Two lines
// of comment.
#map = affine_map<(d) -> (d)>
#loc1 = loc("a.py":1:2)
module {
  memref.global "private" @table : memref<2xf32>
  func.func @main(%x: tensor<2x?xf32>, %c: i1) -> i1 {
    // faults
    %r = acme.op %x {name = "é😀", n = 12, m = #map} to tensor<2x?xf32> // 😀
    acme.call @main(%c) : (i1) -> ()
    scf.if %c {
      acme.first %c
    } else {
      acme.second %c
    }
    cf.br ^exit
  ^exit:
    return %c : i1
  }
  acme.kernel @foreign(%y: f32) {
    acme.end %y
  }
}
// -----
!t = i32
module @named {}
)";

class Structure : public FeatureTest {
protected:
  void SetUp() override { openValid(program); }

  /// Each as its text, its type, and a `!` if it is a declaration.
  Strings decode(const Json &result) {
    const Json &legend =
        client->serverCapabilities()["semanticTokensProvider"]["legend"];
    std::vector<int> data = result.at("data");
    Strings tokens;
    int line = 0;
    int column = 0;
    for (size_t at = 0; at < data.size(); at += 5) {
      line += data[at];
      column = data[at + 1] + (data[at] == 0 ? column : 0);
      std::string text = client->textOf(
          {{"start", {{"line", line}, {"character", column}}},
           {"end", {{"line", line}, {"character", column + data[at + 2]}}}});
      tokens.push_back(text + " " +
                       legend["tokenTypes"][data[at + 3]].get<std::string>() +
                       (data[at + 4] & 1 ? "!" : ""));
    }
    return tokens;
  }

  Strings allTokens() {
    return decode(client->ask("textDocument/semanticTokens/full"));
  }

  std::vector<std::pair<int, int>> folds() {
    std::vector<std::pair<int, int>> found;
    for (const Json &fold : client->ask("textDocument/foldingRange"))
      found.emplace_back(fold.at("startLine"), fold.at("endLine"));
    return found;
  }
};
MLIRD_FEATURE_SUITE(Structure);

std::string spellTree(const Json &symbols) {
  std::string tree;
  for (const Json &symbol : symbols) {
    tree += symbol.value("name", "") + ":" + symbol.at("kind").dump();
    tree += symbol.at("children").empty()
                ? " "
                : "( " + spellTree(symbol["children"]) + ") ";
  }
  return tree;
}

TEST_P(Structure, SymbolsAreATree) {
  Json symbols = client->ask("textDocument/documentSymbol");
  EXPECT_EQ(spellTree(symbols),
            "#map:14 module:2( table:13 main:12 foreign:12 ) !t:5 named:2 ");
  const Json &main = symbols.at(1).at("children").at(1);
  EXPECT_EQ(main.at("detail"), "(tensor<2x?xf32>, i1) -> (i1)");
  EXPECT_EQ(client->textOf(main.at("selectionRange")), "@main");
  EXPECT_EQ(main["range"]["end"]["line"], lineOf("return") + 1);
}

TEST_P(Structure, SymbolsAreAListForOtherClients) {
  open(program, capabilitiesWith(R"({"documentSymbol": null})"));
  Json main = client->ask("textDocument/documentSymbol").at(3);
  EXPECT_EQ(main.at("name"), "main");
  EXPECT_EQ(main.at("containerName"), "module");
  EXPECT_EQ(main["location"]["range"]["start"],
            client->positionOf("func.func"));
}

TEST_P(Structure, FoldsRegionsBlocksCommentsAndParts) {
  using Lines = std::pair<int, int>;
  EXPECT_THAT(folds(), ElementsAre(Lines(0, 1), Lines(4, 21), Lines(6, 17),
                                   Lines(10, 11), Lines(12, 13), Lines(16, 17),
                                   Lines(19, 20), Lines(23, 25)));
  EXPECT_EQ(client->ask("textDocument/foldingRange")[0]["kind"], "comment");

  open(program, capabilitiesWith(R"({"foldingRange": {"rangeLimit": 2}})"));
  EXPECT_THAT(folds(), ElementsAre(Lines(4, 21), Lines(6, 17)));
}

TEST_P(Structure, FoldsLongConstants) {
  using Lines = std::pair<int, int>;
  const std::string hex = "\"0x" + std::string(400, 'A') + "\"";
  std::string list = "[1";
  for (int count = 0; count < 100; ++count)
    list += ", 1";
  list += "]";
  const std::string text = "acme.func @f() {\n  // faults\n"
                           "  %a = acme.constant dense<1> : tensor<i8>\n"
                           "  %b = acme.constant dense<" +
                           hex +
                           "> : tensor<200xi8>\n"
                           "  %c = acme.constant dense<" +
                           list +
                           "> : tensor<101xi8>\n"
                           "  acme.use %a\n}\n";
  open(text,
       capabilitiesWith(R"({"foldingRange": {"lineFoldingOnly": true}})"));
  EXPECT_THAT(folds(), ElementsAre(Lines(0, 5), Lines(2, 4)));

  open(text);
  Strings hidden;
  for (const Json &fold : client->ask("textDocument/foldingRange"))
    if (fold.contains("startCharacter"))
      hidden.push_back(
          client->textOf({{"start",
                           {{"line", fold["startLine"]},
                            {"character", fold["startCharacter"]}}},
                          {"end",
                           {{"line", fold["endLine"]},
                            {"character", fold["endCharacter"]}}}}));
  EXPECT_THAT(hidden, ElementsAre(hex, list));
}

TEST_P(Structure, WorkspaceSymbolsFollowTheOpenFiles) {
  auto search = [&](const std::string &query) {
    Strings found;
    Json reply = client->request("workspace/symbol", {{"query", query}});
    for (const Json &symbol : reply.at("result"))
      found.push_back(symbol.value("name", "") + " " +
                      symbol.at("location").value("uri", ""));
    return found;
  };
  const std::string here = std::string(" ") + LspClient::defaultUri;
  EXPECT_THAT(search(""),
              ElementsAre("#map" + here, "table" + here, "main" + here,
                          "foreign" + here, "!t" + here, "named" + here));
  // More documents than workers.
  for (int count = 0; count < 9; ++count)
    client->open("", "untitled:" + std::to_string(count));
  client->open("acme.func @my_gain() {\n  acme.end %x\n}\n", "untitled:b");
  EXPECT_THAT(search("@MAIN"),
              ElementsAre("main" + here, "my_gain untitled:b"));
  client->replace("my_gain", "domain");
  EXPECT_THAT(search("main"), ElementsAre("main" + here, "domain untitled:b"));
  client->close();
  EXPECT_THAT(search("main"), ElementsAre("main" + here));
}

TEST_P(Structure, CallHierarchy) {
  openValid(R"(func.func private @leaf()
memref.global "private" @table : memref<2xf32>
func.func @middle(%c: i1) {
  // faults
  %t = memref.get_global @table : memref<2xf32>
  call @leaf() : () -> ()
  scf.if %c {
    "func.call"() {callee = @leaf} : () -> ()
    acme.launch @middle(%c) : (i1) -> ()
  }
  return
}
acme.initializer {
  acme.call @leaf() : () -> ()
}
// -----
func.func private @leaf()
)");
  auto prepare = [&](const std::string &place) {
    return client->askAt("textDocument/prepareCallHierarchy", place);
  };
  auto calls = [&](const std::string &direction, const Json &item) {
    Strings found;
    Json reply = client->request("callHierarchy/" + direction + "Calls",
                                 {{"item", item}});
    for (const Json &call : reply.at("result")) {
      found.push_back(
          call.at(direction == "incoming" ? "from" : "to").at("name"));
      for (const Json &site : call.at("fromRanges"))
        found.back() += " " + client->textOf(site);
    }
    return found;
  };
  Json leaf = prepare("call @|leaf").at(0);
  Json middle = prepare("func.func @middle").at(0);
  EXPECT_EQ(leaf.at("selectionRange"), client->rangeOf("@leaf"));
  EXPECT_EQ(prepare("@table"), nullptr);
  EXPECT_THAT(calls("incoming", leaf),
              ElementsAre("middle @leaf @leaf", "acme.initializer @leaf"));
  EXPECT_THAT(calls("outgoing", leaf), ElementsAre());

  // The editor keeps its items while the text changes.
  client->replace("func.func", "\n\n\nfunc.func");
  EXPECT_THAT(calls("outgoing", middle),
              ElementsAre("leaf @leaf @leaf", "middle @middle"));
  client->replace("func.func @middle", "func.func @other");
  EXPECT_THAT(calls("incoming", middle), ElementsAre());
}

TEST_P(Structure, SemanticTokens) {
  EXPECT_THAT(
      allTokens(),
      IsSupersetOf({"// Two lines comment", "#map macro!", "module function",
                    "@main function!", "@main function", "%x parameter!",
                    "%c parameter", "i1 type", "else keyword", "^exit label",
                    "^exit label!", "// ----- comment", "!t type!"}));
}

TEST_P(Structure, SemanticTokensInARangeInEitherEncoding) {
  for (const char *encoding : {"utf-16", "utf-8"}) {
    Json capabilities = LspClient::fullCapabilities();
    capabilities["general"]["positionEncodings"] = Json::array({encoding});
    open(program, capabilities);
    Json range = {{"start", client->positionOf("%r =")},
                  {"end", client->positionOf("acme.call")}};
    EXPECT_THAT(decode(client->ask("textDocument/semanticTokens/range",
                                   {{"range", range}})),
                ElementsAre("%r variable!", "acme.op function", "%x parameter",
                            "name property", "\"é😀\" string", "n property",
                            "12 number", "m property", "#map macro",
                            "to keyword", "tensor<2x?xf32> type",
                            "// 😀 comment"));
  }
}

TEST_P(Structure, SemanticTokensKeepToTheClientsTypes) {
  open(program,
       capabilitiesWith(R"({"semanticTokens": {"tokenTypes": ["variable"]}})"));
  EXPECT_THAT(allTokens(),
              testing::AllOf(testing::Contains("^exit variable"),
                             testing::Each(testing::HasSubstr(" variable"))));
}

TEST_P(Structure, LineEndsChangeNothing) {
  Strings tokens = allTokens();
  auto folded = folds();
  std::string windows;
  for (char c : std::string(program))
    windows += c == '\n' ? "\r\n" : std::string(1, c);
  open(windows);
  EXPECT_EQ(allTokens(), tokens);
  EXPECT_EQ(folds(), folded);
}

TEST_P(Structure, AMissingBraceLosesNoSymbol) {
  client->replace("  }\n  acme.kernel", "  acme.kernel");
  EXPECT_THAT(spellTree(client->ask("textDocument/documentSymbol")),
              testing::HasSubstr("( table:13 main:12 foreign:12 )"));
}

TEST_P(Structure, AGlobalWithAValueIsNoFunction) {
  open(
      R"(ml_program.global private mutable @a(dense<1> : tensor<i32>) : tensor<i32>
llvm.mlir.global internal @b(1 : i32) : i32
acme.global @c(1 : i32) : i32
acme.func @d(%x: i32) {
  // faults
  acme.use %x
})");
  EXPECT_EQ(spellTree(client->ask("textDocument/documentSymbol")),
            "a:13 b:13 c:13 d:12 ");
}

} // namespace
