#include "checks/FixTrial.h"

#include "checks/ir/Analysis.h"
#include "checks/ir/Part.h"
#include "checks/ir/Site.h"
#include "checks/rules/Basics.h"

namespace mlird {
namespace {

/// How often each rule is broken on each statement, which is known by its
/// offset in the unedited text.
using Tally = std::map<std::pair<uint32_t, std::string>, int>;

/// Returns the edits that undo them.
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

/// Counts what matters to the trial on the statements that an update checks.
Tally checkAndCount(Analysis &analysis, const Diagnostic &target,
                    ArrayRef<Edit> made) {
  std::vector<Piece *> checked;
  analysis.update(&checked);
  llvm::sort(checked);
  checked.erase(llvm::unique(checked), checked.end());
  Tally tally;
  auto count = [&](const Diagnostic &found) {
    uint32_t statement = offsetBeforeEdits(found.statement.begin, made);
    if (found.severity == Severity::Error || found.rule == "mlir-crash" ||
        (found.rule == target.rule && statement == target.statement.begin))
      ++tally[{statement, found.rule}];
  };
  for (Piece *piece : checked)
    if (piece->worst)
      llvm::for_each(piece->part->inspect(*piece, Detail::Message), count);
  if (std::optional<Diagnostic> mark = checkByteOrderMark(analysis.outline()))
    count(*mark);
  return tally;
}

} // namespace

std::optional<Cured> tryFix(Outline &outline, Analysis &analysis,
                            const Diagnostic &diagnostic,
                            ArrayRef<Edit> edits) {
  std::vector<Edit> undo = apply(outline, analysis, edits);
  Tally after = checkAndCount(analysis, diagnostic, edits);
  apply(outline, analysis, undo);
  // Undoing reaches the same statements, and so gives their state before.
  Tally before = checkAndCount(analysis, diagnostic, {});
  if (--before[{diagnostic.statement.begin, diagnostic.rule}] < 0 ||
      llvm::any_of(
          after,
          [&](const auto &entry) {
            return entry.second > before[entry.first];
          }))
    return std::nullopt;
  Cured cured;
  for (const auto &[fault, count] : before)
    if (count > 0 && !after.contains(fault))
      cured.push_back(fault);
  return cured;
}

} // namespace mlird
