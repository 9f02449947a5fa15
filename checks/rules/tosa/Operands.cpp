// What TOSA asks of shifts, tables, indices and rescale's modes, whatever the
// target. MLIR checks some of it, and only in its validation pass.

#include "checks/dialects/tosa/Attributes.h"
#include "checks/dialects/tosa/Ops.h"
#include "checks/fixes/Repair.h"
#include "checks/ops/ListReader.h"
#include "checks/ops/Views.h"
#include "checks/rules/RuleFamily.h"

#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

#include <map>

using namespace mlir;
using llvm::formatv;

namespace mlird {
namespace {

constexpr Rule shiftRule = {
    "tosa-mul-shift", Severity::Error, "The shift of tosa.mul is out of range",
    R"(A product of `i32` operands may be shifted by 0 to 63 bits. For all other
types the shift must be 0. The fix sets the nearest allowed shift.)"};

constexpr Rule tableRule = {
    "tosa-table-size", Severity::Error,
    "The table of tosa.table has the wrong size",
    R"(An `i8` input looks up one of 256 entries. An `i16` input interpolates between
513.)"};

constexpr Rule rescaleRule = {
    "tosa-rescale-mode", Severity::Error,
    "The modes of tosa.rescale exclude each other",
    R"(An `i48` input needs the 16-bit multiplier, so `scale32` must be false.
`DOUBLE_ROUND` exists only for the 32-bit multiplier; the fix for that rounds
once.)"};

constexpr Rule indicesRule = {
    "tosa-indices", Severity::Error,
    "A constant index of tosa.gather or tosa.scatter is out of range or "
    "repeated",
    R"(Each index must name one of the rows of the first operand, its dimension 1. A
scatter may write each row only once in a batch.

```mlir
%indices = "tosa.const"() <{values = dense<[[4, 1, 4]]> : tensor<1x3xi32>}> ...
%0 = tosa.scatter %rows, %indices, %updates ...
```)"};

constexpr Rule unpredictableRule = {
    "tosa-unpredictable", Severity::Warning,
    "A constant operand makes the result of a TOSA op unpredictable",
    R"(The specification promises nothing for an `intdiv` by zero, a shift by a negative
amount or by the width of the type or more, and a `rescale` with a negative
multiplier or a shift outside 2 to 62.)"};

unsigned widthOf(Value value) {
  auto integer = dyn_cast<IntegerType>(getElementTypeOrSelf(value));
  return integer ? integer.getWidth() : 0;
}

void checkMulShift(RuleContext &ctx) {
  Operation *op = ctx.op();
  NumberList shift = readList(ctx, operandOrAttribute(2, "shift"));
  if (shift.size() != 1 || shift[0].value_or(0) == 0)
    return;
  Type element = getElementTypeOrSelf(op->getOperand(0));
  int64_t highest = element.isInteger(32) ? 63 : 0;
  int64_t nearest = std::clamp<int64_t>(*shift[0], 0, highest);
  if (shift[0] == nearest || !element.isIntOrFloat())
    return;
  Finding finding = shift.report(
      ctx, shiftRule, 0,
      formatv("the shift is {0}, but for {1} operands it must be {2}",
              *shift[0], spell(element), highest ? "from 0 to 63" : "0"));
  if (!finding.wantsFixes())
    return;
  FixRanking ranking(ctx);
  ranking.propose("shift by " + Twine(nearest)).set(shift, 0, nearest);
  ranking.offer(finding);
}

void checkTableSize(RuleContext &ctx) {
  unsigned width = widthOf(ctx.op()->getOperand(0));
  NumberList table = NumberList::ofOperandShape(ctx, 1);
  int64_t entries = width == 8 ? 256 : 513;
  if ((width != 8 && width != 16) || table.size() != 1 ||
      !conflict(table[0], entries))
    return;
  Finding finding = table.report(
      ctx, tableRule, 0,
      formatv("an i{0} lookup needs a table of {1} entries, but {2} has {3}",
              width, entries, table.label(), *table[0]));
  if (!finding.wantsFixes())
    return;
  FixRanking ranking(ctx);
  ranking.propose(formatv("give the table {0} entries", entries))
      .set(table, 0, entries);
  ranking.offer(finding);
}

void checkRescaleMode(RuleContext &ctx) {
  Operation *op = ctx.op();
  auto wide = op->getAttrOfType<BoolAttr>("scale32");
  auto rounding = op->getAttrOfType<tosa::RoundingModeAttr>("rounding_mode");
  if (!wide || !rounding)
    return;
  if (wide.getValue() && widthOf(op->getOperand(0)) == 48)
    ctx.report(rescaleRule, ctx.attributeRange("scale32"),
               formatv("{0} is i48, which needs scale32 = false and an i16 "
                       "multiplier",
                       ctx.operandName(0)));
  if (wide.getValue() ||
      rounding.getValue() != tosa::RoundingMode::DOUBLE_ROUND)
    return;
  bool flagged = ctx.text().attribute("double_round").has_value();
  Range range = ctx.attributeRange(flagged ? "double_round" : "rounding_mode");
  StringRef written = ctx.text().slice(range);
  auto [before, after] = written.split("DOUBLE");
  ctx.report(rescaleRule, range, "double rounding needs scale32 = true")
      .fix("round once",
           {{range, flagged ? "false" : (before + "SINGLE" + after).str()}});
}

/// The elements of a constant of any size. Facts hold only those of small ones.
DenseIntElementsAttr writtenIntegers(const OpContext &ctx, Value value) {
  DenseIntElementsAttr elements;
  if (!matchPattern(value, m_Constant(&elements)))
    return {};
  Definition *definition = ctx.definitionOf(value);
  const PieceExtras *extras =
      definition ? definition->piece->extras.get() : nullptr;
  bool trusted = definition && !(extras && extras->weightsElided);
  return trusted ? elements : nullptr;
}

/// Visits the known elements of an operand until `visit` returns false. Of a
/// splat it visits only two, which is enough to show a repeat.
void visitIntegers(const OpContext &ctx, unsigned operand,
                   function_ref<bool(size_t, int64_t)> visit) {
  Value value = ctx.op()->getOperand(operand);
  if (std::optional<Numbers> known = ctx.elementsOf(value)) {
    for (auto [index, element] : llvm::enumerate(*known))
      if (element && !visit(index, *element))
        return;
    return;
  }
  DenseIntElementsAttr elements = writtenIntegers(ctx, value);
  if (!elements || elements.getElementType().isUnsignedInteger())
    return;
  size_t index = 0;
  for (const APInt &bits : elements) {
    Number element = bits.trySExtValue();
    if (element && !visit(index, *element))
      return;
    if (++index == 2 && elements.isSplat())
      return;
  }
}

void checkIndices(RuleContext &ctx, bool scatters) {
  NumberList values = NumberList::ofOperandShape(ctx, 0);
  NumberList shape = NumberList::ofOperandShape(ctx, 1);
  if (shape.size() != 2 || shape[1].value_or(0) < 1)
    return;
  Number rows = values.size() == 3 ? values[1] : Number();
  auto perBatch = static_cast<size_t>(*shape[1]);
  auto report = [&](size_t entry, const Twine &message) {
    NumberList indices = NumberList::ofConstant(ctx, 1, "indices");
    indices.report(ctx, indicesRule,
                   entry < indices.size() ? std::optional(entry) : std::nullopt,
                   message);
    return false;
  };
  std::map<int64_t, size_t> lastBatchOfRow;
  visitIntegers(ctx, 1, [&](size_t entry, int64_t row) {
    size_t batch = entry / perBatch;
    if (row < 0)
      return report(entry, formatv("index {0} is negative", row));
    if (rows && row >= *rows)
      return report(entry,
                    formatv("index {0} is out of range: {1} has {2}", row,
                            values.label(), spellCount(*rows, "row")));
    if (!scatters)
      return true;
    auto [place, first] = lastBatchOfRow.emplace(row, batch);
    return first || std::exchange(place->second, batch) != batch ||
           report(entry, formatv("index {0} appears twice in batch {1}, and a "
                                 "scatter may write each row only once",
                                 row, batch));
  });
}

void warnUnless(RuleContext &ctx, unsigned operand, StringRef role,
                function_ref<bool(int64_t)> allows, const Twine &requirement) {
  visitIntegers(ctx, operand, [&](size_t /*entry*/, int64_t value) {
    if (allows(value))
      return true;
    NumberList::ofConstant(ctx, operand, role)
        .report(ctx, unpredictableRule, std::nullopt,
                formatv("the {0} is {1}, so the result is unpredictable: it "
                        "must {2}",
                        role, value, requirement.str()));
    return false;
  });
}

void checkPredictable(RuleContext &ctx, StringRef name) {
  if (name == "intdiv")
    return warnUnless(
        ctx, 1, "divisor", [](int64_t value) { return value != 0; },
        "not be 0");
  if (name == "rescale") {
    warnUnless(
        ctx, 1, "multiplier", [](int64_t value) { return value >= 0; },
        "not be negative");
    return warnUnless(
        ctx, 2, "shift",
        [](int64_t value) { return 2 <= value && value <= 62; },
        "be from 2 to 62");
  }
  int64_t width = widthOf(ctx.op()->getOperand(0));
  if (width != 0)
    warnUnless(
        ctx, 1, "shift",
        [&](int64_t value) { return 0 <= value && value < width; },
        "be from 0 to " + Twine(width - 1));
}

bool applies(const OpModel &op) {
  StringRef name = tosaMnemonic(op.name);
  return name.ends_with("_shift") ||
         llvm::is_contained(
             {"mul", "table", "rescale", "gather", "scatter", "intdiv"}, name);
}

void check(RuleContext &ctx) {
  Operation *op = ctx.op();
  StringRef name = op->getName().stripDialect();
  unsigned count = op->getNumOperands();
  size_t earlier = ctx.diagnostics().size();
  if (name == "rescale" && count != 0)
    checkRescaleMode(ctx);
  if (count < (name == "rescale" ? 3U : 2U) || ctx.hasError(earlier))
    return;
  if (name == "mul")
    checkMulShift(ctx);
  else if (name == "table")
    checkTableSize(ctx);
  else if (name == "gather" || name == "scatter")
    checkIndices(ctx, name == "scatter");
  else
    checkPredictable(ctx, name);
}

constexpr const Rule *rules[] = {&shiftRule, &tableRule, &rescaleRule,
                                 &indicesRule, &unpredictableRule};

} // namespace

extern const RuleFamily tosaOperands = {rules, Stage::BeforeVerifier, applies,
                                        check, only(Aspects::Values)};

} // namespace mlird
