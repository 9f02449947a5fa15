#include "test/server/lint/LintFixture.h"

#include <nlohmann/json.hpp>

namespace mlird::test {
namespace {

using ConfigurationFile = LintTest;

constexpr StringLiteral irdl = R"(irdl.dialect @mine {
  irdl.operation @negate {
    %float = irdl.is f32
    irdl.operands(in: %float)
    irdl.results(out: %float)
  }
})";

TEST_F(ConfigurationFile, TheNearestFileApplies) {
  write(".mlird.json", R"({"rules": {"transpose-permutation": "warning"}})");
  write("off/.mlird.json",
        "\xEF\xBB\xBF{\r\n\"rules\": {\"transpose-permutation\": \"off\"}}");
  write("plain/.mlird.json", R"({"$schema": "mlird.schema.json"})");
  for (StringRef name : {"deep/er/a.mlir", "off/a.mlir", "plain/a.mlir"})
    write(name, brokenModel);
  EXPECT_THAT(findings({"."}),
              ElementsAre("deep/er/a.mlir:2 warning", "plain/a.mlir:2 error"));
  EXPECT_THAT(findings({"--config=off/.mlird.json", "."}), IsEmpty());
  EXPECT_THAT(findings({"--stdin-filename=off/new/b.mlir", "-"}, brokenModel),
              IsEmpty());
}

TEST_F(ConfigurationFile, AnEmptyFileGivesTheDefaults) {
  write(".mlird.json", R"({"rules": {"transpose-permutation": "off"}})");
  write("new/a.mlir", brokenModel);
  for (StringRef blank : {"", " \r\n", "\xEF\xBB\xBF\n"}) {
    write("new/.mlird.json", blank);
    EXPECT_THAT(findings({"."}), ElementsAre("new/a.mlir:2 error"));
  }
}

TEST_F(ConfigurationFile, DescribesTheUsersOwnOps) {
  write(".mlird.json", R"({"ops": {
    "acme.const": {"like": "constant"},
    "acme.view": {"like": "reshape", "shape": 1},
    "acme.permute": {"like": "transpose", "permutation": "order"}}})");
  write("a.mlir", R"(func.func @f(%x: tensor<2x3xf32>) {
  %s = acme.const dense<[7]> : tensor<1xi32>
  %a = acme.view %x, %s : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<?xf32>
  %b = "acme.permute"(%x) {ordre = [1, 0]} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return
})");
  EXPECT_THAT(
      findings({"a.mlir"}),
      ElementsAre("a.mlir:2 hint", "a.mlir:3 error", "a.mlir:4 warning"));
}

TEST_F(ConfigurationFile, NamesAWrongDescriptionOfAnOp) {
  write("a.mlir", brokenModel);
  for (const auto &[entry, message] :
       std::vector<std::pair<std::string, std::string>>{
           {R"("flip": {"like": "reshape"})",
            R"("flip": must be the full name)"},
           {R"("a.b": "reshape")", R"("a.b": must name its kind)"},
           {R"("a.b": {"like": "tranpose"})", R"(did you mean "transpose"?)"},
           {R"("a.b": {"like": "arith.addi"})", "it must be one of"},
           {R"("a.b": {"like": "transpose"})",
            R"("a.b": "transpose" needs "permutation")"},
           {R"("a.b": {"like": "reshape", "shap": 1})",
            R"(no key "shap"; did you mean "shape"?)"},
           {R"("a.b": {"like": "reshape", "shape": -1})",
            R"("a.b": "shape" must be the name)"}}) {
    write(".mlird.json", R"({"ops": {)" + entry + "}}");
    RunResult result = mlird({"check", "a.mlir"});
    EXPECT_EQ(result.exitCode, 2) << entry;
    EXPECT_THAT(result.err, testing::HasSubstr(message));
  }
}

TEST_F(ConfigurationFile, TheSchemaListsEveryRule) {
  std::string list = mlird({"rules"}).out;
  std::vector<std::string> names;
  for (StringRef line : llvm::split(StringRef(list).rtrim(), '\n'))
    names.push_back(line.split(' ').first.str());
  auto schema =
      nlohmann::json::parse(readFile(sourcePath("docs/mlird.schema.json")));
  EXPECT_EQ(schema["properties"]["rules"]["propertyNames"]["enum"],
            nlohmann::json(names))
      << "run: scripts/list-rules.sh build/bin/mlird";
}

