// Ops that MLIR accepts, and that known operands make undefined.

#include "checks/rules/LayoutCheck.h"
#include "checks/shapes/Flow.h"
#include "checks/shapes/SizeFlow.h"

#include "mlir/IR/Operation.h"
#include "mlir/Interfaces/IndexingMapOpInterface.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {

constexpr Rule undefinedAtRunTime = {
    "undefined-at-run-time", Severity::Warning,
    "MLIR accepts the op, but its operands make it undefined",
    R"(The tensor, memref, linalg and arith dialects verify only what an op itself
states. mlird follows constants and shapes into the op, and warns of:

- a `dim` of a dimension that does not exist;
- a negative size for `tensor.empty`, `memref.alloc` and their like;
- an element, slice or view that lies outside its source;
- a cast, reshape, pad or concatenation whose result contradicts the real shape;
- operands of an element-wise or linalg op whose real sizes differ;
- an integer division by zero.

```mlir
%axis = arith.constant 2 : index
%size = tensor.dim %x, %axis : tensor<?x6xf32>
```

It is no error, because the op may never run. The related locations show where
the numbers come from.)"};

namespace {

void checkDim(const LayoutCheck &check) {
  check.requireDimensions(undefinedAtRunTime,
                          NumberList::ofScalars(check.site(), 1, 1, "axis"),
                          NumberList::ofOperandShape(check.site(), 0));
}

void checkAllocation(const LayoutCheck &check, unsigned operand) {
  const Site &site = check.site();
  NumberList result = NumberList::ofResultShape(site);
  for (auto [dimension, written] : llvm::enumerate(result.values())) {
    if (written)
      continue;
    NumberList size = NumberList::ofScalars(site, operand++, 1, "size");
    if (entryOf(size, 0).value_or(0) >= 0)
      continue;
    check.rejectEntry(undefinedAtRunTime, size, 0, std::nullopt,
                      formatv("{0} gives dimension {1} the negative size {2}",
                              site.operandName(size.position()), dimension,
                              *size[0]));
    return;
  }
}

/// The operand that an op reads or writes one element of. The indices follow.
std::optional<unsigned> accessedOperand(StringRef opName) {
  return llvm::StringSwitch<std::optional<unsigned>>(opName)
      .Cases({"tensor.extract", "memref.load"}, 0)
      .Cases({"tensor.insert", "memref.store"}, 1)
      .Default(std::nullopt);
}

void checkAccess(const LayoutCheck &check, unsigned operand) {
  NumberList source = NumberList::ofOperandShape(check.site(), operand);
  NumberList indices =
      NumberList::ofScalars(check.site(), operand + 1, source.size(), "index");
  for (auto [i, index] : llvm::enumerate(indices.values())) {
    if (!index || (*index >= 0 && (!source[i] || index < source[i])))
      continue;
    Number last = Checked(source[i]) - 1;
    check.rejectEntry(undefinedAtRunTime, indices, i,
                      *index < 0 ? 0
                      : last < 0 ? std::nullopt
                                 : last,
                      formatv("the index {0} is outside dimension {1} of {2}",
                              *index, i, labelWithShape(source)));
    return;
  }
}

bool dividesIntegers(StringRef opName) {
  if (opName.consume_front("arith."))
    return llvm::is_contained({"divsi", "divui", "ceildivsi", "ceildivui",
                               "floordivsi", "remsi", "remui"},
                              opName);
  return opName.consume_front("index.") &&
         (opName.contains("div") || opName.starts_with("rem"));
}

void checkDivision(const LayoutCheck &check) {
  NumberList divisor = NumberList::ofConstant(check.site(), 1, "divisor");
  const auto *zero = llvm::find(divisor.values(), 0);
  if (zero != divisor.values().end())
    check.rejectEntry(undefinedAtRunTime, divisor,
                      zero - divisor.values().begin(), std::nullopt,
                      "the divisor " + divisor.label() + " holds 0");
}

/// For each dimension of an operand, the loop that runs over just it, if any.
Numbers loopsOf(ArrayRef<AffineMap> maps, unsigned operand, size_t rank) {
  Numbers loops;
  for (size_t i = 0; i < rank; ++i) {
    if (maps.empty()) {
      loops.push_back(i);
    } else if (operand < maps.size() && i < maps[operand].getNumResults()) {
      auto loop = dyn_cast<AffineDimExpr>(maps[operand].getResult(i));
      loops.push_back(loop ? Number(loop.getPosition()) : std::nullopt);
    }
  }
  return loops;
}

/// Dimensions that one loop runs over have one size. With no `maps`, the op is
/// element-wise.
void checkLoops(const LayoutCheck &check, ArrayRef<AffineMap> maps) {
  const Site &site = check.site();
  std::map<int64_t, std::pair<NumberList, size_t>> models;
  for (unsigned operand = 0; operand < site.op()->getNumOperands(); ++operand) {
    NumberList shape = NumberList::ofOperandShape(site, operand);
    for (auto [i, loop] :
         llvm::enumerate(loopsOf(maps, operand, shape.size()))) {
      if (!loop || !shape[i])
        continue;
      const auto &[model, dimension] =
          models.try_emplace(*loop, shape, i).first->second;
      if (model[dimension] == shape[i])
        continue;
      Ballot ballot(check.site());
      check.reject(ballot, undefinedAtRunTime, shape, i,
                   formatv("dimension {0} of {1} must match dimension {2} of "
                           "{3}, but {4} is not {5}",
                           i, labelWithShape(shape), dimension,
                           labelWithShape(model), *shape[i],
                           *model[dimension]));
      return;
    }
  }
}

void checkShapes(const LayoutCheck &check) {
  Site &site = check.site();
  Operation *op = site.op();
  if (auto mapped = dyn_cast<IndexingMapOpInterface>(op))
    return checkLoops(check, mapped.getIndexingMapsArray());
  bool casts = op->getName().stripDialect() == "cast";
  if (!casts && !hasOneShape(op))
    return;
  checkLoops(check, {});
  if (site.diagnostics().empty())
    check.requireResult(undefinedAtRunTime, NumberList::ofResultShape(site),
                        inferSizes(site), [&] {
                          return "this op on " +
                                 labelWithShape(
                                     NumberList::ofOperandShape(site, 0));
                        });
}

void checkRunTime(Site &site) {
  StringRef name = site.op()->getName().getStringRef();
  bool hasFacts = llvm::any_of(site.op()->getOperands(), [&](Value operand) {
    return site.factOf(operand) != nullptr;
  });
  // The verifier misses some slices that need no facts to be wrong.
  bool slices = name.contains("slice") || name == "memref.subview";
  if (!hasFacts && !slices && name != "tensor.concat")
    return;

  LayoutCheck check(site, Stage::AfterVerifier);
  if (slices)
    checkSlice(check);
  else if (name == "tensor.reshape" || name == "memref.reshape")
    checkReshapedCount(check);
  else if (name == "tensor.pad")
    checkPad(check);
  else if (name == "tensor.concat")
    checkConcat(check);
  else if (name == "linalg.broadcast")
    checkBroadcast(check);
  else if (name == "tensor.dim" || name == "memref.dim")
    checkDim(check);
  else if (std::optional<unsigned> first = firstSizeOperand(name))
    checkAllocation(check, *first);
  else if (std::optional<unsigned> operand = accessedOperand(name))
    checkAccess(check, *operand);
  else if (dividesIntegers(name))
    checkDivision(check);
  if (site.diagnostics().empty() && hasRefinedOperand(site))
    checkShapes(check);
}

bool mayBeUndefined(StringRef opName) {
  return leavesSizesToRunTime(opName) ||
         llvm::is_contained({"arith", "index", "math"},
                            opName.split('.').first);
}

} // namespace

constexpr const Rule *runTimeRules[] = {&undefinedAtRunTime};
extern const RuleFamily runTime = {runTimeRules, Stage::AfterVerifier,
                                   mayBeUndefined, checkRunTime};

} // namespace mlird
