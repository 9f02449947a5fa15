// How a project's TableGen files are found, cached and shown, on the command
// line and in the editor. The cases in test/cases/tablegen cover the checks.

#include "checks/Document.h"
#include "server/tablegen/Encoding.h"
#include "server/tablegen/Reading.h"
#include "test/checks/RandomEdits.h"
#include "test/server/LspClient.h"
#include "test/server/lint/LintFixture.h"

#include <filesystem>

namespace mlird::test {
namespace {

using testing::Contains;

const std::string misspelt = "func.func @f(%a: i32) {\n"
                             "  %0 = gadget.ad %a, %a : i32\n"
                             "  return\n"
                             "}\n";

std::string dialectNamed(const std::string &name, const std::string &op) {
  return "include \"mlir/IR/OpBase.td\"\n"
         "def D : Dialect { let name = \"" +
         name + "\"; }\ndef O : Op<D, \"" + op +
         "\"> { let assemblyFormat = \"attr-dict\"; }\n";
}

class TableGen : public LintTest {
protected:
  TableGen() {
    write("project/.git/HEAD", "");
    write("project/include/Gadget.td",
          readFile(sourcePath("test/cases/tablegen/Gadget.td")));
  }

  Json check(StringRef text, StringRef file = "project/test/a.mlir") const {
    write(file, text);
    RunResult result = run({"XDG_CACHE_HOME=" + path("cache"), MLIRD_BINARY,
                            "check", "--format=json", file});
    EXPECT_EQ(result.err, "");
    return Json::parse(result.out);
  }

  std::vector<std::string> rules(StringRef text,
                                 StringRef file = "project/test/a.mlir") const {
    std::vector<std::string> names;
    Json report = check(text, file);
    for (const Json &found : report.at("diagnostics"))
      names.push_back(found.at("rule"));
    return names;
  }

  void open(LspClient &client, const std::string &text) const {
    client.open(text, "file://" + path("project/test/a.mlir"));
  }
};

std::string hover(LspClient &client, const std::string &needle) {
  return client.askAt("textDocument/hover", needle).at("contents").at("value");
}

std::vector<std::string> completions(LspClient &client,
                                     const std::string &needle) {
  std::vector<std::string> labels;
  Json list = client.askAt("textDocument/completion", needle);
  for (const Json &item : list.at("items"))
    labels.push_back(item.at("label"));
  return labels;
}

TEST_F(TableGen, OnlyTheFilesOfTheSameProjectCount) {
  EXPECT_THAT(rules(misspelt), ElementsAre("unknown-op"));
  write("other/.git/HEAD", "");
  EXPECT_THAT(rules(misspelt, "other/a.mlir"), ElementsAre("unknown-dialect"));
}

TEST_F(TableGen, ADialectIsFoundWhereverTheFileFirstNamesIt) {
  std::string aliases;
  for (int index = 0; index < 100; ++index)
    aliases += "#a" + std::to_string(index) + " = 1\n";
  EXPECT_THAT(rules(aliases + misspelt), ElementsAre("unknown-op"));
  EXPECT_THAT(rules("func.func private @f(!gadget.tokn)"),
              ElementsAre("syntax"));
}

TEST_F(TableGen, AFileOfKnownDialectsReadsNothing) {
  EXPECT_THAT(rules(cleanModel), IsEmpty());
  EXPECT_FALSE(std::filesystem::exists(path("cache")));
}

TEST_F(TableGen, SettingsTurnItOffOrNameTheFiles) {
  write("project/.mlird.json", R"({"tablegen": false})");
  EXPECT_THAT(rules(misspelt), ElementsAre("unknown-dialect"));

  write("vendor/defs/Base.td", dialectNamed("acme", "go"));
  write("vendor/Ops.td", "include \"Base.td\"\n");
  write("project/.mlird.json", R"({"tablegen": {"files": ["../vendor/*ps.td"],
                                                "includes": ["../vendor/defs"]}})");
  EXPECT_THAT(rules("acme.og\ngadget.ad"),
              ElementsAre("unknown-op", "unknown-dialect"));

  write("project/.mlird.json", R"({"tablegen": {"include": []}})");
  EXPECT_THAT(mlird({"check", "project"}), isRefusal("'includes'"));
}

TEST_F(TableGen, AGlobThatMatchesNothingIsNamed) {
  write("project/a.mlir", misspelt);
  for (std::string glob : {"include/*Ops.td", "gone/*.td", "*.mlir"}) {
    write("project/.mlird.json",
          R"({"tablegen": {"files": ["*/Gadget.td", ")" + glob + "\"]}}");
    EXPECT_THAT(mlird({"check", "project"}), isRefusal("'" + glob + "'"));
  }
}

