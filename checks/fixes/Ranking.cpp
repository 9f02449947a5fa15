#include "checks/fixes/Ranking.h"

namespace mlird {

unsigned costOf(unsigned places, Likelihood likelihood) {
  constexpr unsigned levels = static_cast<unsigned>(Likelihood::Rare) + 1;
  return (places * levels) + static_cast<unsigned>(likelihood) + 1;
}

void offerRanked(RuleContext &ctx, Fix fix) {
  if (ctx.detail() != Detail::Fixes || fix.edits.empty())
    return;
  auto rank = [](const Fix &ranked) {
    bool isImplausible = ranked.lastResort && ranked.cost == 0;
    return std::tuple(ranked.lastResort, isImplausible, ranked.cost);
  };
  std::vector<Fix> &fixes = ctx.diagnostics().back().fixes;
  auto next = llvm::find_if(
      fixes, [&](const Fix &other) { return rank(fix) < rank(other); });
  fixes.insert(next, std::move(fix));
}

} // namespace mlird
