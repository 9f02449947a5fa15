#include "checks/report/MissingLabels.h"

#include "checks/ir/Context.h"
#include "checks/ir/MlirMessages.h"
#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/ops/OpContext.h"
#include "checks/ops/OpProfile.h"
#include "checks/rules/basics/BasicRules.h"
#include "checks/syntax/Outline.h"

#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird {
namespace {

/// How many diagnostics are examined. Each costs a walk over its region, on
/// each keystroke.
constexpr size_t maxSuspects = 64;

/// A block that lacks its label.
struct Gap {
  std::string label;
  /// The statement that the label should come before.
  const Statement *first = nullptr;
  /// The first use of each undefined name from there on, sorted by name.
  SmallVector<const Use *> arguments;
};

/// The first use of each undefined value or block name, from `first` to the end
/// of its region.
SmallVector<const Use *> undefinedFrom(const Statement &first, bool blocks) {
  llvm::MapVector<StringRef, const Use *> uses;
  auto collect = [&](const Statement &statement) {
    if (statement.offset() >= first.offset() && statement.piece->op())
      for (const Use &use : statement.piece->uses)
        if (!use.definition && use.isBlock() == blocks)
          uses.insert({use.name, &use});
  };
  for (const Body *body : first.owner()->bodies)
    if (body->region == first.parent->region)
      walk(*body, collect);
  auto sorted = llvm::to_vector(llvm::make_second_range(uses));
  // Arguments are mostly named in order: %arg9, %arg10; %in, %in_0, %out.
  llvm::sort(sorted, [](const Use *left, const Use *right) {
    return left->name.compare_numeric(right->name) < 0;
  });
  return sorted;
}

/// For an op that is refused because a region of it has no arguments.
std::optional<Gap> findEntryGap(const Statement &owner) {
  mlir::Operation *op = owner.piece->op();
  if (!op || (llvm::isa<mlir::FunctionOpInterface>(op) &&
              !StatementText(owner).isGeneric()))
    return std::nullopt;
  for (const Body *body : owner.bodies) {
    if (body != body->region || !body->first ||
        body->scope->block->getNumArguments() != 0)
      continue;
    Gap gap{"^bb0", body->first, undefinedFrom(*body->first, /*blocks=*/false)};
    if (!gap.arguments.empty())
      return gap;
  }
  return std::nullopt;
}

/// The one statement in the region of `member` that follows a terminator.
const Statement *findUnreached(const Statement &member) {
  SmallVector<const Statement *, 1> unreached;
  Context &context = member.piece->part->context();
  for (const Body *body : member.owner()->bodies)
    for (const Statement *end =
             body->region == member.parent->region ? body->first : nullptr;
         end && end->next; end = end->next)
      if (mlir::Operation *op = end->piece->op();
          op && context.profileOf(op->getName()).terminator)
        unreached.push_back(end->next);
  return unreached.size() == 1 ? unreached.front() : nullptr;
}

/// For a branch to the one undefined label of its region, written at `place`.
std::optional<Gap> findBranchGap(const Statement &branch, Range place) {
  const Statement *first = branch.owner() ? findUnreached(branch) : nullptr;
  if (!first)
    return std::nullopt;
  const Body &entry = *branch.parent->region;
  const Statement *start = entry.first;
  for (const Body *body : branch.owner()->bodies)
    if (!start && body->region == &entry)
      start = body->first;
  SmallVector<const Use *> labels = undefinedFrom(*start, /*blocks=*/true);
  if (labels.size() != 1 || rangeOf(*labels.front()) != place)
    return std::nullopt;
  Gap gap{labels.front()->name.str(), first};
  StatementText text(branch);
  const Token *after = text.tokenAt(place.begin) + 1;
  if (text.isGeneric() || (after != text.tokens().end() && after->is('(')))
    gap.arguments = undefinedFrom(*first, /*blocks=*/false);
  return gap;
}

Fix addLabel(const Gap &gap) {
  SmallVector<std::string> arguments;
  for (const Use *use : gap.arguments)
    arguments.push_back(use->name.str() + ": " + spell(use->type));
  // A linalg body has an argument for each operand, and the last are often
  // unused, so they need new names.
  const Statement &owner = *gap.first->owner();
  mlir::Operation *op = owner.piece->op();
  if (OpContext(*owner.piece).model().has(OpTraits::HasArgumentPerOperand))
    for (size_t index = arguments.size(); index < op->getNumOperands(); ++index)
      arguments.push_back(
          freshValueName(*gap.first, "unused" + std::to_string(index)) + ": " +
          spell(getElementTypeOrSelf(op->getOperand(index))));
  std::string label =
      gap.label +
      (arguments.empty() ? "" : "(" + llvm::join(arguments, ", ") + ")") + ":";
  const Outline &outline = owner.piece->part->outline();
  uint32_t above = gap.first->head->offset();
  uint32_t end = std::min(outline.lineAt(above).end, gap.first->offset());
  return {"add '" + label + "'",
          false,
          {insertAt(end, StatementText(owner).lineBreakAndIndent() + label)}};
}

bool isEchoOf(const Gap &gap, const Diagnostic &diagnostic) {
  if (diagnostic.isOf(undefinedValue))
    return llvm::any_of(gap.arguments, [&](const Use *use) {
      return rangeOf(*use) == diagnostic.range;
    });
  const Statement *last = gap.first->previous;
  return last && diagnostic.statement == last->range() &&
         (diagnostic.isOf(terminator) ||
          says(diagnostic.mlirMessage, Says::MisplacedTerminator));
}

} // namespace

void mergeMissingLabels(const Outline &outline, Report &report, bool fixes) {
  SmallVector<Gap, 0> gaps;
  size_t suspects = 0;
  for (Diagnostic &diagnostic : report.diagnostics) {
    bool branches = diagnostic.isOf(undefinedBlock);
    if (diagnostic.severity != Severity::Error ||
        (!branches && !diagnostic.blamesRegionArguments))
      continue;
    const Statement *statement =
        outline.statementAt(diagnostic.statement.begin);
    if (!statement || ++suspects > maxSuspects)
      continue;
    std::optional<Gap> gap = branches
                                 ? findBranchGap(*statement, diagnostic.range)
                                 : findEntryGap(*statement);
    if (!gap)
      continue;
    std::string names = llvm::join(
        llvm::map_range(gap->arguments, std::mem_fn(&Use::name)), ", ");
    if (branches)
      diagnostic.message =
          gap->label +
          " is not defined, and a block of this region has no label";
    else
      diagnostic.message +=
          "; the region lacks the label that defines " + names;
    diagnostic.related.push_back({StatementText(*gap->first).opNameRange(),
                                  "the label belongs before this op"});
    if (fixes)
      diagnostic.fixes = {addLabel(*gap)};
    gaps.push_back(std::move(*gap));
  }
  llvm::erase_if(report.diagnostics, [&](const Diagnostic &diagnostic) {
    return llvm::any_of(
        gaps, [&](const Gap &gap) { return isEchoOf(gap, diagnostic); });
  });
}

} // namespace mlird
