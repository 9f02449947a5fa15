#include "checks/fixes/ResizeRepairs.h"

#include "checks/ops/ResizeLimits.h"

#include <numeric>

namespace mlird {
namespace {

bool isValid(const ResizeAxis &axis) {
  if (!resizeNumerators.admits(axis.numerator))
    return false;
  int64_t numerator = axis.numerator.value_or(resizeNumerators.most);
  if (!resizeDenominators(numerator).admits(axis.denominator) ||
      !resizeOffsets(numerator).admits(axis.offset) ||
      !resizeBorders(numerator).admits(axis.border))
    return false;
  Number output = axis.computedOutput();
  return !isOutputDetermined(axis) || (output && resizeSizes.admits(output) &&
                                       !conflict(output, axis.output));
}

/// The span that the declared output needs.
Checked declaredSpan(const ResizeAxis &axis) {
  return (Checked(axis.output) - 1) * axis.denominator;
}

// Each of the functions below assumes that one parameter is wrong, and returns
// the axis with that one changed. The caller checks whether that helped.

ResizeAxis blameOutput(ResizeAxis axis) {
  if (isOutputDetermined(axis))
    axis.output = axis.computedOutput();
  return axis;
}

/// The axis with `parameter` set to the valid value that is nearest to the
/// written one, and with the output that follows.
ResizeAxis nearest(ResizeAxis axis, Number ResizeAxis::*parameter,
                   Interval (*allowedFor)(int64_t)) {
  if (!(axis.*parameter) || !axis.numerator ||
      !resizeNumerators.admits(axis.numerator))
    return axis;
  Interval allowed = allowedFor(*axis.numerator);
  int64_t start = std::clamp(*(axis.*parameter), allowed.least, allowed.most);
  for (int64_t distance = 0; distance <= allowed.most - allowed.least;
       ++distance)
    for (int64_t value : {start + distance, start - distance}) {
      ResizeAxis changed = axis;
      changed.*parameter = value;
      if (isValid(blameOutput(changed)))
        return blameOutput(changed);
    }
  return axis;
}

ResizeAxis solveBorder(ResizeAxis axis) {
  if (Number border = declaredSpan(axis) - axis.span() + axis.border)
    axis.border = border;
  return axis;
}

ResizeAxis solveOffset(ResizeAxis axis) {
  if (Number offset = Checked(axis.span()) - declaredSpan(axis) + axis.offset)
    axis.offset = offset;
  return axis;
}

ResizeAxis solveScale(ResizeAxis axis) {
  Number steps = Checked(axis.input) - 1;
  Number outputSteps = Checked(axis.output) - 1;
  if (!axis.span() || !axis.denominator || steps < 1 || outputSteps < 1)
    return axis;
  ResizeAxis changed = axis;
  changed.numerator =
      divideExactly(declaredSpan(axis) + axis.offset - axis.border, steps);
  if (changed.numerator && isValid(changed))
    return changed;
  changed = axis;
  changed.denominator = divideExactly(axis.span(), outputSteps);
  if (changed.denominator && isValid(changed))
    return changed;
  // This aligns the corners, if the offset and the border cancel.
  int64_t common = std::gcd(*steps, *outputSteps);
  axis.numerator = *outputSteps / common;
  axis.denominator = *steps / common;
  return axis;
}

ResizeAxis invertScale(ResizeAxis axis) {
  if (isOutputDetermined(axis) && axis.output)
    std::swap(axis.numerator, axis.denominator);
  return axis;
}

ResizeAxis clampBorder(ResizeAxis axis) {
  return nearest(axis, &ResizeAxis::border, resizeBorders);
}

ResizeAxis clampOffset(ResizeAxis axis) {
  return nearest(axis, &ResizeAxis::offset, resizeOffsets);
}

ResizeAxis clampNumerator(ResizeAxis axis) {
  if (axis.numerator > 0 && axis.denominator > 0 &&
      !resizeNumerators.admits(axis.numerator)) {
    int64_t common = std::gcd(*axis.numerator, *axis.denominator);
    *axis.numerator /= common;
    *axis.denominator /= common;
  }
  if (axis.numerator)
    axis.numerator = std::clamp(*axis.numerator, resizeNumerators.least,
                                resizeNumerators.most);
  return axis;
}

ResizeAxis clampScale(ResizeAxis axis) {
  return nearest(clampNumerator(axis), &ResizeAxis::denominator,
                 resizeDenominators);
}

/// The axis with each parameter clamped to its range, whatever output that
/// gives.
ResizeAxis clampAll(ResizeAxis axis) {
  axis = clampNumerator(axis);
  int64_t numerator = axis.numerator.value_or(resizeNumerators.most);
  auto clamp = [](Number &value, Interval allowed) {
    if (value)
      value = std::clamp(*value, allowed.least, allowed.most);
  };
  clamp(axis.denominator, resizeDenominators(numerator));
  clamp(axis.offset, resizeOffsets(numerator));
  clamp(axis.border, resizeBorders(numerator));
  return axis;
}

/// The entries of `list`, one of the view's, that belong to this axis.
Numbers entriesOf(const ResizeAxis &axis, const ResizeView &view,
                  const NumberList &list) {
  if (&list == &view.scale)
    return {axis.numerator, axis.denominator};
  return {&list == &view.offset ? axis.offset : axis.border};
}

using Cure = ResizeAxis (*)(ResizeAxis);
constexpr std::array<Cure, 8> cures{blameOutput, invertScale, solveBorder,
                                    solveScale,  solveOffset, clampBorder,
                                    clampOffset, clampScale};

void propose(FixRanking &ranking, const ResizeView &view, const ResizeAxis &y,
             const ResizeAxis &x) {
  auto kept = [&](size_t dimension) {
    return view.source.known() ? view.source[dimension] : std::nullopt;
  };
  Numbers sizes{kept(0), y.output, x.output, kept(3)};
  std::array<std::pair<const NumberList *, Numbers>, 3> lists{
      {{&view.scale, {y.numerator, y.denominator, x.numerator, x.denominator}},
       {&view.offset, {y.offset, x.offset}},
       {&view.border, {y.border, x.border}}}};
  for (const auto &[list, values] : lists) {
    if (!firstConflict(list->values(), values))
      continue;
    std::string title =
        "use the " + list->role().str() + " " + spellList(values);
    if (y.output && x.output)
      title += ", which gives " + spellShape(Numbers{y.output, x.output});
    ranking.propose(title).set(*list, values).conform(view.result, sizes);
    return;
  }
  ranking.propose("make the result " + spellShape(sizes))
      .conform(view.result, sizes);
}

} // namespace

void proposeResizeRepairs(FixRanking &ranking, const ResizeView &view) {
  for (Cure cure : cures) {
    auto mend = [&](const ResizeAxis &axis) {
      return isValid(axis) && axis.output ? axis
             : isValid(axis)              ? blameOutput(axis)
                                          : cure(axis);
    };
    ResizeAxis y = mend(view.axis(0));
    ResizeAxis x = mend(view.axis(1));
    if (isValid(y) && isValid(x))
      propose(ranking, view, y, x);
  }
}

void proposeRangeRepairs(FixRanking &ranking, const ResizeView &view,
                         const NumberList &list) {
  Numbers solved;
  Numbers clamped;
  for (unsigned which : {0, 1}) {
    ResizeAxis axis = view.axis(which);
    Numbers written = entriesOf(axis, view, list);
    Numbers best = entriesOf(clampAll(axis), view, list);
    llvm::append_range(clamped, best);
    if (best != written)
      for (Cure cure : {solveBorder, solveScale, solveOffset})
        if (ResizeAxis cured = cure(axis);
            isValid(cured) && entriesOf(cured, view, list) != written)
          best = entriesOf(cured, view, list);
    llvm::append_range(solved, best);
  }
  for (const Numbers &values : {solved, clamped})
    ranking.propose("use the " + list.role() + " " + spellList(values))
        .set(list, values);
}

} // namespace mlird
