#include "test/server/features/FeatureTest.h"

using namespace mlird::test;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

namespace {

constexpr const char *program = R"(#map = affine_map<(d) -> (d)>
!matrix = tensor<2x3xf32>
func.func private @helper() -> (i8, i16)
func.func @other(%elsewhere: i1) {
  return
}
func.func @main(%x: !matrix, %n: i32) {
  // faults
  %pair:2 = call @helper() : () -> (i8, i16)
  %foreign = acme.mix %n {strength = 2} : (i32) -> f64
  cf.br ^next
^next:
  HERE
  %later = arith.constant 0 : i32
  return
}
// -----
#unseen = 1
)";

class Completion : public FeatureTest {
protected:
  void SetUp() override { open(program); }

  /// The items for a line in which `|` is the caret.
  Json complete(const std::string &line, const Json &more = Json::object()) {
    std::string plain = line;
    plain.erase(plain.find('|'), 1);
    client->replace(written, plain + "\n  %later");
    written = plain + "\n  %later";
    return client->askAt("textDocument/completion", line + "\n  %later", more)
        .at("items");
  }

  Strings labels(const std::string &line) {
    Strings found;
    for (const Json &item : complete(line))
      found.push_back(item.at("label"));
    return found;
  }

  /// The line after taking the first item.
  std::string acceptFirst(const std::string &line) {
    Json edit = complete(line).at(0).at("textEdit");
    std::string before = client->text();
    client->apply(
        {{"changes", {{LspClient::defaultUri, Json::array({edit})}}}});
    size_t begin = before.find(written);
    size_t end = client->text().find("\n  %later");
    std::string result = client->text().substr(begin, end - begin);
    written = result + "\n  %later";
    return result;
  }

  std::string written = "HERE\n  %later";
};
MLIRD_FEATURE_SUITE(Completion);

TEST_P(Completion, DialectsAndOpsOfTheDefaultDialect) {
  for (const char *line : {"|", "to|", "%r = |", "%r = to|"})
    EXPECT_THAT(labels(line),
                AllOf(IsSupersetOf({"tosa", "stablehlo", "acme", "return"}),
                      Not(Contains("mlird")), Not(Contains("%x"))))
        << line;
}

TEST_P(Completion, OpsInAnEmptyRegion) {
  EXPECT_THAT(labels("func.func @g() {\n    |\n  }"),
              IsSupersetOf({"tosa", "return"}));
  EXPECT_THAT(labels("scf.if %n {\n    arith.|\n  }"), Contains("addi"));
  EXPECT_THAT(labels("%r = tosa.transpose %x {\n    |\n  }"),
              ElementsAre("perms"));
}

TEST_P(Completion, AfterAnUnclosedBrace) {
  EXPECT_THAT(labels("%r = tosa.transpose %x {|"), ElementsAre("perms"));
  EXPECT_THAT(labels("%r = acme.mix %n {|"), ElementsAre("strength"));
  EXPECT_THAT(labels("scf.if %n {|"), Contains("arith"));
}

TEST_P(Completion, TosaEnumCasesComeFirst) {
  EXPECT_EQ(labels("%r = tosa.resize %x {mode = |").at(0), "NEAREST_NEIGHBOR");
  EXPECT_EQ(labels("%r = tosa.maximum %x, %x {nan_mode = |}").at(0),
            "PROPAGATE");
}

TEST_P(Completion, Ops) {
  EXPECT_THAT(labels("%r = tosa.|"), IsSupersetOf({"reshape", "transpose"}));
  EXPECT_THAT(labels("%r = \"stablehlo.d|\""), Contains("dot_general"));
  EXPECT_THAT(labels("acme.|"), ElementsAre("mix"));
  Json first = complete("%r = arith.ad|").at(0);
  EXPECT_EQ(client->textOf(first["textEdit"]["range"]), "ad");
  EXPECT_THAT(first["detail"].get<std::string>(), HasSubstr("addition"));
}

