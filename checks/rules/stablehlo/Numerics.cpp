// Transforms, solvers and normalizations, whose shapes follow a formula of
// their own.

#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/stablehlo/OpChecks.h"

using llvm::formatv;
using mlir::Type;

namespace mlird::stablehlo {
namespace {

constexpr Rule numericRule{
    "stablehlo-numeric-shape", Severity::Error,
    "The shapes of a StableHLO transform, solver or normalization do not fit",
    R"(`fft` transforms 1 to 3 trailing dimensions, and a real transform keeps
`n / 2 + 1` of the last. `cholesky` and `triangular_solve` take batches of square
matrices. The batch normalizations take one scale, offset, mean and variance for
each feature. `rng` has the shape that it is given, and `chlo.top_k` keeps `k` of
the last dimension.

```mlir
%y = stablehlo.fft %x, type = RFFT, length = [16]
    : (tensor<16xf32>) -> tensor<16xcomplex<f32>>
```

The result has 9 elements. The fix changes the size that is wrong.
)"};

bool checkFft(const Constraints &must) {
  StringRef type = enumCaseOf(must.op->getAttr("fft_type"));
  NumberList lengths = attributeList(must.ctx, "fft_length");
  NumberList operand = must.operandShape(0);
  Type element = must.operandElement(0);
  if (type.empty() || !lengths.known() || isOpaque(element))
    return true;
  if (lengths.empty() || lengths.size() > 3)
    return must.fail(
        lengths, std::nullopt,
        formatv("a transform has 1 to 3 dimensions, not {0}", lengths.size()));
  if (llvm::isa<mlir::ComplexType>(element) == (type == "RFFT"))
    return must.fail(must.ctx.operandRange(0),
                     formatv("{0} takes {1} elements, not {2}", type,
                             type == "RFFT" ? "float" : "complex",
                             spell(element)));
  if (!must.hasRankAtLeast(operand, lengths.size()))
    return false;
  auto cause = [&] {
    return formatv("{0} of length {1}", type, spellList(lengths.values()))
        .str();
  };
  if (operand.known() && type.contains('R')) {
    Numbers sizes = operand.values();
    llvm::copy(lengths.values(), sizes.end() - lengths.size());
    if (type == "IRFFT" && sizes.back() != 0)
      sizes.back() = Checked(sizes.back()) / 2 + 1;
    if (!must.hasShape(operand, sizes,
                       [&] { return "the input of " + cause(); }))
      return false;
  }
  Type part = partOf(element);
  return must.resultsFollow(cause) &&
         resultHasElement(must, 0,
                          type == "IRFFT" ? part : mlir::ComplexType::get(part),
                          type);
}

bool isSquare(const Constraints &must, const NumberList &matrices) {
  return must.hasRankAtLeast(matrices, 2) &&
         must.haveSameSize(matrices, matrices.size() - 2, matrices,
                           matrices.size() - 1, "row and column");
}

bool checkCholesky(const Constraints &must) {
  return isSquare(must, must.operandShape(0));
}

bool checkTriangularSolve(const Constraints &must) {
  if (enumCaseOf(must.op->getAttr("transpose_a")) == "TRANSPOSE_INVALID")
    return must.fail(must.ctx.attributeRange("transpose_a"),
                     "transpose_a must be NO_TRANSPOSE, TRANSPOSE or ADJOINT");
  NumberList matrices = must.operandShape(0);
  NumberList sides = must.operandShape(1);
  auto isLeft = must.op->getAttrOfType<mlir::BoolAttr>("left_side");
  if (!isSquare(must, matrices))
    return false;
  if (!matrices.known() || !isLeft)
    return true;
  Numbers sizes = matrices.values();
  sizes[sizes.size() - (isLeft.getValue() ? 1 : 2)].reset();
  return must.hasShape(sides, sizes, [&] {
    return "a system with the matrices " + labelWithShape(matrices);
  });
}

bool checkBatchNorm(const Constraints &must) {
  NumberList operand = must.operandShape(0);
  NumberList axis = attributeList(must.ctx, "feature_index");
  if (!must.areAxesOf(axis, operand))
    return false;
  if (!operand.known() || !axis.known())
    return true;
  const OpSpec &spec = *findOp(must.op->getName().getStringRef());
  auto hasOnePerFeature = [&](const NumberList &shape) {
    return must.hasShape(shape, Numbers{operand[*axis[0]]}, [&] {
      return "one value for each feature of " + labelWithShape(operand);
    });
  };
  for (auto [index, slot] : llvm::enumerate(spec.operands))
    if (slot.has(Vector) && !hasOnePerFeature(must.operandShape(index)))
      return false;
  for (auto [index, slot] : llvm::enumerate(spec.results))
    if (slot.has(Vector) && !hasOnePerFeature(must.resultShape(index)))
      return false;
  return true;
}

bool checkRng(const Constraints &must) {
  Type element = must.operandElement(0);
  if (enumCaseOf(must.op->getAttr("rng_distribution")) == "NORMAL" &&
      (kindOfElement(element) & (Bool | Integer)) != 0)
    return must.fail(must.ctx.operandRange(0),
                     "a normal distribution needs floats, not " +
                         spell(element));
  NumberList sizes = NumberList::ofConstant(must.ctx, 2, "shape");
  return !sizes.known() || must.hasShape(must.resultShape(), sizes.values(),
                                         [&] { return sizes.label(); });
}

bool checkTopK(const Constraints &must) {
  NumberList operand = must.operandShape(0);
  NumberList count = attributeList(must.ctx, "k");
  if (!must.hasRankAtLeast(operand, 1))
    return false;
  Number row = operand.known() ? operand.values().back() : Number();
  if (row && count.known() && count[0] > row)
    return must.fail(count, 0,
                     formatv("k is {0}, but each row of {1} has only {2}",
                             *count[0], labelWithShape(operand), *row));
  return must.resultsFollow(
      [&] { return "the top k of " + labelWithShape(operand); },
      [&](FixRanking &ranking) {
        NumberList result = must.resultShape();
        if (Number taken = result.empty() ? Number() : result.values().back())
          ranking.propose("use k = " + spellNumber(taken)).set(count, 0, taken);
      });
}

constexpr const Rule *rules[] = {&numericRule};
constexpr OpCheck checks[] = {
    {"stablehlo.fft", &numericRule, checkFft},
    {"stablehlo.cholesky", &numericRule, checkCholesky},
    {"stablehlo.triangular_solve", &numericRule, checkTriangularSolve},
    {"stablehlo.batch_norm_grad", &numericRule, checkBatchNorm},
    {"stablehlo.batch_norm_inference", &numericRule, checkBatchNorm},
    {"stablehlo.batch_norm_training", &numericRule, checkBatchNorm},
    {"stablehlo.rng", &numericRule, checkRng},
    {"chlo.top_k", &numericRule, checkTopK},
};

} // namespace
} // namespace mlird::stablehlo

namespace mlird {
extern const RuleFamily stablehloNumerics =
    stablehlo::familyOf<stablehlo::checks>(stablehlo::rules);
} // namespace mlird
