#include "test/server/features/FeatureTest.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlird::test;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

namespace {

constexpr const char *model = R"(!image = tensor<1x7x9x3xf32>
func.func @main(%x: !image, %any: tensor<?x4x6xi1>) -> tensor<?x63xf32> {
  // faults
  %planes = tosa.transpose %x {perms = array<i32: 0, 3, 1, 2>} : (!image) -> tensor<1x3x7x9xf32>
  %shape = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %rows = tosa.reshape %planes, %shape : (tensor<1x3x7x9xf32>, !tosa.shape<2>) -> tensor<?x63xf32>
  %scale = tosa.const_shape {values = dense<[4, 2, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %large = tosa.resize %x, %scale, %offset, %border {mode = BILINEAR} : (!image, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x14x17x3xf32>
  %flat = tensor.collapse_shape %any [[0], [1, 2]] : tensor<?x4x6xi1> into tensor<?x24xi1>
  %split = stablehlo.reshape %planes : (tensor<1x3x7x9xf32>) -> tensor<21x3x3xf32>
  %half = arith.constant dense<[0.5, 1.5]> : tensor<2xf16>
  %two = arith.constant 2 : index
  %four = arith.addi %two, %two : index
  %mask = acme.mask %x : (!image) -> tensor<5x3xi1>
  %odd = "acme.note"() {text = "``` [a](b) <b>"} : () -> !acme.t<"```">
  cf.br ^exit
^exit:
  return %rows : tensor<?x63xf32>
}
)";

class Hover : public FeatureTest {
protected:
  void SetUp() override { openValid(model); }

  /// With each run of blanks as one, since tables are padded.
  std::string hover(const std::string &needle) {
    Json found = client->askAt("textDocument/hover", needle);
    std::string text = found.is_null() ? "" : found["contents"]["value"];
    text.erase(std::unique(text.begin(), text.end(),
                           [](char a, char b) { return a == ' ' && b == ' '; }),
               text.end());
    return text;
  }

  /// Each as the text before it and its label.
  Strings hints(const Json &range) {
    Strings found;
    for (const Json &hint :
         client->ask("textDocument/inlayHint", {{"range", range}})) {
      Json start = hint.at("position");
      start["character"] = start["character"].get<int>() - 6;
      found.push_back(
          client->textOf({{"start", start}, {"end", hint.at("position")}}) +
          " " + hint.at("label").get<std::string>());
    }
    return found;
  }
};
MLIRD_FEATURE_SUITE(Hover);

TEST_P(Hover, ValueHasTypeCountAndBytes) {
  EXPECT_THAT(hover("reshape %|planes"),
              AllOf(HasSubstr("%planes : tensor<1x3x7x9xf32>"),
                    HasSubstr("189 elements, 756 bytes"),
                    HasSubstr("Result of `tosa.transpose`")));
  EXPECT_THAT(hover("%|any ["), AllOf(HasSubstr("Argument 1 of `@main`"),
                                      Not(HasSubstr("elements"))));
  EXPECT_THAT(hover("%|mask"), AllOf(HasSubstr("%mask : tensor<5x3xi1>"),
                                     HasSubstr("15 elements, 2 bytes when")));
  Json range = client->askAt("textDocument/hover", "return %ro|ws")["range"];
  EXPECT_EQ(client->textOf(range), "%rows");
}

TEST_P(Hover, AValueAndItsTypeHaveOneSize) {
  for (auto [element, size] : {std::pair{"tf32", "4 elements, 16 bytes"},
                               {"bf16", "4 elements, 8 bytes"},
                               {"f80", "4 elements, 40 bytes"},
                               {"f6E2M3FN", "4 elements, 3 bytes when packed"},
                               {"ui4", "4 elements, 2 bytes when packed"}}) {
    openValid(
        std::string("func.func @f() {\n  %t = tensor.empty() : tensor<4x") +
        element + ">\n  // faults\n  return\n}\n");
    EXPECT_THAT(hover("%|t ="), HasSubstr(size));
    EXPECT_THAT(hover("ten|sor<"), HasSubstr(size));
  }
}

TEST_P(Hover, ConstantsWrittenAndComputed) {
  EXPECT_THAT(hover("%planes, %|shape"), HasSubstr("[3, -1]"));
  EXPECT_THAT(hover("%|half"), HasSubstr("[5.000000e-01, 1.500000e+00]"));
  EXPECT_THAT(hover("%|four"), HasSubstr("Value: `4`"));
}

TEST_P(Hover, KnownShapeBehindAQuestionMark) {
  EXPECT_THAT(hover("return %|rows"), AllOf(HasSubstr("Known shape: `3x63`"),
                                            HasSubstr("189 elements")));
  EXPECT_THAT(hover("<2>) -> tensor<|?"), HasSubstr("Known shape: `3x63`"));
}

TEST_P(Hover, ReshapeTellsWhichAxesMergeAndSplit) {
  EXPECT_THAT(hover("tosa.|reshape"),
              AllOf(HasSubstr("| 0 | 1 | dropped | | |"),
                    HasSubstr("| 1 | 3 | kept | 0 | 3 |"),
                    HasSubstr("| 2, 3 | 7x9 | merged | 1 | 63 |")));
  EXPECT_THAT(hover("stablehlo.|reshape"),
              AllOf(HasSubstr("| 1, 2 | 3x7 | merged | 0 | 21 |"),
                    HasSubstr("| 3 | 9 | split | 1, 2 | 3x3 |")));
  EXPECT_THAT(hover("collapse|_shape"),
              HasSubstr("| 1, 2 | 4x6 | merged | 1 | 24 |"));
  client->replace("21x3x3", "21x3x4");
  EXPECT_THAT(hover("stablehlo.|reshape"),
              HasSubstr("has 189 elements, but the result has 252"));
}

TEST_P(Hover, SizesAreExpressionsWithTheFilesOwnNames) {
  openValid(R"(func.func @main(%x: tensor<?x?x48xf32>) {
  // faults
  %rows = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x?x48xf32>) -> tensor<i32>
  %length = stablehlo.get_dimension_size %x, dim = 1 : (tensor<?x?x48xf32>) -> tensor<i32>
  call @heads(%rows, %length, %x) : (tensor<i32>, tensor<i32>, tensor<?x?x48xf32>) -> ()
  return
}
func.func private @heads(%b: tensor<i32> {jax.global_constant = "b"}, %s: tensor<i32> {jax.global_constant = "s"}, %v: tensor<?x?x48xf32>) {
  %b1 = stablehlo.reshape %b : (tensor<i32>) -> tensor<1xi32>
  %s1 = stablehlo.reshape %s : (tensor<i32>) -> tensor<1xi32>
  %tail = stablehlo.constant dense<[4, 12]> : tensor<2xi32>
  %dims = stablehlo.concatenate %b1, %s1, %tail, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<2xi32>) -> tensor<4xi32>
  %split = stablehlo.dynamic_reshape %v, %dims : (tensor<?x?x48xf32>, tensor<4xi32>) -> tensor<?x?x4x12xf32>
  return
})");
  EXPECT_THAT(hover("@main(%|x"), HasSubstr("`b×s×48`"));
  EXPECT_THAT(hover("%|split"),
              AllOf(HasSubstr("`b×s×4×12`"),
                    HasSubstr("| 0 | b | kept | 0 | b |"),
                    HasSubstr("| 1 | s | kept | 1 | s |"),
                    HasSubstr("| 2 | 48 | split | 2, 3 | 4x12 |")));
  EXPECT_THAT(
      hints(client->wholeRange()),
      testing::IsSupersetOf({" %dims = [b, s, 4, 12]", "2xf32> = b×s×4×12"}));
}