TEST_F(ConfigurationFile, ExcludesByGlob) {
  write(".mlird.json", R"({"exclude":
      ["build/", "/top.mlir", "*.gen.mlir", "test/**/bad_{a,b}.mlir"]})");
  for (StringRef name :
       {"build/a.mlir", "src/build/a.mlir", "builder/a.mlir", "top.mlir",
        "src/top.mlir", "src/a.gen.mlir", "test/bad_a.mlir",
        "test/x/y/bad_b.mlir", "test/bad_c.mlir"})
    write(name, brokenModel);
  EXPECT_THAT(findings({"."}),
              ElementsAre("builder/a.mlir:2 error", "src/top.mlir:2 error",
                          "test/bad_c.mlir:2 error"));
  EXPECT_THAT(findings({"build", "top.mlir"}),
              ElementsAre("build/a.mlir:2 error", "top.mlir:2 error"));
  EXPECT_THAT(findings({"--force-exclude", "build", "top.mlir"}), IsEmpty());
}

TEST_F(ConfigurationFile, AMistakeNamesTheFileAndTheCause) {
  write("plain.mlir", cleanModel);
  write("cut.mlir", irdl.drop_back(6));
  write("mine.mlir", irdl);
  write("func.mlir", "irdl.dialect @func {}");
  const std::vector<std::pair<StringRef, StringRef>> cases = {
      {R"({"excludes": []})",
       "unknown key 'excludes'; did you mean 'exclude'?"},
      {R"({"rules": {"file-encodng": "off"}})",
       "did you mean 'file-encoding'?"},
      {R"({"rules": {"file-encoding": false}})", R"("hint" or "off")"},
      {R"({"rules": []})", "must be an object"},
      {R"({"exclude": "build"})", "must be a list of strings"},
      {R"({"exclude": ["a["]})", "'a['"},
      {R"({"tosaTarget": "level=9k"})", "9k"},
      {R"({"irdl": ["none.mlir"]})", "none.mlir: No such file"},
      {R"({"irdl": ["/dev/null"]})", "not a regular file"},
      {R"({"irdl": ["plain.mlir"]})", "holds no irdl.dialect"},
      {R"({"irdl": ["cut.mlir"]})", "cut.mlir: line 5"},
      {R"({"irdl": ["mine.mlir", "mine.mlir"]})", "'mine' is already defined"},
      {R"({"irdl": ["func.mlir"]})", "'func' is already defined"},
      {"{\n\"exclude\": [],\n}", "line 3"},
      {"[]", "must be a JSON object"}};
  for (const auto &[settings, message] : cases) {
    write(".mlird.json", settings);
    EXPECT_THAT(mlird({"check", "plain.mlir"}),
                AllOf(isRefusal(".mlird.json: "), isRefusal(message)))
        << settings.str();
  }
}

TEST_F(ConfigurationFile, ForcedExcludesAgreeWithTheWalk) {
  write(".mlird.json", R"({"exclude": ["vendor", "*.gen.mlir"]})");
  write("vendor/plain/.mlird.json", "{}");
  write("vendor/bad/.mlird.json", "{");
  write("own/.mlird.json", "{}");
  SmallVector<StringRef> named = {"vendor/plain/a.mlir", "vendor/bad/a.mlir",
                                  "a.gen.mlir", "own/a.gen.mlir"};
  for (StringRef name : named)
    write(name, brokenModel);
  named.append({"vendor/plain", "--force-exclude"});
  EXPECT_THAT(findings({"."}), ElementsAre("own/a.gen.mlir:2 error"));
  EXPECT_EQ(findings(named), findings({"."}));

  RunResult piped = mlird({"check", "--fix", "--force-exclude",
                           "--stdin-filename=vendor/plain/new.mlir", "-"},
                          markedModel + brokenModel);
  EXPECT_EQ(piped.exitCode, 0);
  EXPECT_EQ(piped.out, markedModel + brokenModel);
}

TEST_F(ConfigurationFile, IrdlDialectsAreChecked) {
  write("ir/a.mlir", R"(func.func @f(%a: f32, %b: i32) {
  %0 = "mine.negate"(%a) : (f32) -> f32
  %1 = "mine.negate"(%b) : (i32) -> f32
  return
})");
  EXPECT_THAT(findings({"ir"}), ElementsAre("ir/a.mlir:2 hint"));
  write("dialects/mine.irdl", irdl);
  write("ir/.mlird.json", R"({"irdl": ["../dialects/mine.irdl"]})");
  EXPECT_THAT(findings({"ir"}), ElementsAre("ir/a.mlir:3 error"));
}

TEST_F(ConfigurationFile, TheTosaTargetOfTheCommandLineWins) {
  write("a.mlir", cleanModel);
  write(".mlird.json", R"({"tosaTarget": "profiles=pro_int"})");
  EXPECT_THAT(findings({"a.mlir"}), ElementsAre("a.mlir:2 error"));
  EXPECT_THAT(findings({"--tosa-target=profiles=pro_fp", "a.mlir"}), IsEmpty());
}

} // namespace
} // namespace mlird::test
