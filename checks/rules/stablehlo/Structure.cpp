// Checks each op's counts and attributes against its OpSpec. This runs first,
// so the other rules may rely on them.

#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/stablehlo/OpChecks.h"
#include "checks/syntax/Spelling.h"

using llvm::formatv;
using mlir::Attribute;

namespace mlird::stablehlo {
namespace {

constexpr Rule structureRule{
    "stablehlo-structure", Severity::Error,
    "A StableHLO op has the wrong operands, results, regions or attributes",
    R"(Each StableHLO and CHLO op takes a set number of operands, results and
regions, and needs certain attributes, each of a certain kind.

```mlir
%y = "stablehlo.transpose"(%x) : (tensor<2x3xf32>) -> tensor<3x2xf32>
```

This op lacks `permutation`. Where an attribute that is present looks like a
misspelling of the missing one, the fix renames it.
)"};

bool isRun(const Slot &slot) { return slot.has(Many); }

/// How many values each variadic slot has, if `slots` can hold `count` in all.
Number runLength(ArrayRef<Slot> slots, int64_t count) {
  int64_t runs = llvm::count_if(slots, isRun);
  int64_t spare = count - (std::ssize(slots) - runs);
  if (runs == 0)
    return spare == 0 ? Number(0) : Number();
  return spare >= 0 ? divideExactly(Number(spare), runs) : Number();
}

std::string spellSlots(ArrayRef<Slot> slots, StringRef noun) {
  if (llvm::none_of(slots, isRun) && slots.size() < 2)
    return spellCount(std::ssize(slots), noun);
  std::string names = "(" + namesOf(slots) + ")";
  if (llvm::none_of(slots, isRun))
    return spellCount(std::ssize(slots), noun) + " " + names;
  return "the " + noun.str() + "s " + names +
         (llvm::count_if(slots, isRun) > 1 ? ", equally many of each" : "");
}

bool checkCounts(const Constraints &must, const OpSpec &spec) {
  mlir::Operation *op = must.op;
  StringRef name = op->getName().getStringRef();
  unsigned operands = op->getNumOperands();
  Number inputs = runLength(spec.operands, operands);
  if (!inputs)
    return must.fail(operands > spec.operands.size() &&
                             llvm::none_of(spec.operands, isRun)
                         ? must.ctx.operandRange(spec.operands.size())
                         : must.ctx.opNameRange(),
                     formatv("{0} takes {1}, but has {2}", name,
                             spellSlots(spec.operands, "operand"), operands));
  if (inputs == 0 && spec.needsInput)
    return must.fail(must.ctx.opNameRange(),
                     name + " needs at least one input");
  Number outputs = runLength(spec.results, op->getNumResults());
  if (!outputs)
    return must.fail(must.ctx.opNameRange(),
                     formatv("{0} gives {1}, but has {2}", name,
                             spellSlots(spec.results, "result"),
                             op->getNumResults()));
  if (spec.resultPerInput && outputs != inputs)
    return must.fail(must.ctx.opNameRange(),
                     formatv("{0} gives one result for each input, but has {1} "
                             "and {2}",
                             name, spellCount(*inputs, "input"),
                             spellCount(*outputs, "result")));
  return true;
}

bool checkRegions(const Constraints &must, const OpSpec &spec) {
  mlir::Operation *op = must.op;
  unsigned count = op->getNumRegions();
  if (count == 0 && spec.syntax == Syntax::Reduce &&
      op->hasAttrOfType<mlir::StringAttr>(appliedOpAttribute))
    return true;
  if (count < spec.regions.size() ||
      (count > spec.regions.size() && !spec.moreRegions))
    return must.fail(
        must.ctx.opNameRange(),
        formatv("{0} takes {1}{2}, but has {3}", op->getName().getStringRef(),
                spec.moreRegions ? "at least " : "",
                spellCount(std::ssize(spec.regions), "region"), count));
  if (spec.regions.empty())
    return true;
  for (mlir::Region &region : op->getRegions())
    if (!region.hasOneBlock())
      return must.fail(must.ctx.opNameRange(),
                       formatv("region {0} must be one block, but has {1}",
                               region.getRegionNumber(),
                               region.getBlocks().size()));
  return true;
}

bool isDenseIntegers(Attribute value, unsigned width, int64_t leastRank,
                     int64_t mostRank) {
  auto dense = llvm::dyn_cast<mlir::DenseIntElementsAttr>(value);
  return dense && dense.getElementType().isInteger(width) &&
         dense.getType().getRank() >= leastRank &&
         dense.getType().getRank() <= mostRank;
}

bool isNamed(Attribute value, StringRef mnemonic) {
  return llvm::isa<mlir::OpaqueAttr>(value) || mnemonicOf(value) == mnemonic;
}

/// Whether a result accuracy has tolerances that its mode does not use.
bool hasIdleTolerance(Attribute value) {
  if (mnemonicOf(value) != "result_accuracy")
    return false;
  mlir::DictionaryAttr fields = fieldsOf(value);
  StringRef mode = enumCaseOf(fields.get("mode"));
  auto isSet = [&](StringRef name) {
    auto tolerance = fields.getAs<mlir::FloatAttr>(name);
    return tolerance && !tolerance.getValue().isZero();
  };
  return !mode.empty() && mode != "TOLERANCE" &&
         (isSet("atol") || isSet("rtol") || integerOf(fields.get("ulps")) > 0);
}

/// What the attribute should have been; empty if it is right.
std::string faultOf(const AttributeSpec &spec, Attribute value) {
  auto unless = [](bool holds, const llvm::Twine &wanted) {
    return holds ? std::string() : wanted.str();
  };
  switch (spec.kind) {
  case AttributeKind::Integer:
    return unless(integerOf(value).has_value(), "an integer");
  case AttributeKind::NonNegative:
    return unless(integerOf(value) >= 0, "an integer that is not negative");
  case AttributeKind::Positive:
    return unless(integerOf(value) > 0, "a positive integer");
  case AttributeKind::Integers:
    return unless(llvm::isa<mlir::DenseI64ArrayAttr>(value) ||
                      isDenseIntegers(value, 64, 0, 1),
                  "a list of integers, `array<i64: ...>`");
  case AttributeKind::IntegerRows:
    return unless(isDenseIntegers(value, 64, 2, 2) ||
                      (isDenseIntegers(value, 64, 1, 1) &&
                       llvm::cast<mlir::ElementsAttr>(value).empty()),
                  "`dense<...>` with a tensor of i64 of rank 2");
  case AttributeKind::Boolean:
    return unless(llvm::isa<mlir::BoolAttr>(value), "`true` or `false`");
  case AttributeKind::Booleans:
    return unless(llvm::isa<mlir::DenseBoolArrayAttr>(value) ||
                      isDenseIntegers(value, 1, 1, 1),
                  "a list of booleans, `array<i1: ...>`");
  case AttributeKind::Float:
    return unless(llvm::isa<mlir::FloatAttr>(value), "a float");
  case AttributeKind::String:
    return unless(llvm::isa<mlir::StringAttr>(value), "a string");
  case AttributeKind::Symbol:
    return unless(llvm::isa<mlir::FlatSymbolRefAttr>(value),
                  "the name of a function, `@name`");
  case AttributeKind::Elements:
    return unless(llvm::isa<mlir::ElementsAttr>(value),
                  "`dense<...> : tensor<...>`");
  case AttributeKind::Named:
    if (hasIdleTolerance(value))
      return "in TOLERANCE mode to have a tolerance";
    return unless(isNamed(value, spec.mnemonic),
                  "the dialect's `" + spec.mnemonic + "` attribute");
  case AttributeKind::Precisions: {
    auto list = llvm::dyn_cast<mlir::ArrayAttr>(value);
    return unless(list && list.size() <= 2 &&
                      llvm::all_of(list,
                                   [](Attribute entry) {
                                     return isNamed(entry, "precision");
                                   }),
                  "a list of one precision for each of the two operands");
  }
  case AttributeKind::Any:
    break;
  }
  return {};
}

void reportMissing(const Constraints &must, const OpSpec &spec,
                   const AttributeSpec &missing) {
  RuleContext &ctx = must.ctx;
  std::string message =
      formatv("{0} needs the attribute `{1}`",
              must.op->getName().getStringRef(), missing.name);
  for (const AttributeText &written : ctx.text().attributes()) {
    bool isAlike = written.name == missing.keyword ||
                   resemblesMissingName(written.name, missing.name);
    if (!written.inDictionary || !isAlike || spec.attribute(written.name))
      continue;
    ctx.report(structureRule, written.nameRange,
               message + ", not `" + written.name + "`")
        .fix("rename it to " + missing.name,
             {{written.nameRange, missing.name.str()}});
    return;
  }
  ctx.report(structureRule, ctx.opNameRange(), message);
}

bool checkAttributes(const Constraints &must, const OpSpec &spec) {
  for (const AttributeSpec &attribute : spec.attributes) {
    Attribute value = must.op->getAttr(attribute.name);
    if (!value && attribute.required) {
      reportMissing(must, spec, attribute);
      return false;
    }
    if (!value || llvm::isa<mlir::OpaqueAttr>(value))
      continue;
    std::string wanted = faultOf(attribute, value);
    if (wanted.empty())
      continue;
    bool byName =
        attribute.keyword.empty() || must.ctx.text().attribute(attribute.name);
    return must.fail(
        must.ctx.attributeRange(byName ? attribute.name : attribute.keyword),
        "`" + attribute.name + "` must be " + wanted);
  }
  return true;
}

void checkStructure(RuleContext &ctx) {
  const OpSpec &spec = *findOp(ctx.op()->getName().getStringRef());
  Constraints must(ctx, structureRule);
  if (checkCounts(must, spec) && checkRegions(must, spec))
    checkAttributes(must, spec);
}

constexpr const Rule *rules[] = {&structureRule};

} // namespace
} // namespace mlird::stablehlo

namespace mlird {
extern const RuleFamily stablehloStructure = {
    stablehlo::rules, Stage::BeforeVerifier, stablehlo::hasSpec,
    stablehlo::checkStructure};
} // namespace mlird
