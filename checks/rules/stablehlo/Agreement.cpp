// Operands and results that must have one element type or one shape.

#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/ir/Names.h"
#include "checks/rules/stablehlo/Constraints.h"
#include "checks/shapes/Provenance.h"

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

std::string labelOf(const Site &site, const Member &member) {
  return member.isResult ? "the result" : site.operandName(member.index).str();
}

/// Passes an operand through a new op, which gives it the type `wanted`.
std::vector<Edit> adaptOperand(const Site &site, unsigned operand, Type wanted,
                               StringRef opName, StringRef suffix,
                               StringRef arguments = {}) {
  std::optional<Range> written = site.operandTypeRange(operand);
  if (!written || !wanted)
    return {};
  Type given = site.op()->getOperand(operand).getType();
  StringRef source = site.operandName(operand);
  std::string name = freshValueName(
      site.statement(), (source.drop_front().split('#').first + suffix).str());
  std::vector<Edit> edits = changeType(site.text(), *written, given, wanted);
  uint32_t start = site.statement().offset();
  edits.push_back({{start, start},
                   formatv("{0} = {1} {2}{3} : ({4}) -> {5}{6}", name, opName,
                           source, arguments, site.text().slice(*written),
                           spell(wanted), site.text().lineBreakAndIndent())});
  edits.push_back({site.operandRange(operand), name});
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

void proposeElement(Ballot &ballot, const Site &site, const OpSpec &spec,
                    ArrayRef<Member> members, Type element) {
  SmallVector<Member> odd(
      llvm::make_filter_range(members, [&](const Member &member) {
        return !elementsAgree(spec, member.element(), element);
      }));
  if (odd.empty())
    return;
  const Member &first = odd.front();
  std::optional<Range> written = first.isResult
                                     ? site.resultTypeRange(first.index)
                                     : site.operandTypeRange(first.index);
  Range culprit =
      written ? site.text().elementType(*written) : site.opNameRange();
  Repair &retyping = ballot.propose(
      odd.size() == 1 ? "make " + labelOf(site, first) + " " + spell(element)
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
    ballot.propose("convert " + labelOf(site, first) + " to " + spell(element))
        .blame(culprit)
        .edit(adaptOperand(site, first.index,
                           withElement(first.type(), element),
                           "stablehlo.convert", "_converted"));
}

bool checkElements(Site &site, const OpSpec &spec) {
  SmallVector<Member> members = membersWith(site.op(), spec, SameElement);
  const Member *odd = llvm::find_if(members, [&](const Member &member) {
    return !elementsAgree(spec, members.front().element(), member.element());
  });
  if (odd == members.end())
    return true;
  Ballot ballot(site);
  if (ballot.isOpen())
    for (Type element : {members.front().element(), odd->element()})
      proposeElement(ballot, site, spec, members, element);
  ballot
      .report(
          elementRule,
          odd->isResult
              ? Constraints(site, elementRule).resultElementRange(odd->index)
              : site.operandRange(odd->index),
          formatv("the element types differ: {0} has {1}, and {2} has {3}",
                  labelOf(site, members.front()),
                  spell(members.front().element()), labelOf(site, *odd),
                  spell(odd->element())))
      .doubtResults();
  return false;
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

void proposeShape(Ballot &ballot, const Site &site, ArrayRef<NumberList> shapes,
                  ArrayRef<Number> wanted) {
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
    ballot.propose("broadcast " + first.label() + " to " + spellShape(wanted))
        .blame(first.rangeOfChange(wanted))
        .edit(adaptOperand(site, first.position(),
                           withSizes(first.type(), wanted),
                           "stablehlo.broadcast_in_dim", "_broadcast",
                           ", dims = " + spellList(*axes)));
  Repair &retyping = ballot.propose(
      odd.size() == 1 ? "make " + first.label() + " " + spellShape(wanted)
                      : "use " + spellShape(wanted) + " throughout");
  for (const NumberList *shape : odd)
    retyping.set(*shape, fillUnknown(wanted, shape->values()));
}

void reportShapes(Site &site, ArrayRef<NumberList> shapes,
                  const NumberList &first, const NumberList &odd) {
  Ballot ballot(site);
  if (ballot.isOpen())
    for (const NumberList *model : {&first, &odd, &shapes.back()})
      proposeShape(ballot, site, shapes, model->values());
  Finding finding =
      ballot.report(shapeRule, odd.rangeOfChange(first.values()),
                    formatv("the shapes differ: {0} is {1}, and {2} is {3}",
                            first.label(), spellShape(first.values()),
                            odd.label(), spellShape(odd.values())));
  finding.doubtResults();
  noteProvenance(site, finding);
}

bool fitsBounds(Site &site, const NumberList &sized,
                const NumberList &bounded) {
  Numbers bounds = boundsOf(bounded.type());
  for (size_t axis = 0; axis < bounds.size(); ++axis)
    if (bounds[axis] && sized[axis] > bounds[axis])
      return Constraints(site, shapeRule)
          .fail(sized, axis,
                formatv("dimension {0} of {1} is {2}, but that of {3} is at "
                        "most {4}",
                        axis, sized.label(), *sized[axis], bounded.label(),
                        *bounds[axis]));
  return true;
}

void checkShapes(Site &site, const OpSpec &spec) {
  SmallVector<Member> members = membersWith(site.op(), spec, SameShape);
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
                           ? NumberList::ofResultShape(site, member.index)
                           : NumberList::ofOperandShape(site, member.index);
    if (shape.known() && !(member.mayBeScalar && shape.empty()))
      shapes.push_back(std::move(shape));
  }
  for (const NumberList &later : shapes) {
    for (const NumberList &earlier : ArrayRef(shapes.data(), &later)) {
      if (!compatible(earlier.values(), later.values())) {
        reportShapes(site, shapes, earlier, later);
        return;
      }
      if (!fitsBounds(site, earlier, later) ||
          !fitsBounds(site, later, earlier))
        return;
    }
  }
}

void checkAgreement(Site &site) {
  const OpSpec &spec = *findOp(site.op()->getName().getStringRef());
  if (checkElements(site, spec))
    checkShapes(site, spec);
}

bool hasAgreement(StringRef opName) {
  const OpSpec *spec = findOp(opName);
  return spec && llvm::any_of(spec->operands, [](const Slot &slot) {
           return slot.has(SameElement | SameShape);
         });
}

constexpr const Rule *rules[] = {&elementRule, &shapeRule};

} // namespace
} // namespace mlird::stablehlo

namespace mlird {
extern const RuleFamily stablehloAgreement = {
    stablehlo::rules, Stage::BeforeVerifier, stablehlo::hasAgreement,
    stablehlo::checkAgreement};
} // namespace mlird
