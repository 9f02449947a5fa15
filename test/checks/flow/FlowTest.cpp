#include "checks/Document.h"
#include "checks/engine/Analysis.h"
#include "checks/flow/ResultInference.h"
#include "checks/ops/OpContext.h"
#include "checks/ops/ShapedTypes.h"

#include "mlir/IR/Operation.h"

#include <gmock/gmock.h>

namespace mlird {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A function around `body`, in which `%out` is the value of interest.
class Function {
public:
  explicit Function(StringRef body, StringRef arguments = "")
      : document(("func.func @f(" + arguments + ") {\n" + body + "\nreturn\n}")
                     .str()) {}

  void replace(StringRef from, StringRef to) {
    auto begin = static_cast<uint32_t>(document.outline().text().find(from));
    document.edit({begin, begin + static_cast<uint32_t>(from.size())}, to);
  }

  std::string elements() {
    return spellKnown(find("return").elementsOf(value()));
  }
  std::string shape() {
    return spellKnown(constantsOf(find("return").shapeOf(value())));
  }
  std::string inferredType() {
    auto types = inferResultTypes(out());
    return types.empty() ? "unknown" : spell(types.front());
  }

  /// The rules of all diagnostics but hints.
  std::vector<std::string> faults() {
    std::vector<std::string> rules;
    for (const Diagnostic &diagnostic : document.report().diagnostics)
      if (diagnostic.severity != Severity::Hint)
        rules.push_back(diagnostic.rule);
    return rules;
  }
  std::vector<std::string> notes() {
    std::vector<std::string> messages;
    for (const Diagnostic &diagnostic : document.report().diagnostics)
      for (const Note &note : diagnostic.related)
        messages.push_back(note.message);
    return messages;
  }

private:
  static std::string spellKnown(const std::optional<Numbers> &numbers) {
    return numbers ? spellList(*numbers) : "unknown";
  }
  mlir::Value value() { return out().op()->getResult(0); }
  OpContext out() { return find("%out ="); }
  OpContext find(StringRef start) {
    document.analysis();
    Piece *found = nullptr;
    walk(*document.outline().parts().front(), [&](Statement &statement) {
      if (statement.head->code().starts_with(start))
        found = statement.piece;
    });
    return OpContext(*found);
  }

  Document document;
};

std::string evaluate(StringRef op, StringRef left, StringRef right,
                     StringRef type = "i8") {
  return Function(("%a = arith.constant " + left + " : " + type +
                   "\n%b = arith.constant " + right + " : " + type +
                   "\n%out = " + op + " %a, %b : " + type)
                      .str())
      .elements();
}

TEST(Flow, EachDivisionRoundsItsOwnWay) {
  EXPECT_EQ(evaluate("arith.divsi", "-7", "2"), "[-3]");
  EXPECT_EQ(evaluate("arith.floordivsi", "-7", "2"), "[-4]");
  EXPECT_EQ(evaluate("arith.ceildivsi", "7", "2"), "[4]");
  EXPECT_EQ(evaluate("arith.remsi", "-7", "2"), "[-1]");
}

TEST(Flow, OverflowAndDivisionByZeroAreUnknown) {
  EXPECT_EQ(evaluate("arith.addi", "100", "27"), "[127]");
  EXPECT_EQ(evaluate("arith.addi", "100", "28"), "unknown");
  EXPECT_EQ(evaluate("arith.divsi", "1", "0"), "unknown");
  EXPECT_EQ(evaluate("arith.divsi", "-9223372036854775808", "-1", "i64"),
            "unknown");
  EXPECT_EQ(evaluate("arith.muli", "4294967296", "4294967296", "index"),
            "unknown");
}

TEST(Flow, UnsignedOpsDoNotTakeNegativeNumbersAtFaceValue) {
  EXPECT_EQ(evaluate("arith.maxui", "-1", "2"), "unknown");
  EXPECT_EQ(evaluate("arith.cmpi ult,", "-1", "2"), "unknown");
  EXPECT_EQ(evaluate("arith.cmpi slt,", "-1", "2"), "[1]");
  EXPECT_EQ(Function("%t = arith.constant true\n"
                     "%out = arith.extsi %t : i1 to i32")
                .elements(),
            "unknown");
}

TEST(Flow, SelectsByAComparison) {
  EXPECT_EQ(Function(R"(
%a = index.constant 3
%b = index.constant 5
%less = index.cmp slt(%a, %b)
%out = arith.select %less, %a, %b : index)")
                .elements(),
            "[3]");
  EXPECT_EQ(Function(R"(
%a = stablehlo.constant dense<[1, 9]> : tensor<2xi32>
%b = stablehlo.constant dense<4> : tensor<2xi32>
%more = stablehlo.compare GT, %a, %b : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
%out = stablehlo.select %more, %a, %b : tensor<2xi1>, tensor<2xi32>)")
                .elements(),
            "[4, 9]");
}

TEST(Flow, AppliesAffineMaps) {
  auto apply = [](StringRef op, StringRef results) {
    return Function(("%n = arith.constant -7 : index\n%out = affine." + op +
                     " affine_map<()[n] -> (" + results + ")>()[%n]")
                        .str())
        .elements();
  };
  EXPECT_EQ(apply("apply", "n floordiv 2"), "[-4]");
  EXPECT_EQ(apply("apply", "n ceildiv 2"), "[-3]");
  EXPECT_EQ(apply("apply", "n mod 4"), "[1]");
  EXPECT_EQ(apply("min", "n * 2 + 1, 3"), "[-13]");
}

TEST(Flow, KeepsTheKnownPartOfAShape) {
  Function function(R"(
%shape = shape.shape_of %x : tensor<?x6xf32> -> tensor<?xindex>
%two = shape.const_shape [2, 1, 1] : tensor<3xindex>
%out = shape.broadcast %two, %shape : tensor<3xindex>, tensor<?xindex> -> tensor<?xindex>)",
                    "%x: tensor<?x6xf32>");
  EXPECT_EQ(function.elements(), "[2, ?, 6]");
  EXPECT_EQ(function.shape(), "[3]");
}

