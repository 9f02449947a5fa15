#include "test/server/LspClient.h"
#include "test/server/lint/LintFixture.h"

#include "llvm/ADT/StringExtras.h"

#include <filesystem>

namespace mlird::test {
namespace {

namespace fs = std::filesystem;

/// `text` with the indentation of each line repeated `times`.
std::string scaled(StringRef text, size_t times) {
  SmallVector<std::string> lines;
  for (StringRef line : llvm::split(text, '\n')) {
    StringRef code = line.ltrim(' ');
    lines.push_back(std::string((line.size() - code.size()) * times, ' ') +
                    code.str());
  }
  return llvm::join(lines, "\n");
}

class Format : public LintTest {
protected:
  /// Also checks that a second run changes nothing.
  std::string formatted(StringRef text) const {
    RunResult result = mlird({"format", "-"}, text);
    EXPECT_EQ(result.exitCode, 0);
    EXPECT_EQ(result.err, "");
    EXPECT_EQ(mlird({"format", "-"}, result.out).out, result.out);
    return result.out;
  }

  void expectKept(const std::string &text) const {
    EXPECT_EQ(formatted(text), text);
  }

  const std::string flatModel = scaled(cleanModel, 0);
};

TEST_F(Format, RestoresWhatMlirPrints) {
  constexpr StringLiteral program = R"(
func.func @f(%a: f64, %i: index, %n: i32, %t: tensor<4xf32>, %s: tensor<f32>) {
  %0 = sparse_tensor.unary %a : f64 to f64
    present = { ^bb0(%x: f64): sparse_tensor.yield %x : f64 } absent = {}
  scf.index_switch %i case 1 { scf.yield } default { scf.yield }
  emitc.switch %n : i32 case 1 { emitc.yield } default { emitc.yield }
  %1 = linalg.reduce ins(%t : tensor<4xf32>) outs(%s : tensor<f32>) dimensions = [0]
    (%x: f32, %y: f32) {
      %z = scf.execute_region -> f32 { scf.yield %x : f32 }
      linalg.yield %z : f32
    }
  %2 = arith.constant dense_resource<blob> : tensor<1xi32>
  cf.switch %n : i32, [default: ^a, 2: ^b]
^a:
  return
^b:
  return
}
{-# dialect_resources: { builtin: { blob: "0x0400000001000000" } } #-})";
  for (StringRef form : {"--mlir-print-debuginfo", "--mlir-print-op-generic"}) {
    RunResult result = run({MLIRD_LLVM_TOOLS_DIR "/mlir-opt", form}, program);
    ASSERT_EQ(result.exitCode, 0) << result;
    std::string printed = replaceAll(result.out, " \n", "\n");
    for (size_t times : {0, 1, 2})
      EXPECT_EQ(formatted(scaled(result.out, times)), printed) << times;
  }
}

TEST_F(Format, IndentsUnknownDialectsAndComments) {
  const std::string text = R"(// Top.
acme.kernel @k(%a: i32) {
  // Before an op, with a { in it.
  %0 = acme.loop %a {name = "}"} {
    ro %a[0] : i32,
    wo %a[1] : i32
    // Before a brace.
  } else {
  }
  acme.class @c {
    acme.fields
  }
  %1 = stablehlo.reduce(%a init: %a) across dimensions = [0] : i32
   reducer(%x: i32, %y: i32) {
    stablehlo.return %x : i32
  }
  acme.bind [
    %a,
    %0
  ]
// Before a label.
^next:
  %2 = acme.add %0,
      %1 : i32
}

// -----
)";
  EXPECT_EQ(formatted(scaled(text, 0)), text);
  EXPECT_EQ(formatted(replaceAll(text, "\n", " \t\n")), text);
  EXPECT_EQ(formatted(replaceAll(text, "acme.fields", "\tacme.fields")), text);
}

TEST_F(Format, MovesWrappedLinesWithTheirOp) {
  const std::string op = R"(  %0 = acme.generic {maps = [#a,
                             #b]}
       ins(%x : f32) // A comment
                     // that goes on.
  %1 = arith.constant dense<[
      1.0, -2.0,
     -1.0,  2.0]> : tensor<4xf32>)";
  auto inFunction = [](const std::string &body) {
    return "func.func @f(%x: f32,\n             %y: f32) {\n" + body + "\n}\n";
  };
  EXPECT_EQ(formatted(inFunction("\t" + replaceAll(op, "\n", "\n\t"))),
            inFunction(op));
}

TEST_F(Format, LeavesRawTextAndDirectivesAlone) {
  expectKept("    // RUN: mlir-opt %s \\ \n"
             "acme.func @f() {\n"
             "// RUN: FileCheck %s\n"
             "  acme.op #acme.code<def f(): \n"
             "\treturn {1} // x \n"
             "        >\n"
             "}\n"
             "//--- main.c\n"
             "int main() { \n"
             "\tstate.run();\n"
             "}\n");
  EXPECT_EQ(formatted("//--- a.py\n x = 1\n//--- b.mlir\n" + flatModel),
            "//--- a.py\n x = 1\n//--- b.mlir\n" + cleanModel);
}

TEST_F(Format, LeavesTheOtherFilesOfASplitFileTestAlone) {
  const std::string others = "# RUN: split-file %s %t\n"
                             "  A preamble { \n"
                             "#--- a.py\n"
                             "if x: {\n"
                             "\tpass  \n"
                             "//--- expected\n"
                             "   1 2  \n \n";
  for (const char *header : {"#--- b.mlir\n", "//--- b.ttir\n", "//--- b\n"})
    EXPECT_EQ(formatted(others + header + flatModel),
              others + header + cleanModel);
  expectKept(others);
}

TEST_F(Format, LeavesTheMessagesAndLocationsOfADumpAlone) {
  const std::string banner = "// -----// IR Dump After CSE (cse) //----- //\n";
  const std::string messages = R"(
a.mlir:2:8: error: not legal 
    %y = acme.op {
         ^
)";
  const std::string timing = "\n===--===\n      Report \n  0.1 ( 5%)  CSE";
  EXPECT_EQ(
      formatted(banner + flatModel + messages + banner + flatModel + timing),
      banner + cleanModel + messages + banner + cleanModel + timing);
  expectKept(banner + R"(module {
  func.func @f(%x: i32 a.py:1:2
 at b.py:3:4) {
    return "ret"(a.py:5:6)
 at b.py:3:4
  } a.mlir:1:1
} a.mlir:0:0
#loc = a.py:1:2
 at b.py:3:4
)");
}

