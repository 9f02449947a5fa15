#include "checks/FixRounds.h"

#include "checks/Document.h"
#include "checks/syntax/Lexer.h"
#include "checks/syntax/Outline.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/xxhash.h"

#include <set>

namespace mlird {
namespace {

/// Fixes that lead to ever new fixes are cut off here.
constexpr unsigned maxRounds = 100;

struct Choice {
  const Fix *fix;
  Severity severity;
};

/// A stretch of text, before and after some edits.
struct Change {
  Range before;
  Range after;
};

size_t countErrors(const Report &report) {
  return llvm::count_if(report.diagnostics, [](const Diagnostic &diagnostic) {
    return diagnostic.severity == Severity::Error;
  });
}

size_t countFor(Severity severity, ArrayRef<Choice> choices) {
  return llvm::count_if(choices, [&](const Choice &choice) {
    return choice.severity == severity;
  });
}

const Fix *bestFix(const Diagnostic &diagnostic, FixSelection selection) {
  if (!StringRef(diagnostic.rule).starts_with(selection.rulePrefix))
    return nullptr;
  if (const Fix *preferred = diagnostic.preferredFix();
      preferred && selection.unsafe)
    return preferred;
  for (const Fix &fix : diagnostic.fixes)
    if (fix.safe)
      return &fix;
  return nullptr;
}

/// Chooses at most one fix for each diagnostic. A fix that edits the same text
/// as an earlier one waits for the next round.
std::vector<Choice> choose(const Report &report, FixSelection selection,
                           bool hints) {
  std::set<Range> taken;
  auto collides = [&](const Edit &edit) {
    auto next = taken.lower_bound({edit.range.end, edit.range.end});
    return next != taken.begin() && std::prev(next)->end > edit.range.begin;
  };
  std::vector<Choice> choices;
  for (const Diagnostic &diagnostic : report.diagnostics) {
    if (diagnostic.severity == Severity::Hint && !hints)
      continue;
    const Fix *fix = bestFix(diagnostic, selection);
    if (!fix || llvm::any_of(fix->edits, collides))
      continue;
    // An earlier fix may well cure the error in a statement that it edits.
    if (diagnostic.severity == Severity::Error &&
        collides({diagnostic.statement, ""}))
      continue;
    for (const Edit &edit : fix->edits)
      taken.insert(edit.range);
    choices.push_back({fix, diagnostic.severity});
  }
  return choices;
}

/// The edits of all `choices`, sorted, with adjacent ones joined.
std::vector<Edit> editsOf(ArrayRef<Choice> choices) {
  std::vector<Edit> edits;
  for (const Choice &choice : choices)
    llvm::append_range(edits, choice.fix->edits);
  normalizeEdits(edits);
  std::vector<Edit> joined;
  for (Edit &edit : edits) {
    if (joined.empty() || joined.back().range.end < edit.range.begin) {
      joined.push_back(std::move(edit));
      continue;
    }
    joined.back().range.end = edit.range.end;
    joined.back().text += edit.text;
  }
  return joined;
}

/// Merges `changes` with the later `edits`, which refer to the text after the
/// changes. The growth counters are unsigned: when the text shrinks they wrap
/// around, which still gives the right offsets.
std::vector<Change> compose(ArrayRef<Change> changes, ArrayRef<Edit> edits) {
  std::vector<Change> result;
  uint32_t oldGrowth = 0;
  uint32_t newGrowth = 0;
  uint32_t reach = 0;
  while (!changes.empty() || !edits.empty()) {
    bool isOld = edits.empty() || (!changes.empty() &&
                                   changes.front().after < edits.front().range);
    Range range = isOld ? changes.front().after : edits.front().range;
    if (result.empty() || range.begin > reach)
      result.push_back({{range.begin - oldGrowth}, {range.begin + newGrowth}});
    if (isOld)
      oldGrowth += range.size() - changes.consume_front().before.size();
    else
      newGrowth += edits.consume_front().text.size() - range.size();
    reach = std::max(reach, range.end);
    result.back().before.end = reach - oldGrowth;
    result.back().after.end = reach + newGrowth;
  }
  return result;
}

/// Each fix was checked alone, but two may still clash, say over a new name.
/// A round applies those that work together.
class Round {
public:
  Round(Document &document, size_t errors)
      : document(document), errors(errors) {}