TEST(Flow, MovesElementsThroughLayoutOps) {
  auto after = [](StringRef op) {
    return Function(("%m = stablehlo.constant dense<[[1, 2, 3], [4, 5, 6]]> : "
                     "tensor<2x3xi32>\n"
                     "%n = stablehlo.constant dense<9> : tensor<i32>\n"
                     "%out = stablehlo." +
                     op)
                        .str())
        .elements();
  };
  EXPECT_EQ(
      after(
          "transpose %m, dims = [1, 0] : (tensor<2x3xi32>) -> tensor<3x2xi32>"),
      "[1, 4, 2, 5, 3, 6]");
  EXPECT_EQ(after("reverse %m, dims = [1] : tensor<2x3xi32>"),
            "[3, 2, 1, 6, 5, 4]");
  EXPECT_EQ(
      after("slice %m [1:2, 0:3:2] : (tensor<2x3xi32>) -> tensor<1x2xi32>"),
      "[4, 6]");
  EXPECT_EQ(
      after("dynamic_slice %m, %n, %n, sizes = [1, 2] : (tensor<2x3xi32>, "
            "tensor<i32>, tensor<i32>) -> tensor<1x2xi32>"),
      "[5, 6]");
  EXPECT_EQ(after("pad %m, %n, low = [-1, 1], high = [0, 0], interior = [0, 1] "
                  ": (tensor<2x3xi32>, tensor<i32>) -> tensor<1x6xi32>"),
            "[9, 4, 9, 5, 9, 6]");
  EXPECT_EQ(after("concatenate %m, %m, dim = 1 : (tensor<2x3xi32>, "
                  "tensor<2x3xi32>) -> tensor<2x6xi32>"),
            "[1, 2, 3, 1, 2, 3, 4, 5, 6, 4, 5, 6]");
  EXPECT_EQ(after("iota dim = 0 : tensor<2x2xi32>"), "[0, 0, 1, 1]");
}

TEST(Flow, StopsAtLoopCarriedValues) {
  Function function(R"(
%zero = arith.constant 0 : index
%one = arith.constant 1 : index
%last = scf.for %i = %zero to %n step %one iter_args(%sum = %zero) -> index {
%out = arith.addi %sum, %one : index
scf.yield %out : index
})",
                    "%n: index");
  EXPECT_EQ(function.elements(), "unknown");
}

TEST(Flow, FollowsAnEditAndShowsItsTrail) {
  Function function(R"(
%have = arith.constant 5 : index
%used = arith.constant 2 : index
%left = arith.subi %have, %used : index
%out = tensor.empty(%left) : tensor<?xf32>)");
  EXPECT_EQ(function.shape(), "[3]");
  EXPECT_THAT(function.faults(), IsEmpty());

  function.replace("constant 2", "constant 9");
  EXPECT_EQ(function.shape(), "[?]");
  EXPECT_THAT(function.faults(), ElementsAre("undefined-at-run-time"));
  EXPECT_THAT(function.notes(),
              ElementsAre("%left is -4", "%have is 5", "%used is 9"));
}

TEST(Flow, WarnsOfNothingThatIsDefined) {
  Function function(R"(
%none = arith.constant 0 : index
%end = arith.constant 10 : index
%last = arith.constant 9 : index
%a = tensor.extract_slice %x[%end] [%none] [1] : tensor<10xf32> to tensor<?xf32>
%b = tensor.extract_slice %x[%last] [10] [-1] : tensor<10xf32> to tensor<10xf32>
%c = tensor.extract %x[%last] : tensor<10xf32>
%d = tensor.empty(%none) : tensor<?xf32>)",
                    "%x: tensor<10xf32>");
  EXPECT_THAT(function.faults(), IsEmpty());
}

TEST(Flow, OnlyPublicFunctionsHaveEntryPoints) {
  Function function("", "%x: tensor<3x0xf32>");
  EXPECT_THAT(function.faults(), ElementsAre("empty-argument"));
  function.replace("@f", "private @f");
  EXPECT_THAT(function.faults(), IsEmpty());
}

TEST(ResultTypes, IgnoreWhatIsWritten) {
  auto typeOf = [](StringRef op) {
    return Function(("%out = " + op + " -> i1").str(),
                    "%x: tensor<1x4x6xf32>, %y: tensor<1x1x6xf32>")
        .inferredType();
  };
  EXPECT_EQ(
      typeOf("tosa.greater %x, %y : (tensor<1x4x6xf32>, tensor<1x1x6xf32>)"),
      "tensor<1x4x6xi1>");
  EXPECT_EQ(typeOf("tosa.reduce_sum %x {axis = 2 : i32} : (tensor<1x4x6xf32>)"),
            "tensor<1x4x1xf32>");
  EXPECT_EQ(typeOf("stablehlo.concatenate %x, %y, dim = 1 : "
                   "(tensor<1x4x6xf32>, tensor<1x1x6xf32>)"),
            "tensor<1x5x6xf32>");
  EXPECT_EQ(typeOf("tosa.cast %x : (tensor<1x4x6xf32>)"), "unknown");
}

} // namespace
} // namespace mlird
