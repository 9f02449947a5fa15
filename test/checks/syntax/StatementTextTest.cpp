#include "checks/syntax/StatementText.h"
#include "checks/syntax/Outline.h"

#include "llvm/Support/MemoryBuffer.h"

#include <gmock/gmock.h>

using namespace mlird;
using testing::ElementsAre;
using testing::IsEmpty;

namespace {

using Strings = std::vector<std::string>;

/// The last statement at the top level of some text.
struct Scanned {
  explicit Scanned(StringRef source)
      : outline(llvm::MemoryBuffer::getMemBufferCopy(source)),
        text(*outline.parts().front()->last) {}

  std::string at(Range range) const { return text.slice(range).str(); }
  Strings at(ArrayRef<Range> ranges) const {
    Strings slices;
    for (Range range : ranges)
      slices.push_back(at(range));
    return slices;
  }
  Strings attributes() const {
    Strings found;
    for (const AttributeText &attribute : text.attributes())
      found.push_back(attribute.name.str() + "|" + at(attribute.value));
    return found;
  }
  Strings integersOf(StringRef name) const {
    return at(text.integers(text.attribute(name)->value));
  }
  Strings types() const { return at(text.types()); }
  Strings inputs() const { return at(text.signature()->inputs); }
  Strings results() const { return at(text.signature()->results); }