TEST_P(Completion, ValuesInScopeWithTheirTypes) {
  for (const char *line :
       {"%r = arith.addi %|", "%r = arith.addi %n, |", "%r = acme.other |",
        "%r = vector.mask %n { vector.reduction <add>, | } : i1",
        "%r = \"a.b\"(%|) : () -> i1"}) {
    Strings found;
    for (const Json &item : complete(line))
      found.push_back(item.value("label", "") + " " + item.value("detail", ""));
    EXPECT_THAT(
        found, AllOf(IsSupersetOf({"%x tensor<2x3xf32>", "%n i32", "%pair#0 i8",
                                   "%pair#1 i16", "%foreign f64"}),
                     Not(Contains(HasSubstr("%later"))),
                     Not(Contains(HasSubstr("%elsewhere"))),
                     Not(Contains(HasSubstr("%r ")))))
        << line;
  }
}

TEST_P(Completion, BlocksSymbolsAndAliases) {
  EXPECT_THAT(labels("cf.br ^|"), ElementsAre("^next"));
  EXPECT_THAT(labels("cf.br |"), ElementsAre("^next"));
  EXPECT_THAT(labels("call @|"), ElementsAre("@helper", "@other", "@main"));
  EXPECT_THAT(
      labels("acme.op {a = #|}"),
      AllOf(IsSupersetOf({"#map", "#arith"}), Not(Contains("#unseen"))));
  EXPECT_THAT(labels("acme.op : !|"), IsSupersetOf({"!matrix", "!llvm"}));
  EXPECT_THAT(labels("acme.op : !async.|"), Contains("token"));
}

TEST_P(Completion, OpsInGenericForm) {
  for (const char *line :
       {"%r = \"memref.|", "\"memref.|", "\"memref.|\"", "\"memref.st|"})
    EXPECT_THAT(labels(line), Contains("store")) << line;
  EXPECT_THAT(labels("\"|"), AllOf(Contains("func"), Not(Contains("return"))));
}

TEST_P(Completion, KeywordsThatTheOpsParserExpects) {
  EXPECT_THAT(labels("%r = arith.cmpi |"), IsSupersetOf({"eq", "slt"}));
  EXPECT_THAT(labels("%r = tensor.cast %x : !matrix t|"), ElementsAre("to"));
}

TEST_P(Completion, AttributeNamesAndValues) {
  EXPECT_THAT(labels("%r = tosa.transpose %x {|}"), ElementsAre("perms"));
  EXPECT_THAT(labels("%r = \"tosa.clamp\"(%x) <{min_val = 0.0, m|"),
              ElementsAre("max_val", "nan_mode"));
  EXPECT_THAT(labels("%r = \"stablehlo.transpose\"(%x) {|}"),
              ElementsAre("permutation"));
  EXPECT_THAT(labels("acme.mix {|}"), ElementsAre("strength"));
  for (const char *line : {"%r = arith.constant |", "acme.op {a = |}"})
    EXPECT_THAT(labels(line),
                IsSupersetOf({"dense", "affine_map", "true", "#map"}))
        << line;
}

TEST_P(Completion, Types) {
  for (const char *line : {"%r = tosa.abs %x : (|", "%r = acme.op %x : |"}) {
    Strings found = labels(line);
    EXPECT_THAT(found, IsSupersetOf({"tensor", "index", "f32", "!matrix"}));
    EXPECT_EQ(found.at(0), "tensor<2x3xf32>") << line;
  }
  Json items = complete("%r = tensor.empty() : tensor<2x?xf|>");
  EXPECT_EQ(client->textOf(items.at(0)["textEdit"]["range"]), "f");
}

TEST_P(Completion, TheInferredResultTypeComesFirst) {
  const std::string start =
      "%r = tosa.transpose %x {perms = array<i32: 1, 0>} : (!matrix) ->";
  for (const char *end : {"|", " |", " ten|", " tensor<3x|>", " |tensor<9xi1>"})
    EXPECT_EQ(acceptFirst(start + end), start + " tensor<3x2xf32>") << end;
  EXPECT_THAT(acceptFirst("%r = stablehlo.transpose %x, dims = [1, 0] : "
                          "(!matrix) -> |"),
              testing::EndsWith("-> tensor<3x2xf32>"));
  EXPECT_THAT(
      acceptFirst("%r = tensor.collapse_shape %x [[0, 1]] : !matrix into |"),
      testing::EndsWith("into tensor<6xf32>"));
}

