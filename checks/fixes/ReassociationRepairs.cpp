#include "checks/fixes/ReassociationRepairs.h"

#include "checks/dialects/OpTables.h"
#include "checks/fixes/SizeSearch.h"

#include "mlir/Dialect/Utils/ReshapeOpsUtils.h"
#include "llvm/ADT/StringExtras.h"

#include <numeric>

using namespace mlir;

namespace mlird {
namespace {

std::string spellGroups(ArrayRef<Numbers> groups) {
  return "[" + llvm::join(llvm::map_range(groups, spellList), ", ") + "]";
}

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

void proposeGroups(FixRanking &ranking, const OpContext &ctx,
                   const Reassociation &op) {
  std::optional<ListText> written = groupsText(ctx);
  SmallVector<Numbers> groups;
  Numbers listed;
  for (ArrayRef<int64_t> group : likelyGroups(op))
    llvm::append_range(listed, groups.emplace_back(group));
  if (!written || groups == op.groups ||
      (!groups.empty() && listed.size() != op.wide.size()))
    return;
  std::string spelling = spellGroups(groups);
  std::optional<Numbers> sizes = regroupedResult(op, groups);
  std::string gives = sizes ? ", which give " + spellShape(*sizes) : "";
  Repair &repair = ranking.propose("use the groups " + spelling + gives);
  repair.edit({{written->whole, spelling}}).blame(written->whole);
  if (sizes)
    repair.set(op.result, *sizes);
  if (op.expands && (sizes || (op.outputShape.known() &&
                               op.outputShape.size() != op.wide.size())))
    repair.set(op.outputShape, sizes.value_or(op.wide));
}

/// Whether the groups list each expanded dimension once and in order, whatever
/// the collapsed type says.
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

void proposeCollapsed(FixRanking &ranking, const Reassociation &op) {
  Numbers sizes = op.collapse(op.wide);
  Repair &repair = ranking.propose(describeResizing(op.collapsed(), sizes));
  repair.set(op.collapsed(), sizes);
  if (op.expands)
    repair.lastResort();
}

void proposeExpansion(FixRanking &ranking, const Reassociation &op,
                      ArrayRef<Number> sizes) {
  if (sizes.size() != op.wide.size() || op.collapse(sizes) != op.narrow ||
      llvm::any_of(sizes, [](Number size) { return size && *size < 0; }))
    return;
  Repair &repair = ranking.propose("expand to " + spellShape(sizes));
  repair.set(op.result, sizes);
  // Older releases did not write `output_shape`.
  if (op.outputShape.text())
    repair.set(op.outputShape, sizes);
}

/// Writes `output_shape` anew: the result's sizes, and an operand for each `?`.
void proposeOutputShape(FixRanking &ranking, const OpContext &ctx,
                        const Reassociation &op) {
  std::optional<ListText> written = op.outputShape.text();
  int64_t open = llvm::count(op.wide, std::nullopt);
  if (!written || ctx.text().isGeneric() || open == 0 ||
      open + 1 != ctx.op()->getNumOperands())
    return;
  SmallVector<std::string> entries;
  unsigned operand = 1;
  for (Number size : op.wide)
    entries.push_back(size ? spellNumber(size)
                           : ctx.operandName(operand++).str());
  std::string spelling = "[" + llvm::join(entries, ", ") + "]";
  ranking.propose("use the output_shape " + spelling)
      .edit({{written->whole, spelling}})
      .blame(written->whole);
}

/// A static source settles the `?` of a group, which then needs no operand.
void proposeStaticExpansion(FixRanking &ranking, const OpContext &ctx,
                            const Reassociation &op) {
  std::optional<ListText> written = op.outputShape.text();
  if (!written || ctx.text().isGeneric() ||
      written->entries.size() != op.wide.size())
    return;
  Numbers sizes = op.wide;
  std::vector<Edit> edits;
  for (auto [group, whole] : llvm::zip(op.groups, op.narrow)) {
    ArrayRef<Number> parts = sizesOfGroup(op.wide, group);
    Number size = divideExactly(whole, knownProduct(parts));
    if (!size || llvm::count(parts, std::nullopt) != 1)
      continue;
    size_t open = llvm::find(parts, std::nullopt) - op.wide.begin();
    sizes[open] = size;
    edits.push_back({written->entries[open], spellNumber(size)});
  }
  ranking.propose("expand to " + spellShape(sizes))
      .set(op.result, sizes)
      .edit(std::move(edits));
}

void proposeExpansions(FixRanking &ranking, const OpContext &ctx,
                       const Reassociation &op) {
  if (std::optional<Numbers> used = sizesOf(typeWantedByUses(ctx)))
    proposeExpansion(ranking, op, *used);
  proposeExpansion(ranking, op, op.wide);
  proposeExpansion(ranking, op, op.staticOutputShape());
  proposeStaticExpansion(ranking, ctx, op);
  // The other repairs only change numbers, so they cannot help if an operand is
  // in the wrong entry of `output_shape`.
  if (!llvm::equal(op.staticOutputShape(), op.wide,
                   [](Number entry, Number size) {
                     return entry.has_value() == size.has_value();
                   }))
    proposeOutputShape(ranking, ctx, op);
  for (auto [group, size] : llvm::zip(op.groups, op.narrow))
    for (const Numbers &mended :
         mendOneSize(sizesOfGroup(op.wide, group), size)) {
      Numbers sizes = op.wide;
      llvm::copy(mended, sizes.begin() + *group.front());
      proposeExpansion(ranking, op, sizes);
    }
}

void proposeFlattening(FixRanking &ranking, const OpContext &ctx,
                       const Reassociation &op) {
  std::optional<ListText> written = groupsText(ctx);
  if (!written)
    return;
  Numbers everyDimension(op.wide.size());
  std::iota(everyDimension.begin(), everyDimension.end(), 0);
  ranking.propose("collapse to one dimension")
      .set(op.result, collapsedSize(op.wide))
      .edit({{written->whole, "[" + spellList(everyDimension) + "]"}});
}

/// Fits the groups of a collapse to the source's rank. Surplus members are
/// dropped. Missing dimensions join the last group if `growsLast`, and
/// otherwise each get a group of their own.
void proposeFittedGroups(FixRanking &ranking, const OpContext &ctx,
                         const Reassociation &op, bool growsLast) {
  Reassociation fitted = op;
  fitted.groups.clear();
  int64_t next = 0;
  for (const Numbers &group : op.groups)
    for (size_t member = 0; member < group.size() && next < std::ssize(op.wide);
         ++member)
      (member == 0 ? fitted.groups.emplace_back() : fitted.groups.back())
          .push_back(next++);
  while (next < std::ssize(op.wide))
    (growsLast && !fitted.groups.empty() ? fitted.groups.back()
                                         : fitted.groups.emplace_back())
        .push_back(next++);
  std::optional<ListText> written = groupsText(ctx);
  if (!written || fitted.groups == op.groups ||
      fitted.groups.size() == op.wide.size())
    return;
  Numbers sizes = fitted.collapse(op.wide);
  std::string spelling = spellGroups(fitted.groups);
  ranking
      .propose("use the groups " + spelling + ", which give " +
               spellShape(sizes))
      .edit({{written->whole, spelling}})
      .set(op.result, sizes);
}

/// Proposes the opposite op, for an expansion that lowers the rank or a
/// collapse that raises it.
void proposeInverse(FixRanking &ranking, const OpContext &ctx,
                    const Reassociation &op) {
  const StatementText &text = ctx.text();
  std::optional<ListText> written = groupsText(ctx);
  if (op.wide.size() >= op.narrow.size() || !written || text.isGeneric() ||
      (!op.expands && !allKnown(op.narrow)))
    return;
  Reassociation inverse = op;
  inverse.expands = !op.expands;
  std::swap(inverse.wide, inverse.narrow);
  SmallVector<Numbers> groups;
  for (ArrayRef<int64_t> group : likelyGroups(inverse))
    groups.emplace_back(group);
  std::string lists = spellGroups(groups);
  if (inverse.expands)
    lists += " output_shape " + spellList(inverse.wide);
  Range place = written->whole;
  if (std::optional<ListText> sizes = op.outputShape.text())
    place.end = sizes->whole.end;
  std::string name = findSiblingOp(
      text.opName(), inverse.expands ? OpKind::Expand : OpKind::Collapse);
  ranking.propose("use " + name)
      .edit({{text.opNameRange(), name}, {place, lists}});
}

} // namespace

void proposeStatedResult(FixRanking &ranking, const Reassociation &op) {
  Reassociation stated = op;
  if (op.expands)
    stated.wide = op.staticOutputShape();
  if (!coverExpandedType(stated))
    return;
  Numbers sizes = op.expands ? stated.wide : op.collapse(op.wide);
  ranking.propose(describeResizing(op.result, sizes)).set(op.result, sizes);
}

void proposeGroupRepairs(FixRanking &ranking, const OpContext &ctx,
                         const Reassociation &op) {
  proposeInverse(ranking, ctx, op);
  proposeGroups(ranking, ctx, op);
  if (Type used = typeWantedByUses(ctx))
    ranking.propose("make the result " + spell(used)).setResultType(0, used);
  proposeStatedResult(ranking, op);
  if (!op.expands) {
    proposeFittedGroups(ranking, ctx, op, /*growsLast=*/true);
    proposeFittedGroups(ranking, ctx, op, /*growsLast=*/false);
  } else if (coverExpandedType(op)) {
    proposeCollapsed(ranking, op);
  }
}

void proposeSizeRepairs(FixRanking &ranking, const OpContext &ctx,
                        const Reassociation &op) {
  if (op.groups.empty()) {
    if (!op.expands)
      proposeFlattening(ranking, ctx, op);
    return;
  }
  if (op.expands)
    proposeExpansions(ranking, ctx, op);
  if (op.collapse(op.wide) != op.narrow) {
    proposeCollapsed(ranking, op);
    proposeGroups(ranking, ctx, op);
  }
}

} // namespace mlird
