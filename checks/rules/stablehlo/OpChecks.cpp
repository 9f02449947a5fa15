#include "checks/rules/stablehlo/OpChecks.h"

#include "checks/dialects/stablehlo/OpSpecs.h"

using llvm::formatv;
using llvm::Twine;
using mlir::Type;

namespace mlird::stablehlo {

Type scalarOf(Type element) { return mlir::RankedTensorType::get({}, element); }

bool isWindowList(const Constraints &must, StringRef name, Number count,
                  StringRef each) {
  NumberList list = attributeList(must.ctx, name);
  // Older releases write an empty list for a missing optional attribute.
  if (list.empty() && name != "window_dimensions")
    return true;
  return must.hasLength(list, count,
                        "there must be " + spellNumber(count) +
                            ", one for each " + each) &&
         must.isPositive(list);
}

bool isPadding(const Constraints &must, Number count, StringRef each) {
  auto padding = must.op->getAttrOfType<mlir::ElementsAttr>("padding");
  if (!padding || padding.empty())
    return true;
  Numbers written = sizesOf(padding.getType()).value_or(Numbers());
  if (compatible(written, {count, 2}))
    return true;
  return must.fail(
      attributeList(must.ctx, "padding"), std::nullopt,
      formatv("the padding is {0}, but must be {1}x2: a low and a high "
              "amount for each {2}",
              spellShape(written), spellNumber(count), each));
}

bool resultHasElement(const Constraints &must, unsigned result, Type wanted,
                      const Twine &cause) {
  if (sameBaseline(must.resultElement(result), wanted))
    return true;
  FixRanking ranking(must.ctx);
  ranking.propose("make the result " + spell(wanted))
      .blame(must.resultElementRange(result))
      .setResultType(result,
                     withElement(must.op->getResult(result).getType(), wanted));
  ranking
      .report(must.rule, must.resultElementRange(result),
              cause + " gives " + spell(wanted) + ", but the result has " +
                  spell(must.resultElement(result)))
      .doubtResults();
  return false;
}

bool resultHasType(const Constraints &must, unsigned result, Type wanted,
                   const Twine &cause) {
  Type written = must.op->getResult(result).getType();
  if (areCompatible(written, wanted))
    return true;
  FixRanking ranking(must.ctx);
  ranking.propose("make the result " + spell(wanted))
      .setResultType(result, wanted);
  ranking
      .report(must.rule, must.resultRange(result),
              cause + " gives " + spell(wanted) + ", but the result is " +
                  spell(written))
      .doubtResults();
  return false;
}

bool resultsAre(const Constraints &must, mlir::TypeRange wanted,
                StringRef cause) {
  for (auto [index, type] : llvm::enumerate(wanted))
    if (!resultHasType(must, index, type, cause))
      return false;
  return true;
}

StringRef regionName(const Constraints &must, unsigned region) {
  ArrayRef<StringRef> names =
      findOp(must.op->getName().getStringRef())->regions;
  return names[std::min<size_t>(region, names.size() - 1)];
}

Range argumentRange(const Constraints &must, unsigned region,
                    unsigned argument) {
  const Definition *definition =
      must.ctx.definitionOf(must.op->getRegion(region).getArgument(argument));
  if (!definition)
    return must.ctx.opNameRange();
  return must.ctx.typeRangeOf(*definition, 0)
      .value_or(must.ctx.statement().rangeOf(definition->name));
}

bool regionTakes(const Constraints &must, unsigned region,
                 const Expected &arguments) {
  mlir::Block &block = must.op->getRegion(region).front();
  size_t count = arguments.types.size();
  if (block.getNumArguments() != count) {
    must.ctx
        .report(must.rule,
                block.getNumArguments() > count
                    ? argumentRange(must, region, count)
                    : must.ctx.opNameRange(),
                formatv("the {0} region has {1}, but must have {2}: {3}",
                        regionName(must, region),
                        spellCount(block.getNumArguments(), "argument"), count,
                        arguments.reason))
        .blameRegionArguments();
    return false;
  }
  for (auto [index, argument, wanted] :
       llvm::enumerate(block.getArguments(), arguments.types)) {
    if (areCompatible(argument.getType(), wanted))
      continue;
    Finding finding = must.ctx.report(
        must.rule, argumentRange(must, region, index),
        formatv("argument {0} of the {1} region is {2}, but must be {3}: {4}",
                index, regionName(must, region), spell(argument.getType()),
                spell(wanted), arguments.reason));
    const Definition *definition = must.ctx.definitionOf(argument);
    if (definition && finding.wantsFixes())
      finding.fix("make it " + spell(wanted),
                  retypeValue(*definition, 0, wanted));
    return false;
  }
  return true;
}

bool isReducer(const Constraints &must, unsigned region, unsigned count,
               mlir::ValueRange initial) {
  mlir::Block &block = must.op->getRegion(region).front();
  SmallVector<Type> accumulators;
  for (unsigned i = 0; i < count; ++i) {
    // The region chooses how wide to accumulate.
    Type element = must.operandElement(i);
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
  if (!regionTakes(must, region, arguments))
    return false;
  for (unsigned i = 0; i < must.op->getNumResults(); ++i)
    if (!resultHasElement(must, i,
                          mlir::getElementTypeOrSelf(accumulators[i % count]),
                          "the " + regionName(must, region) + " region"))
      return false;
  return true;
}

} // namespace mlird::stablehlo
