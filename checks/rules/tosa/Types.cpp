#include "checks/rules/tosa/Types.h"

#include "checks/fixes/Repair.h"
#include "checks/rules/RuleFamily.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {
namespace {

constexpr Rule typeRule = {
    "tosa-element-type", Severity::Error,
    "No TOSA target has this op for these element types",
    R"(MLIR's verifier lets these pass, and every profile and extension refuses them:

- floats in bitwise ops, shifts, `clz` and `table`;
- integers in float functions such as `rsqrt`, `exp` and `pow`;
- anything but `i1` in `reduce_all` and `reduce_any`;
- an `argmax` result narrower than `i32`;
- an `i8` `matmul` whose result is not `i32`, and one that mixes integers and floats;
- an `i8` convolution whose weights are not `i8` or `i4`;
- a `table` that is not `i8` to `i8` or `i16` to `i32`, and an `identity` that converts.

Other combinations that the specification does not list are common in exported
models, so `tosa-profile` reports them, and only under a target. The fix sets the
type that the op needs.)"};

constexpr Rule unsignedRule = {
    "tosa-rescale-unsigned", Severity::Error,
    "tosa.rescale cannot be unsigned for these types",
    R"(At most one of `input_unsigned` and `output_unsigned` may be true, and then
neither the input nor the result may be `i32` or `i48`. The fix clears a flag.)"};

struct Objection {
  std::string message;
  /// The culprit is the flag if there is one, else the operand, else the
  /// result.
  std::optional<unsigned> operand;
  /// The element type that would do, if there is just one.
  Type wanted;
  StringRef flag;
};

Type operandType(Operation *op, unsigned index) {
  return getElementTypeOrSelf(op->getOperand(index));
}

Type resultType(Operation *op) {
  return getElementTypeOrSelf(op->getResult(0));
}

Type integer(Operation *op, unsigned width) {
  return IntegerType::get(op->getContext(), width);
}

std::optional<Objection> needIntegers(Operation *op) {
  if (!isa<FloatType>(operandType(op, 0)))
    return std::nullopt;
  return Objection{formatv("{0} works on integers, not on {1}",
                           op->getName().getStringRef(),
                           spell(operandType(op, 0))),
                   0};
}

std::optional<Objection> needFloats(Operation *op) {
  if (!operandType(op, 0).isInteger())
    return std::nullopt;
  return Objection{formatv("{0} works on floats, not on {1}",
                           op->getName().getStringRef(),
                           spell(operandType(op, 0))),
                   0};
}

std::optional<Objection> needBooleans(Operation *op) {
  Type input = operandType(op, 0);
  if (!input.isIntOrFloat() || input.isInteger(1))
    return std::nullopt;
  return Objection{formatv("{0} works on i1, not on {1}",
                           op->getName().getStringRef(), spell(input)),
                   0};
}

Objection wrongResult(Operation *op, Type wanted) {
  return {formatv("{0} of {1} gives {2}, not {3}", op->getName().getStringRef(),
                  spell(operandType(op, 0)), spell(wanted),
                  spell(resultType(op))),
          std::nullopt, wanted};
}

bool isNarrowInteger(Type type) {
  return type.isInteger() && type.getIntOrFloatBitWidth() < 32;
}

std::optional<Objection> checkArgmax(Operation *op) {
  if (isNarrowInteger(resultType(op)))
    return wrongResult(op, integer(op, 32));
  return std::nullopt;
}

std::optional<Objection> checkIdentity(Operation *op) {
  Type input = operandType(op, 0);
  if (input != resultType(op) && input.isSignlessIntOrFloat() &&
      resultType(op).isSignlessIntOrFloat())
    return wrongResult(op, input);
  return std::nullopt;
}

std::optional<Objection> checkMatmul(Operation *op) {
  Type left = operandType(op, 0);
  Type right = operandType(op, 1);
  Type result = resultType(op);
  if (!left.isIntOrFloat() || !right.isIntOrFloat() || !result.isIntOrFloat())
    return std::nullopt;
  if (left.isInteger() != right.isInteger())
    return Objection{
        formatv("cannot multiply {0} by {1}", spell(left), spell(right)), 1};
  bool narrow = !result.isInteger() || isNarrowInteger(result);
  if (left.isInteger(8) && (narrow || result.isInteger(48)))
    return wrongResult(op, integer(op, 32));
  if (left.isInteger(16) && narrow)
    return wrongResult(op, integer(op, 48));
  if (!left.isInteger() && result.isInteger())
    return wrongResult(op, left.isF16() ? left
                                        : Float32Type::get(op->getContext()));
  return std::nullopt;
}

std::optional<Objection> checkConvolution(Operation *op) {
  Type weights = operandType(op, 1);
  if (!operandType(op, 0).isInteger(8) || !weights.isInteger() ||
      weights.isInteger(8) || weights.isInteger(4))
    return std::nullopt;
  return Objection{"an i8 input takes i8 or i4 weights, not " + spell(weights),
                   1};
}

std::optional<Objection> checkTable(Operation *op) {
  Type input = operandType(op, 0);
  Type table = operandType(op, 1);
  if (!input.isSignlessInteger(8) && !input.isSignlessInteger(16))
    return needIntegers(op);
  if (table.isSignlessIntOrFloat() && table != input)
    return Objection{formatv("an {0} input needs a table of {0}, not of {1}",
                             spell(input), spell(table)),
                     1, input};
  Type wanted = input.isInteger(8) ? input : integer(op, 32);
  if (resultType(op).isSignlessIntOrFloat() && resultType(op) != wanted)
    return wrongResult(op, wanted);
  return std::nullopt;
}

std::optional<Objection> checkRescale(Operation *op) {
  bool input = op->getAttrOfType<BoolAttr>("input_unsigned").getValue();
  bool output = op->getAttrOfType<BoolAttr>("output_unsigned").getValue();
  StringRef flag = output ? "output_unsigned" : "input_unsigned";
  if (!input && !output)
    return std::nullopt;
  if (input && output)
    return Objection{"the input and the output cannot both be unsigned",
                     std::nullopt, nullptr, flag};
  for (auto [side, type] : {std::pair("input", operandType(op, 0)),
                            std::pair("result", resultType(op))})
    if (type.isInteger(32) || type.isInteger(48))
      return Objection{formatv("an unsigned {0} needs 8 or 16 bits on both "
                               "sides, but the {1} is {2}",
                               output ? "output" : "input", side, spell(type)),
                       std::nullopt, nullptr, flag};
  return std::nullopt;
}

using Check = std::optional<Objection> (*)(Operation *op);

Check findCheck(StringRef opName) {
  if (!opName.consume_front("tosa."))
    return nullptr;
  return llvm::StringSwitch<Check>(opName)
      .Cases({"bitwise_and", "bitwise_or", "bitwise_xor", "bitwise_not", "clz",
              "arithmetic_right_shift", "logical_left_shift",
              "logical_right_shift"},
             needIntegers)
      .Cases({"ceil", "floor", "exp", "log", "reciprocal", "rsqrt", "erf",
              "sigmoid", "tanh", "pow", "fft2d", "rfft2d"},
             needFloats)
      .Cases({"reduce_all", "reduce_any"}, needBooleans)
      .Cases({"conv2d", "conv3d", "depthwise_conv2d", "transpose_conv2d"},
             checkConvolution)
      .Case("argmax", checkArgmax)
      .Case("identity", checkIdentity)
      .Case("matmul", checkMatmul)
      .Case("rescale", checkRescale)
      .Case("table", checkTable)
      .Default(nullptr);
}

void check(RuleContext &ctx) {
  Operation *op = ctx.op();
  std::optional<Objection> objection =
      findCheck(op->getName().getStringRef())(op);
  if (!objection)
    return;
  const auto &[message, operand, wanted, flag] = *objection;
  if (!flag.empty()) {
    Range value = ctx.attributeRange(flag);
    ctx.report(unsignedRule, value, message)
        .fix("set " + flag + " to false", {{value, "false"}});
    return;
  }
  std::optional<Range> type =
      operand ? ctx.operandTypeRange(*operand) : ctx.resultTypeRange(0);
  Finding finding = ctx.report(
      typeRule, type ? ctx.text().elementType(*type) : ctx.opNameRange(),
      message);
  if (!operand)
    finding.doubtResults();
  if (!wanted || !finding.wantsFixes())
    return;
  Value culprit = operand ? op->getOperand(*operand) : op->getResult(0);
  Type changed = cast<ShapedType>(culprit.getType()).clone(wanted);
  FixRanking ranking(ctx);
  Repair &repair = ranking.propose("use " + spell(wanted));
  if (operand)
    repair.setOperandType(*operand, changed);
  else
    repair.setResultType(0, changed);
  ranking.offer(finding);
}

constexpr const Rule *rules[] = {&typeRule, &unsignedRule};

} // namespace

std::optional<std::string> objectionToTosaTypes(Operation *op) {
  Check check = findCheck(op->getName().getStringRef());
  std::optional<Objection> objection = check ? check(op) : std::nullopt;
  return objection ? std::optional(objection->message) : std::nullopt;
}

extern const RuleFamily tosaTypes = {
    rules, Stage::AfterVerifier,
    [](const OpModel &op) { return findCheck(op.name) != nullptr; }, check,
    only(Aspects::ElementTypes)};

} // namespace mlird
