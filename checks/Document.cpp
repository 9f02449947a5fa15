#include "checks/Document.h"

#include "checks/engine/Analysis.h"
#include "checks/report/CompilerVerdict.h"
#include "checks/report/Findings.h"
#include "checks/report/FixTrial.h"
#include "checks/report/MissingLabels.h"
#include "checks/report/NewerMlir.h"
#include "checks/report/StaleTypes.h"
#include "checks/report/Suppression.h"
#include "checks/rules/basics/BasicRules.h"
#include "checks/rules/basics/CheckDirectives.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/MemoryBuffer.h"

namespace mlird {
namespace {

/// More fixes than this only make the choice harder, so further ones are kept
/// only if they tie with the first.
constexpr size_t maxFixes = 4;
constexpr size_t maxExtendedFixes = 2;
/// How many further fixes may be joined to one. Enough for an op that is wrong
/// on the three axes of a volume and on its channels.
constexpr size_t maxExtensions = 3;
/// Trying a fix that reaches through the whole file, for each of a rule's
/// diagnostics, would take quadratic time. After this many such diagnostics,
/// the report offers only safe fixes for the rule.
constexpr size_t maxFarReachingDiagnostics = 32;

std::vector<Fix> keepWorking(Diagnostic &diagnostic, FixAttempt attempt) {
  std::vector<Fix> kept;
  for (Fix &fix : diagnostic.fixes) {
    auto isRepeat = [&](const Fix &other) { return other.edits == fix.edits; };
    bool hasRoom = kept.size() < maxFixes ||
                   (fix.cost != 0 && fix.cost <= kept.front().cost);
    if (hasRoom && normalizeEdits(fix.edits) && llvm::none_of(kept, isRepeat) &&
        attempt(diagnostic, fix))
      kept.push_back(std::move(fix));
  }
  return kept;
}

/// For a diagnostic none of whose fixes works by itself: joins the best ones
/// with the fixes for the op's further faults, and keeps those that then work.
std::vector<Fix> keepExtended(Outline &outline, Analysis &analysis,
                              Diagnostic &diagnostic, FixAttempt attempt) {
  std::vector<Fix> kept;
  // The fixes of these rules guess at what was meant, so a further fault may be
  // one that the fix caused.
  if (llvm::is_contained({&syntaxError, &verifier, &typeMismatch, &unknownOp,
                          &undefinedValue, &undefinedSymbol, &undefinedAlias,
                          &undefinedBlock},
                         diagnostic.source))
    return kept;
  for (auto [rank, fix] :
       llvm::enumerate(llvm::MutableArrayRef(diagnostic.fixes)
                           .take_front(maxExtendedFixes))) {
    bool works = false;
    bool goesOn = normalizeEdits(fix.edits) &&
                  fix.edits.back().range.end <= outline.size();
    for (size_t step = 0; step < maxExtensions && goesOn && !works; ++step) {
      goesOn = extendFix(outline, analysis, diagnostic, fix, rank);
      works = goesOn && attempt(diagnostic, fix);
    }
    if (works && (kept.empty() || kept.back().edits != fix.edits))
      kept.push_back(std::move(fix));
  }
  return kept;
}

} // namespace

Document::Document(std::unique_ptr<llvm::MemoryBuffer> text,
                   CheckOptions options)
    : options(std::move(options)),
      text(std::make_unique<Outline>(std::move(text), this->options.threads)),
      state(std::make_unique<Analysis>(*this->text, this->options)),
      verdict(std::make_unique<CompilerVerdict>()) {}

Document::Document(StringRef text, CheckOptions options)
    : Document(llvm::MemoryBuffer::getMemBufferCopy(text), std::move(options)) {
}

Document::~Document() = default;

void Document::edit(Range range, StringRef text) {
  this->text->replace(range, text, *state);
  verdict->follow(range, text.size());
}

void Document::edit(ArrayRef<Edit> edits) {
  std::vector<Edit> sorted = edits.vec();
  normalizeEdits(sorted);
  for (const Edit &change : llvm::reverse(sorted))
    edit(change.range, change.text);
}

Analysis &Document::analysis() {
  state->update();
  return *state;
}

Report Document::report(const ReportOptions &options) {
  Suppressions suppressions(*text);
  Report report = gatherFindings(analysis(), options, suppressions);
  bool reachedFar = false;
  auto attempt = [&](const Diagnostic &diagnostic,
                     const Fix &fix) -> std::optional<RemovedErrors> {
    if (fix.edits.back().range.end > text->size() || suppressions.protects(fix))
      return std::nullopt;
    return tryFix(*text, *state, diagnostic, fix.edits, reachedFar);
  };
  mergeMissingLabels(*text, report, options.fixes);
  mergeStaleTypes(*text, report, attempt);
  verdict->applyTo(report);
  mentionNewerMlir(analysis().outline(), report);
  llvm::DenseMap<const Rule *, size_t> farReachingByRule;
  for (Diagnostic &diagnostic : report.diagnostics) {
    size_t &farReaching = farReachingByRule[diagnostic.source];
    if (farReaching >= maxFarReachingDiagnostics)
      llvm::erase_if(diagnostic.fixes,
                     [](const Fix &fix) { return !fix.safe; });
    reachedFar = false;
    std::vector<Fix> kept = keepWorking(diagnostic, attempt);
    diagnostic.fixes = kept.empty()
                           ? keepExtended(*text, *state, diagnostic, attempt)
                           : std::move(kept);
    farReaching += reachedFar ? 1 : 0;
    for (Fix &fix : std::exchange(diagnostic.fixes, {}))
      if (suppressions.retargetExpectations(*text, fix))
        diagnostic.fixes.push_back(std::move(fix));
  }
  std::vector<Diagnostic> others = checkDirectives(*text);
  llvm::append_range(others, verdict->added);
  addFindings(std::move(others), *state, options, suppressions, report);
  return report;
}

} // namespace mlird
