// The limits of a TOSA target. Without one, none of this applies.

#include "checks/dialects/tosa/Target.h"
#include "checks/dialects/outdated/Upgrade.h"
#include "checks/dialects/tosa/Attributes.h"
#include "checks/dialects/tosa/Ops.h"
#include "checks/dialects/tosa/Window.h"
#include "checks/ops/Views.h"
#include "checks/rules/RuleFamily.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {
namespace {

constexpr Rule profileRule = {
    "tosa-profile", Severity::Error,
    "The TOSA target lacks the profile or extension that an op needs",
    R"(Reported only under a target, from the module's `tosa.target_env` or from
`--tosa-target`. The specification lists the element types of each op by profile
and extension, and the message names the one that would allow it. Extensions are
also needed for control flow, for double and inexact rounding, and for zero
points, shifts, multipliers and tables that are not constants (`dynamic`).

```mlir
// With profiles = [pro_fp], this needs the bf16 extension.
%0 = tosa.abs %x : (tensor<4xbf16>) -> tensor<4xbf16>
```)"};

constexpr Rule levelRule = {"tosa-level", Severity::Error,
                            "An op exceeds the level of the TOSA target",
                            R"(Reported only under a target.

| Limit | Level 8k | Level none |
|---|---|---|
| `MAX_RANK` | 6 | 32 |
| `MAX_KERNEL`, `MAX_STRIDE` | 8192 | 2^31 - 1 |
| `MAX_SCALE` | 256 | 2048 |
| `MAX_LOG2_SIZE`, of a tensor's bytes | 31 | 63 |
| `MAX_NESTING` | 6 | 256 |
| `MAX_TENSOR_LIST_SIZE` | 64 | 256 |

Level 8k also refuses unranked tensors, and in version 1.0 sizes that are `?`.)"};

constexpr Rule conformanceRule = {
    "tosa-conformance", Severity::Error,
    "MLIR accepts it, but a TOSA target does not",
    R"(Reported only under a target. The regions of `cond_if` and `while_loop` may use
no value from outside, `resize` cannot broadcast a size of 1, and
`tosa.target_env` may name only the extensions of its version.)"};

/// The operands that only the `dynamic` extension lets vary, as [first, end).
std::pair<unsigned, unsigned> constantOperands(StringRef name) {
  return llvm::StringSwitch<std::pair<unsigned, unsigned>>(name)
      .Cases({"conv2d", "conv3d", "depthwise_conv2d", "transpose_conv2d"},
             {3, 5})
      .Cases({"avg_pool2d", "negate"}, {1, 3})
      .Cases({"mul", "pad"}, {2, 3})
      .Case("matmul", {2, 4})
      .Case("rescale", {1, 5})
      .Case("table", {1, 2})
      .Default({0, 0});
}

bool isControlFlow(Operation *op) {
  StringRef name = op->getName().getStringRef();
  return name == "tosa.cond_if" || name == "tosa.while_loop";
}

/// Each step reports at most once, and returns true if it did.
class TargetChecker {
public:
  TargetChecker(RuleContext &ctx, TosaTarget target)
      : ctx(ctx), op(ctx.op()), name(op->getName().stripDialect()),
        target(std::move(target)), limits(this->target.limits()) {}

  /// `current` is the op in the form of TOSA 1.0.
  bool check(Operation *current) {
    if (std::optional<std::string> why = findUnsupported(current, target))
      return report(profileRule, ctx.opNameRange(), *why);
    return checkRounding() || checkConstants() || checkTensors() ||
           checkWindows() || checkResize() || checkStructure() ||
           checkIsolation();
  }

private:
  bool report(const Rule &rule, Range range, const Twine &message) {
    ctx.report(rule, range, message);
    return true;
  }

  bool exceeds(Number value, int64_t limit, StringRef limitName,
               const Twine &what, function_ref<Range()> where) {
    return value > limit &&
           report(levelRule, where(),
                  formatv("{0} is {1}, but level {2} allows at most {3} ({4})",
                          what.str(), *value, target.bounded ? "8k" : "none",
                          limit, limitName));
  }

  bool checkRounding() {
    auto rounding = op->getAttrOfType<tosa::RoundingModeAttr>("rounding_mode");
    if (name != "rescale" || !rounding ||
        rounding.getValue() == tosa::RoundingMode::SINGLE_ROUND)
      return false;
    StringRef needed = rounding.getValue() == tosa::RoundingMode::DOUBLE_ROUND
                           ? "doubleround"
                           : "inexactround";
    return !target.has(needed) &&
           report(profileRule, ctx.attributeRange("rounding_mode"),
                  formatv("{0} needs the {1} extension, which the target lacks",
                          tosa::stringifyEnum(rounding.getValue()), needed));
  }