TEST_P(Hover, OpsOfFrameworksHaveTablesToo) {
  openValid(R"(func.func @f(%x: !torch.vtensor<[2,3,4],f32>, %n: !torch.none) {
  // faults
  %one = torch.constant.int 1
  %last = torch.constant.int -1
  %flat = torch.aten.flatten.using_ints %x, %one, %last : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,?],f32>
  %t = torch.aten.transpose.int %x, %one, %last : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,4,3],f32>
  %half = torch.constant.float 1.5
  %by = torch.prim.ListConstruct %half : (!torch.float) -> !torch.list<float>
  %up = torch.aten.upsample_nearest1d.vec %x, %n, %by : !torch.vtensor<[2,3,4],f32>, !torch.none, !torch.list<float> -> !torch.vtensor<[2,3,6],f32>
  return
})");
  EXPECT_THAT(hover("%|flat ="),
              AllOf(HasSubstr("Known shape: `2x12`"),
                    HasSubstr("24 elements, 96 bytes"),
                    HasSubstr("| 1, 2 | 3x4 | merged | 1 | 12 |")));
  EXPECT_THAT(hover("aten.|transpose"), HasSubstr("| 1 | 3 | 2 |"));
  EXPECT_THAT(hover("aten.|upsample"),
              AllOf(HasSubstr("| 1 | 3 | kept | 3 |"),
                    HasSubstr("| 2 | 4 | times 1.5 | 6 |")));
}

