// expand_shape and collapse_shape split and merge runs of dimensions.

#include "checks/dialects/Views.h"
#include "checks/fixes/Repair.h"
#include "checks/shapes/Provenance.h"

#include "mlir/Dialect/Utils/ReshapeOpsUtils.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <numeric>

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

The fix writes the groups that the two types imply. If there are none, it numbers
the groups afresh and changes the result.)"};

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

/// The sizes of one group. The groups are sound.
ArrayRef<Number> sizesOfGroup(ArrayRef<Number> expanded,
                              ArrayRef<Number> group) {
  return expanded.slice(*group.front(), group.size());
}

/// As the verifier has it: a `?` in the group makes a `?`, even beside a 0.
Number collapsedSize(ArrayRef<Number> sizes) {
  return allKnown(sizes) ? product(sizes) : std::nullopt;
}

/// The op with its types as written, which is what the verifier judges.
struct Reassociation : ReassociationView {
  Numbers wide;
  Numbers narrow;

  Numbers collapse(ArrayRef<Number> sizes) const {
    return llvm::map_to_vector<4>(groups, [&](const Numbers &group) {
      return collapsedSize(sizesOfGroup(sizes, group));
    });
  }
};

/// The groups that the sizes imply, or else the written ones numbered afresh.
SmallVector<ReassociationIndices> likelyGroups(const Reassociation &op) {
  if (op.wide.size() > op.narrow.size())
    if (auto implied = getReassociationIndicesForCollapse(
            cast<ShapedType>(op.expanded().type()).getShape(),
            cast<ShapedType>(op.collapsed().type()).getShape()))
      return *implied;
  SmallVector<ReassociationIndices> groups(op.narrow.size());
  bool keepsLengths =
      op.wide.size() > op.narrow.size() && op.groups.size() == groups.size();
  int64_t next = 0;
  for (auto [g, group] : llvm::enumerate(groups))
    while (group.size() < (keepsLengths ? op.groups[g].size() : 1))
      group.push_back(next++);
  return groups;
}

/// The result that fits `groups`, the written ones numbered afresh, if the
/// written result does not.
std::optional<Numbers> regroupedResult(const Reassociation &op,
                                       ArrayRef<Numbers> groups) {
  Reassociation regrouped = op;
  regrouped.groups.assign(groups.begin(), groups.end());
  if (groups.empty() || llvm::is_contained(groups, Numbers()) ||
      compatible(regrouped.collapse(op.wide), op.narrow))
    return std::nullopt;
  if (!op.expands)
    return regrouped.collapse(op.wide);
  Numbers order;
  for (const Numbers &group : op.groups)
    llvm::append_range(order, group);
  if (order.size() != op.wide.size() || !isPermutation(order))
    return std::nullopt;
  return permute(op.wide, order);
}

void proposeGroups(Ballot &ballot, const Site &site, const Reassociation &op) {
  std::optional<ListText> written = groupsText(site);
  SmallVector<Numbers> groups;
  Numbers listed;
  for (ArrayRef<int64_t> group : likelyGroups(op))
    llvm::append_range(listed, groups.emplace_back(group));
  if (!written || groups == op.groups ||
      (!groups.empty() && listed.size() != op.wide.size()))
    return;
  std::string spelling =
      "[" + llvm::join(llvm::map_range(groups, spellList), ", ") + "]";
  std::optional<Numbers> sizes = regroupedResult(op, groups);
  std::string gives = sizes ? ", which give " + spellShape(*sizes) : "";
  Repair &repair = ballot.propose("use the groups " + spelling + gives);
  repair.edit({{written->whole, spelling}}).blame(written->whole);
  if (sizes)
    repair.set(op.result, *sizes);
  if (sizes && op.expands)
    repair.set(op.outputShape, *sizes);
}

/// Whether the groups are sound, whatever the collapsed type says.
bool coverExpandedType(const Reassociation &op) {
  Numbers listed;
  for (const Numbers &group : op.groups) {
    if (group.empty())
      return false;
    llvm::append_range(listed, group);
  }
  return listed.size() == op.wide.size() && isPermutation(listed) &&
         llvm::is_sorted(listed);
}

void proposeCollapsed(Ballot &ballot, const Reassociation &op) {
  Numbers sizes = op.collapse(op.wide);
  Repair &repair = ballot.propose(describeResizing(op.collapsed(), sizes));
  repair.set(op.collapsed(), sizes);
  if (op.expands)
    repair.lastResort();
}

