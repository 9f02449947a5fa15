#include "checks/report/Findings.h"

#include "checks/engine/Analysis.h"
#include "checks/engine/Scheduler.h"
#include "checks/engine/StatementChecks.h"
#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/ops/RuleContext.h"
#include "checks/report/Suppression.h"
#include "checks/rules/basics/BasicRules.h"
#include "checks/rules/basics/Basics.h"

namespace mlird {
namespace {

/// Adds the place in the model's source that the statement's `loc(...)` names.
void noteOrigin(Diagnostic &diagnostic, Piece &piece) {
  if (!piece.op() || diagnostic.severity == Severity::Hint ||
      !piece.statement->segments().back()->code().ends_with(")"))
    return;
  OpContext ctx(piece);
  std::optional<Range> written = ctx.text().location();
  if (!written)
    return;
  mlir::LocationAttr location = piece.op()->getLoc();
  if (const Piece *alias = findAlias(*piece.part, ctx.text().slice(*written)))
    location = llvm::dyn_cast_if_present<mlir::LocationAttr>(
        alias->extras->aliasedAttribute);
  if (!location)
    return;
  std::string origin;
  if (auto name = location.findInstanceOf<mlir::NameLoc>())
    origin = "'" + name.getName().str() + "'";
  if (auto file = location.findInstanceOf<mlir::FileLineColRange>())
    origin += (origin.empty() ? "" : " at ") + file.getFilename().str() + ":" +
              std::to_string(file.getStartLine()) + ":" +
              std::to_string(file.getStartColumn());
  if (!origin.empty())
    diagnostic.related.push_back({*written, "the op comes from " + origin});
}

class Gatherer {
public:
  Gatherer(Analysis &analysis, const ReportOptions &options,
           const Suppressions &suppressions)
      : analysis(analysis), options(options), suppressions(suppressions) {
    for (const Body *root : analysis.outline().parts())
      parts.push_back(&analysis.partOf(*root));
  }

  Report run() {
    addFlagged(Severity::Error);
    if (std::optional<Diagnostic> mark = checkByteOrderMark(analysis.outline()))
      add(std::move(*mark));
    for (const Diagnostic &mistake : suppressions.mistakes())
      add(mistake);
    addFlagged(Severity::Warning);
    addUnknownDialects();
    addFlagged(Severity::Hint);
    llvm::stable_sort(report.diagnostics,
                      [](const Diagnostic &left, const Diagnostic &right) {
                        return left.range.begin < right.range.begin;
                      });
    return std::move(report);
  }

private:
  bool isFull() const { return report.diagnostics.size() >= options.limit; }

  bool mayReportWithin(const Piece &piece, Range within) const {
    // A use that disagrees may report that on the definition.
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
        addFindingsOf(*piece, detail);
      }
      report.omitted += left;
    }
  }

  void addFindingsOf(Piece &piece, Detail detail) {
    std::vector<Diagnostic> found = diagnose(piece, detail);
    bool showsError = llvm::any_of(found, [&](const Diagnostic &diagnostic) {
      return severityOf(diagnostic) == Severity::Error &&
             !suppressions.ignores(diagnostic);
    });
    for (Diagnostic &diagnostic : found) {
      if (diagnostic.statement == piece.statement->range())
        noteOrigin(diagnostic, piece);
      add(std::move(diagnostic));
    }
    if (showsError || piece.checks.worstOnEntry != Severity::Error)
      return;
    for (HiddenFinding &hidden : diagnoseHidden(piece, detail)) {
      noteOrigin(hidden.diagnostic, *hidden.piece);
      add(std::move(hidden.diagnostic));
    }
  }

  /// As the user's settings have it. Nothing if the rule is turned off.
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

  void add(Diagnostic diagnostic) {
    if (options.within && !diagnostic.range.touches(*options.within) &&
        !diagnostic.statement.touches(*options.within))
      return;
    std::optional<Severity> severity = severityOf(diagnostic);
    if (!severity)
      return;
    diagnostic.severity = *severity;
    if (suppressions.silences(diagnostic))
      return;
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

Report gatherFindings(Analysis &analysis, const ReportOptions &options,
                      const Suppressions &suppressions) {
  return Gatherer(analysis, options, suppressions).run();
}

} // namespace mlird