TEST_P(Hover, TransposeMapsSourceAxesToResultAxes) {
  EXPECT_THAT(hover("tosa.|transpose"),
              HasSubstr("| 0 | 1 | 0 |\n| 1 | 7 | 2 |\n| 2 | 9 | 3 |\n"
                        "| 3 | 3 | 1 |"));
  client->replace("3, 1, 2>", "3, 1, 1>");
  EXPECT_THAT(hover("i32: 0, |3"),
              HasSubstr("| 1 | 7 | 2, 3 |\n| 2 | 9 | none |"));
}

TEST_P(Hover, ResizeGivesItsFormulaAndBounds) {
  EXPECT_THAT(hover("tosa.|resize"),
              AllOf(HasSubstr("height = ((7 - 1) * 4 - (-1) + 1) / 2 + 1 = 14"),
                    HasSubstr("width = ((9 - 1) * 2 - 0 + 0) / 1 + 1 = 17"),
                    HasSubstr("| y | 4/2 | -1 | -4 to 63 | 1 | -64 to 3 |")));
  client->replace("[1, 0]", "[0, 0]");
  EXPECT_THAT(hover("tosa.|resize"), HasSubstr("2 does not divide 25"));
}

TEST_P(Hover, EnumIsListedByItsNames) {
  client->replace("arith.addi %two", "arith.cmpi eq, %two");
  EXPECT_THAT(hover("arith.|cmpi"),
              HasSubstr("`predicate`: one of eq, ne, slt"));
}

TEST_P(Hover, OpHasItsManualAndGenericForm) {
  EXPECT_THAT(
      hover("arith.|addi %two"),
      AllOf(HasSubstr("`arith.addi`: integer addition"), HasSubstr("- `lhs`"),
            HasSubstr("- `overflowFlags` (optional)"),
            HasSubstr("%four = \"arith.addi\"(%two, %two) <{overflowFlags = "
                      "#arith.overflow<none>}> : (index, index) -> index")));
  EXPECT_THAT(hover("ret|urn"), HasSubstr("\"func.return\"(%rows)"));
  EXPECT_THAT(hover("cf.|br"), HasSubstr("\"cf.br\"()[^exit] : () -> ()"));
  EXPECT_THAT(
      hover("stablehlo.|reshape"),
      AllOf(HasSubstr("`stablehlo.reshape`: "), HasSubstr("`operand`")));
  EXPECT_THAT(hover("acme.|mask"), HasSubstr("Not checked"));
  client->replace("%two, %two", "%two %two");
  EXPECT_THAT(hover("arith.|addi %two"), HasSubstr("integer addition"));
}

TEST_P(Hover, BlocksSymbolsAndAliases) {
  EXPECT_THAT(hover("br ^|exit"), HasSubstr("Predecessors: the entry block"));
  EXPECT_THAT(hover("@|main"), HasSubstr("func.func @main(%x: !image"));
  EXPECT_THAT(hover("%x: !|image"), AllOf(HasSubstr("= tensor<1x7x9x3xf32>"),
                                          HasSubstr("756 bytes")));
}

TEST_P(Hover, TheUsersTextCannotEndACodeBlock) {
  EXPECT_THAT(hover("%|odd"),
              HasSubstr("````mlir\n%odd : !acme.t<\"```\">\n````"));
  client->replace("@main", "@\"`[a](b)`\"");
  EXPECT_THAT(hover("%|x:"), HasSubstr("of `` @`[a](b)` ``"));
}

