#include "test/server/features/FeatureTest.h"

using namespace mlird::test;
using testing::ElementsAre;
using testing::HasSubstr;

namespace {

constexpr const char *program = R"(#map = affine_map<(d) -> (d)>
!pair = tuple<i32, i32>
module @inner {
  func.func private @helper(i32) -> i32
}
"func.func"() <{function_type = () -> (), sym_name = "quoted", sym_visibility = "private"}> ({
}) : () -> ()
func.func private @helper(%p: !pair) -> (i32, i32) attributes {m = #map}
func.func @main(%arg: i32, %flag: i1, %both: !pair) -> i32 {
  %0 = arith.addi %arg, %arg : i32 // %0 in a comment
  // faults
  %two:2 = call @helper(%both) : (!pair) -> (i32, i32)
  call @quoted() {s = "%0 @helper", r = @inner::@helper} : () -> ()
  scf.if %flag {
    %nested = arith.muli %0, %two#1 : i32
  }
  %foreign = acme.mix %0 with #map, @helper : i32
  acme.loop %foreign (%step: index) {
    acme.use %step, %foreign
  }
  cf.br ^exit(%two#0 : i32)
^exit(%value: i32):
  cf.cond_br %flag, ^exit(%value : i32), ^done
^done:
  return %value : i32
}
func.func @other() -> i32 {
  %0 = arith.constant 1 : i32
  cf.br ^exit
^exit:
  return %0 : i32
}
// -----
#map = affine_map<(d) -> (0)>
func.func private @helper() attributes {second = #map}
)";

class Navigation : public FeatureTest {
protected:
  void SetUp() override { openValid(program); }

  Json definition(const std::string &needle) {
    Json found = client->askAt("textDocument/definition", needle);
    return found.is_null() ? found : found.at(0).at("range").at("start");
  }

  /// The start of each reference.
  std::vector<Json> references(const std::string &needle, bool all = true) {
    std::vector<Json> starts;
    for (const Json &location :
         client->askAt("textDocument/references", needle,
                       {{"context", {{"includeDeclaration", all}}}}))
      starts.push_back(location.at("range").at("start"));
    return starts;
  }

  Json at(const std::string &needle) { return client->positionOf(needle); }

  void rename(const std::string &needle, const std::string &name) {
    client->apply(
        client->askAt("textDocument/rename", needle, {{"newName", name}}));
  }

  std::string refusal(const std::string &needle, const std::string &name) {
    Json response =
        client->request("textDocument/rename",
                        {{"textDocument", {{"uri", LspClient::defaultUri}}},
                         {"position", at(needle)},
                         {"newName", name}});
    return response.contains("error") ? response["error"]["message"]
                                      : "accepted";
  }
};
MLIRD_FEATURE_SUITE(Navigation);

TEST_P(Navigation, DefinitionRespectsScopesAndParts) {
  EXPECT_EQ(definition("muli %|0"), at("%0 = arith.addi"));
  EXPECT_EQ(definition("return %0|"), at("%0 = arith.constant"));
  EXPECT_EQ(definition("addi %arg|,"), at("%arg: i32"));
  EXPECT_EQ(definition("%two#|1"), at("%two:2"));
  EXPECT_EQ(definition("return %|value"), at("%value: i32"));
  EXPECT_EQ(definition("cf.br ^|exit("), at("^exit(%value: i32"));
  EXPECT_EQ(definition("cf.br ^|exit\n"), at("^exit:"));
  EXPECT_EQ(definition("%both: !|pair"), at("!pair ="));
  EXPECT_EQ(definition("second = #|map"), at("#map = affine_map<(d) -> (0)"));
  EXPECT_EQ(definition("// %|0 in"), nullptr);
}

TEST_P(Navigation, DefinitionOfSymbols) {
  EXPECT_EQ(definition("call @|helper"), at("@helper(%p"));
  EXPECT_EQ(definition("::@|helper"), at("@helper(i32)"));
  EXPECT_EQ(definition("@|inner::"), at("@inner {"));
  EXPECT_EQ(definition("call @|quoted"), at("\"quoted\""));
}

TEST_P(Navigation, WorksInUnknownDialects) {
  EXPECT_EQ(definition("acme.mix %|0"), at("%0 = arith.addi"));
  EXPECT_EQ(definition("use %|step"), at("%step: index"));
  EXPECT_EQ(definition("#map, @|helper"), at("@helper(%p"));
  EXPECT_THAT(
      references("%|foreign ="),
      ElementsAre(at("%foreign ="), at("%foreign ("), at("%foreign\n")));
}

TEST_P(Navigation, NestedUnknownOpsShareTheirNames) {
  open(R"(acme.export @kernel
acme.func @kernel(%size: index) {
  // faults
  acme.launch @kernel {
    acme.while (%i = %size) {
      acme.test %i, %size
    } do {
      acme.step %i
    }
  }
})");
  EXPECT_THAT(references("%i, %|size"),
              ElementsAre(at("%size:"), at("%size)"), at("%size\n")));
  EXPECT_THAT(references("step %|i"),
              ElementsAre(at("%i ="), at("%i,"), at("%i\n")));
  EXPECT_EQ(definition("export @|kernel"), at("@kernel("));
  EXPECT_EQ(definition("launch @|kernel"), at("@kernel("));
}

TEST_P(Navigation, ANameOfTwoRegionsIsOneName) {
  openValid(R"(func.func @f(%start: tensor<i1>) {
  // faults
  %r = stablehlo.while(%i = %start) : tensor<i1>
  cond {
    stablehlo.return %i : tensor<i1>
  } do {
    %next = stablehlo.not %i : tensor<i1>
    stablehlo.return %next : tensor<i1>
  }
  return
})");
  for (const char *needle : {"(%|i", "return %|i", "not %|i"})
    EXPECT_EQ(references(needle).size(), 3U) << needle;
  EXPECT_THAT(refusal("(%|i", "%next"), HasSubstr("already defined"));
}

TEST_P(Navigation, DefinitionIsALinkIfTheClientTakesOne) {
  open(program, capabilitiesWith(R"({"definition": {"linkSupport": true}})"));
  Json link = client->askAt("textDocument/definition", "muli %|0").at(0);
  EXPECT_EQ(client->textOf(link.at("targetSelectionRange")), "%0");
  EXPECT_EQ(client->textOf(link.at("targetRange")),
            "%0 = arith.addi %arg, %arg : i32");
}

TEST_P(Navigation, References) {
  EXPECT_THAT(
      references("muli %|0"),
      ElementsAre(at("%0 = arith.addi"), at("%0, %two"), at("%0 with")));
  EXPECT_THAT(references("%|arg:", false),
              ElementsAre(at("%arg, %arg"), at("%arg : i32 //")));
  EXPECT_THAT(references("@|helper(%p", false),
              ElementsAre(at("@helper(%both"), at("@helper : i32")));
  EXPECT_THAT(references("#|map", false),
              ElementsAre(at("#map}"), at("#map, @")));
}

TEST_P(Navigation, HighlightsTellTheDefinitionFromTheUses) {
  Strings found;
  for (const Json &highlight :
       client->askAt("textDocument/documentHighlight", "%|two#0"))
    found.push_back(client->textOf(highlight.at("range")) +
                    highlight.at("kind").dump());
  EXPECT_THAT(found, ElementsAre("%two3", "%two2", "%two2"));
}

TEST_P(Navigation, PrepareRename) {
  EXPECT_EQ(client->serverCapabilities()["renameProvider"]["prepareProvider"],
            true);
  Json prepared = client->askAt("textDocument/prepareRename", "%t|wo#1");
  EXPECT_EQ(client->textOf(prepared.at("range")), "%two");
  EXPECT_EQ(prepared.at("placeholder"), "%two");
  EXPECT_EQ(client->askAt("textDocument/prepareRename", "arith.|muli"),
            nullptr);

  open(program, capabilitiesWith(R"({"rename": null})"));
  EXPECT_EQ(client->serverCapabilities()["renameProvider"], true);
}

TEST_P(Navigation, RenamesEveryKindOfName) {
  rename("muli %|0", "sum");
  rename("%|two:2", "%halves");
  rename("%|flag: i1", "%7");
  rename("^|exit(%halves", "loop");
  rename("call @|helper", "@assist");
  rename("call @|quoted", "\"two words\"");
  rename("#|map", "same");
  rename("!|pair", "!duo");
  for (const char *expected :
       {"%sum = arith.addi %arg, %arg : i32 // %0 in a comment",
        "arith.muli %sum, %halves#1", "acme.mix %sum with #same, @assist",
        "return %0 : i32", "cf.cond_br %7, ^loop(%value",
        "^loop(%value: i32):", "cf.br ^exit\n", "@assist(%p: !duo)",
        R"(call @"two words"() {s = "%0 @helper", r = @inner::@helper})",
        R"(sym_name = "two words")", "@helper() attributes {second = #map}"})
    EXPECT_THAT(client->text(), HasSubstr(expected));
  for (const Json &diagnostic : client->diagnostics())
    if (diagnostic.at("severity") == 1) {
      EXPECT_EQ(diagnostic["range"]["start"]["line"], lineOf("%sum =") + 1);
    }
}

TEST_P(Navigation, RenameRefusesIllegalNames) {
  for (const char *name : {"", "%", "1st", "a b", "a#1", "@a", "é"})
    EXPECT_THAT(refusal("%|arg:", name), HasSubstr("not a legal name")) << name;
  EXPECT_THAT(refusal("#|map", "a.b"), HasSubstr("not a legal name"));
  EXPECT_THAT(refusal("@|main", "a-b"), HasSubstr("not a legal name"));
}

TEST_P(Navigation, RenameRefusesTakenNames) {
  for (auto [needle, name] : {std::pair{"muli %|0", "%arg"},
                              {"muli %|0", "%nested"},
                              {"%|nested", "%0"},
                              {"%|arg:", "%value"},
                              {"^|done", "^exit"},
                              {"@|main", "@other"}})
    EXPECT_THAT(refusal(needle, name), HasSubstr("already defined")) << name;
  EXPECT_EQ(refusal("return %|0", "%arg"), "accepted");
  EXPECT_EQ(refusal("%|nested", "%step"), "accepted");
  EXPECT_EQ(refusal("::@|helper", "@main"), "accepted");
  EXPECT_EQ(refusal("%|arg:", "%arg"), "accepted");
}

TEST_P(Navigation, RenameCapturesNoUndefinedUse) {
  client->replace("  cf.br ^exit\n",
                  "  %1 = arith.addi %0, %absent : i32\n"
                  "  call @absent() {r = @inner::@deep} : () -> ()\n"
                  "  \"a.b\"() {m = #absent} : () -> ()\n"
                  "  cf.cond_br %1, ^exit, ^absent\n");
  for (auto [needle, name] : {std::pair{"return %|0", "%absent"},
                              {"^|exit, ^absent", "^absent"},
                              {"@|main", "@absent"},
                              {"::@|helper", "@deep"},
                              {"#|map", "#absent"}})
    EXPECT_THAT(refusal(needle, name), HasSubstr("without a definition"))
        << name;
  EXPECT_EQ(refusal("%|arg:", "%absent"), "accepted");
  EXPECT_EQ(refusal("@|main", "@deep"), "accepted");
  EXPECT_EQ(refusal("::@|helper", "@absent"), "accepted");
}

TEST_P(Navigation, ArgumentsBelongToOneOp) {
  open(R"(%x = acme.make
llvm.func @a(%x: i1) {
  llvm.return
}
func.func private @b(%x: i2)
acme.func private @c(%x: i3)
// -----
tt.func @d(%x: i4) {
  tt.return
}
tt.func @e(%x: i5) { tt.return }
acme.task @f(%x: i6) { acme.done }
acme.task @g(%x: i7) {
}
acme.import @h(%x: i8) -> i8
acme.table @t {
  acme.import @i(%x: i9)
}
func.func @j(%x: i10) {}
acme.func @k(%x: i11) {
  // faults
  acme.call @h(%x : i11)
})");
  for (int width = 1; width <= 10; ++width) {
    std::string rest = ": i" + std::to_string(width) + ")";
    EXPECT_THAT(references("%|x" + rest), ElementsAre(at("%x" + rest))) << rest;
    EXPECT_EQ(definition("%|x" + rest), at("%x" + rest));
  }
  EXPECT_THAT(references("%|x: i11"),
              ElementsAre(at("%x: i11"), at("%x : i11")));
  std::string expected = client->text();
  expected.replace(expected.find("%x: i8"), 2, "%y");
  rename("%|x: i8", "y");
  EXPECT_EQ(client->text(), expected);
}

TEST_P(Navigation, ValuesInARegionThatIsLeftWhole) {
  openValid(R"(func.func private @d(%a: i1, %b: i1)
func.func @f(%n: index) {
  // faults
  scf.for %i = %n to %n step %n { gpu.barrier }
  return
})");
  EXPECT_THAT(refusal("%|a:", "b"), HasSubstr("already defined"));
  EXPECT_THAT(refusal("%|i =", "n"), HasSubstr("already defined"));
  EXPECT_THAT(refusal("%|n:", "i"), HasSubstr("already defined"));
  rename("%|i =", "a");
  EXPECT_THAT(client->text(), HasSubstr("scf.for %a = %n to"));
}

TEST_P(Navigation, SymbolsInUnknownTables) {
  open(R"(flow.executable private @first {
  flow.executable.export public @main // first
}
flow.executable private @second {
  flow.executable.export public @main // second
}
acme.table @table {
  acme.func @main(%n: i1) {
    acme.return
  }
}
func.func @main() {
  // faults
  flow.dispatch @first::@main() : () -> ()
  flow.dispatch @second::@main() : () -> ()
  acme.ref @table::@main
  acme.call @main
  return
})");
  rename("@|main // first", "a");
  rename("@second::@|main", "b");
  rename("@|main(%n", "c");
  rename("func.func @|main", "d");
  for (const char *expected :
       {"@a // first", "@first::@a()", "@b // second", "@second::@b()",
        "acme.func @c(", "@table::@c", "func.func @d(", "acme.call @d"})
    EXPECT_THAT(client->text(), HasSubstr(expected));
}

TEST_P(Navigation, RenameRefusesASymbolThatIsInDoubt) {
  open(R"(flow.executable @ex {
  flow.executable.export public @kernel
  builtin.module {
    func.func private @kernel()
  }
}
acme.table @table {
  acme.entry @plain
  acme.task @task {
    acme.return
  }
  builtin.module {
    func.func private @deep()
  }
}
func.func private @plain()
func.func @task() {
  // faults
  acme.ref @table::@plain, @table::@task, @table::@deep
  return
})");
  for (const char *needle :
       {"public @|kernel", "private @|kernel", "private @|plain",
        "func.func @|task", "::@|task", "private @|deep"})
    EXPECT_THAT(refusal(needle, "other"), HasSubstr("cannot tell")) << needle;
  EXPECT_THAT(refusal("private @|plain", "other"), HasSubstr("line 8"));
  EXPECT_EQ(refusal("@|table {", "other"), "accepted");
}

} // namespace
