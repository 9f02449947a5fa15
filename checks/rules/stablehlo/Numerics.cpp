// Ops whose result elements or shapes follow a formula of their own.

#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/rules/stablehlo/Constraints.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"

using llvm::formatv;
using mlir::Type;
using mlir::quant::QuantizedType;

namespace mlird::stablehlo {
namespace {

constexpr Rule conversionRule{
    "stablehlo-conversion", Severity::Error,
    "The result of a StableHLO constant or conversion has the wrong type",
    R"(`real`, `imag` and `abs` of a complex number give its part's float type, and
`complex` the reverse. Quantizing and dequantizing keep the expressed type. A
constant has the type of its value. `bitcast_convert` keeps the number of bits:
to a narrower type it adds a last dimension, and to a wider one it consumes it.

```mlir
%bytes = stablehlo.bitcast_convert %x : (tensor<8xf32>) -> tensor<32xi8>
```

The result must be `tensor<8x4xi8>`, and the fix makes it so.
)"};

constexpr Rule compareRule{
    "stablehlo-compare-type", Severity::Warning,
    "The comparison type of a StableHLO compare does not suit its operands",
    R"(The specification ties the comparison type to the elements: `SIGNED` for
`i32`, `UNSIGNED` for `ui32` and `i1`, and `FLOAT` or `TOTALORDER` for floats.
StableHLO's verifier accepts any, so a mismatch shows only in a backend.

```mlir
%less = stablehlo.compare LT, %a, %b, FLOAT
    : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
```

The fix writes the type that suits the elements.
)"};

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

Type partOf(Type element) {
  auto complex = llvm::dyn_cast<mlir::ComplexType>(element);
  return complex ? complex.getElementType() : element;
}

Type expressedType(Type element) {
  auto quantized = llvm::dyn_cast<QuantizedType>(element);
  return quantized ? quantized.getExpressedType() : element;
}

bool givesPart(const Constraints &must) {
  return must.resultHasElement(0, partOf(must.operandElement(0)), "this op");
}

bool givesComplex(const Constraints &must) {
  Type part = must.operandElement(0);
  return isOpaque(part) ||
         must.resultHasElement(0, mlir::ComplexType::get(part),
                               "joining the parts");
}

bool checkQuantize(const Constraints &must) {
  Type from = expressedType(must.operandElement(0));
  Type to = expressedType(must.resultElement());
  return sameBaseline(from, to) ||
         must.fail(must.resultElementRange(),
                   formatv("the result stands for {0}, but {1} for {2}",
                           spell(to), must.site.operandName(0), spell(from)));
}

bool checkConstant(const Constraints &must) {
  auto value = must.op->getAttrOfType<mlir::ElementsAttr>("value");
  if (!value || value.getType() == must.op->getResult(0).getType())
    return true;
  Type element = must.resultElement();
  if (!must.hasShape(must.resultShape(), sizesOf(value.getType()),
                     [] { return "the value"; }))
    return false;
  // A quantized constant is written in its storage type.
  return llvm::isa<QuantizedType>(element) ||
         must.resultHasElement(0, value.getElementType(), "the value");
}

bool checkConstantLike(const Constraints &must) {
  auto value = must.op->getAttrOfType<mlir::TypedAttr>("value");
  return !value || llvm::isa<mlir::OpaqueAttr>(value) ||
         must.resultHasElement(0, value.getType(), "the value");
}

bool checkBitcast(const Constraints &must) {
  Type from = must.operandElement(0);
  Type to = must.resultElement();
  Number fromBits = bitsOf(from);
  Number toBits = bitsOf(to);
  if (!fromBits || !toBits)
    return true;
  if (llvm::isa<mlir::ComplexType>(from) != llvm::isa<mlir::ComplexType>(to))
    return must.fail(must.resultElementRange(),
                     "cannot bitcast between real and complex elements");
  NumberList operand = must.operandShape(0);
  Numbers sizes = operand.values();
  Number ratio =
      divideExactly(std::max(fromBits, toBits), std::min(fromBits, toBits));
  if (!ratio)
    return must.fail(must.resultElementRange(),
                     formatv("neither of {0} and {1} bits divides the other",
                             *fromBits, *toBits));
  if (!operand.known())
    return true;
  if (toBits < fromBits) {
    sizes.push_back(ratio);
  } else if (toBits > fromBits) {
    if (sizes.empty() || conflict(sizes.pop_back_val(), ratio))
      return must.fail(operand, std::nullopt,
                       formatv("one {0} takes {1} of {2}, so the last size of "
                               "{3} must be {1}",
                               spell(to), *ratio, spell(from),
                               describe(operand)));
  }
  return must.hasShape(must.resultShape(), sizes, [&] {
    return "reading " + describe(operand) + " as " + spell(to);
  });
}

bool checkCompareType(const Constraints &must) {
  StringRef written = enumCaseOf(must.op->getAttr("compare_type"));
  uint32_t kind = kindOfElement(must.operandElement(0));
  if (written.empty() || written == "NOTYPE" || (kind & Plain) == 0 ||
      (kind == Float && written == "TOTALORDER"))
    return true;
  StringRef wanted = "FLOAT";
  if ((kind & (Float | Complex)) == 0)
    wanted = kind == Signed ? "SIGNED" : "UNSIGNED";
  if (written == wanted)
    return true;
  ArrayRef<Token> tokens = must.site.text().arguments();
  const Token *word = llvm::find_if(
      tokens, [&](const Token &token) { return token.is(written); });
  bool isHere = word != tokens.end();
  Finding finding = must.site.report(
      compareRule, isHere ? word->range() : must.site.opNameRange(),
      formatv("{0} is compared as {1}, not as {2}",
              spell(must.operandElement(0)), wanted, written));
  if (isHere)
    finding.fix("use " + wanted, {{word->range(), wanted.str()}});
  return false;
}

bool checkFft(const Constraints &must) {
  StringRef type = enumCaseOf(must.op->getAttr("fft_type"));
  NumberList lengths = attributeList(must.site, "fft_length");
  NumberList operand = must.operandShape(0);
  Type element = must.operandElement(0);
  if (type.empty() || !lengths.known() || isOpaque(element))
    return true;
  if (lengths.empty() || lengths.size() > 3)
    return must.fail(
        lengths, std::nullopt,
        formatv("a transform has 1 to 3 dimensions, not {0}", lengths.size()));
  if (llvm::isa<mlir::ComplexType>(element) == (type == "RFFT"))
    return must.fail(must.site.operandRange(0),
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
         must.resultHasElement(
             0, type == "IRFFT" ? part : mlir::ComplexType::get(part), type);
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
    return must.fail(must.site.attributeRange("transpose_a"),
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
    return "a system with the matrices " + describe(matrices);
  });
}

bool checkBatchNorm(const Constraints &must) {
  NumberList operand = must.operandShape(0);
  NumberList axis = attributeList(must.site, "feature_index");
  if (!must.areAxesOf(axis, operand))
    return false;
  if (!operand.known() || !axis.known())
    return true;
  const OpSpec &spec = *findOp(must.op->getName().getStringRef());
  auto hasOnePerFeature = [&](const NumberList &shape) {
    return must.hasShape(shape, Numbers{operand[*axis[0]]}, [&] {
      return "one value for each feature of " + describe(operand);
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
    return must.fail(must.site.operandRange(0),
                     "a normal distribution needs floats, not " +
                         spell(element));
  NumberList sizes = NumberList::ofConstant(must.site, 2, "shape");
  return !sizes.known() || must.hasShape(must.resultShape(), sizes.values(),
                                         [&] { return sizes.label(); });
}

bool checkTopK(const Constraints &must) {
  NumberList operand = must.operandShape(0);
  NumberList count = attributeList(must.site, "k");
  if (!must.hasRankAtLeast(operand, 1))
    return false;
  Number row = operand.known() ? operand.values().back() : Number();
  if (row && count.known() && count[0] > row)
    return must.fail(count, 0,
                     formatv("k is {0}, but each row of {1} has only {2}",
                             *count[0], describe(operand), *row));
  return must.resultsFollow(
      [&] { return "the top k of " + describe(operand); });
}

constexpr const Rule *rules[] = {&conversionRule, &compareRule, &numericRule};
constexpr OpCheck checks[] = {
    {"stablehlo.constant", &conversionRule, checkConstant},
    {"stablehlo.compare", &compareRule, checkCompareType},
    {"stablehlo.abs", &conversionRule, givesPart},
    {"stablehlo.real", &conversionRule, givesPart},
    {"stablehlo.imag", &conversionRule, givesPart},
    {"stablehlo.complex", &conversionRule, givesComplex},
    {"stablehlo.bitcast_convert", &conversionRule, checkBitcast},
    {"stablehlo.uniform_quantize", &conversionRule, checkQuantize},
    {"stablehlo.uniform_dequantize", &conversionRule, checkQuantize},
    {"stablehlo.fft", &numericRule, checkFft},
    {"stablehlo.cholesky", &numericRule, checkCholesky},
    {"stablehlo.triangular_solve", &numericRule, checkTriangularSolve},
    {"stablehlo.batch_norm_grad", &numericRule, checkBatchNorm},
    {"stablehlo.batch_norm_inference", &numericRule, checkBatchNorm},
    {"stablehlo.batch_norm_training", &numericRule, checkBatchNorm},
    {"stablehlo.rng", &numericRule, checkRng},
    {"chlo.broadcast_complex", &conversionRule, givesComplex},
    {"chlo.constant", &conversionRule, checkConstant},
    {"chlo.constant_like", &conversionRule, checkConstantLike},
    {"chlo.top_k", &numericRule, checkTopK},
};

} // namespace
} // namespace mlird::stablehlo

namespace mlird {
extern const RuleFamily stablehloNumerics =
    stablehlo::familyOf<stablehlo::checks>(stablehlo::rules);
} // namespace mlird