TEST_F(Format, KeepsTheWayAFileIsSaved) {
  for (const char *lineBreak : {"\r\n", "\r"}) {
    auto saved = [&](StringRef text) {
      return "\xEF\xBB\xBF" + replaceAll(text.rtrim().str(), "\n", lineBreak);
    };
    EXPECT_EQ(formatted(saved(" " + flatModel) + " "), saved(cleanModel));
  }
  expectKept("");
  expectKept("// caf\xE9\n\n\n");
}

TEST_F(Format, ALostBracketMovesNothingElse) {
  const std::string text = R"(module {
  func.func @f(%c: i1) {
    scf.if %c {
      acme.first(%c) : i1
      acme.second %c
    }
    return
  }
  func.func @g() {
    return
  }
}
)";
  expectKept(replaceAll(text, "    }\n", ""));
  expectKept(replaceAll(text, "%c {", "%c"));
  expectKept(replaceAll(text, "(%c) :", "(%c :"));
  expectKept(replaceAll(text, "first(", "first(\""));
}

TEST_F(Format, WrappedLinesAndCommentsStayWhicheverBraceIsLost) {
  const std::string text = R"(module {
  func.func @f(%i: index,
    %x: f32 {acme.a = 1},
    %y: f32) {
    %0 = "acme.window"(%x) ({
    ^bb0(%a: f32):
      acme.yield %a : f32
    }, {
    ^bb0(%b: f32):
      acme.yield %b : f32
    }) {
      options = {depth = 2},
      size = 3
    } : (f32) -> f32
    scf.index_switch %i
    case 0 {
      scf.yield
    }
    default {
      scf.yield
      // The end.
    }
    return
  }
  func.func private @g() attributes {acme.b}
}
)";
  expectKept(text);
  for (size_t at = text.find_first_of("{}"); at != std::string::npos;
       at = text.find_first_of("{}", at + 1)) {
    std::string broken = std::string(text).erase(at, 1);
    SmallVector<StringRef> before;
    SmallVector<StringRef> after;
    std::string result = formatted(broken);
    StringRef(broken).split(before, '\n');
    StringRef(result).split(after, '\n');
    size_t line = StringRef(text).take_front(at).count('\n');
    after[line] = before[line];
    EXPECT_EQ(llvm::join(after, "\n"), broken);
  }
}