void rejectGroups(Site &site, const Reassociation &op,
                  std::optional<size_t> group, std::optional<size_t> member,
                  const llvm::Twine &message) {
  Range place = site.opNameRange();
  if (std::optional<ListText> written = groupsText(site)) {
    place = written->whole;
    if (group && *group < written->entries.size())
      place = written->entries[*group];
    if (member)
      if (SmallVector<Range> members = site.text().items(place);
          *member < members.size())
        place = members[*member];
  }
  Finding finding = site.report(groupsRule, place, message).doubtResults();
  if (!finding.wantsFixes())
    return;
  Ballot ballot(site);
  proposeGroups(ballot, site, op);
  if (Type used = typeWantedByUses(site))
    ballot.propose("make the result " + spell(used)).setResultType(0, used);
  if (!op.expands && coverExpandedType(op))
    proposeCollapsed(ballot, op);
  ballot.offer(finding);
}

bool checkGroups(Site &site, const Reassociation &op) {
  if (op.groups.size() != op.narrow.size()) {
    rejectGroups(site, op, {}, {},
                 formatv("the op has {0}, but {1} has rank {2} and needs one "
                         "for each dimension",
                         spellCount(std::ssize(op.groups), "group"),
                         op.collapsed().label(), op.narrow.size()));
    return false;
  }
  int64_t next = 0;
  for (auto [g, group] : llvm::enumerate(op.groups)) {
    if (group.empty()) {
      rejectGroups(site, op, g, {},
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
      rejectGroups(site, op, g, m,
                   "dimension " + spellNumber(dimension) + " " + fault);
      return false;
    }
  }
  if (op.groups.empty() || next == std::ssize(op.wide))
    return true;
  rejectGroups(site, op, {}, {},
               formatv("dimension {0} of {1} is in no group", next,
                       op.expanded().label()));
  return false;
}

/// The entries of `output_shape` that are numbers, and not operands.
Numbers staticOutputShape(const Reassociation &op) {
  Numbers sizes = op.outputShape.values();
  for (auto [entry, size] : llvm::enumerate(sizes))
    if (op.outputShape.operandOf(entry))
      size.reset();
  return sizes;
}

void proposeExpansion(Ballot &ballot, const Reassociation &op,
                      ArrayRef<Number> sizes) {
  if (sizes.size() != op.wide.size() || op.collapse(sizes) != op.narrow ||
      llvm::any_of(sizes, [](Number size) { return size && *size < 0; }))
    return;
  Repair &repair = ballot.propose("expand to " + spellShape(sizes));
  repair.set(op.result, sizes);
  // Older releases did not write it.
  if (op.outputShape.text())
    repair.set(op.outputShape, sizes);
}

/// Writes `output_shape` anew: the result's sizes, and an operand for each `?`.
void proposeOutputShape(Ballot &ballot, const Site &site,
                        const Reassociation &op) {
  std::optional<ListText> written = op.outputShape.text();
  int64_t open = llvm::count(op.wide, std::nullopt);
  if (!written || site.text().isGeneric() || open == 0 ||
      open + 1 != site.op()->getNumOperands())
    return;
  SmallVector<std::string> entries;
  unsigned operand = 1;
  for (Number size : op.wide)
    entries.push_back(size ? spellNumber(size)
                           : site.operandName(operand++).str());
  std::string spelling = "[" + llvm::join(entries, ", ") + "]";
  ballot.propose("use the output_shape " + spelling)
      .edit({{written->whole, spelling}})
      .blame(written->whole);
}

void proposeExpansions(Ballot &ballot, const Site &site,
                       const Reassociation &op) {
  if (std::optional<Numbers> used = sizesOf(typeWantedByUses(site)))
    proposeExpansion(ballot, op, *used);
  proposeExpansion(ballot, op, op.wide);
  proposeExpansion(ballot, op, staticOutputShape(op));
  // The others change numbers, and cannot move an operand.
  if (!llvm::equal(staticOutputShape(op), op.wide,
                   [](Number entry, Number size) {
                     return entry.has_value() == size.has_value();
                   }))
    proposeOutputShape(ballot, site, op);
  for (auto [group, size] : llvm::zip(op.groups, op.narrow))
    for (const Numbers &mended :
         mendOneSize(sizesOfGroup(op.wide, group), size)) {
      Numbers sizes = op.wide;
      llvm::copy(mended, sizes.begin() + *group.front());
      proposeExpansion(ballot, op, sizes);
    }
}

void proposeFlattening(Ballot &ballot, const Site &site,
                       const Reassociation &op) {
  std::optional<ListText> written = groupsText(site);
  if (!written)
    return;
  Numbers everyDimension(op.wide.size());
  std::iota(everyDimension.begin(), everyDimension.end(), 0);
  ballot.propose("collapse to one dimension")
      .set(op.result, collapsedSize(op.wide))
      .edit({{written->whole, "[" + spellList(everyDimension) + "]"}});
}

void rejectSizes(Site &site, const Reassociation &op, Range place,
                 const llvm::Twine &message) {
  Ballot ballot(site);
  if (ballot.isOpen() && !op.groups.empty()) {
    if (op.expands)
      proposeExpansions(ballot, site, op);
    if (op.collapse(op.wide) != op.narrow) {
      proposeCollapsed(ballot, op);
      proposeGroups(ballot, site, op);
    }
  }
  if (ballot.isOpen() && op.groups.empty() && !op.expands)
    proposeFlattening(ballot, site, op);
  ballot.report(sizesRule, place, message).doubtResults();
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

bool checkOutputShape(Site &site, const Reassociation &op) {
  if (!op.expands || !op.outputShape.known())
    return true;
  Numbers stated = staticOutputShape(op);
  if (stated.size() != op.wide.size()) {
    rejectSizes(site, op, op.outputShape.range(),
                formatv("output_shape has {0}, but the result has rank {1}",
                        spellCount(std::ssize(stated), "entry", "entries"),
                        op.wide.size()));
    return false;
  }
  std::optional<size_t> at = firstUnfit(stated, op);
  if (at)
    rejectSizes(site, op, op.outputShape.range(*at), describeEntry(op, *at));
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

bool checkSizes(Site &site, const Reassociation &op) {
  if (op.groups.empty() && knownProduct(op.wide) != 1) {
    rejectSizes(site, op, op.expanded().range(),
                "only sizes of 1 can stand for a scalar, but " +
                    op.expanded().label() + " is " + spellShape(op.wide));
    return false;
  }
  for (auto [g, size] : llvm::enumerate(op.collapse(op.wide))) {
    if (size == op.narrow[g])
      continue;
    rejectSizes(site, op, op.expands ? op.result.range() : op.result.range(g),
                describeGroup(op, g, op.wide, op.narrow[g]));
    return false;
  }
  return true;
}

void checkKnownValues(Site &site, const Reassociation &op) {
  if (!op.expands || op.outputShape.size() != op.wide.size())
    return;
  if (std::optional<size_t> at = firstUnfit(op.outputShape.values(), op)) {
    op.outputShape.report(site, undefinedRule, at, describeEntry(op, *at));
    return;
  }
  Numbers wide = fillUnknown(op.wide, op.outputShape.values());
  for (auto [g, group] : llvm::enumerate(op.groups)) {
    if (canHoldSameCount(sizesOfGroup(wide, group), op.source[g], true))
      continue;
    Finding finding = site.report(undefinedRule, op.outputShape.range(),
                                  describeGroup(op, g, wide, op.source[g]));
    noteProvenance(site, finding);
    return;
  }
}

void checkReassociation(Site &site) {
  std::optional<ReassociationView> view = viewReassociation(site);
  if (!view)
    return;
  std::optional<Numbers> wide = sizesOf(view->expanded().type());
  std::optional<Numbers> narrow = sizesOf(view->collapsed().type());
  if (!wide || !narrow) {
    // MLIR's verifier takes the rank for granted, and reads stray memory.
    const NumberList &unranked = wide ? view->collapsed() : view->expanded();
    unranked
        .report(site, groupsRule, std::nullopt,
                unranked.label() +
                    " is unranked, so there are no dimensions to group")
        .doubtResults();
    return;
  }
  Reassociation op{std::move(*view), std::move(*wide), std::move(*narrow)};
  if (checkGroups(site, op) && checkOutputShape(site, op) &&
      checkSizes(site, op))
    checkKnownValues(site, op);
}

constexpr std::array rules{&groupsRule, &sizesRule, &undefinedRule};

} // namespace

extern const RuleFamily reassociationRules = {
    rules, Stage::BeforeVerifier, isReassociation, checkReassociation};

} // namespace mlird
