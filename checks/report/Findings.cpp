#include "checks/report/Findings.h"

#include "checks/engine/Analysis.h"
#include "checks/engine/Scheduler.h"
#include "checks/engine/StatementChecks.h"
#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/ir/SourceOrigin.h"
#include "checks/ops/RuleContext.h"
#include "checks/report/Suppression.h"
#include "checks/rules/basics/BasicRules.h"
#include "checks/rules/basics/Basics.h"

namespace mlird {
namespace {

class Gatherer {
public:
  Gatherer(Analysis &analysis, const ReportOptions &options,
           const Suppressions &suppressions)
      : analysis(analysis), options(options), suppressions(suppressions) {}

  Report run() {
    for (const Body *root : analysis.outline().parts())
      parts.push_back(&analysis.partOf(*root));
    addFlagged(Severity::Error);
    if (std::optional<Diagnostic> mark = checkByteOrderMark(analysis.outline()))
      add(std::move(*mark));
    for (const Diagnostic &mistake : suppressions.mistakes())
      add(mistake);
    addFlagged(Severity::Warning);
    addUnknownDialects();
    addFlagged(Severity::Hint);
    return finish();
  }

  Report extend(Report begun, std::vector<Diagnostic> diagnostics) {
    report = std::move(begun);
    for (Diagnostic &diagnostic : diagnostics)
      add(std::move(diagnostic));
    return finish();
  }

private:
  Report finish() {
    llvm::stable_sort(report.diagnostics,
                      [](const Diagnostic &left, const Diagnostic &right) {
                        return left.range.begin < right.range.begin;
                      });
    return std::move(report);
  }

  bool isFull() const { return report.diagnostics.size() >= options.limit; }

  bool mayReportWithin(const Piece &piece, Range within) const {
    // A use with the wrong type may report its mismatch at the definition.
    return piece.statement->range().touches(within) ||
           (piece.checks.onEntry == Verdict::InvalidResults &&
            llvm::any_of(piece.uses, [&](const Use &use) {
              return use.definition &&
                     use.definition->piece->statement->range().touches(within);
            }));
  }

  void addFlagged(Severity severity) {
    Detail detail = options.fixes ? Detail::Fixes : Detail::Message;
    for (const Body *root : analysis.outline().parts()) {
      const OrderedPieces &flagged =
          analysis.schedulerOf(*root).flagged(severity);
      size_t left = flagged.size();
      for (Piece *piece : flagged) {
        if (isFull())
          break;
        --left;
        if (options.within && !mayReportWithin(*piece, *options.within))
          continue;
        addFindingsOf(*piece, detail, suppressions.expectedErrorIn(*root));
      }
      report.omitted += left;
    }
  }

  void addFindingsOf(Piece &piece, Detail detail, std::optional<Range> stop) {
    std::vector<Diagnostic> found = diagnose(piece, detail);
    bool showsError = llvm::any_of(found, [&](const Diagnostic &diagnostic) {
      return severityOf(diagnostic) == Severity::Error &&
             !suppressions.ignores(diagnostic);
    });
    for (Diagnostic &diagnostic : found) {
      if (diagnostic.statement == piece.statement->range())
        noteOrigin(diagnostic, piece);
      add(std::move(diagnostic), stop);
    }
    if (showsError || piece.checks.worstOnEntry != Severity::Error)
      return;
    for (HiddenFinding &hidden : diagnoseHidden(piece, detail)) {
      noteOrigin(hidden.diagnostic, *hidden.piece);
      add(std::move(hidden.diagnostic), stop);
    }
  }

  /// The diagnostic's severity under the user's settings. Nothing if its rule
  /// is turned off.
  std::optional<Severity> severityOf(const Diagnostic &diagnostic) const {
    const auto &severities = analysis.options().severities;
    auto chosen = severities.find(diagnostic.rule);
    if (chosen == severities.end() && diagnostic.rejectedStatement)
      chosen = severities.find(verifier.name.str());
    return chosen == severities.end() ? diagnostic.severity : chosen->second;
  }

  void addUnknownDialects() {
    std::map<StringRef, Piece *> firstUsers;
    for (const Part *part : parts) {
      for (const auto &entry : part->uncheckedOps())
        report.unchecked[entry.first().str()] += entry.second;
      for (const auto &entry : part->partlyCheckedOps())
        report.partlyChecked[entry.first().str()] += entry.second;
      for (const auto &entry : part->unknownDialects())
        firstUsers.try_emplace(entry.first(), *entry.second.begin());
    }
    for (auto [dialect, piece] : firstUsers) {
      auto ops = report.unchecked.find(dialect.str());
      if (std::optional<Diagnostic> notice = noticeUnknownDialect(
              *piece, dialect, ops == report.unchecked.end() ? 0 : ops->second))
        add(std::move(*notice));
    }
  }

  /// `stop` is the comment of an error at which MLIR would stop, if any.
  void add(Diagnostic diagnostic, std::optional<Range> stop = {}) {
    if (options.within && !diagnostic.range.touches(*options.within) &&
        !diagnostic.statement.touches(*options.within))
      return;
    std::optional<Severity> severity = severityOf(diagnostic);
    if (!severity)
      return;
    diagnostic.severity = *severity;
    if (suppressions.silences(diagnostic))
      return;
    if (stop && diagnostic.severity == Severity::Error) {
      diagnostic.severity = Severity::Hint;
      diagnostic.related.push_back(
          {*stop,
           "only a hint, as the test expects MLIR to stop at this error"});
    }
    if (!options.fixes)
      diagnostic.fixes.clear();
    if (isFull())
      ++report.omitted;
    else
      report.diagnostics.push_back(std::move(diagnostic));
  }

  Analysis &analysis;
  const ReportOptions &options;
  const Suppressions &suppressions;
  std::vector<Part *> parts;
  Report report;
};

} // namespace

void noteOrigin(Diagnostic &diagnostic, Piece &piece) {
  if (!piece.op() || diagnostic.severity == Severity::Hint ||
      !piece.statement->segments().back()->code().ends_with(")"))
    return;
  OpContext ctx(piece);
  std::optional<Range> written = ctx.text().location();
  if (!written)
    return;
  auto [names, places] = readSourceOrigin(ctx.text(), *written);
  std::string origin = names.empty() ? "" : "'" + names.front() + "'";
  if (!places.empty())
    origin += (origin.empty() ? "" : " at ") + places.front().file + ":" +
              std::to_string(places.front().line) + ":" +
              std::to_string(places.front().column);
  if (!origin.empty())
    diagnostic.related.push_back({*written, "the op comes from " + origin});
}

Report gatherFindings(Analysis &analysis, const ReportOptions &options,
                      const Suppressions &suppressions) {
  return Gatherer(analysis, options, suppressions).run();
}

void addFindings(std::vector<Diagnostic> diagnostics, Analysis &analysis,
                 const ReportOptions &options, const Suppressions &suppressions,
                 Report &report) {
  if (!diagnostics.empty())
    report = Gatherer(analysis, options, suppressions)
                 .extend(std::move(report), std::move(diagnostics));
}

} // namespace mlird
