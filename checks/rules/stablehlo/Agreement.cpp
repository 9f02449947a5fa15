// Operands and results that must have one element type or one shape.

#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/fixes/WrittenTypes.h"
#include "checks/ir/Names.h"
#include "checks/ops/Provenance.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/stablehlo/OpChecks.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"

using llvm::formatv;
using mlir::Type;

namespace mlird::stablehlo {
namespace {

constexpr Rule elementRule{
    "stablehlo-element-type", Severity::Error,
    "The element types of a StableHLO op's operands and results disagree",
    R"(StableHLO never converts by itself. Most ops need one element type in their
operands and result, though quantized types may differ in scale and zero point.

```mlir
%c = stablehlo.add %a, %b : (tensor<4xf32>, tensor<4xbf16>) -> tensor<4xf32>
```

The fixes change the type that is the odd one out, or insert a
`stablehlo.convert`.
)"};

constexpr Rule shapeRule{
    "stablehlo-same-shape", Severity::Error,
    "The shapes of an element-wise StableHLO op's operands and results "
    "disagree",
    R"(StableHLO never broadcasts by itself. The operands and result of an
element-wise op have one shape, in which `?` matches any size. Only the
predicate of `select` and the limits of `clamp` may be scalars.

```mlir
%c = stablehlo.add %a, %b : (tensor<2x4xf32>, tensor<4xf32>) -> tensor<2x4xf32>
```

The fixes change the shape that is the odd one out, or insert a
`stablehlo.broadcast_in_dim`.
)"};

/// An operand or a result.
struct Member {
  mlir::Value value;
  unsigned index = 0;
  bool isResult = false;
  bool mayBeScalar = false;

