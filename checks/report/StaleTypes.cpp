#include "checks/report/StaleTypes.h"

#include "checks/engine/StatementChecks.h"
#include "checks/ir/Part.h"
#include "checks/ir/Scope.h"
#include "checks/ops/RuleContext.h"
#include "checks/syntax/Outline.h"

#include "llvm/ADT/SetVector.h"

namespace mlird {
namespace {

// The search runs on each keystroke, so it is bounded.
constexpr size_t maxFollowedOps = 32;
constexpr size_t maxTriedFaults = 8;
constexpr size_t maxTriedEdits = 256;

/// The uses of a label, which are its branches, and of its block's arguments.
SmallVector<Use *> usesOfBlock(const Definition &label) {
  SmallVector<Use *> uses = label.uses();
  for (const Definition &definition : label.piece->definitions)
    if (auto argument =
            llvm::dyn_cast_if_present<mlir::BlockArgument>(definition.value);
        argument && argument.getOwner() == label.labelled->scope->block)
      llvm::append_range(uses, definition.uses());
  return uses;
}

/// The offsets of the statements with errors that the piece's results reach. A
/// branch reaches the statements that depend on the types that its block takes.
SmallVector<uint32_t> failingUsers(const Piece &source) {
  llvm::SmallSetVector<const Piece *, maxFollowedOps> reached;
  reached.insert(&source);
  SmallVector<uint32_t> failing;
  auto follow = [&](ArrayRef<Use *> uses) {
    for (const Use *use : uses)
      if (reached.size() < maxFollowedOps && reached.insert(use->piece) &&
          use->piece->checks.worst() == Severity::Error)
        failing.push_back(use->piece->statement->offset());
  };
  for (const Use &use : source.uses)
    if (use.definition && use.definition->labelled)
      follow(usesOfBlock(*use.definition));
  // `reached` grows as its pieces are followed.
  for (size_t next = 0; next < reached.size();) {
    const Piece *piece = reached[next++];
    for (const Definition &definition : piece->definitions)
      if (definition.region == piece->statement->parent->region)
        follow(definition.uses());
  }
  return failing;
}

std::optional<RemovedErrors> curedBy(const Diagnostic &fault, Fix &fix,
                                     FixAttempt attempt) {
  return normalizeEdits(fix.edits) ? attempt(fault, fix) : std::nullopt;
}

bool removes(const std::optional<RemovedErrors> &cured,
             const Diagnostic &other) {
  return cured && llvm::is_contained(
                      *cured, std::pair(other.statement.begin, other.source));
}

/// The errors that the best working fix for `fault` removes. Trying the fix
/// edits the document, which invalidates `piece`.
std::optional<RemovedErrors>
curedByBestFix(Piece &piece, const Diagnostic &fault, FixAttempt attempt) {
  for (Diagnostic &found : diagnose(piece, Detail::Fixes)) {
    if (found.source != fault.source || found.range != fault.range)
      continue;
    for (Fix &fix : found.fixes) {
      if (fix.edits.size() > maxTriedEdits)
        break;
      if (std::optional<RemovedErrors> cured = curedBy(found, fix, attempt))
        return cured;
    }
  }
  return std::nullopt;
}

} // namespace

void mergeStaleTypes(const Outline &outline, Report &report,
                     FixAttempt attempt) {
  std::vector<Diagnostic> &all = report.diagnostics;
  size_t tried = 0;
  for (size_t index = 0; index + 1 < all.size() && tried < maxTriedFaults;
       ++index) {
    const Statement *statement =
        all[index].severity == Severity::Error
            ? outline.statementAt(all[index].statement.begin)
            : nullptr;
    if (!statement ||
        statement->piece->checks.onEntry != Verdict::InvalidResults)
      continue;
    SmallVector<uint32_t> users = failingUsers(*statement->piece);
    if (users.empty())
      continue;
    ++tried;
    std::optional<RemovedErrors> cured =
        curedByBestFix(*statement->piece, all[index], attempt);
    auto isEcho = [&](const Diagnostic &later) {
      return llvm::is_contained(users, later.statement.begin) &&
             removes(cured, later);
    };
    Diagnostic &fault = all[index];
    for (const Diagnostic &later : llvm::drop_begin(all, index + 1)) {
      if (!isEcho(later))
        continue;
      fault.related.push_back(
          {later.range, "the type reaches this op, where " + later.message});
      // Drop the fixes that leave the echo, which would then appear as a new
      // error.
      llvm::erase_if(fault.fixes, [&](Fix &fix) {
        return !removes(curedBy(fault, fix, attempt), later);
      });
    }
    all.erase(std::remove_if(all.begin() + index + 1, all.end(), isEcho),
              all.end());
  }
}

} // namespace mlird