TEST_F(Format, WritesChecksAndDiffsTheFilesOfAWalk) {
  write(".mlird.json", R"({"exclude": ["old"]})");
  for (StringRef name : {"a.mlir", "b.ttir", "old/c.mlir", "d.txt"})
    write(name, flatModel);
  write("done.mlir", cleanModel);
  write("code.mlirbc", "ML\xEFR \n x");
  fs::permissions(path("a.mlir"), fs::perms::owner_all);

  RunResult listed = mlird({"format", "--check", "."});
  EXPECT_EQ(listed.exitCode, 1);
  EXPECT_EQ(listed.out, "Would reformat a.mlir\nWould reformat b.ttir\n"
                        "Would reformat 2 of 4 files.\n");
  RunResult patch = mlird({"format", "--diff", "b.ttir"});
  EXPECT_EQ(patch.exitCode, 1);
  EXPECT_EQ(read("b.ttir"), flatModel);
  EXPECT_EQ(run({"patch", "-p1"}, patch.out).exitCode, 0);
  EXPECT_EQ(read("b.ttir"), cleanModel);

  EXPECT_EQ(mlird({"format", "."}).out, "Reformatted 1 of 4 files.\n");
  EXPECT_EQ(read("a.mlir"), cleanModel);
  EXPECT_EQ(fs::status(path("a.mlir")).permissions(), fs::perms::owner_all);
  EXPECT_EQ(read("old/c.mlir"), flatModel);
  EXPECT_EQ(mlird({"format", "--check", "."}).exitCode, 0);
  EXPECT_EQ(
      mlird({"format", "--force-exclude", "--stdin-filename=old/e.mlir", "-"},
            flatModel)
          .out,
      flatModel);
}

TEST_F(Format, AFailureCostsOnlyItsFile) {
  const std::string wide("\xFF\xFE \0a\0 \n", 8);
  write("a.mlir", wide);
  write("b.mlir", flatModel);
  write("c.mlir", flatModel);
  fs::permissions(path("b.mlir"), fs::perms::owner_read);
  RunResult result = mlird({"format", "."});
  EXPECT_EQ(result.exitCode, 2);
  EXPECT_THAT(result.err,
              AllOf(HasSubstr("'a.mlir' was not formatted: the file is UTF-16"),
                    HasSubstr("'b.mlir' was not formatted: Permission")));
  EXPECT_EQ(read("a.mlir"), wide);
  EXPECT_EQ(read("b.mlir"), flatModel);
  EXPECT_EQ(read("c.mlir"), cleanModel);
  EXPECT_EQ(mlird({"format", "-"}, wide).out, wide);
  EXPECT_THAT(mlird({"format"}), isRefusal("format needs a file"));
}

void applyTextEdits(LspClient &client, const Json &edits) {
  client.apply({{"changes", {{LspClient::defaultUri, edits}}}});
}

TEST_F(Format, TheEditorFormatsARegionARangeAndTheDocument) {
  LspClient client;
  EXPECT_EQ(client.serverCapabilities()
                .at("documentOnTypeFormattingProvider")
                .at("firstTriggerCharacter"),
            "}");
  client.open("a.func @f() {\na.one {k} \na.two \na.if %c {\na.three // }\n    "
              " }\na.four\n}");
  auto type = [&](const std::string &place) {
    return client.askAt("textDocument/onTypeFormatting", place, {{"ch", "}"}});
  };
  EXPECT_THAT(type("{k}|"), IsEmpty());
  EXPECT_THAT(type("// }|"), IsEmpty());
  applyTextEdits(client, type("  }|"));
  const std::string region = "  a.if %c {\n    a.three // }\n  }\n";
  EXPECT_EQ(client.text(),
            "a.func @f() {\na.one {k} \na.two \n" + region + "a.four\n}");

  applyTextEdits(client, client.ask("textDocument/rangeFormatting",
                                    {{"range", client.rangeOf("{k} \n")}}));
  EXPECT_EQ(client.text(),
            "a.func @f() {\n  a.one {k}\na.two \n" + region + "a.four\n}");

  std::string expected = formatted(client.text());
  applyTextEdits(client, client.ask("textDocument/formatting"));
  EXPECT_EQ(client.text(), expected);
}

TEST_F(Format, TheEditorLeavesAnExcludedFileAlone) {
  write(".mlird.json", R"({"exclude": ["old.mlir"]})");
  LspClient client;
  client.open(flatModel, "file://" + path("old.mlir"));
  EXPECT_EQ(client.ask("textDocument/formatting"), nullptr);
}

} // namespace
} // namespace mlird::test