  Type type() const { return value.getType(); }
  Type element() const { return mlir::getElementTypeOrSelf(value); }
};

SmallVector<Member> membersWith(mlir::Operation *op, const OpSpec &spec,
                                Trait trait) {
  SmallVector<Member> members;
  auto collect = [&](mlir::ValueRange values, ArrayRef<Slot> slots,
                     bool isResult) {
    for (unsigned i = 0, count = values.size(); i < count; ++i)
      if (const Slot &slot = slotAt(slots, count, i); slot.has(trait))
        members.push_back({values[i], i, isResult, slot.has(OrScalar)});
  };
  collect(op->getOperands(), spec.operands, false);
  collect(op->getResults(), spec.results, true);
  return members;
}

std::string labelOf(const OpContext &ctx, const Member &member) {
  return member.isResult ? "the result" : ctx.operandName(member.index).str();
}

/// Passes an operand through a new op, which gives it the type `wanted`.
std::vector<Edit> adaptOperand(const OpContext &ctx, unsigned operand,
                               Type wanted, StringRef opName, StringRef suffix,
                               StringRef arguments = {}) {
  std::optional<Range> written = ctx.operandTypeRange(operand);
  if (!written || !wanted)
    return {};
  Type given = ctx.op()->getOperand(operand).getType();
  StringRef source = ctx.operandName(operand);
  std::string name = freshValueName(
      ctx.statement(), (source.drop_front().split('#').first + suffix).str());
  std::vector<Edit> edits = changeType(ctx.text(), *written, given, wanted);
  uint32_t start = ctx.statement().offset();
  edits.push_back({{start, start},
                   formatv("{0} = {1} {2}{3} : ({4}) -> {5}{6}", name, opName,
                           source, arguments, ctx.text().slice(*written),
                           spell(wanted), ctx.text().lineBreakAndIndent())});
  edits.push_back({ctx.operandRange(operand), name});
  return edits;
}

/// `add` alone may mix quantization per tensor and per axis. The verifier of
/// `dynamic_broadcast_in_dim` does not compare plain with quantized elements.
bool elementsAgree(const OpSpec &spec, Type left, Type right) {
  auto first = llvm::dyn_cast<mlir::quant::QuantizedType>(left);
  auto second = llvm::dyn_cast<mlir::quant::QuantizedType>(right);
  if (spec.mnemonic == "dynamic_broadcast_in_dim" && !first != !second)
    return true;
  if (spec.mnemonic != "add" || !first || !second)
    return sameBaseline(left, right);
  return first.getStorageType() == second.getStorageType() &&
         first.isSigned() == second.isSigned() &&
         first.getExpressedType() == second.getExpressedType();
}

void proposeElement(FixRanking &ranking, const OpContext &ctx,
                    const OpSpec &spec, ArrayRef<Member> members,
                    Type element) {
  SmallVector<Member> odd(
      llvm::make_filter_range(members, [&](const Member &member) {
        return !elementsAgree(spec, member.element(), element);
      }));
  if (odd.empty())
    return;
  const Member &first = odd.front();
  std::optional<Range> written = first.isResult
                                     ? ctx.resultTypeRange(first.index)
                                     : ctx.operandTypeRange(first.index);
  Range culprit =
      written ? ctx.text().elementType(*written) : ctx.opNameRange();
  Repair &retyping = ranking.propose(
      odd.size() == 1 ? "make " + labelOf(ctx, first) + " " + spell(element)
                      : "use " + spell(element) + " throughout");
  retyping.blame(culprit);
  for (const Member &member : odd) {
    Type type = withElement(member.type(), element);
    if (member.isResult)
      retyping.setResultType(member.index, type);
    else
      retyping.setOperandType(member.index, type);
  }
  if (odd.size() == 1 && !first.isResult)
    ranking.propose("convert " + labelOf(ctx, first) + " to " + spell(element))
        .blame(culprit)
        .edit(adaptOperand(ctx, first.index, withElement(first.type(), element),
                           "stablehlo.convert", "_converted"));
}

const OpSpec &specOf(const OpContext &ctx) {
  return *findOp(ctx.op()->getName().getStringRef());
}

void checkElements(RuleContext &ctx) {
  const OpSpec &spec = specOf(ctx);
  SmallVector<Member> members = membersWith(ctx.op(), spec, SameElement);
  const Member *odd = llvm::find_if(members, [&](const Member &member) {
    return !elementsAgree(spec, members.front().element(), member.element());
  });
  if (odd == members.end())
    return;
  FixRanking ranking(ctx);
  if (ranking.wantsProposals())
    for (Type element : {members.front().element(), odd->element()})
      proposeElement(ranking, ctx, spec, members, element);
  ranking
      .report(elementRule,
              odd->isResult
                  ? Constraints(ctx, elementRule).resultElementRange(odd->index)
                  : ctx.operandRange(odd->index),
              formatv("the element types differ: {0} has {1}, and {2} has {3}",
                      labelOf(ctx, members.front()),
                      spell(members.front().element()), labelOf(ctx, *odd),
                      spell(odd->element())))
      .doubtResults();
}

/// The dimensions of `wanted` that NumPy would match with those of `given`.
std::optional<Numbers> trailingAxes(ArrayRef<Number> given,
                                    ArrayRef<Number> wanted) {
  if (given.size() > wanted.size() || !allKnown(wanted))
    return std::nullopt;
  Numbers axes;
  for (size_t axis = wanted.size() - given.size(); Number size : given) {
    if (size != 1 && size != wanted[axis])
      return std::nullopt;
    axes.emplace_back(axis++);
  }
  return axes;
}

void proposeShape(FixRanking &ranking, const OpContext &ctx,
                  ArrayRef<NumberList> shapes, ArrayRef<Number> wanted) {
  SmallVector<const NumberList *> odd;
  for (const NumberList &shape : shapes)
    if (!compatible(shape.values(), wanted))
      odd.push_back(&shape);
  if (odd.empty())
    return;
  const NumberList &first = *odd.front();
  std::optional<Numbers> axes = trailingAxes(first.values(), wanted);
  if (axes && odd.size() == 1 &&
      first.origin() == NumberList::Origin::OperandType)
    ranking.propose("broadcast " + first.label() + " to " + spellShape(wanted))
        .blame(first.rangeOfChange(wanted))
        .edit(adaptOperand(ctx, first.position(),
                           withSizes(first.type(), wanted),
                           "stablehlo.broadcast_in_dim", "_broadcast",
                           ", dims = " + spellList(*axes)));
  Repair &retyping = ranking.propose(
      odd.size() == 1 ? "make " + first.label() + " " + spellShape(wanted)
                      : "use " + spellShape(wanted) + " throughout");
  for (const NumberList *shape : odd)
    retyping.set(*shape, fillUnknown(wanted, shape->values()));
}

void reportShapes(RuleContext &ctx, ArrayRef<NumberList> shapes,
                  const NumberList &first, const NumberList &odd) {
  FixRanking ranking(ctx);
  if (ranking.wantsProposals())
    for (const NumberList *model : {&first, &odd, &shapes.back()})
      proposeShape(ranking, ctx, shapes, model->values());
  Finding finding =
      ranking.report(shapeRule, odd.rangeOfChange(first.values()),
                     formatv("the shapes differ: {0} is {1}, and {2} is {3}",
                             first.label(), spellShape(first.values()),
                             odd.label(), spellShape(odd.values())));
  finding.doubtResults();
  noteProvenance(ctx, finding);
}

bool fitsBounds(RuleContext &ctx, const NumberList &sized,
                const NumberList &bounded) {
  Numbers bounds = boundsOf(bounded.type());
  for (size_t axis = 0; axis < bounds.size(); ++axis)
    if (bounds[axis] && sized[axis] > bounds[axis])
      return Constraints(ctx, shapeRule)
          .fail(sized, axis,
                formatv("dimension {0} of {1} is {2}, but that of {3} is at "
                        "most {4}",
                        axis, sized.label(), *sized[axis], bounded.label(),
                        *bounds[axis]));
  return true;
}

void checkShapes(RuleContext &ctx) {
  SmallVector<Member> members = membersWith(ctx.op(), specOf(ctx), SameShape);
  auto isPlainTwin = [&](const Member &member) {
    auto tensor = llvm::dyn_cast<mlir::RankedTensorType>(member.type());
    return tensor && tensor == members.front().type() &&
           tensor.hasStaticShape();
  };
  if (llvm::all_of(members, isPlainTwin))
    return;
  SmallVector<NumberList, 4> shapes;
  for (const Member &member : members) {
    NumberList shape = member.isResult
                           ? NumberList::ofResultShape(ctx, member.index)
                           : NumberList::ofOperandShape(ctx, member.index);
    if (shape.known() && !(member.mayBeScalar && shape.empty()))
      shapes.push_back(std::move(shape));
  }
  for (const NumberList &later : shapes) {
    for (const NumberList &earlier : ArrayRef(shapes.data(), &later)) {
      if (!compatible(earlier.values(), later.values())) {
        reportShapes(ctx, shapes, earlier, later);
        return;
      }
      if (!fitsBounds(ctx, earlier, later) || !fitsBounds(ctx, later, earlier))
        return;
    }
  }
}

bool hasAgreement(const OpModel &op) {
  const OpSpec *spec = findOp(op.name);
  return spec && llvm::any_of(spec->operands, [](const Slot &slot) {
           return slot.has(SameElement | SameShape);
         });
}

constexpr const Rule *elementRules[] = {&elementRule};
constexpr const Rule *shapeRules[] = {&shapeRule};

} // namespace
} // namespace mlird::stablehlo

namespace mlird {
extern const RuleFamily stablehloSameElements = {
    stablehlo::elementRules, Stage::BeforeVerifier, stablehlo::hasAgreement,
    stablehlo::checkElements, only(Aspects::ElementTypes)};
extern const RuleFamily stablehloSameShapes = {
    stablehlo::shapeRules, Stage::BeforeVerifier, stablehlo::hasAgreement,
    stablehlo::checkShapes, only(Aspects::Shapes)};
} // namespace mlird
