#include "checks/report/FixTrial.h"

#include "checks/engine/Analysis.h"
#include "checks/engine/StatementChecks.h"
#include "checks/ir/Part.h"
#include "checks/ops/RuleContext.h"
#include "checks/rules/basics/Basics.h"

namespace mlird {
namespace {

/// A trial that stays within these is cheap enough for every diagnostic.
constexpr size_t maxNearChecks = 128;
constexpr size_t maxSmallOutlineBytes = 8192;

/// Whether the text holds a label or one of a region's braces. The outline
/// rebuilds its whole tree when such text comes or goes.
bool shapesTree(const Edit &edit) {
  StringRef text = edit.text;
  return text.count('{') != text.count('}') ||
         (text.contains('^') && text.contains(':'));
}

/// How often each rule is broken on each statement. A statement is identified
/// by its offset in the unedited text.
using Tally = std::map<std::pair<uint32_t, const Rule *>, int>;

/// Applies `edits`, and returns the edits that undo them.
std::vector<Edit> apply(Outline &outline, Analysis &analysis,
                        ArrayRef<Edit> edits) {
  std::vector<Edit> undo;
  int64_t growth = 0;
  for (const Edit &edit : edits) {
    auto begin = static_cast<uint32_t>(edit.range.begin + growth);
    undo.push_back({{begin, begin + static_cast<uint32_t>(edit.text.size())},
                    outline.text(edit.range)});
    growth += static_cast<int64_t>(edit.text.size()) - edit.range.size();
  }
  for (const Edit &edit : llvm::reverse(edits))
    outline.replace(edit.range, edit.text, analysis);
  return undo;
}

/// Updates the analysis, and counts the errors, crashes and repeats of `target`
/// on the statements that were checked.
Tally checkAndCount(Analysis &analysis, const Diagnostic &target,
                    ArrayRef<Edit> made, bool &reachedFar) {
  std::vector<Piece *> checked;
  analysis.update(&checked);
  llvm::sort(checked);
  checked.erase(llvm::unique(checked), checked.end());
  reachedFar |= checked.size() > maxNearChecks;
  Tally tally;
  auto count = [&](const Diagnostic &found) {
    uint32_t statement = offsetBeforeEdits(found.statement.begin, made);
    if (found.severity == Severity::Error || found.isOf(mlirCrash) ||
        (found.source == target.source && statement == target.statement.begin))
      ++tally[{statement, found.source}];
  };
  for (Piece *piece : checked)
    if (piece->checks.worst())
      llvm::for_each(diagnose(*piece, Detail::Message), count);
  if (std::optional<Diagnostic> mark = checkByteOrderMark(analysis.outline()))
    count(*mark);
  return tally;
}

/// What is proposed for the next fault on the statement of `target`.
std::vector<Fix> nextProposals(Analysis &analysis, const Diagnostic &target,
                               ArrayRef<Edit> made) {
  std::vector<Piece *> checked;
  analysis.update(&checked);
  for (Piece *piece : checked)
    if (piece->checks.worst() &&
        offsetBeforeEdits(piece->statement->offset(), made) ==
            target.statement.begin)
      for (Diagnostic &found : diagnose(*piece, Detail::Fixes))
        if (found.source == target.source ||
            (found.severity == Severity::Error &&
             target.severity == Severity::Error))
          return std::move(found.fixes);
  return {};
}

} // namespace

std::optional<RemovedErrors> tryFix(Outline &outline, Analysis &analysis,
                                    const Diagnostic &diagnostic,
                                    ArrayRef<Edit> edits, bool &reachedFar) {
  std::vector<Edit> undo = apply(outline, analysis, edits);
  reachedFar |=
      outline.size() > maxSmallOutlineBytes &&
      (llvm::any_of(edits, shapesTree) || llvm::any_of(undo, shapesTree));
  Tally after = checkAndCount(analysis, diagnostic, edits, reachedFar);
  apply(outline, analysis, undo);
  // Undoing checks the same statements again, which gives their state before
  // the fix.
  Tally before = checkAndCount(analysis, diagnostic, {}, reachedFar);
  if (--before[{diagnostic.statement.begin, diagnostic.source}] < 0 ||
      llvm::any_of(
          after,
          [&](const auto &entry) {
            return entry.second > before[entry.first];
          }))
    return std::nullopt;
  RemovedErrors cured;
  for (const auto &[fault, count] : before)
    if (count > 0 && !after.contains(fault))
      cured.push_back(fault);
  return cured;
}

bool extendFix(Outline &outline, Analysis &analysis,
               const Diagnostic &diagnostic, Fix &fix, size_t rank) {
  std::vector<Edit> made = fix.edits;
  std::vector<Edit> undo = apply(outline, analysis, made);
  std::vector<Fix> proposals = nextProposals(analysis, diagnostic, made);
  apply(outline, analysis, undo);
  analysis.update();
  if (proposals.empty())
    return false;
  Fix &next = proposals[std::min(rank, proposals.size() - 1)];
  bool isTied =
      next.cost != 0 && llvm::count_if(proposals, [&](const Fix &other) {
                          return other.cost == next.cost;
                        }) > 1;
  fix.lastResort |= next.lastResort || isTied;
  for (Edit &edit : next.edits) {
    const Edit *near =
        llvm::partition_point(ArrayRef(undo), [&](const Edit &own) {
          return own.range.end < edit.range.begin;
        });
    if (near != ArrayRef(undo).end() && near->range.touches(edit.range))
      return false;
    uint32_t begin = offsetBeforeEdits(edit.range.begin, made);
    fix.edits.push_back({{begin, begin + edit.range.size()}, edit.text});
  }
  fix.title += "; " + next.title;
  fix.safe &= next.safe;
  return normalizeEdits(fix.edits);
}

} // namespace mlird