TEST_P(Hover, PlainTextForAClientWithoutMarkdown) {
  open(model, capabilitiesWith(R"({"hover": null})"));
  EXPECT_EQ(client->askAt("textDocument/hover", "%|rows")["contents"]["kind"],
            "plaintext");
  EXPECT_THAT(hover("%|rows"), AllOf(HasSubstr("2, 3 7x9 merged 1 63"),
                                     Not(HasSubstr("`")), Not(HasSubstr("|"))));
}

TEST_P(Hover, AliasesThatDoubleAreNotPrinted) {
  std::string text = "#a0 = [1]\n!t0 = i1\n";
  for (int step = 1; step <= 40; ++step)
    text +=
        llvm::formatv("#a{0} = [#a{1}, #a{1}]\n!t{0} = tuple<!t{1}, !t{1}>\n",
                      step, step - 1);
  open(text + "func.func @f(%x: !t40) attributes {a = #a40} {\n  // faults\n"
              "  return\n}");
  EXPECT_THAT(hover("func.|func"), HasSubstr("{a = ...}"));
  EXPECT_THAT(hover("%|x"), HasSubstr("%x : ..."));
}

TEST_P(Hover, ElidedWeightsAreNotShownAsZeros) {
  open("func.func @f() {\n  // faults\n  %w = arith.constant dense<\"0x" +
       std::string(16384, '7') + "\"> : tensor<8192xi8>\n  return\n}");
  EXPECT_THAT(hover("%|w ="), AllOf(HasSubstr("8192 bytes (8.0 KiB)"),
                                    Not(HasSubstr("Value"))));
  EXPECT_THAT(hover("arith.|constant"), HasSubstr("<{value = ...}>"));
}

TEST_P(Hover, InlayHints) {
  EXPECT_THAT(hints(client->wholeRange()),
              ElementsAre("9xf32> (d0, d3, d1, d2)", "%shape = [3, -1 → 63]",
                          "3xf32> = 3x63", "%scale = [4, 2, 2, 1]",
                          "offset = [-1, 0]", "border = [1, 0]",
                          "24xi1> = dim(%any, 0)×24"));
  EXPECT_THAT(hints(client->rangeOf("%x, %scale,")),
              ElementsAre("%scale = [4, 2, 2, 1]"));
}

TEST_P(Hover, InlayHintAfterAMinusOneInAnAttribute) {
  open(R"(func.func @f(%x: tensor<4x6xf32>) {
  // faults
  %r = tosa.reshape %x {new_shape = array<i64: -1, 8>} : (tensor<4x6xf32>) -> tensor<3x8xf32>
  return
})");
  EXPECT_THAT(hints(client->wholeRange()), ElementsAre("64: -1 = 3"));
}

TEST_P(Hover, InlayHintsFollowTheSettings) {
  open(model, LspClient::fullCapabilities(),
       {{"inlayHints", {{"constantOperands", false}, {"axisOrder", false}}}});
  EXPECT_THAT(hints(client->wholeRange()),
              ElementsAre("%shape -1 → 63", "3xf32> = 3x63",
                          "24xi1> = dim(%any, 0)×24"));
}

TEST_P(Hover, ArgumentsWithoutUsesAndPorts) {
  open(R"(llvm.func @lone(%a: i32) {
  llvm.return
}
acme.func private @declared(%b: tensor<2xf32>)
hw.module @M(in %d : i8) {
  // faults
  %o = hw.instance "u" @N(d: %d: i8) -> (o: i4)
})");
  EXPECT_THAT(hover("%|a:"), HasSubstr("Argument 0 of `@lone`"));
  EXPECT_THAT(hover("llvm.|return"), HasSubstr("`llvm.return`"));
  EXPECT_THAT(hover("%|b:"),
              testing::AllOf(HasSubstr("%b : tensor<2xf32>"),
                             HasSubstr("Argument of `@declared`")));
  EXPECT_THAT(hover("%|o ="), HasSubstr("%o : i4"));
}

} // namespace