TEST_F(TableGen, ABuildsCompileCommandsGiveIncludeFolders) {
  write("elsewhere/acme/Base.td", dialectNamed("acme", "go"));
  write("project/Ops.td", "include \"acme/Base.td\"\n");
  write("project/build/CMakeCache.txt", "");
  write("project/build/tablegen_compile_commands.yml",
        "--- !FileInfo:\n  filepath: \"" + path("project/Ops.td") +
            "\"\n  includes: \"/none;" + path("elsewhere") + "\"\n");
  EXPECT_THAT(rules("acme.og"), ElementsAre("unknown-op"));
}

TEST_F(TableGen, AFileThatCannotBeReadCostsOnlyItsDialect) {
  for (auto [fault, cause] :
       {std::pair("include \"gone/Base.td\"\n", "gone/Base.td"),
        std::pair("def Lost : Nothing;\n", "Nothing")}) {
    write("project/acme/Ops.td", dialectNamed("acme", "go") + fault);
    Json found = check("acme.go\nacme.stop\n" + misspelt).at("diagnostics");
    ASSERT_EQ(found.size(), 2U) << found;
    EXPECT_EQ(found[0].at("severity"), "hint");
    EXPECT_THAT(found[0].at("message"),
                AllOf(HasSubstr("acme/Ops.td:4"), HasSubstr(cause)));
    EXPECT_EQ(found[1].at("rule"), "unknown-op");
  }
}

TEST_F(TableGen, OpsThatNameMissingDefinitionsAreStillChecked) {
  write("project/Acme.td", dialectNamed("acme", "go") + R"td(
include "submodule/Base.td"
def Fold : Op<D, "fold", [Sub_Foldable, Sub_Shaped<["a", ">"]>]> {
  let arguments = (ins Sub_Handle:$input, I32:$count, Sub_ModeAttr:$mode,
                       OptionalAttr<Sub_Layout>:$layout);
  let results = (outs Variadic<Sub_ListOf<[F32]>>:$lists);
  let assemblyFormat =
      "$input `,` $count ($layout^)? attr-dict `:` type($input)";
}
def Vague : Op<D, "vague"> { let arguments = (ins Sub_Dims:$dims); }
)td");
  auto rulesOf = [&](const std::string &op) {
    std::vector<std::string> names = rules(
        "func.func @f(%a: !sub.handle<i8>, %n: i32) {\n" + op + "\nreturn\n}");
    llvm::erase(names, "unknown-dialect");
    return names;
  };
  EXPECT_THAT(rulesOf("acme.fold %a, %n <rows> : <i8>"), ElementsAre());
  EXPECT_THAT(rulesOf(R"("acme.fold"(%a, %n) : (!sub.handle<i8>, i32) -> ())"),
              ElementsAre());
  EXPECT_THAT(rulesOf("acme.fold %a %n : <i8>"), ElementsAre("syntax"));
  EXPECT_THAT(rulesOf(R"("acme.fold"(%n) : (i32) -> ())"),
              ElementsAre("tablegen-structure"));
  // `Sub_Dims` may be a type or an attribute.
  EXPECT_THAT(rulesOf(R"("acme.vague"() {dims = [1]} : () -> ())"),
              ElementsAre());
  EXPECT_THAT(rulesOf(R"("acme.vague"(%n) : (i32) -> ())"), ElementsAre());
}

TEST_F(TableGen, AFileOfRewritesThatCannotBeReadCostsNothing) {
  write("project/lib/Rewrites.td", R"td(include "Gadget.td"
include "submodule/Ops.td"
def : Pat<(Sub_AddOp $a, $b), (Gadget_AddOp $a, $b)>;
)td");
  EXPECT_THAT(rules(misspelt), ElementsAre("unknown-op"));
}

