#include "checks/ops/RuleContext.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {

Finding &Finding::note(Range range, const llvm::Twine &message) {
  if (ctx->detail() != Detail::Verdict)
    diagnostic->related.push_back({range, message.str()});
  return *this;
}

Finding &Finding::fix(const llvm::Twine &title, std::vector<Edit> edits) {
  if (wantsFixes() && !edits.empty())
    diagnostic->fixes.push_back({title.str(), false, std::move(edits)});
  return *this;
}

Finding &Finding::safeFix(const llvm::Twine &title, std::vector<Edit> edits) {
  if (wantsFixes() && !edits.empty())
    diagnostic->fixes.push_back({title.str(), true, std::move(edits)});
  return *this;
}

bool Finding::wantsFixes() const { return ctx->detail() == Detail::Fixes; }

Finding &Finding::doubtResults() {
  ctx->doubted = true;
  return *this;
}

Finding &Finding::quotesMlir(StringRef words) {
  diagnostic->mlirMessage = words;
  return *this;
}

Finding &Finding::blameRegionArguments() {
  diagnostic->blamesRegionArguments = true;
  return *this;
}

Finding RuleContext::report(const Rule &rule, Range range,
                            const llvm::Twine &message) {
  Diagnostic &diagnostic = found.emplace_back();
  diagnostic.source = &rule;
  diagnostic.severity = rule.severity;
  if (wanted != Detail::Verdict) {
    diagnostic.rule = rule.name;
    // A quoted name may hold a NUL, which this spells as MLIR does.
    std::string text = message.str();
    diagnostic.message = llvm::join(llvm::split(text, '\0'), "\\00");
    diagnostic.range = range;
    diagnostic.statement = statement().range();
  }
  return {*this, diagnostic};
}

bool RuleContext::hasError(size_t first) const {
  return llvm::any_of(llvm::drop_begin(found, first),
                      [](const Diagnostic &diagnostic) {
                        return diagnostic.severity == Severity::Error;
                      });
}

} // namespace mlird