TEST_P(Completion, TheResultsOfTheCalleeComeFirst) {
  client->replace(
      "func.func @other",
      "module @m {\n  func.func private @make(i32) -> !matrix\n}\n"
      "\"func.func\"() <{function_type = () -> i4, sym_name = \"quoted\", "
      "sym_visibility = \"private\"}> ({}) : () -> ()\nfunc.func @other");
  for (const auto &[start, results] :
       {std::pair<std::string, std::string>{"%r:2 = call @helper() : () -> ",
                                            "(i8, i16)"},
        {"%r = acme.call @m::@make(%n) : (i32) -> ", "!matrix"},
        {"%r = func.call @quoted() : () -> ", "i4"},
        {"call @other(%n) : (i1) -> ", "()"}})
    EXPECT_EQ(acceptFirst(start + "|"), start + results);
}

TEST_P(Completion, InferringLeavesTheDocumentAsItWas) {
  complete("%r = tosa.abs %x : (!matrix) -> |");
  Json inferred = client->diagnostics();
  Json tokens = client->ask("textDocument/semanticTokens/full");
  client->open(client->text(), "untitled:fresh.mlir");
  EXPECT_EQ(client->diagnostics().size(), inferred.size());
  EXPECT_EQ(client->ask("textDocument/semanticTokens/full"), tokens);
}

TEST_P(Completion, ABlankTriggersOnlyAfterAnArrow) {
  Json blank = {{"context", {{"triggerKind", 2}, {"triggerCharacter", " "}}}};
  EXPECT_THAT(complete("%r = tosa.abs |", blank), IsEmpty());
  EXPECT_EQ(complete("%r = tosa.abs %x : (!matrix) -> |", blank).at(0)["label"],
            "tensor<2x3xf32>");
}

TEST_P(Completion, OnlyTheBracketOfAnArrowTriggers) {
  const std::string op = "%r = tosa.abs %x : (!matrix) ";
  Json bracket = {{"context", {{"triggerKind", 2}, {"triggerCharacter", ">"}}}};
  EXPECT_THAT(complete(op + "->|", bracket), Not(IsEmpty()));
  for (const char *rest : {"-> tensor<2x3xf32>|", "-> tensor<?x3xf32>|",
                           "-> tensor<2xcomplex<f32>|>"})
    EXPECT_THAT(complete(op + rest, bracket), IsEmpty()) << rest;
  // A list that is open already is asked for again in this way.
  EXPECT_THAT(
      complete(op + "-> tensor<2x3xf32>|", {{"context", {{"triggerKind", 3}}}}),
      IsEmpty());
  EXPECT_THAT(
      complete(op + "-> tensor<2x3xf32>|", {{"context", {{"triggerKind", 1}}}}),
      Not(IsEmpty()));
}

TEST_P(Completion, NothingInCommentsAndStrings) {
  EXPECT_THAT(labels("// see %|"), IsEmpty());
  EXPECT_THAT(labels("acme.op {a = \"50%|\"}"), IsEmpty());
}

TEST_P(Completion, ManyValuesComeNearestFirstAndByPrefix) {
  std::string text = "func.func @f() {\n  // faults\n  %first = acme.make\n";
  for (int count = 0; count < 1000; ++count)
    text += "  %v" + std::to_string(count) + " = acme.make\n";
  open(text + "  acme.use %fi\n}");
  Json list = client->askAt("textDocument/completion", "use %fi|");
  EXPECT_EQ(list["isIncomplete"], true);
  EXPECT_EQ(list["items"].front()["label"], "%v999");
  EXPECT_EQ(list["items"].back()["label"], "%first");
}

} // namespace
