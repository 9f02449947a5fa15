// What undefined values, blocks, symbols and aliases have in common.

#ifndef MLIRD_CHECKS_RULES_BASICS_UNDEFINED_H
#define MLIRD_CHECKS_RULES_BASICS_UNDEFINED_H

#include "checks/fixes/Ranking.h"
#include "checks/ops/RuleContext.h"
#include "checks/rules/basics/Basics.h"

namespace mlird {

/// Beyond this many defined names, only those one typo away are looked up.
constexpr size_t maxCandidates = 256;

/// Adds the other `places` of an undefined name to its finding, and a fix for
/// each of `names` that writes it in all of them.
inline void suggestNames(Finding &finding, ArrayRef<Range> places,
                         ArrayRef<std::string> names) {
  for (size_t index = 1; index < places.size() && index <= maxRelatedUses;
       ++index)
    finding.note(places[index], "it is also used here");
  for (const std::string &name : names) {
    std::vector<Edit> edits;
    for (Range place : places)
      edits.push_back({place, name});
    offerRanked(
        finding.subject(),
        {.title = "use " + name, .edits = std::move(edits), .cost = costOf(1)});
  }
}

} // namespace mlird

#endif
