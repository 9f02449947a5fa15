#include "checks/dialects/Readers.h"
#include "checks/dialects/stablehlo/Attributes.h"
#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/ops/OpContext.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"

#include <gmock/gmock.h>

namespace mlird::stablehlo {
namespace {

using testing::ElementsAre;

class StablehloReader : public testing::Test {
protected:
  StablehloReader() {
    mlir::DialectRegistry registry;
    registerStablehloReaders(registry);
    context.appendDialectRegistry(registry);
    context.allowUnregisteredDialects();
  }

  /// The attributes of an op that may use `%a`, a `tensor<f32>`.
  mlir::DictionaryAttr attributesOf(const std::string &op) {
    auto module = mlir::parseSourceString<mlir::ModuleOp>(
        "%a = \"test.source\"() : () -> tensor<f32>\n" + op, &context);
    return module ? module->getBody()->back().getAttrDictionary() : nullptr;
  }

  void expectAttributes(const std::string &op, StringRef generic) {
    mlir::DictionaryAttr read = attributesOf(op);
    ASSERT_TRUE(read) << op;
    EXPECT_EQ(read, mlir::parseAttribute(generic, &context)) << op;
  }

  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
};

TEST_F(StablehloReader, CustomFormsGiveTheAttributesOfTheGenericForm) {
  const std::string unary = " : (tensor<f32>) -> tensor<f32>";
  const std::string binary = " : (tensor<f32>, tensor<f32>) -> tensor<f32>";
  expectAttributes("stablehlo.slice %a [1:5:2, 0:3]" + unary,
                   "{start_indices = array<i64: 1, 0>, limit_indices = "
                   "array<i64: 5, 3>, strides = array<i64: 2, 1>}");
  expectAttributes("stablehlo.reduce_precision %a, format = e5m10" + unary,
                   "{exponent_bits = 5 : i32, mantissa_bits = 10 : i32}");
  expectAttributes(
      "stablehlo.compare LE, %a, %a, TOTALORDER" + binary,
      "{comparison_direction = #stablehlo<comparison_direction "
      "LE>, compare_type = #stablehlo<comparison_type TOTALORDER>}");
  expectAttributes(
      "stablehlo.dot_general %a, %a, contracting_dims = [2] x [0]" + binary,
      "{dot_dimension_numbers = #stablehlo.dot<rhs_contracting_dimensions = "
      "[0], lhs_contracting_dimensions = [2],>}");
  expectAttributes(
      "stablehlo.convolution(%a, %a) dim_numbers = [b, f, 1, 0]x[o, i, 0, 1]->"
      "[0, 1, f, b], window = {pad = [[1, 2], [3, 4]]}" +
          binary,
      "{padding = dense<[[1, 2], [3, 4]]> : tensor<2x2xi64>, dimension_numbers "
      "= #stablehlo.conv<raw input_batch_dimension = 0, "
      "input_feature_dimension "
      "= 1, input_spatial_dimensions = [3, 2], kernel_input_feature_dimension "
      "= "
      "1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2, "
      "3], output_batch_dimension = 3, output_feature_dimension = 2, "
      "output_spatial_dimensions = [0, 1]>}");
}

// Messages and fixes print types, and hover prints attributes.
TEST_F(StablehloReader, PrintsWhatItReads) {
  for (StringRef text :
       {"tensor<?x3xf32, #stablehlo.bounds<8, ?>>", "!stablehlo.token",
        "!stablehlo.future<tensor<2xf32>>",
        "tensor<f32, #chlo<comparison_direction GT>>",
        "tensor<f32, #stablehlo.gather<index_vector_dim = 1, offset_dims = [1, "
        "2]>>"}) {
    mlir::Type type = mlir::parseType(text, &context);
    ASSERT_TRUE(type) << text.str();
    EXPECT_EQ(spell(type), text.str());
  }
}

TEST_F(StablehloReader, ReadsOlderSpellings) {
  EXPECT_THAT(boundsOf(mlir::parseType(
                  "tensor<?x?xf32, #mhlo.type_extensions<bounds = [-1, 4]>>",
                  &context)),
              ElementsAre(std::nullopt, 4));
  EXPECT_THAT(
      integersOf(mlir::parseAttribute("dense<7> : tensor<2xi64>", &context)),
      testing::Optional(ElementsAre(7, 7)));
}

TEST_F(StablehloReader, DoesNotExpandAHugeSplat) {
  EXPECT_FALSE(integersOf(
      mlir::parseAttribute("dense<7> : tensor<99999999999xi64>", &context)));
}

TEST(StablehloOpSpecs, RunsShareTheValuesEqually) {
  ArrayRef<Slot> slots = findOp("stablehlo.scatter")->operands;
  std::vector<StringRef> names;
  for (unsigned index : llvm::seq(5U))
    names.push_back(slotAt(slots, 5, index).name);
  EXPECT_THAT(names, ElementsAre("inputs", "inputs", "scatter_indices",
                                 "updates", "updates"));
}

} // namespace
} // namespace mlird::stablehlo