TEST_F(TableGen, ADialectsCppMayAllowOpsThatNothingDefines) {
  const std::string text = R"("gadget.made_up"() : () -> ())";
  auto writeSetUp = [&](const std::string &line) {
    write("project/lib/Gadget.cpp",
          "void OtherDialect::initialize() {\n  allowUnknownOperations();\n}\n"
          "void gadget::GadgetDialect::initialize() {\n  " +
              line + "\n}\n");
  };
  writeSetUp("// allowUnknownOperations();");
  EXPECT_THAT(rules(text), ElementsAre("unknown-op"));
  writeSetUp("allowUnknownOperations();");
  EXPECT_THAT(rules(text), ElementsAre("unknown-dialect"));
}

TEST_F(TableGen, AFaultyDefinitionCostsOnlyItsOp) {
  write("project/Acme.td", dialectNamed("acme", "go") + R"td(
def New : OpOfTomorrow<D, "new"> {
  let description = [{ } ; }];
}
def Old : Op<D, "old">;
)td");
  EXPECT_THAT(rules("acme.new\n"), ElementsAre("unknown-dialect"));
  EXPECT_THAT(
      rules("\"acme.old\"() ({}) : () -> ()"),
      testing::UnorderedElementsAre("unknown-dialect", "tablegen-structure"));
}

TEST_F(TableGen, FilesMayIncludeEachOtherAndHaveWindowsLineEnds) {
  write("project/acme/A.td",
        "\xEF\xBB\xBF" +
            replaceAll("#ifndef A\n#define A\n" + dialectNamed("acme", "go") +
                           "include \"acme/B.td\"\n#endif\n",
                       "\n", "\r\n"));
  write("project/acme/B.td",
        "#ifndef B\n#define B\ninclude \"acme/A.td\"\n#endif\n");
  EXPECT_THAT(rules("acme.go\nacme.og"), ElementsAre("unknown-op"));
}

TEST_F(TableGen, TheCacheFollowsChangesAndSurvivesDamage) {
  write("project/Acme.td", dialectNamed("acme", "go"));
  EXPECT_THAT(rules("acme.go"), IsEmpty());
  write("project/Acme.td", dialectNamed("acme", "no"));
  EXPECT_THAT(rules("acme.go"), ElementsAre("unknown-op"));
  size_t damaged = 0;
  for (const auto &entry :
       std::filesystem::recursive_directory_iterator(path("cache")))
    if (entry.is_regular_file() && entry.file_size() > 0) {
      std::filesystem::resize_file(entry, entry.file_size() / 2);
      ++damaged;
    }
  EXPECT_GT(damaged, 0U);
  EXPECT_THAT(rules("acme.no"), IsEmpty());
}

TEST_F(TableGen, ADescriptionMayNameAnOperandOfTheDefinition) {
  write("project/Acme.td", dialectNamed("acme", "go") + R"td(
def Permute : Op<D, "permute"> {
  let arguments = (ins AnyTensor:$input, AnyTensor:$order);
  let results = (outs AnyTensor);
  let assemblyFormat = "$input `by` $order attr-dict `:` functional-type(operands, results)";
}
)td");
  write(
      "project/.mlird.json",
      R"({"ops": {"acme.permute": {"like": "transpose", "permutation": "order"}}})");
  EXPECT_THAT(
      rules(function("  %order = arith.constant dense<[1, 1]> : tensor<2xi32>\n"
                     "  %y = acme.permute %x by %order : (tensor<2x3xf32>, "
                     "tensor<2xi32>) -> tensor<3x2xf32>\n")),
      ElementsAre("transpose-permutation"));
}

TEST_F(TableGen, TheSummaryCountsOpsWhoseSyntaxIsCpp) {
  Json summary =
      check(readFile(sourcePath("test/cases/tablegen/every-directive.mlir")))
          .at("summary");
  EXPECT_EQ(summary.at("uncheckedOps"), Json::object());
  // `func`, `slice`, `scale`, `probe` and `wire`.
  EXPECT_EQ(summary.at("partlyCheckedOps"), (Json{{"gadget", 5}}));
}