  Outline outline;
  StatementText text;
};

TEST(StatementText, FindsResultsAndTheOpName) {
  Scanned custom("%a, %b:2 = foo.bar %c");
  EXPECT_EQ(custom.text.opName(), "foo.bar");
  EXPECT_FALSE(custom.text.isGeneric());
  ASSERT_EQ(custom.text.resultNames().size(), 2U);
  EXPECT_EQ(custom.text.resultNames()[1].text, "%b");
  EXPECT_EQ(custom.text.arguments().size(), 1U);

  Scanned generic(R"("foo.bar"() : () -> ())");
  EXPECT_TRUE(generic.text.isGeneric());
  EXPECT_EQ(generic.at(generic.text.opNameRange()), "foo.bar");

  for (StringRef nameless : {"%a = ", "#a = dense<1> : tensor<i1>"}) {
    Scanned scanned(nameless);
    EXPECT_EQ(scanned.text.opName(), "");
    EXPECT_EQ(scanned.text.opNameRange(), (Range{0, 2}));
  }
}

TEST(StatementText, FindsTheSymbol) {
  for (StringRef source : {"func.func private @f()",
                           R"(memref.global "private" constant @f : i1)"})
    EXPECT_EQ(Scanned(source).text.leadingSymbol()->text, "@f");
  EXPECT_EQ(Scanned(R"("a.b"() <{sym_name = "f"}> : () -> ())")
                .text.leadingSymbol()
                ->text,
            "\"f\"");
  EXPECT_FALSE(Scanned("a.b %x, @f").text.leadingSymbol());
}

TEST(StatementText, FindsAttributesInDictionariesAndProperties) {
  Scanned scanned(R"("a.b"() <{axis = 0 : i32, inner = {x = 1}}> )"
                  R"({"q r" = @f, unit} : () -> tensor<2xf32, {y = 2}>)");
  EXPECT_THAT(scanned.attributes(),
              ElementsAre("axis|0 : i32", "inner|{x = 1}", "q r|@f", "unit|"));
  EXPECT_THAT(scanned.at(scanned.text.dictionaries()),
              ElementsAre("{axis = 0 : i32, inner = {x = 1}}",
                          R"({"q r" = @f, unit})"));
}

TEST(StatementText, FindsLooseAttributes) {
  Scanned scanned("%r = a.b %x, dim = -1, index = 2, pairs = [1] x [0], "
                  "to = @m::@f, kind = #a.k<v = 1>, order = [b, f]x[i]->[f] "
                  ": (f32) -> f32");
  EXPECT_THAT(scanned.attributes(),
              ElementsAre("dim|-1", "index|2", "pairs|[1] x [0]", "to|@m::@f",
                          "kind|#a.k<v = 1>", "order|[b, f]x[i]->[f]"));
  EXPECT_THAT(scanned.types(), ElementsAre("f32", "f32"));
  EXPECT_THAT(scanned.results(), ElementsAre("f32"));
}

TEST(StatementText, OperatorsCloseNoBracket) {
  Scanned scanned("a.b {s = affine_set<(d) : (d >= 0, d <= 9)>, "
                  "m = affine_map<(d) -> (d)>, o = #a<x >= 1>, n = 1} : i8");
  EXPECT_THAT(scanned.attributes(),
              ElementsAre("s|affine_set<(d) : (d >= 0, d <= 9)>",
                          "m|affine_map<(d) -> (d)>", "o|#a<x >= 1>", "n|1"));
  EXPECT_THAT(Scanned("a.b @g : memref<2xf32>= dense<0.0>").types(),
              ElementsAre("memref<2xf32>"));
}

TEST(StatementText, FindsIntegersButNotThoseOfTypes) {
  Scanned scanned("a.b {d = dense<[1, -1, 2]> : tensor<3xi32>, "
                  "a = array<i64: 4, 5>, l = [6 : i32, 0.5, 0x10], "
                  "s = dense<7> : !tosa.shape<2>}");
  EXPECT_THAT(scanned.integersOf("d"), ElementsAre("1", "-1", "2"));
  EXPECT_THAT(scanned.integersOf("a"), ElementsAre("4", "5"));
  EXPECT_THAT(scanned.integersOf("l"), ElementsAre("6", "0x10"));
  EXPECT_THAT(scanned.integersOf("s"), ElementsAre("7"));
}

TEST(StatementText, FindsListsAndTheirItems) {
  Scanned scanned("%r = a.b %x [[0, 1], [2]] shape [%n, 4] {l = [9]} "
                  ": vector<[4]xf32>");
  SmallVector<Range> lists = scanned.text.lists();
  ASSERT_THAT(scanned.at(lists), ElementsAre("[[0, 1], [2]]", "[%n, 4]"));
  EXPECT_THAT(scanned.at(scanned.text.items(lists[0])),
              ElementsAre("[0, 1]", "[2]"));
}

TEST(StatementText, FindsSignatures) {
  Scanned call("%r:2 = call @f(%a, %g) : (!t, (i1) -> i8) -> (f32, index)");
  EXPECT_THAT(call.inputs(), ElementsAre("!t", "(i1) -> i8"));
  EXPECT_THAT(call.results(), ElementsAre("f32", "index"));
  EXPECT_THAT(call.types(), ElementsAre("!t", "(i1) -> i8", "f32", "index"));

  Scanned header("func.func @f(%a: i1 {x = 1 : i8} loc(\"f\"), %b: i2)\n"
                 "    -> (i3 {y}) attributes {z} {\n  return %c : i4\n}");
  EXPECT_THAT(header.inputs(), ElementsAre("i1", "i2"));
  EXPECT_THAT(header.results(), ElementsAre("i3"));
  EXPECT_THAT(header.types(), ElementsAre("i1", "i2", "i3"));

  Scanned regions("%r = \"a.b\"(%x) ({\n^bb0(%y: i1):\n  a.c\n}) {k = 1} "
                  ": (i2) -> i3");
  EXPECT_THAT(regions.inputs(), ElementsAre("i2"));
  EXPECT_THAT(regions.attributes(), ElementsAre("k|1"));

  EXPECT_THAT(Scanned("%r = a.b %x : i1 -> i2").results(), ElementsAre("i2"));
  EXPECT_FALSE(Scanned("%r = a.b %x : i1 to i2").text.signature());
}

TEST(StatementText, SplitsShapedTypes) {
  auto split = [](const std::string &type) {
    Scanned scanned("a.b : " + type);
    Range range = scanned.text.types().front();
    Strings parts = scanned.at(scanned.text.dimensions(range));
    parts.push_back(scanned.at(scanned.text.elementType(range)));
    return parts;
  };
  EXPECT_THAT(split("vector<2x?x[4]xf32>"),
              ElementsAre("2", "?", "[4]", "f32"));
  EXPECT_THAT(split("tensor<0xf32, #enc>"), ElementsAre("0", "f32"));
  EXPECT_THAT(split("tensor<0x3 x 1xbf16>"),
              ElementsAre("0", "3", "1", "bf16"));
  EXPECT_THAT(split("tensor<2x!q.u<i8:f32, 1.0>>"),
              ElementsAre("2", "!q.u<i8:f32, 1.0>"));
  EXPECT_THAT(split("memref<*xcomplex<f32>, 1>"), ElementsAre("complex<f32>"));
  EXPECT_THAT(split("tensor<i1>"), ElementsAre("i1"));
  EXPECT_THAT(split("!alias"), ElementsAre("!alias"));
}

TEST(StatementText, FindsOnlyTheTrailingLocation) {
  Scanned located(R"(a.b : i1 loc(fused["x"(#l)]))");
  EXPECT_EQ(located.at(*located.text.location()), R"(fused["x"(#l)])");
  EXPECT_FALSE(Scanned("func.func @f(%a: i1 loc(#l))").text.location());
}

TEST(StatementText, ReadsOnAfterAnUnclosedBracket) {
  Scanned scanned("%r = a.b %x {p = array<i32: 1} : (tensor<2xf32) -> i1");
  EXPECT_THAT(scanned.integersOf("p"), ElementsAre("1"));
  EXPECT_THAT(scanned.types(), ElementsAre("tensor<2xf32", "i1"));
  EXPECT_THAT(Scanned("%r = a.b %x : (i1) ->").results(), IsEmpty());
}

TEST(StatementText, RangesOfEveryPrefixStayInside) {
  StringRef whole = R"(%r:2 = a.b @f(%x) [1, -2], d = [0] x [1] <{p = )"
                    R"(dense<1> : tensor<1xi8>}> : (vector<[2]x?xi1>, (i1) -> )"
                    R"(i2) -> (!t<"s">, i1) loc("f"))";
  for (size_t size = 1; size <= whole.size(); ++size) {
    Scanned scanned(whole.take_front(size));
    const StatementText &text = scanned.text;
    SmallVector<Range> ranges = text.lists();
    ranges.append(text.dictionaries());
    for (const AttributeText &attribute : text.attributes())
      ranges.append({attribute.range(), attribute.value});
    for (Range type : text.types()) {
      ranges.append({type, text.elementType(type)});
      ranges.append(text.dimensions(type));
    }
    SignatureText signature = text.signature().value_or(SignatureText());
    ranges.append(signature.inputs);
    ranges.append(signature.results);
    for (Range range : ranges)
      EXPECT_TRUE(range.begin <= range.end && range.end <= size) << size;
  }
}

TEST(StatementText, ReadsHugeConstants) {
  std::string source = "%c = a.b {v = dense<[0";
  for (int count = 1; count < 50000; ++count)
    source += ", 7";
  Scanned scanned(source + "]> : tensor<50000xi8>} : () -> i1");
  EXPECT_EQ(scanned.integersOf("v").size(), 50000U);
  EXPECT_THAT(scanned.results(), ElementsAre("i1"));
}

TEST(StatementText, FollowsTheFilesLineBreaks) {
  auto of = [](StringRef source) {
    return Scanned(source).text.lineBreakAndIndent();
  };
  EXPECT_EQ(of("%a = a.b\r\n// note\r\n\t%c = a.b"), "\r\n\t");
  EXPECT_EQ(of("\xEF\xBB\xBF  %a = a.b\r\n"), "\r\n  ");
  EXPECT_EQ(of("%a = a.b"), "\n");
}

TEST(StatementText, PassesTheNamesOfPorts) {
  Scanned instance(
      R"(%o = hw.instance "u" @N(d: %q: i8, "e": %r: i2) -> (o: i4, index: !t))");
  EXPECT_THAT(instance.inputs(), ElementsAre("i8", "i2"));
  EXPECT_THAT(instance.results(), ElementsAre("i4", "!t"));
  EXPECT_THAT(Scanned("hw.module @M(in %a : i1, out o : i8)").inputs(),
              ElementsAre("i1", "i8"));
}

} // namespace