  /// Applies all of `choices`, or else as many as it can. Returns those.
  std::vector<Choice> apply(ArrayRef<Choice> choices) {
    if (!tryAdding(choices))
      addHalves(choices);
    if (!isApplied)
      replaceWith(accepted);
    return accepted;
  }

private:
  void addHalves(ArrayRef<Choice> choices) {
    size_t middle = choices.size() / 2;
    for (ArrayRef<Choice> half :
         {choices.take_front(middle), choices.drop_front(middle)})
      if (!half.empty() && !tryAdding(half) && half.size() > 1)
        addHalves(half);
  }

  bool tryAdding(ArrayRef<Choice> choices) {
    std::vector<Choice> trial = accepted;
    llvm::append_range(trial, choices);
    replaceWith(trial);
    size_t mended = countFor(Severity::Error, trial);
    isApplied =
        trial.size() == 1 ||
        countErrors(document.report({.fixes = false})) + mended <= errors;
    if (isApplied)
      accepted = std::move(trial);
    return isApplied;
  }

  void replaceWith(ArrayRef<Choice> choices) {
    document.edit(undo);
    undo.clear();
    std::vector<Edit> edits = editsOf(choices);
    for (const Change &change : compose({}, edits))
      undo.push_back({change.after, document.outline().text(change.before)});
    document.edit(edits);
  }

  Document &document;
  size_t errors;
  std::vector<Choice> accepted;
  /// Whether the document holds exactly the `accepted` fixes.
  bool isApplied = false;
  std::vector<Edit> undo;
};

bool isLitTest(const Outline &outline) {
  bool found = false;
  for (const Segment *segment = &outline.firstSegment(); segment && !found;
       segment = segment->next)
    visitComments(segment->text, segment->offset(), [&](const Token &comment) {
      StringRef words = comment.text.ltrim("/ \t");
      found |= words.starts_with("RUN:") || words.starts_with("CHECK");
    });
  return found;
}

} // namespace

bool fixesHints(FixSelection selection, const Outline &outline) {
  return selection.hintsInTests || !isLitTest(outline);
}

FixOutcome fixInRounds(Document &document, FixSelection selection) {
  FixOutcome outcome;
  outcome.remaining = document.report();
  bool hints = fixesHints(selection, document.outline());
  std::vector<Choice> choices = choose(outcome.remaining, selection, hints);
  if (choices.empty())
    return outcome;

  std::string original = document.outline().text();
  std::string fixed;
  // Hashes of the texts so far, to stop fixes that undo each other.
  std::set<uint64_t> seen = {llvm::xxh3_64bits(original)};
  std::vector<Change> changes;
  for (unsigned round = 0; round < maxRounds && !choices.empty(); ++round) {
    choices = Round(document, countErrors(outcome.remaining)).apply(choices);
    outcome.count += choices.size();
    outcome.hintCount += countFor(Severity::Hint, choices);
    changes = compose(changes, editsOf(choices));
    outcome.remaining = document.report();
    fixed = document.outline().text();
    if (!seen.insert(llvm::xxh3_64bits(fixed)).second)
      break;
    choices = choose(outcome.remaining, selection, hints);
  }

  for (const auto &[before, after] : changes) {
    std::string from = original.substr(before.begin, before.size());
    std::string to = fixed.substr(after.begin, after.size());
    if (from == to)
      continue;
    outcome.edits.push_back({before, std::move(to)});
    outcome.undo.push_back({after, std::move(from)});
  }
  if (outcome.edits.empty())
    outcome.count = outcome.hintCount = 0;
  return outcome;
}

} // namespace mlird
