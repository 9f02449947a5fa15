// expand_shape and collapse_shape split and merge runs of dimensions.

#include "checks/fixes/ReassociationRepairs.h"
#include "checks/ops/Provenance.h"
#include "checks/rules/RuleFamily.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {
namespace {

constexpr Rule groupsRule{
    "reassociation-groups", Severity::Error,
    "The groups of an expand_shape or collapse_shape are malformed",
    R"(There is one group for each dimension of the collapsed type, and none is empty.
Read in order, the groups list each dimension of the expanded type once. Both
types are ranked.

```mlir
%out = tensor.collapse_shape %src [[0], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
```

The fixes write the groups that the two types imply, change the type whose rank
the others outvote, or turn an expansion that lowers the rank into a collapse, and
the reverse.)"};

constexpr Rule sizesRule{
    "reassociation-sizes", Severity::Error,
    "The sizes of an expand_shape or collapse_shape do not agree",
    R"(Each collapsed size is the product of its group, and is `?` exactly when a size in
the group is. Only sizes of 1 collapse to rank 0. `output_shape` repeats the
sizes of the result.

```mlir
%out = tensor.expand_shape %src [[0, 1]] output_shape [7, 4] : tensor<28xf32> into tensor<4x7xf32>
```

The fixes change the result type, `output_shape` or the groups, whichever the
rest of the function contradicts.)"};

constexpr Rule undefinedRule{
    "reassociation-undefined", Severity::Warning,
    "The known values of an expand_shape's sizes do not agree",
    R"(The types allow it, but with the values that the operands are known to have, the op
is undefined when it runs.

```mlir
%c5 = arith.constant 5 : index
%src = tensor.cast %days : tensor<28xf32> to tensor<?xf32>
%out = tensor.expand_shape %src [[0, 1]] output_shape [%c5, 7] : tensor<?xf32> into tensor<?x7xf32>
```

The related locations show where the values come from.)"};

void rejectGroups(RuleContext &ctx, const Reassociation &op,
                  std::optional<size_t> group, std::optional<size_t> member,
                  const llvm::Twine &message) {
  Range place = ctx.opNameRange();
  if (std::optional<ListText> written = groupsText(ctx)) {
    place = written->whole;
    if (group && *group < written->entries.size())
      place = written->entries[*group];
    if (member)
      if (SmallVector<Range> members = ctx.text().items(place);
          *member < members.size())
        place = members[*member];
  }
  Finding finding = ctx.report(groupsRule, place, message).doubtResults();
  if (!finding.wantsFixes())
    return;
  FixRanking ranking(ctx);
  proposeGroupRepairs(ranking, ctx, op);
  ranking.offer(finding);
}

bool checkGroups(RuleContext &ctx, const Reassociation &op) {
  if (op.groups.size() != op.narrow.size()) {
    rejectGroups(ctx, op, {}, {},
                 formatv("the op has {0}, but {1} has rank {2} and needs one "
                         "for each dimension",
                         spellCount(std::ssize(op.groups), "group"),
                         op.collapsed().label(), op.narrow.size()));
    return false;
  }
  int64_t next = 0;
  for (auto [g, group] : llvm::enumerate(op.groups)) {
    if (group.empty()) {
      rejectGroups(ctx, op, g, {},
                   formatv("group {0} is empty, so dimension {0} of {1} stands "
                           "for no dimension of {2}",
                           g, op.collapsed().label(), op.expanded().label()));
      return false;
    }
    for (auto [m, dimension] : llvm::enumerate(group)) {
      bool exists = dimension >= 0 && dimension < std::ssize(op.wide);
      if (exists && dimension == next++)
        continue;
      std::string fault =
          exists ? formatv("is out of order: the groups must list dimension "
                           "{0} next",
                           next - 1)
                       .str()
                 : formatv("is out of range: {0} has rank {1}",
                           op.expanded().label(), op.wide.size())
                       .str();
      rejectGroups(ctx, op, g, m,
                   "dimension " + spellNumber(dimension) + " " + fault);
      return false;
    }
  }
  if (op.groups.empty() || next == std::ssize(op.wide))
    return true;
  rejectGroups(ctx, op, {}, {},
               formatv("dimension {0} of {1} is in no group", next,
                       op.expanded().label()));
  return false;
}

void rejectSizes(RuleContext &ctx, const Reassociation &op, Range place,
                 const llvm::Twine &message) {
  FixRanking ranking(ctx);
  if (ranking.wantsProposals())
    proposeSizeRepairs(ranking, ctx, op);
  ranking.report(sizesRule, place, message).doubtResults();
}

/// The first entry of `output_shape` that cannot be the result's size.
std::optional<size_t> firstUnfit(ArrayRef<Number> entries,
                                 const Reassociation &op) {
  for (auto [i, size] : llvm::enumerate(entries))
    if (size && (*size < 0 || conflict(size, op.wide[i])))
      return i;
  return std::nullopt;
}

std::string describeEntry(const Reassociation &op, size_t entry) {
  return formatv("output_shape gives dimension {0} the size {1}, but {2}",
                 entry, spellNumber(op.outputShape[entry]),
                 op.wide[entry]
                     ? "the result has " + spellNumber(op.wide[entry])
                     : "no size may be negative");
}

bool checkOutputShape(RuleContext &ctx, const Reassociation &op) {
  if (!op.expands || !op.outputShape.known())
    return true;
  Numbers stated = op.staticOutputShape();
  if (stated.size() != op.wide.size()) {
    rejectSizes(ctx, op, op.outputShape.range(),
                formatv("output_shape has {0}, but the result has rank {1}",
                        spellCount(std::ssize(stated), "entry", "entries"),
                        op.wide.size()));
    return false;
  }
  std::optional<size_t> at = firstUnfit(stated, op);
  if (at)
    rejectSizes(ctx, op, op.outputShape.range(*at), describeEntry(op, *at));
  return !at;
}

std::string describeGroup(const Reassociation &op, size_t group,
                          ArrayRef<Number> wide, Number narrow) {
  ArrayRef<Number> sizes = sizesOfGroup(wide, op.groups[group]);
  std::string total = knownProduct(sizes) ? spellNumber(collapsedSize(sizes))
                                          : "more than 64 bits can count";
  return formatv(
      "the group {0} of {1} holds {2}, but dimension {3} of {4} is {5}",
      spellList(op.groups[group]), op.expanded().label(),
      sizes.size() == 1 || total == "?" ? spellShape(sizes)
                                        : spellShape(sizes) + " = " + total,
      group, op.collapsed().label(), spellNumber(narrow));
}

bool checkSizes(RuleContext &ctx, const Reassociation &op) {
  if (op.groups.empty() && knownProduct(op.wide) != 1) {
    rejectSizes(ctx, op, op.expanded().range(),
                "only sizes of 1 can stand for a scalar, but " +
                    op.expanded().label() + " is " + spellShape(op.wide));
    return false;
  }
  for (auto [g, size] : llvm::enumerate(op.collapse(op.wide))) {
    if (size == op.narrow[g])
      continue;
    rejectSizes(ctx, op, op.expands ? op.result.range() : op.result.range(g),
                describeGroup(op, g, op.wide, op.narrow[g]));
    return false;
  }
  return true;
}

void checkKnownValues(RuleContext &ctx, const Reassociation &op) {
  if (!op.expands || op.outputShape.size() != op.wide.size())
    return;
  if (std::optional<size_t> at = firstUnfit(op.outputShape.values(), op)) {
    op.outputShape.report(ctx, undefinedRule, at, describeEntry(op, *at));
    return;
  }
  Numbers wide = fillUnknown(op.wide, op.outputShape.values());
  for (auto [g, group] : llvm::enumerate(op.groups)) {
    if (canHoldSameCount(sizesOfGroup(wide, group), op.source[g], true))
      continue;
    Finding finding = ctx.report(undefinedRule, op.outputShape.range(),
                                 describeGroup(op, g, wide, op.source[g]));
    noteProvenance(ctx, finding);
    return;
  }
}

/// Reports groups that are written as a flat list: `[0, 1]` for `[[0, 1]]`.
void checkNesting(RuleContext &ctx) {
  NumberList flat = NumberList::ofAttribute(ctx, "reassociation");
  std::optional<ListText> written =
      flat.empty() ? std::nullopt : groupsText(ctx);
  if (!written)
    return;
  std::string nested = "[" + spellList(flat.values()) + "]";
  ctx.report(groupsRule, written->whole,
             "the groups are a list of lists, as in " + nested)
      .fix("use the groups " + nested, {{written->whole, nested}});
}

void checkReassociation(RuleContext &ctx) {
  std::optional<ReassociationView> view = viewReassociation(ctx);
  if (!view)
    return checkNesting(ctx);
  std::optional<Numbers> wide = sizesOf(view->expanded().type());
  std::optional<Numbers> narrow = sizesOf(view->collapsed().type());
  if (!wide || !narrow) {
    // MLIR's verifier assumes a ranked type, and would read out of bounds.
    const NumberList &unranked = wide ? view->collapsed() : view->expanded();
    Finding finding = unranked.report(
        ctx, groupsRule, std::nullopt,
        unranked.label() + " is unranked, so there are no dimensions to group");
    FixRanking ranking(ctx);
    if (finding.wantsFixes() && (view->expands ? narrow : wide))
      proposeStatedResult(ranking, {*view, wide.value_or(Numbers()),
                                    narrow.value_or(Numbers())});
    ranking.offer(finding.doubtResults());
    return;
  }
  Reassociation op{std::move(*view), std::move(*wide), std::move(*narrow)};
  if (checkGroups(ctx, op) && checkOutputShape(ctx, op) && checkSizes(ctx, op))
    checkKnownValues(ctx, op);
}

constexpr std::array rules{&groupsRule, &sizesRule, &undefinedRule};

} // namespace

extern const RuleFamily reassociationRules = {
    rules, Stage::BeforeVerifier, isOfKind<OpKind::Expand, OpKind::Collapse>,
    checkReassociation, only(Aspects::Shapes)};

} // namespace mlird