  bool checkConstants() {
    auto [index, end] = constantOperands(name);
    for (; index < std::min(end, op->getNumOperands()); ++index) {
      Value operand = op->getOperand(index);
      Operation *source = operand.getDefiningOp();
      const Definition *definition = ctx.definitionOf(operand);
      if (!target.has("dynamic") && definition &&
          !(source && source->hasTrait<OpTrait::ConstantLike>()) &&
          OpContext(*definition->piece).model().kind != OpKind::Constant)
        return report(profileRule, ctx.operandRange(index),
                      formatv("{0} is not a constant, which needs the dynamic "
                              "extension that the target lacks",
                              ctx.operandName(index)));
    }
    return false;
  }

  bool checkTensor(Type type, function_ref<Range()> where) {
    if (auto shape = dyn_cast<tosa::shapeType>(type))
      return name.ends_with("_shape") && name != "const_shape" &&
             exceeds(shape.getRank(), limits.rank, "MAX_RANK", "the rank",
                     where);
    auto tensor = dyn_cast<TensorType>(type);
    if (!tensor)
      return false;
    std::optional<Numbers> sizes = sizesOf(tensor);
    if (target.bounded && (!sizes || (!allKnown(*sizes) && !target.draft)))
      return report(levelRule, where(),
                    formatv("level 8k needs {0}; level none would allow {1}",
                            sizes ? "static sizes" : "a known rank",
                            spell(tensor)));
    if (!sizes)
      return false;
    if (exceeds(tensor.getRank(), limits.rank, "MAX_RANK", "the rank", where))
      return true;
    Type element = tensor.getElementType();
    int64_t bits = element.isIntOrFloat() ? element.getIntOrFloatBitWidth() : 8;
    Number bytes =
        Checked(knownProduct(*sizes)) * std::max<int64_t>(bits / 8, 1);
    if (!bytes)
      return report(levelRule, where(),
                    "the size in bytes overflows 63 bits (MAX_LOG2_SIZE)");
    return exceeds(bytes, static_cast<int64_t>(llvm::maxUIntN(limits.log2Size)),
                   "MAX_LOG2_SIZE", "the size in bytes", where);
  }

  bool checkTensors() {
    auto orName = [&](std::optional<Range> range) {
      return range.value_or(ctx.opNameRange());
    };
    if (name == "yield")
      return false;
    if (name == "variable") {
      SmallVector<int64_t> sizes(
          op->getAttrOfType<DenseIntElementsAttr>("var_shape")
              .getValues<int64_t>());
      for (int64_t &size : sizes)
        size = size < 0 ? ShapedType::kDynamic : size;
      Type element = op->getAttrOfType<TypeAttr>("type").getValue();
      return TensorType::isValidElementType(element) &&
             checkTensor(RankedTensorType::get(sizes, element),
                         [&] { return ctx.opNameRange(); });
    }
    for (OpOperand &operand : op->getOpOperands())
      if (checkTensor(operand.get().getType(), [&] {
            return orName(ctx.operandTypeRange(operand.getOperandNumber()));
          }))
        return true;
    return llvm::any_of(op->getResults(), [&](OpResult result) {
      return checkTensor(result.getType(), [&] {
        return orName(ctx.resultTypeRange(result.getResultNumber()));
      });
    });
  }

  bool checkList(StringRef attribute, int64_t limit, StringRef limitName) {
    NumberList list = NumberList::ofAttribute(ctx, attribute);
    return llvm::any_of(llvm::seq(list.size()), [&](size_t entry) {
      return exceeds(list[entry], limit, limitName, attribute,
                     [&] { return list.range(entry); });
    });
  }

