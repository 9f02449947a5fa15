#include "checks/fixes/PaddingRepairs.h"

namespace mlird {
namespace {

/// A change by one to a window's numbers along an axis.
struct Slip {
  StringLiteral name;
  NumberList WindowLists::*list;
  int64_t WindowStep::*number;
  int64_t change;
  /// For padding, whose `number` is the low amount.
  int64_t highChange = 0;
  Likelihood likelihood = Likelihood::Ordinary;
};

constexpr Slip ofPadding(int64_t low, int64_t high) {
  return {"padding", &WindowLists::padding, &WindowStep::low, low, high};
}

constexpr Slip slips[] = {
    {"dilations", &WindowLists::dilations, &WindowStep::dilation, -1},
    {"input dilations", &WindowLists::inputDilations,
     &WindowStep::inputDilation, -1},
    ofPadding(0, -1),
    ofPadding(0, 1),
    ofPadding(-1, 0),
    ofPadding(1, 0),
    ofPadding(1, 1),
    ofPadding(-1, -1),
    {"strides", &WindowLists::strides, &WindowStep::stride, -1, 0,
     Likelihood::Unusual},
    {"strides", &WindowLists::strides, &WindowStep::stride, 1, 0,
     Likelihood::Unusual},
    {"dilations", &WindowLists::dilations, &WindowStep::dilation, 1, 0,
     Likelihood::Unusual},
    {"input dilations", &WindowLists::inputDilations,
     &WindowStep::inputDilation, 1, 0, Likelihood::Unusual},
};

/// Applies `slip` to `step`. Returns whether the numbers are still allowed.
bool applySlip(const Slip &slip, WindowStep &step) {
  step.*slip.number =
      Number(Checked(step.*slip.number) + slip.change).value_or(-1);
  step.high = Number(Checked(step.high) + slip.highChange).value_or(-1);
  return step.low >= 0 && step.high >= 0 && step.stride >= 1 &&
         step.dilation >= 1 && step.inputDilation >= 1;
}

Numbers entriesOr(const NumberList &list, size_t count, int64_t absent) {
  return list.size() == count ? list.values() : Numbers(count, absent);
}

} // namespace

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
                        const WindowLists &lists,
                        function_ref<bool(size_t axis, WindowStep)> fit) {
  if (!ranking.wantsProposals())
    return;
  Numbers padding = entriesOr(lists.padding, 2 * count, 0);
  Numbers strides = entriesOr(lists.strides, count, 1);
  Numbers dilations = entriesOr(lists.dilations, count, 1);
  Numbers inputDilations = entriesOr(lists.inputDilations, count, 1);
  if (!llvm::all_of(ArrayRef{padding, strides, dilations, inputDilations},
                    allKnown))
    return;
  for (const Slip &slip : slips) {
    bool pads = slip.list == &WindowLists::padding;
    Numbers entries;
    bool explains = true;
    bool changes = false;
    Likelihood likelihood = slip.likelihood;
    for (size_t axis = 0; axis < count && explains; ++axis) {
      WindowStep step{*padding[2 * axis], *padding[(2 * axis) + 1],
                      *strides[axis], *dilations[axis], *inputDilations[axis]};
      if (!fit(axis, step)) {
        changes = true;
        explains = applySlip(slip, step) && fit(axis, step);
        if (pads)
          likelihood = std::max(likelihood, ratePadding(step.low, step.high));
      }
      entries.push_back(step.*slip.number);
      if (pads)
        entries.push_back(step.high);
    }
    if (explains && changes)
      ranking.propose("use the " + slip.name + " " + spellList(entries))
          .set(lists.*slip.list, entries)
          .rate(likelihood);
  }
}

} // namespace mlird
