// A reshape keeps the elements and gives them the shape that it states.

#include "checks/fixes/Repair.h"
#include "checks/fixes/SizeSearch.h"
#include "checks/ops/Views.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/basics/Echoes.h"
#include "checks/rules/layout/LayoutRules.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

#include <numeric>

namespace mlird {

constexpr Rule reshapeCount{
    "reshape-count", Severity::Error,
    "A reshape changes the number of elements",
    R"(The operand and the new shape must hold equally many elements. Where a size is
`?` or `-1`, the known sizes must divide the other side's count: `?x3` never
makes 8 elements. A count that overflows 64 bits is refused too. A vector keeps
its number of scalable dimensions.

```mlir
%out = stablehlo.reshape %src : (tensor<2x12xf32>) -> tensor<5x6xf32>
```

The fixes take the shape that the uses expect, or solve for one size.)"};

constexpr Rule reshapeShape{
    "reshape-shape", Severity::Error,
    "A reshape's shape is malformed, or differs from its result type",
    R"(The shape has one entry for each dimension of the result, equal to its size. No
entry is negative. TOSA allows one `-1`, which is inferred, and no 0. PyTorch,
TensorFlow and TTIR allow one `-1`, and take 0 as a size. In ONNX a 0 copies the
operand's size at that place, unless `allowzero` is set; it then excludes a `-1`.

```mlir
%dims = tosa.const_shape {values = dense<[4, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
%out = tosa.reshape %src, %dims : (tensor<24xf32>, !tosa.shape<2>) -> tensor<6x4xf32>
```

The fixes change the shape or the result type, whichever the rest of the
function contradicts. A constant that other ops use is copied first.)"};

namespace {

constexpr int64_t inferred = -1;

/// The target's sizes, with those that cannot be a size unknown.
Numbers statedSizes(const ReshapeView &view) {
  Numbers sizes = view.target.values();
  for (Number &size : sizes)
    if (size && *size < (view.allowsEmpty ? 0 : 1))
      size.reset();
  return sizes;
}

bool fitsSource(const ReshapeView &view, ArrayRef<Number> sizes) {
  return !view.source.known() ||
         canHoldSameCount(view.source.values(), sizes, view.allowsEmpty);
}

/// The entries that state `sizes`. A lone -1 and computed entries stay.
std::optional<Numbers> entriesFor(const ReshapeView &view,
                                  ArrayRef<Number> sizes) {
  const Numbers &old = view.target.values();
  bool keepsRank = old.size() == sizes.size();
  bool keepsInferred =
      view.allowsInferred && allKnown(sizes) && llvm::count(old, inferred) == 1;
  bool keepsComputed = !allKnown(old) && llvm::count(old, std::nullopt) ==
                                             llvm::count(sizes, std::nullopt);
  Numbers entries;
  for (auto [i, size] : llvm::enumerate(sizes)) {
    if (keepsRank && (!old[i] || (keepsInferred && old[i] == inferred)))
      entries.push_back(old[i]);
    else if (!keepsRank && keepsComputed)
      entries.push_back(size);
    else
      entries.push_back(size.value_or(inferred));
  }
  if (llvm::count(entries, inferred) > (view.allowsInferred ? 1 : 0))
    return std::nullopt;
  return entries;
}

void proposeShape(FixRanking &ranking, const ReshapeView &view,
                  ArrayRef<Number> sizes) {
  std::optional<Numbers> entries = entriesFor(view, sizes);
  if (!fitsSource(view, sizes) ||
      (view.target.length().has_value() && !entries))
    return;
  bool changesTarget =
      view.target.length().has_value() &&
      (!view.target.known() || *entries != view.target.values());
  Repair &repair =
      ranking.propose(changesTarget ? "reshape to " + spellList(*entries)
                                    : describeResizing(view.result, sizes));
  if (changesTarget)
    repair.set(view.target, *entries);
  repair.conform(view.result, sizes);
}

/// Fills in each unknown size but the last from the source, as ONNX's 0 would.
Numbers guessUnknowns(const ReshapeView &view, Numbers sizes) {
  for (size_t i = 0; i < sizes.size() && i < view.source.size(); ++i)
    if (!sizes[i] && view.target[i] && llvm::count(sizes, std::nullopt) > 1)
      sizes[i] = view.source[i];
  return sizes;
}

/// `sizes`, with its one unknown size solved from the source's element count.
/// Nothing if that gives no whole number.
std::optional<Numbers> solveUnknown(const ReshapeView &view, Numbers sizes) {
  if (!view.source.known() || llvm::count(sizes, std::nullopt) != 1)
    return std::nullopt;
  Number size =
      divideExactly(product(view.source.values()), knownProduct(sizes));
  *llvm::find(sizes, std::nullopt) = size;
  return size ? std::optional(sizes) : std::nullopt;
}

/// For a source with a `?`: the sizes with the one change, the smallest, that
/// makes their count a multiple of the source's known sizes.
std::optional<Numbers> roundToMultiple(const ReshapeView &view,
                                       const Numbers &sizes) {
  Number unit = knownProduct(view.source.values());
  if (unit < 1 || product(sizes) < 1)
    return std::nullopt;
  std::optional<Numbers> best;
  int64_t least = INT64_MAX;
  for (auto [i, size] : llvm::enumerate(sizes)) {
    int64_t step = *unit / std::gcd(*unit, *product(sizes) / *size);
    Number rounded = std::max<Number>((Checked(size) + step / 2) / step, 1);
    rounded = Checked(rounded) * step;
    if (!rounded || std::abs(*rounded - *size) >= least)
      continue;
    least = std::abs(*rounded - *size);
    best.emplace(sizes)[i] = rounded;
  }
  return best;
}

/// If the shape is a block argument, proposes to give it the length that the
/// result needs.
void proposeLength(FixRanking &ranking, const OpContext &ctx,
                   const ReshapeView &view) {
  const NumberList &shape = view.target;
  if (shape.origin() != NumberList::Origin::Constant ||
      !conflict(shape.length(), view.result.length()) ||
      !isa<mlir::BlockArgument>(ctx.op()->getOperand(shape.position())))
    return;
  ranking
      .propose("give " + shape.label() + " " +
               spellCount(std::ssize(view.result), "entry", "entries"))
      .setOperandType(shape.position(),
                      withSizes(shape.type(), view.result.length()));
}

/// Proposes shapes that the source, the target and the result can all agree on,
/// which is the fix for every fault of a reshape.
void proposeShapes(FixRanking &ranking, const OpContext &ctx,
                   const ReshapeView &view) {
  if (!ranking.wantsProposals())
    return;
  proposeLength(ranking, ctx, view);
  Numbers stated = statedSizes(view);
  SmallVector<Numbers> readings;
  if (std::optional<Numbers> used = sizesOf(typeWantedByUses(ctx)))
    readings.push_back(fillUnknown(*used, stated));
  if (view.result.known())
    readings.push_back(fillUnknown(view.result.values(), stated));
  if (view.target.known()) {
    readings.push_back(fillUnknown(stated, view.result.values()));
    readings.push_back(guessUnknowns(view, readings.back()));
    // Where the op infers no size, write the one that a -1 stands for.
    if (!entriesFor(view, readings.back()))
      if (std::optional<Numbers> solved = solveUnknown(view, readings.back()))
        readings.push_back(*solved);
  }
  for (const Numbers &sizes : readings)
    proposeShape(ranking, view, sizes);
  if (readings.empty() || !view.source.known() ||
      llvm::any_of(readings, [&](const Numbers &sizes) {
        return fitsSource(view, sizes) &&
               (!view.target.length().has_value() || entriesFor(view, sizes));
      }))
    return;

  const Numbers &wrong = readings.back();
  SmallVector<Numbers> mended = mendOneSize(wrong, view.source.values());
  if (mended.empty())
    mended = mendTwoSizes(wrong, view.source.values());
  if (Number count = product(view.source.values()); mended.empty() && count)
    mended.push_back({count});
  if (std::optional<Numbers> rounded =
          mended.empty() ? roundToMultiple(view, wrong) : std::nullopt)
    mended.push_back(*rounded);
  for (const Numbers &sizes : mended)
    proposeShape(ranking, view, sizes);
  SmallVector<Numbers> sources = mendOneSize(view.source.values(), wrong);
  if (!sources.empty())
    ranking.propose(describeResizing(view.source, sources[0]))
        .setSource(view.source, sources[0]);
}

void reject(RuleContext &ctx, const ReshapeView &view, const Rule &rule,
            Range place, const llvm::Twine &message) {
  FixRanking ranking(ctx);
  proposeShapes(ranking, ctx, view);
  Finding finding = ranking.report(rule, place, message).doubtResults();
  view.source.explain(finding);
}

void rejectEntry(RuleContext &ctx, const ReshapeView &view, size_t entry,
                 const llvm::Twine &message) {
  Finding finding = view.target.report(ctx, reshapeShape, entry, message);
  FixRanking ranking(ctx);
  proposeShapes(ranking, ctx, view);
  ranking.offer(finding.doubtResults());
}

bool checkEntries(RuleContext &ctx, const ReshapeView &view) {
  bool hasInferred = false;
  for (auto [i, entry] : llvm::enumerate(view.target.values())) {
    if (!entry || *entry > 0 || (*entry == 0 && view.allowsEmpty))
      continue;
    bool isInferred = *entry == inferred && view.allowsInferred;
    if (isInferred && !std::exchange(hasInferred, true))
      continue;
    std::string shape = "the shape " + spellList(view.target.written());
    if (isInferred)
      rejectEntry(ctx, view, i,
                  shape + " has more than one -1, and only one size can be "
                          "inferred");
    else
      rejectEntry(
          ctx, view, i,
          shape + " has a size of " + spellNumber(entry) +
              (!view.allowsInferred ? ", but no size may be negative"
               : view.allowsEmpty
                   ? ", but only -1 may be negative, to infer a size"
                   : ", but each must be at least 1, or -1 to infer it"));
    return false;
  }
  return true;
}

/// For a dialect in which a 0 may copy a size.
bool checkZeros(RuleContext &ctx, const ReshapeView &view) {
  if (!ctx.model().has(OpTraits::CopiesZeroSize))
    return true;
  ArrayRef<Number> entries = view.target.written();
  for (auto [i, entry] : llvm::enumerate(entries)) {
    std::string fault;
    if (entry != 0)
      continue;
    if (!view.copiesZero && llvm::is_contained(entries, inferred))
      fault = "is a real size, since allowzero is set, and so leaves the -1 "
              "undetermined";
    else if (view.copiesZero && view.source.known() && i >= view.source.size())
      fault = "copies dimension " + std::to_string(i) + ", but " +
              view.source.label() + " has rank " +
              std::to_string(view.source.size());
    else
      continue;
    rejectEntry(ctx, view, i,
                "the 0 in the shape " + spellList(entries) + " " + fault);
    return false;
  }
  return true;
}

bool checkAgainstResult(RuleContext &ctx, const ReshapeView &view) {
  Number length = view.target.length();
  if (!length || !view.result.known())
    return true;
  const Numbers &declared = view.result.values();
  if (*length != std::ssize(declared)) {
    reject(ctx, view, reshapeShape, view.target.range(),
           "the shape has " + spellCount(*length, "entry", "entries") +
               ", but the result has rank " + llvm::Twine(declared.size()));
    return false;
  }
  std::optional<size_t> at = firstConflict(statedSizes(view), declared);
  if (at)
    reject(ctx, view, reshapeShape, view.result.range(*at),
           "dimension " + llvm::Twine(*at) + " of the result is " +
               spellNumber(declared[*at]) + ", but the shape " +
               spellList(view.target.written()) + " makes it " +
               spellNumber(view.target[*at]));
  return !at;
}

/// `24 elements (2x12)`, or `a multiple of 3 elements (?x3)`.
std::string spellElements(ArrayRef<Number> sizes, bool withUnit) {
  Number known = knownProduct(sizes);
  std::string count = "a count that overflows 64 bits";
  if (known)
    count = (product(sizes) ? "" : "a multiple of ") +
            (withUnit ? spellCount(*known, "element") : spellNumber(known));
  return sizes.size() == 1 && sizes[0] ? count
                                       : count + " (" + spellShape(sizes) + ")";
}

/// The message for element counts that differ. Empty if they may agree.
std::string describeCountFault(const ReshapeView &view) {
  if (!view.target.known() && !view.result.known())
    return {};
  Numbers sizes = view.target.known()
                      ? fillUnknown(statedSizes(view), view.result.values())
                      : view.result.values();
  if (fitsSource(view, sizes))
    return {};
  std::string message = "cannot reshape " +
                        spellElements(view.source.values(), true) + " into " +
                        spellElements(sizes, false);
  if (llvm::is_contained(view.target.values(), inferred) && !allKnown(sizes))
    message += ": the -1 has no whole solution";
  return message;
}

/// The target, or else the result if only that gives sizes.
const NumberList &statedShape(const ReshapeView &view) {
  return llvm::any_of(view.target.values(),
                      [](Number entry) { return entry.has_value(); })
             ? view.target
             : view.result;
}

bool checkCount(RuleContext &ctx, const ReshapeView &view) {
  std::string fault = describeCountFault(view);
  if (!fault.empty())
    reject(ctx, view, reshapeCount, statedShape(view).range(), fault);
  return fault.empty();
}

/// Proposes each type that differs from `result` in whether one dimension is
/// scalable. The likeliest has that size as the source has it.
void proposeScalable(FixRanking &ranking, mlir::VectorType source,
                     mlir::VectorType result, bool scalable) {
  for (int64_t i = result.getRank() - 1; i >= 0; --i) {
    SmallVector<bool> flags(result.getScalableDims());
    if (std::exchange(flags[i], scalable) == scalable)
      continue;
    auto type = mlir::VectorType::get(result.getShape(),
                                      result.getElementType(), flags);
    Repair &repair = ranking.propose("make the result " + spell(type))
                         .setResultType(0, type);
    if (result.getRank() > 1 &&
        llvm::none_of(llvm::zip(source.getShape(), source.getScalableDims()),
                      [&](auto dimension) {
                        auto [size, flag] = dimension;
                        return size == result.getDimSize(i) && flag == scalable;
                      }))
      repair.lastResort();
  }
}

void checkScalable(RuleContext &ctx, const ReshapeView &view) {
  auto source = dyn_cast<mlir::VectorType>(view.source.type());
  auto result = dyn_cast<mlir::VectorType>(view.result.type());
  if (!source || !result)
    return;
  int64_t before = llvm::count(source.getScalableDims(), true);
  int64_t after = llvm::count(result.getScalableDims(), true);
  if (before == after)
    return;
  FixRanking ranking(ctx);
  if (ranking.wantsProposals()) {
    if (mlir::Type used = typeWantedByUses(ctx))
      ranking.propose("make the result " + spell(used)).setResultType(0, used);
    proposeScalable(ranking, source, result, before > after);
  }
  ranking
      .report(reshapeCount, view.result.range(),
              "cannot reshape " + spell(source) + ", which has " +
                  spellCount(before, "scalable dimension") + ", into " +
                  spell(result) + ", which has " + llvm::Twine(after))
      .doubtResults();
}

void checkReshape(RuleContext &ctx) {
  std::optional<ReshapeView> view = viewReshape(ctx);
  if (!view)
    return;
  if (std::optional<int64_t> rank = view->target.unfitRank()) {
    view->target.report(ctx, reshapeShape, std::nullopt,
                        "the shape " + view->target.label() +
                            " must have rank 1, but has rank " +
                            llvm::Twine(*rank));
    return;
  }
  if (hasFaultyShape(ctx, *view))
    view->target = {};
  if (ctx.model().leavesSizesToRunTime())
    view->source = std::move(view->source).withoutFacts();
  if (checkEntries(ctx, *view) && checkZeros(ctx, *view) &&
      checkAgainstResult(ctx, *view) && checkCount(ctx, *view))
    checkScalable(ctx, *view);
}

constexpr std::array rules{&reshapeCount, &reshapeShape};

} // namespace

void checkReshapedCount(const Constraints &must) {
  std::optional<ReshapeView> view = viewReshape(must.ctx);
  std::string fault = view ? describeCountFault(*view) : "";
  if (fault.empty())
    return;
  FixRanking ranking(must.ctx);
  proposeShapes(ranking, must.ctx, *view);
  must.under(reshapeCount)
      .fail(ranking, statedShape(*view), std::nullopt, fault);
}

extern const RuleFamily reshapeRules = {rules, Stage::BeforeVerifier,
                                        isOfKind<OpKind::Reshape>, checkReshape,
                                        only(Aspects::Shapes)};

} // namespace mlird
