#include "checks/rules/stablehlo/Constraints.h"

#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/dialects/stablehlo/ResultSizes.h"
#include "checks/flow/ResultInference.h"
#include "checks/ops/Provenance.h"

using llvm::formatv;
using llvm::Twine;
using mlir::Type;

namespace mlird::stablehlo {

Type scalarOf(Type element) { return mlir::RankedTensorType::get({}, element); }

std::string describe(const NumberList &shape) {
  if (!shape.known())
    return shape.label();
  return shape.label() + " (" + spellShape(shape.values()) + ")";
}

Range Constraints::resultRange(unsigned result) const {
  return ctx.resultTypeRange(result).value_or(ctx.opNameRange());
}

Range Constraints::resultElementRange(unsigned result) const {
  std::optional<Range> type = ctx.resultTypeRange(result);
  return type ? ctx.text().elementType(*type) : ctx.opNameRange();
}

bool Constraints::fail(Range range, const Twine &message) const {
  ctx.report(rule, range, message);
  return false;
}

bool Constraints::fail(const NumberList &list, std::optional<size_t> entry,
                       const Twine &message) const {
  list.report(ctx, rule, entry, message);
  return false;
}

bool Constraints::hasLength(const NumberList &list, Number wanted,
                            const Twine &reason) const {
  if (!conflict(list.length(), wanted))
    return true;
  return fail(list, std::nullopt,
              list.label() + " has " +
                  spellCount(*list.length(), "entry", "entries") + ", but " +
                  reason);
}

bool Constraints::haveSameLength(const NumberList &left,
                                 const NumberList &right) const {
  return !conflict(left.length(), right.length()) ||
         hasLength(right, left.length(),
                   left.label() + " has " + spellNumber(left.length()));
}

bool Constraints::isPositive(const NumberList &list) const {
  for (size_t i = 0; i < list.size(); ++i) {
    if (list[i].value_or(1) > 0)
      continue;
    FixRanking ranking(ctx);
    ranking.propose("use 1").set(list, i, 1);
    Finding finding = list.report(
        ctx, rule, i,
        formatv("{0} must be positive, but has {1}", list.label(), *list[i]));
    ranking.offer(finding);
    return false;
  }
  return true;
}

bool Constraints::isSorted(const NumberList &list) const {
  if (llvm::is_sorted(list.values()))
    return true;
  Numbers sorted = list.values();
  llvm::sort(sorted);
  FixRanking ranking(ctx);
  ranking.propose("use " + spellList(sorted)).set(list, sorted);
  ranking.report(rule, list.range(),
                 list.label() + " must be in increasing order, but is " +
                     spellList(list.values()));
  return false;
}

bool Constraints::isUnique(const NumberList &list,
                           const NumberList &other) const {
  ArrayRef<Number> entries = list.values();
  for (size_t i = 0; i < entries.size(); ++i) {
    if (llvm::is_contained(entries.take_front(i), entries[i]))
      return fail(list, i,
                  formatv("dimension {0} appears twice in {1}",
                          spellNumber(entries[i]), list.label()));
    if (llvm::is_contained(other.values(), entries[i]))
      return fail(list, i,
                  formatv("dimension {0} is in both {1} and {2}",
                          spellNumber(entries[i]), list.label(),
                          other.label()));
  }
  return true;
}

bool Constraints::areAxesOf(const NumberList &list,
                            const NumberList &shape) const {
  Number rank = rankOf(shape);
  for (size_t i = 0; i < list.size(); ++i) {
    int64_t axis = list[i].value_or(0);
    if (axis >= 0 && (!rank || axis < *rank))
      continue;
    Finding finding = list.report(
        ctx, rule, i,
        formatv("{0} names dimension {1}, but {2}", list.label(), axis,
                rank ? formatv("{0} has rank {1}", describe(shape), *rank).str()
                     : "dimensions count from 0"));
    shape.explain(finding);
    FixRanking ranking(ctx);
    if (rank && axis < 0 && axis >= -*rank)
      ranking.propose(formatv("count from the start: {0}", axis + *rank))
          .set(list, i, axis + *rank)
          .rate(Likelihood::Typical);
    else if (axis == rank && axis > 0)
      ranking.propose(formatv("use the last dimension, {0}", axis - 1))
          .set(list, i, axis - 1);
    ranking.offer(finding);
    return false;
  }
  return isUnique(list);
}

bool Constraints::isWindowList(StringRef name, Number count,
                               StringRef each) const {
  NumberList list = attributeList(ctx, name);
  // An empty list is how older releases leave an optional one out.
  if (list.empty() && name != "window_dimensions")
    return true;
  return hasLength(list, count,
                   "there must be " + spellNumber(count) + ", one for each " +
                       each) &&
         isPositive(list);
}

bool Constraints::isPadding(Number count, StringRef each) const {
  auto padding = op->getAttrOfType<mlir::ElementsAttr>("padding");
  if (!padding || padding.empty())
    return true;
  Numbers written = sizesOf(padding.getType()).value_or(Numbers());
  if (compatible(written, {count, 2}))
    return true;
  return fail(attributeList(ctx, "padding"), std::nullopt,
              formatv("the padding is {0}, but must be {1}x2: a low and a high "
                      "amount for each {2}",
                      spellShape(written), spellNumber(count), each));
}

bool Constraints::hasRankAtLeast(const NumberList &shape, size_t least) const {
  if (!shape.known() || shape.size() >= least)
    return true;
  return fail(shape, std::nullopt,
              formatv("{0} must have rank {1} or more, but has rank {2}",
                      shape.label(), least, shape.size()));
}

bool Constraints::haveSameSize(const NumberList &left, size_t leftAxis,
                               const NumberList &right, size_t rightAxis,
                               StringRef role,
                               function_ref<void(FixRanking &)> more) const {
  if (leftAxis >= left.size() || rightAxis >= right.size() ||
      !conflict(left[leftAxis], right[rightAxis]))
    return true;
  FixRanking ranking(ctx);
  auto propose = [&](const NumberList &shape, size_t axis, Number size) {
    ranking
        .propose(formatv("change dimension {0} of {1} to {2}", axis,
                         shape.label(), *size))
        .set(shape, axis, size)
        .risky(shape.origin() == NumberList::Origin::OperandType);
  };
  if (more && ranking.wantsProposals())
    more(ranking);
  propose(right, rightAxis, left[leftAxis]);
  propose(left, leftAxis, right[rightAxis]);
  Finding finding = ranking.report(
      rule, right.range(rightAxis),
      formatv("the {0} sizes differ: dimension {1} of {2} is {3}, and "
              "dimension {4} of {5} is {6}",
              role, leftAxis, left.label(), *left[leftAxis], rightAxis,
              right.label(), *right[rightAxis]));
  noteProvenance(ctx, finding);
  return false;
}

bool Constraints::haveSameSizes(const NumberList &left,
                                const NumberList &leftAxes,
                                const NumberList &right,
                                const NumberList &rightAxes,
                                StringRef role) const {
  for (auto [leftAxis, rightAxis] :
       llvm::zip(leftAxes.values(), rightAxes.values()))
    if (!haveSameSize(left, *leftAxis, right, *rightAxis, role))
      return false;
  return true;
}

bool Constraints::hasShape(const NumberList &shape,
                           const std::optional<Numbers> &wanted,
                           function_ref<std::string()> cause,
                           function_ref<void(FixRanking &)> more) const {
  if (!wanted || !shape.known() || compatible(shape.values(), *wanted))
    return true;
  Numbers sizes = fillUnknown(*wanted, shape.values());
  FixRanking ranking(ctx);
  ranking.propose("make " + shape.label() + " " + spellShape(sizes))
      .set(shape, sizes);
  if (more && ranking.wantsProposals())
    more(ranking);
  Finding finding = ranking.report(
      rule, shape.rangeOfChange(sizes),
      formatv("{0} gives {1}, but {2} is {3}", cause(), spellShape(*wanted),
              shape.label(), spellShape(shape.values())));
  if (shape.origin() == NumberList::Origin::ResultType)
    finding.doubtResults();
  noteProvenance(ctx, finding);
  return false;
}

bool Constraints::resultsFollow(function_ref<std::string()> cause,
                                function_ref<void(FixRanking &)> more) const {
  for (unsigned i = 0; i < op->getNumResults(); ++i)
    if (!hasShape(resultShape(i), constantsOf(inferShape(ctx, i)), cause, more))
      return false;
  return true;
}

bool Constraints::resultHasElement(unsigned result, Type wanted,
                                   const Twine &cause) const {
  if (sameBaseline(resultElement(result), wanted))
    return true;
  FixRanking ranking(ctx);
  ranking.propose("make the result " + spell(wanted))
      .blame(resultElementRange(result))
      .setResultType(result,
                     withElement(op->getResult(result).getType(), wanted));
  ranking
      .report(rule, resultElementRange(result),
              cause + " gives " + spell(wanted) + ", but the result has " +
                  spell(resultElement(result)))
      .doubtResults();
  return false;
}

bool Constraints::resultHasType(unsigned result, Type wanted,
                                const Twine &cause) const {
  Type written = op->getResult(result).getType();
  if (areCompatible(written, wanted))
    return true;
  FixRanking ranking(ctx);
  ranking.propose("make the result " + spell(wanted))
      .setResultType(result, wanted);
  ranking
      .report(rule, resultRange(result),
              cause + " gives " + spell(wanted) + ", but the result is " +
                  spell(written))
      .doubtResults();
  return false;
}

bool Constraints::resultsAre(mlir::TypeRange wanted, StringRef cause) const {
  for (auto [index, type] : llvm::enumerate(wanted))
    if (!resultHasType(index, type, cause))
      return false;
  return true;
}

StringRef Constraints::regionName(unsigned region) const {
  ArrayRef<StringRef> names = findOp(op->getName().getStringRef())->regions;
  return names[std::min<size_t>(region, names.size() - 1)];
}

Range Constraints::argumentRange(unsigned region, unsigned argument) const {
  const Definition *definition =
      ctx.definitionOf(op->getRegion(region).getArgument(argument));
  if (!definition)
    return ctx.opNameRange();
  return ctx.typeRangeOf(*definition, 0)
      .value_or(ctx.statement().rangeOf(definition->name));
}

bool Constraints::regionTakes(unsigned region,
                              const Expected &arguments) const {
  mlir::Block &block = op->getRegion(region).front();
  size_t count = arguments.types.size();
  if (block.getNumArguments() != count)
    return fail(block.getNumArguments() > count ? argumentRange(region, count)
                                                : ctx.opNameRange(),
                formatv("the {0} region has {1}, but must have {2}: {3}",
                        regionName(region),
                        spellCount(block.getNumArguments(), "argument"), count,
                        arguments.reason));
  for (auto [index, argument, wanted] :
       llvm::enumerate(block.getArguments(), arguments.types)) {
    if (areCompatible(argument.getType(), wanted))
      continue;
    Finding finding = ctx.report(
        rule, argumentRange(region, index),
        formatv("argument {0} of the {1} region is {2}, but must be {3}: {4}",
                index, regionName(region), spell(argument.getType()),
                spell(wanted), arguments.reason));
    const Definition *definition = ctx.definitionOf(argument);
    if (definition && finding.wantsFixes())
      finding.fix("make it " + spell(wanted),
                  retypeValue(*definition, 0, wanted));
    return false;
  }
  return true;
}

bool Constraints::isReducer(unsigned region, unsigned count,
                            mlir::ValueRange initial) const {
  mlir::Block &block = op->getRegion(region).front();
  SmallVector<Type> accumulators;
  for (unsigned i = 0; i < count; ++i) {
    // The region chooses how wide to accumulate.
    Type element = operandElement(i);
    if (i < block.getNumArguments()) {
      Type chosen = mlir::getElementTypeOrSelf(block.getArgument(i));
      if (kindOfElement(chosen) != 0 && isPromotable(element, chosen))
        element = chosen;
    }
    Type shaped =
        initial.empty() ? Type() : withElement(initial[i].getType(), element);
    accumulators.push_back(shaped ? shaped : scalarOf(element));
  }
  Expected arguments{accumulators, "an accumulator for each input, then a "
                                   "value for each"};
  arguments.types.append(accumulators);
  if (!regionTakes(region, arguments))
    return false;
  for (unsigned i = 0; i < op->getNumResults(); ++i)
    if (!resultHasElement(i,
                          mlir::getElementTypeOrSelf(accumulators[i % count]),
                          "the " + regionName(region) + " region"))
      return false;
  return true;
}

} // namespace mlird::stablehlo
