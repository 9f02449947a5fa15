// An op has one index for each dimension and one size for each `?`, and names
// only dimensions that exist.

#include "checks/fixes/OperandLists.h"
#include "checks/ir/Names.h"
#include "checks/ops/ListReader.h"
#include "checks/rules/layout/LayoutRules.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Interfaces/VectorInterfaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {

namespace {

constexpr Rule indexCount = {
    "index-count", Severity::Error,
    "An op has too many or too few indices or dynamic sizes",
    R"(A load, a store, an extraction or a transfer has one index for each dimension of
its source, and a written index lies within a vector. `in_bounds` has one entry
for each dimension of the vector. An allocation has one operand for each `?` of its
type.

```mlir
%x = memref.load %m[%i] : memref<4x8xf32>
%t = tensor.empty() : tensor<?x4xf32>
```

The fixes remove what is too much, add an unused index, or turn a size into `?`.)"};

/// The first bracket of that kind after the op's name, with its contents.
std::optional<Range> firstList(const OpContext &ctx, char opener) {
  for (const Token &token : ctx.text().arguments())
    if (const Token *closer =
            token.is(opener) ? ctx.text().closerOf(token) : nullptr)
      return ctx.text().isGeneric()
                 ? std::nullopt
                 : std::optional(Range{token.offset, closer->range().end});
  return std::nullopt;
}

/// Offers lists of `wanted` items: without one of those written, or with
/// indices that are in sight.
void proposeItems(FixRanking &ranking, const OpContext &ctx, Range list,
                  size_t wanted) {
  SmallVector<std::string> items;
  for (Range item : ctx.text().items(list))
    items.push_back(ctx.text().slice(item).str());
  auto propose = [&](ArrayRef<std::string> others) -> Repair & {
    StringRef old = ctx.text().slice(list);
    std::string text = old.front() + llvm::join(others, ", ") + old.back();
    return ranking.propose("use " + text).edit({{list, text}});
  };
  if (items.size() > wanted) {
    propose(ArrayRef(items).take_front(wanted));
    propose(ArrayRef(items).take_back(wanted));
    return;
  }
  SmallVector<Type> missing(wanted - items.size(),
                            IndexType::get(ctx.mlirContext()));
  std::optional<ChosenValues> chosen =
      chooseValues(*ctx.statement().parent, ctx.statement().offset(), missing);
  if (!chosen || missing.empty())
    return;
  bool hadItems = !items.empty();
  items.push_back(spellNames(chosen->values));
  propose(items).risky(!chosen->isEvident);
  std::rotate(items.begin(), items.end() - 1, items.end());
  if (hadItems)
    propose(items).risky(!chosen->isEvident);
}

bool requireIndexPerDimension(RuleContext &ctx, const NumberList &source) {
  std::optional<Range> list = firstList(ctx, '[');
  if (!list || !source.known())
    return true;
  size_t count = ctx.text().items(*list).size();
  if (count == source.size() ||
      (count < source.size() && ctx.model().has(OpTraits::AllowsShortLists)))
    return true;
  FixRanking ranking(ctx);
  proposeItems(ranking, ctx, *list, source.size());
  ctx.report(indexCount, *list,
             formatv("{0} has rank {1}, but the op gives it {2}",
                     labelWithShape(source), source.size(),
                     spellCount(count, "index", "indices")))
      .note(source.range(),
            formatv("{0} has rank {1}", source.label(), source.size()));
  ranking.amend();
  return false;
}

void checkWrittenIndices(RuleContext &ctx) {
  ListReader reader(ctx, Knowledge::Written);
  NumberList source = reader.read(ctx.model().source);
  NumberList indices = reader.read(ctx.model().start);
  if (!requireIndexPerDimension(ctx, source) ||
      !ctx.model().has(OpTraits::AllowsPoisonIndex))
    return;
  for (size_t i = 0; i < indices.size() && i < source.size(); ++i) {
    if (!indices[i] || indices[i] == -1 || isIndex(indices[i], *source[i]))
      continue;
    Constraints(ctx, indexCount)
        .failEntry(indices, i, *indices[i] < 0 ? 0 : *source[i] - 1,
                   formatv("the index {0} is outside dimension {1} of {2}",
                           *indices[i], i, labelWithShape(source)));
    Finding(ctx, ctx.diagnostics().back())
        .note(source.range(i),
              formatv("dimension {0} has size {1}", i, *source[i]));
  }
}

void checkTransfer(RuleContext &ctx, VectorTransferOpInterface transfer) {
  // The indices follow the source, which follows the vector that is written.
  bool writes = transfer->getNumOperands() > 0 &&
                isa<VectorType>(transfer->getOperand(0).getType());
  if (ctx.text().isGeneric() ||
      !requireIndexPerDimension(
          ctx, NumberList::ofOperandShape(ctx, writes ? 1 : 0)))
    return;
  std::optional<AttributeText> promises = ctx.text().attribute("in_bounds");
  NumberList vector = writes ? NumberList::ofOperandShape(ctx, 0)
                             : NumberList::ofResultShape(ctx);
  if (!promises || isa<VectorType>(transfer.getShapedType().getElementType()))
    return;
  SmallVector<StringRef> entries;
  for (Range item : ctx.text().items(promises->value))
    entries.push_back(ctx.text().slice(item));
  if (entries.size() == vector.size())
    return;
  Finding finding =
      ctx.report(indexCount, promises->value,
                 formatv("in_bounds has {0}, but the vector has rank {1}",
                         spellCount(std::ssize(entries), "entry", "entries"),
                         vector.size()));
  // The vector runs over the last dimensions, and `false` promises nothing.
  while (entries.size() < vector.size())
    entries.insert(entries.begin(), "false");
  std::string list =
      "[" + llvm::join(ArrayRef(entries).take_back(vector.size()), ", ") + "]";
  finding.note(vector.range(), "the vector's type")
      .fix("use " + list, {{promises->value, list}});
}

void checkDynamicSizes(RuleContext &ctx) {
  NumberList result = NumberList::ofResultShape(ctx);
  std::optional<Range> list =
      ctx.model().sizes.operand == 0 && ctx.statement().bodies.empty()
          ? firstList(ctx, '(')
          : std::nullopt;
  if (!list || !result.known() ||
      ctx.text().slice({list->end, result.range().begin}).contains("copy"))
    return;
  size_t count = ctx.text().items(*list).size();
  size_t open = llvm::count(result.values(), std::nullopt);
  if (count == open)
    return;
  FixRanking ranking(ctx);
  proposeItems(ranking, ctx, *list, open);
  for (size_t i = 0; i < result.size() && count == open + 1; ++i)
    ranking
        .propose(describeResizing(result, withEntry(result, i, std::nullopt)))
        .set(result, i, std::nullopt);
  ctx.report(indexCount, *list,
             formatv("the type has {0}, but the op gives {1}",
                     spellCount(open, "dynamic size"),
                     spellCount(count, "size")))
      .note(result.range(), "each ? takes one operand");
  ranking.amend();
}

void explainCounts(RuleContext &ctx) {
  if (auto transfer = dyn_cast<VectorTransferOpInterface>(ctx.op()))
    checkTransfer(ctx, transfer);
  else if (ctx.model().kind == OpKind::ElementAccess)
    checkWrittenIndices(ctx);
  else if (ctx.model().kind == OpKind::Allocation)
    checkDynamicSizes(ctx);
}

void checkNamedDimensions(RuleContext &ctx) {
  NumberList source = readList(ctx, ctx.model().source);
  for (const ListSource &attribute :
       {ctx.model().axes, ctx.model().secondAxes}) {
    NumberList axis = readList(ctx, attribute);
    if (!source.known() || axis.size() != 1 || isIndex(axis[0], source.size()))
      continue;
    FixRanking ranking(ctx);
    for (int64_t other = 0; other < std::ssize(source); ++other)
      ranking.propose("use dimension " + llvm::Twine(other))
          .set(axis, 0, other);
    ctx.report(dimensionIndex, axis.range(0),
               formatv("{0} has rank {1}, so it has no dimension {2}",
                       labelWithShape(source), source.size(),
                       spellNumber(axis[0])))
        .note(source.range(), "the operand's type");
    ranking.amend();
  }
}

constexpr const Rule *countRules[] = {&indexCount};
constexpr const Rule *dimensionRules[] = {&dimensionIndex};

} // namespace

extern const RuleFamily operandCountRules = {countRules, Stage::OnRejection,
                                             isAnyOp, explainCounts};
extern const RuleFamily namedDimensionRules = {
    dimensionRules, Stage::BeforeVerifier,
    [](const OpModel &op) { return op.has(OpTraits::NamesDimensions); },
    checkNamedDimensions};

} // namespace mlird
