#include "checks/fixes/PaddingRepairs.h"

namespace mlird {

Likelihood ratePadding(Number low, Number high) {
  if (!low || !high)
    return Likelihood::Ordinary;
  if (*low < 0 || *high < 0)
    return Likelihood::Rare;
  return low == 0 || high == 0 || std::abs(*low - *high) <= 1
             ? Likelihood::Ordinary
             : Likelihood::Unusual;
}

void proposeWindowSlips(FixRanking &ranking, size_t count,
                        const NumberList &padding, const NumberList &strides,
                        function_ref<bool(size_t axis, WindowStep)> fit) {
  static constexpr WindowStep slips[] = {{0, -1, 0}, {0, 1, 0}, {-1, 0, 0},
                                         {1, 0, 0},  {1, 1, 0}, {-1, -1, 0},
                                         {0, 0, -1}, {0, 0, 1}};
  if (!ranking.wantsProposals())
    return;
  for (WindowStep slip : slips) {
    Numbers amounts =
        padding.size() == 2 * count ? padding.values() : Numbers(2 * count, 0);
    Numbers steps =
        strides.size() == count ? strides.values() : Numbers(count, 1);
    bool explains = allKnown(amounts) && allKnown(steps);
    bool changes = false;
    Likelihood likelihood =
        slip.stride == 0 ? Likelihood::Ordinary : Likelihood::Unusual;
    for (size_t axis = 0; axis < count && explains; ++axis) {
      Number &low = amounts[2 * axis];
      Number &high = amounts[(2 * axis) + 1];
      Number &stride = steps[axis];
      if (fit(axis, {*low, *high, *stride}))
        continue;
      low = Checked(low) + slip.low;
      high = Checked(high) + slip.high;
      stride = Checked(stride) + slip.stride;
      changes = true;
      explains = low >= 0 && high >= 0 && stride >= 1 &&
                 fit(axis, {*low, *high, *stride});
      likelihood = std::max(likelihood, ratePadding(low, high));
    }
    if (!explains || !changes)
      continue;
    Repair &repair =
        slip.stride == 0
            ? ranking.propose("use the padding " + spellList(amounts))
                  .set(padding, amounts)
            : ranking.propose("use the strides " + spellList(steps))
                  .set(strides, steps);
    repair.rate(likelihood);
  }
}

} // namespace mlird