TEST_F(TableGen, IncrementalEqualsFresh) {
  tablegen::Project project{path("project")};
  tablegen::SourceTree tree(project, [] {});
  std::string bytes = tablegen::readProject(tree, {}, 1, [] {}).table;
  auto table = std::make_shared<ods::Table>(tablegen::decode(bytes));
  CheckOptions options{.findDialects = [&] { return table; }};
  RandomEdits edits(1);
  for (const char *sample : {"every-directive", "function-bodies"}) {
    std::string original = readFile(
        sourcePath("test/cases/tablegen/" + std::string(sample) + ".mlir"));
    for (int round = 0; round < 15; ++round) {
      // The dialect comes into a document that has not needed it.
      Document document(cleanModel, options);
      document.report();
      document.edit({0, static_cast<uint32_t>(cleanModel.size())}, original);
      std::string text = original;
      for (int step = 0; step < 4; ++step) {
        ASSERT_TRUE(document.report() == Document(text, options).report())
            << text;
        Edit edit = edits.next(text);
        text = applyEdits(text, edit);
        document.edit(edit.range, edit.text);
      }
    }
  }
}

TEST_F(TableGen, TheEditorSeesAChangedFile) {
  write("project/Acme.td", dialectNamed("acme", "go"));
  LspClient client;
  open(client, "acme.go\n");
  auto awaitDiagnostics = [&](size_t count) {
    return client.await([&](const Json &message) {
      return message.value("method", "") == "textDocument/publishDiagnostics" &&
             message.at("params").at("diagnostics").size() == count;
    });
  };
  awaitDiagnostics(0);
  client.forgetUnread();
  write("project/Acme.td", dialectNamed("acme", "no"));
  EXPECT_THAT(awaitDiagnostics(1).dump(), HasSubstr("acme.no"));
}

/// A document with its dialects loaded.
class TableGenEditor : public TableGen {
protected:
  TableGenEditor() {
    open(client, "func.func @f(%a: i32, %x: f32, %box: !gadget.box<f32>) {\n"
                 "  %sum = gadget.add %a, %a : i32\n"
                 "  %less = gadget.less %a, %a : i32\n"
                 "  %wide = gadget.widen %a : i32\n"
                 "  %seen = gadget.probe <%a> : i32\n"
                 "  %guess = gadget.probe %a : i32 -> i8\n"
                 "  %0 = gadget.shift %a {} : (i32) -> i32\n"
                 "  %1 = gadget.round up %x whole\n"
                 "  return\n"
                 "}\n");
    client.await([](const Json &message) {
      return StringRef(message.dump()).contains("missing-attribute");
    });
  }

  LspClient client;
};

TEST_F(TableGenEditor, HoverGivesTheDocumentationAsText) {
  EXPECT_THAT(hover(client, "gadget.add"),
              AllOf(HasSubstr("Adds two integers"),
                    HasSubstr("`lhs`: signless integer"),
                    HasSubstr("\\!\\[a picture\\]"),
                    HasSubstr("```mlir\n%sum = gadget.add %a, %b : i32\n```")));
  EXPECT_THAT(hover(client, "gadget.box"),
              HasSubstr("a box that holds one value"));
}

TEST_F(TableGenEditor, HoverPresentsNoGuessAsKnown) {
  EXPECT_THAT(hover(client, "%less"),
              AllOf(HasSubstr("%less : i1"), Not(HasSubstr("guess"))));
  for (const char *name : {"%wide", "%seen"})
    EXPECT_THAT(hover(client, name),
                AllOf(HasSubstr("not known"), Not(HasSubstr(" : "))));
  EXPECT_THAT(hover(client, "%guess"),
              AllOf(HasSubstr("i8"), HasSubstr("is a guess")));
}

TEST_F(TableGenEditor, CompletesOpsAttributesKeywordsAndTypes) {
  EXPECT_THAT(completions(client, "gadget.|less"), Contains("unbox"));
  EXPECT_THAT(completions(client, "%a {|}"),
              ElementsAre("amount", "lanes", "signed"));
  EXPECT_THAT(completions(client, "round |up"), Contains("nearest"));
  EXPECT_THAT(completions(client, "%x |whole"), Contains("to"));
  EXPECT_THAT(completions(client, "!gadget.|box"), Contains("queue"));
}

TEST_F(TableGenEditor, DefinitionLeadsIntoTheFile) {
  std::string source = read("project/include/Gadget.td");
  for (auto [name, record] : {std::pair("gadget.less", "def Gadget_LessOp"),
                              std::pair("gadget.box", "def Gadget_Box")}) {
    Json link = client.askAt("textDocument/definition", name).at(0);
    EXPECT_EQ(link.at("uri"), "file://" + path("project/include/Gadget.td"));
    EXPECT_EQ(link.at("range").at("start").at("line"),
              StringRef(source).split(record).first.count('\n'));
  }
}

} // namespace
} // namespace mlird::test