  bool checkWindows() {
    if (name.ends_with("fft2d")) {
      NumberList input = NumberList::ofOperandShape(ctx, 0);
      return input.size() == 3 &&
             llvm::any_of(llvm::seq(1, 3), [&](size_t axis) {
               return exceeds(input[axis], limits.kernel, "MAX_KERNEL",
                              "the size", [&] { return input.range(axis); });
             });
    }
    SmallVector<WindowAxis, 3> axes = windowAxes(ctx);
    if (axes.empty())
      return false;
    for (StringRef attribute : {"kernel", "pad", "out_pad", "dilation"})
      if (checkList(attribute, limits.kernel, "MAX_KERNEL"))
        return true;
    return checkList("stride", limits.stride, "MAX_STRIDE") ||
           llvm::any_of(axes, [&](const WindowAxis &axis) {
             return exceeds(Checked(axis.kernel) * axis.dilation, limits.kernel,
                            "MAX_KERNEL",
                            "the kernel's size times its dilation",
                            [&] { return ctx.operandRange(1); });
           });
  }

  bool checkResize() {
    std::optional<ResizeView> view = viewResize(ctx);
    return view && llvm::any_of(llvm::seq(2U), [&](unsigned which) {
             ResizeAxis axis = view->axis(which);
             if (exceeds(Checked(axis.numerator) / axis.denominator,
                         limits.scale, "MAX_SCALE", "the scale",
                         [&] { return view->scale.range(2 * which); }))
               return true;
             return axis.input == 1 && axis.output && axis.span() &&
                    axis.denominator && axis.computedOutput() != axis.output &&
                    report(conformanceRule, view->result.range(which + 1),
                           formatv("the scale, offset and border do not turn a "
                                   "size of 1 into {0}, and a target does not "
                                   "broadcast it",
                                   *axis.output));
           });
  }

  bool checkStructure() {
    auto where = [&] { return ctx.opNameRange(); };
    int64_t inputs = op->getNumOperands() - (name == "cond_if" ? 1 : 0);
    if (name != "yield" &&
        exceeds(std::max<int64_t>(inputs, op->getNumResults()), limits.listSize,
                "MAX_TENSOR_LIST_SIZE", "the number of tensors", where))
      return true;
    if (!isControlFlow(op))
      return false;
    // The function's own region counts, and so does that of this op.
    int64_t depth = 2;
    for (Operation *outer = op->getParentOp();
         outer && !outer->hasTrait<OpTrait::IsIsolatedFromAbove>();
         outer = outer->getParentOp())
      ++depth;
    return exceeds(depth, limits.nesting, "MAX_NESTING", "the nesting", where);
  }

  bool checkIsolation() {
    Region *region = op->getParentRegion();
    while (region && region->getParentOp() &&
           !isControlFlow(region->getParentOp()))
      region = region->getParentRegion();
    if (!region || !region->getParentOp())
      return false;
    for (auto [index, operand] : llvm::enumerate(op->getOperands()))
      if (ctx.definitionOf(operand) &&
          !region->isAncestor(Value(operand).getParentRegion()))
        return report(conformanceRule, ctx.operandRange(index),
                      formatv("{0} is defined outside this region of {1}; a "
                              "target needs it passed as an operand",
                              ctx.operandName(index),
                              region->getParentOp()->getName().getStringRef()));
    return false;
  }

  RuleContext &ctx;
  Operation *op;
  StringRef name;
  TosaTarget target;
  TosaLimits limits;
};

void checkDeclaration(RuleContext &ctx) {
  std::optional<TosaTarget> target = declaredTosaTarget(ctx.op());
  StringRef feature = target ? target->prematureFeature() : "";
  if (!feature.empty())
    ctx.report(conformanceRule, ctx.attributeRange(targetEnvAttribute),
               "the " + feature +
                   " extension needs specification_version = \"1.1.draft\"");
}

void check(RuleContext &ctx) {
  Operation *op = ctx.op();
  StringRef dialect = op->getName().getDialectNamespace();
  if (dialect == "builtin")
    return checkDeclaration(ctx);
  std::optional<TosaTarget> target = tosaTargetOf(op, ctx.options().tosaTarget);
  if (!target)
    return;
  TargetChecker checker(ctx, std::move(*target));
  if (dialect == "tosa") {
    checker.check(op);
    return;
  }
  if (!ctx.piece().outdated)
    return;
  if (Upgrade upgrade(ctx); upgrade.isVerifiable())
    checker.check(upgrade.op());
}

bool applies(const OpModel &op) {
  StringRef name = tosaMnemonic(op.name);
  return op.name == "builtin.module" ||
         (!name.empty() && name != "expand_shape");
}

constexpr const Rule *rules[] = {&profileRule, &levelRule, &conformanceRule};

} // namespace

extern const RuleFamily tosaTarget = {rules, Stage::AfterVerifier, applies,
                                      check};

} // namespace mlird
