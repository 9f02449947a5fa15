// The way from MLIR back to the model's source, through `loc(...)`.

#include "test/server/features/FeatureTest.h"
#include "test/support/Sandbox.h"

using namespace mlird::test;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

namespace {

constexpr const char *program =
    R"mlir(#input = loc("params['w']"("model.py":3:5))
func.func @main(%x: tensor<2x3xf32> {acme.a = [1, 2]} loc(#input), %bare: f32,
                %last: f32 loc("model.py":4:1)) {
  %called = arith.addf %bare, %last : f32 loc(#dense)
  %fused = acme.op %x loc(fused<"model.py":9:9>["one"("model.py":7:1), "b \C3\A9.py":8:2 to :9])
  %remote = acme.far %x loc("/elsewhere/net.py":5:6)
  %lost = acme.lost %x loc("gone.py":1:1)
  %loop = acme.cycle %x loc(#cycle)
  %y = tosa.transpose %x {perms = array<i32: 1, 1>} : (tensor<2x3xf32>) -> tensor<3x2xf32> loc(#dense)
  return
} loc("model.py":0:0)
#library = loc("Dense.__call__"("/elsewhere/linear.py":287:8))
#user = loc("model.py":22:9 to :30)
#apply = loc("apply"(#user))
#dense = loc("jit(apply)/Dense_0/dot_general"(callsite(#library at #apply)))
#cycle = loc(fused[#cycle, #cycle, "model.py":2:1])
)mlir";

class Source : public testing::Test {
protected:
  Source() {
    folder.write("model.py", "");
    folder.write("out/b é.py", "");
    client.open(program, uriOf("out/model.mlir"));
  }

  std::string uriOf(const std::string &name) const {
    return "file://" + folder.path(name);
  }

  /// As `name:line:character`, without the sandbox's folder.
  std::string spell(const Json &location) const {
    std::string uri = location.at("uri");
    if (std::string root = uriOf("model.py");
        uri.starts_with(root.erase(root.rfind('/') + 1)))
      uri.erase(0, root.size());
    const Json &start = location.at("range").at("start");
    return uri + ":" + start.at("line").dump() + ":" +
           start.at("character").dump();
  }

  /// Leaves out the definitions of ops in TableGen.
  Strings definitions(const std::string &place) {
    Strings found;
    for (const Json &location : client.askAt("textDocument/definition", place))
      if (!location.value("uri", "").ends_with(".td"))
        found.push_back(spell(location));
    return found;
  }

  std::string hover(const std::string &place) {
    return client.askAt("textDocument/hover", place).at("contents").at("value");
  }

  Sandbox folder;
  LspClient client;
};

TEST_F(Source, DefinitionFollowsAliasesCallSitesAndFusedLocations) {
  for (const char *place : {"arith.addf", "%called", "loc(#dense)", "#dense ="})
    EXPECT_THAT(definitions(place), ElementsAre("model.py:21:8")) << place;
  EXPECT_THAT(definitions("acme.op"),
              ElementsAre("model.py:6:0", "out/b%20%C3%A9.py:7:1"));
  EXPECT_THAT(definitions("acme.cycle"), ElementsAre("model.py:1:0"));
  EXPECT_THAT(definitions("@main"), ElementsAre("model.py:0:0"));
  EXPECT_THAT(definitions("%x:"), ElementsAre("model.py:2:4"));
  EXPECT_THAT(definitions("%last:"), ElementsAre("model.py:3:0"));
}

TEST_F(Source, AnOpOfTheProjectLeadsToItsSourceAndItsTableGen) {
  folder.write("project/.git/HEAD", "");
  folder.write("project/net.py", "");
  folder.write("project/Acme.td", R"(include "mlir/IR/OpBase.td"
def Acme : Dialect { let name = "acme"; }
def Acme_Op : Op<Acme, "op"> { let assemblyFormat = "attr-dict"; }
)");
  client.open("acme.op loc(\"net.py\":7:1)\nacme.oq\n",
              uriOf("project/a.mlir"));
  // The misspelling shows once the dialect has been read.
  client.await([](const Json &message) {
    return message.dump().find("unknown-op") != std::string::npos;
  });
  Strings found;
  for (const Json &location :
       client.askAt("textDocument/definition", "acme.op"))
    found.push_back(spell(location));
  EXPECT_THAT(found, ElementsAre("project/net.py:6:0", "project/Acme.td:2:4"));
}

TEST_F(Source, NamesWithoutASourceStayInTheFile) {
  EXPECT_THAT(definitions("%bare:"), ElementsAre("out/model.mlir:1:67"));
  EXPECT_THAT(definitions("acme.op |%x"), ElementsAre("out/model.mlir:1:16"));
  EXPECT_THAT(definitions("#dense"), ElementsAre("out/model.mlir:14:0"));
  EXPECT_THAT(definitions("return"), ElementsAre());
}

TEST_F(Source, AMissingFileIsOfferedOnlyByItsAbsolutePath) {
  EXPECT_THAT(definitions("acme.far"),
              ElementsAre("file:///elsewhere/net.py:4:5"));
  EXPECT_THAT(definitions("acme.lost"), ElementsAre());
}

TEST_F(Source, AClientWithLinksGetsThem) {
  Json capabilities = LspClient::fullCapabilities();
  capabilities["textDocument"]["definition"]["linkSupport"] = true;
  LspClient linking(capabilities);
  linking.open(program);
  Json link = linking.askAt("textDocument/definition", "acme.far").at(0);
  EXPECT_EQ(link.at("targetUri"), "file:///elsewhere/net.py");
  EXPECT_EQ(linking.textOf(link.at("originSelectionRange")), "acme.far");
}

TEST_F(Source, HoverSaysWhereThingsCameFrom) {
  for (const char *place : {"arith.addf", "%called", "#dense"})
    EXPECT_THAT(
        hover(place),
        HasSubstr("From `jit(apply)/Dense_0/dot_general`\n\n**Source**\n"
                  "- `/elsewhere/linear.py:287` in `Dense.__call__`\n"
                  "- `model.py:22` in `apply`"));
  EXPECT_THAT(hover("acme.op |%x"),
              HasSubstr("From `params['w']` at `model.py:3`"));
  EXPECT_THAT(hover("acme.op"),
              AllOf(HasSubstr("`b é.py:8`"), Not(HasSubstr(":9"))));
  EXPECT_THAT(hover("%bare"), Not(HasSubstr("From")));
}

TEST_F(Source, ADiagnosticLeadsToTheSourceOnlyInTheEditor) {
  const std::string said = "the op comes from 'jit(apply)/Dense_0/dot_general' "
                           "at /elsewhere/linear.py:287:8";
  auto isTranspose = [](const Json &found) {
    return found.value("code", found.value("rule", "")) ==
           "transpose-permutation";
  };
  Json shown = client.diagnostics();
  auto fault = std::find_if(shown.begin(), shown.end(), isTranspose);
  ASSERT_NE(fault, shown.end());
  const Json &note = fault->at("relatedInformation").back();
  EXPECT_EQ(spell(note.at("location")), "model.py:21:8");
  EXPECT_EQ(note.at("message"), said + " and model.py:22");

  Json linted =
      Json::parse(folder.mlird({"check", "--format=json", "-"}, program).out)
          .at("diagnostics");
  fault = std::find_if(linted.begin(), linted.end(), isTranspose);
  ASSERT_NE(fault, linted.end());
  EXPECT_EQ(fault->at("related").back().at("message"), said);
  EXPECT_EQ(fault->at("related").back()["range"]["start"]["line"], 9);
}

} // namespace
