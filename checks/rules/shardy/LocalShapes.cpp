// The body of a manual computation works on the part that one device holds.

#include "checks/fixes/Ranking.h"
#include "checks/rules/shardy/Shardy.h"

#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;

namespace mlird::shardy {

constexpr Rule localShapeRule{
    "sharding-local-shape", Severity::Error,
    "The body of a manual computation does not have the shapes of one device",
    R"(The body of an `sdy.manual_computation` takes and returns what one device holds:
each size is divided by the manual axes that shard its dimension.

```mlir
%y = sdy.manual_computation(%x) in_shardings=[<@mesh, [{"x"}]>]
    out_shardings=[<@mesh, [{"x"}]>] manual_axes={"x"} (%local: tensor<8xf32>) {
  sdy.return %local : tensor<8xf32>
} : (tensor<8xf32>) -> tensor<8xf32>
```

The fixes give an argument the sizes that its uses expect, or shard the dimension
along the axis that gives the written size.)"};

namespace {

/// One operand or result of the computation, as a whole and on one device.
struct LocalValue {
  const Sharding &sharding;
  const Mesh &mesh;
  Numbers global;
  Range globalType;
  Numbers local;
  Range localType;
  /// The name of the body's argument. Null for a result.
  const Token *argument = nullptr;
};

bool isManual(const AxisList &manual, StringRef name) {
  return llvm::any_of(manual.axes,
                      [&](const AxisRef &axis) { return axis.name.is(name); });
}

/// Into how many parts the manual axes cut a dimension.
Number countParts(const AxisList &dimension, const Mesh &mesh,
                  const AxisList &manual) {
  Checked parts = 1;
  for (const AxisRef &axis : dimension.axes)
    if (isManual(manual, axis.name.text))
      parts = parts * axis.size.value_or(mesh.findAxis(axis.name.text)->size);
  return parts;
}

bool checkManualFirst(RuleContext &ctx, const Sharding &sharding,
                      const AxisList &manual) {
  for (const AxisList &dimension : sharding.dimensions)
    for (auto [before, axis] : llvm::zip(
             dimension.axes,
             llvm::drop_begin(dimension.axes, dimension.axes.empty() ? 0 : 1)))
      if (isManual(manual, axis.name.text) &&
          !isManual(manual, before.name.text)) {
        ctx.report(axisRule, axis.range,
                   formatv("the manual axis {0} must come before {1}, which is "
                           "not manual",
                           axis.name.text, before.name.text));
        return false;
      }
  return true;
}

/// Whether the body uses its argument, and always with `sizes`.
bool isUsedWith(const OpContext &ctx, const Token &argument,
                const Numbers &sizes) {
  size_t agreeing = 0;
  for (const Definition &definition : ctx.piece().definitions)
    if (definition.name == argument.text)
      for (const Use *use : definition.uses()) {
        if (use->type && sizesOf(use->type) != sizes)
          return false;
        agreeing += use->type ? 1 : 0;
      }
  return agreeing > 0;
}

/// Proposes each manual axis, or none, that alone gives the written local size.
void proposeAxes(RuleContext &ctx, const LocalValue &value, size_t dimension,
                 const AxisList &manual) {
  const AxisList &written = value.sharding.dimensions[dimension];
  Number parts = divideExactly(value.global[dimension], value.local[dimension]);
  if (written.isOpen || !llvm::all_of(written.axes, [&](const AxisRef &axis) {
        return isManual(manual, axis.name.text);
      }))
    return;
  auto propose = [&](const std::string &title, const llvm::Twine &axis) {
    offerRanked(ctx, {.title = title,
                      .edits = {{written.range, ("{" + axis + "}").str()}},
                      .cost = costOf(1)});
  };
  std::string subject = formatv("dimension {0} of the {1}", dimension,
                                value.argument ? "operand" : "result");
  if (parts == 1)
    return propose("do not shard " + subject, "");
  for (const MeshAxis &axis : value.mesh.axes)
    if (parts == axis.size && isManual(manual, axis.name.text))
      propose(formatv("shard {0} along {1}", subject, axis.name.text),
              axis.name.text);
}

void rejectLocalShape(RuleContext &ctx, const LocalValue &value,
                      const Numbers &wanted, const AxisList &manual) {
  std::optional<size_t> dimension;
  if (value.local.size() == wanted.size())
    dimension = llvm::mismatch(wanted, value.local).first - wanted.begin();
  // The uses of an argument tell whether its type is the fault.
  bool blamesType = value.argument && isUsedWith(ctx, *value.argument, wanted);
  Range sharded = dimension ? value.sharding.dimensions[*dimension].range
                            : value.sharding.dimensionsRange;
  Finding finding =
      ctx.report(localShapeRule, value.argument ? value.localType : sharded,
                 formatv("each device holds {0} of the {1} {2}, but {3} {4}",
                         spellShape(wanted), spellShape(value.global),
                         value.argument ? "operand" : "result",
                         value.argument ? value.argument->text.str() + " is"
                                        : "the body returns",
                         spellShape(value.local)));
  if (value.argument)
    finding.note(sharded, "the operand is sharded here");
  else
    finding.note(value.localType, "the body returns it here").doubtResults();
  finding.note(value.globalType,
               "the whole value is " + spellShape(value.global));
  if (!finding.wantsFixes() || !dimension)
    return;
  if (!blamesType)
    return proposeAxes(ctx, value, *dimension, manual);
  std::vector<Edit> edits;
  for (auto [place, size] :
       llvm::zip(ctx.text().dimensions(value.localType), wanted))
    if (ctx.text().slice(place) != spellNumber(size))
      edits.push_back({place, spellNumber(size)});
  if (!edits.empty())
    finding.fix("make " + value.argument->text + " " + spellShape(wanted),
                std::move(edits));
}

void checkValue(RuleContext &ctx, const LocalValue &value,
                const AxisList &manual) {
  if (value.sharding.dimensions.size() != value.global.size() ||
      !checkManualFirst(ctx, value.sharding, manual))
    return;
  Numbers wanted;
  for (auto [dimension, size] :
       llvm::zip_equal(value.sharding.dimensions, value.global)) {
    Number parts = countParts(dimension, value.mesh, manual);
    wanted.push_back(divideExactly(size, parts));
    if (!size || wanted.back())
      continue;
    ctx.report(
           localShapeRule, dimension.range,
           formatv("dimension {0} of {1} cannot be cut into {2} equal parts",
                   wanted.size() - 1, spellShape(value.global),
                   spellNumber(parts)))
        .note(value.globalType,
              "the whole value is " + spellShape(value.global));
    return;
  }
  if (wanted != value.local)
    rejectLocalShape(ctx, value, wanted, manual);
}

/// The types of `(%a: A, %b: B)`, in the header or in the label of the body.
SmallVector<Range> argumentTypes(const StatementText &text) {
  SmallVector<Range> types = text.types();
  llvm::erase_if(types, [&](Range type) {
    const Token *first = text.tokenAt(type.begin);
    return !first[-1].is(':') || !first[-2].is(TokenKind::Value);
  });
  return types;
}

} // namespace

void checkLocalShapes(RuleContext &ctx, AxisChecker &axes,
                      const ShardingGroup &group, const AxisList &manual) {
  const StatementText &text = ctx.text();
  std::optional<SignatureText> signature = text.signature();
  ArrayRef<Body *> bodies = ctx.statement().bodies;
  if (!signature || bodies.empty() || !bodies.back()->last)
    return;
  bool isInput = group.values == Sharded::Operands;
  OpContext terminator(*bodies.back()->last->piece);
  if (!isInput && !returnsLocalValues(terminator.text()))
    return;
  ArrayRef<Range> globals = isInput ? signature->inputs : signature->results;
  SmallVector<Range> locals =
      isInput ? argumentTypes(text) : terminator.text().types();
  if (globals.size() != locals.size()) {
    ctx.report(
        localShapeRule, group.range,
        formatv("the op has {0}, but its body {1} {2}",
                spellCount(std::ssize(globals), isInput ? "operand" : "result"),
                isInput ? "takes" : "returns", locals.size()));
    return;
  }
  for (auto [sharding, globalType, localType] :
       llvm::zip(group.shardings, globals, locals)) {
    std::optional<Numbers> global = sizesWrittenAt(ctx, globalType);
    std::optional<Numbers> local =
        sizesWrittenAt(isInput ? ctx : terminator, localType);
    // A wrong mesh or manual axis would show in each further value.
    if (global && local && !ctx.hasError())
      checkValue(ctx,
                 {sharding, *axes.meshOf(sharding), *global, globalType, *local,
                  localType,
                  isInput ? text.tokenAt(localType.begin) - 2 : nullptr},
                 manual);
  }
}

} // namespace mlird::shardy
