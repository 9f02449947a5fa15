#include "checks/queries/Explanations.h"

#include "checks/flow/Assumptions.h"
#include "checks/flow/FrameworkShapes.h"
#include "checks/flow/LayoutShapes.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlird;
using llvm::formatv;

namespace {

/// How many neighbouring axes of the source and of the result hold the same
/// elements.
struct AxisGroup {
  size_t sources = 0;
  size_t results = 0;
};

/// The smallest group at the front of both, if known sizes prove one.
std::optional<AxisGroup> findFirstGroup(ArrayRef<Size> source,
                                        ArrayRef<Size> result) {
  bool sourceIsOne = !source.empty() && source[0] == 1;
  bool resultIsOne = !result.empty() && result[0] == 1;
  if (sourceIsOne || resultIsOne)
    return AxisGroup{sourceIsOne, resultIsOne};
  for (AxisGroup group{1, 1};
       group.sources <= source.size() && group.results <= result.size();) {
    Size taken = elementCount(Shape(source.take_front(group.sources)));
    Size made = elementCount(Shape(result.take_front(group.results)));
    if (taken.isUnknown() || made.isUnknown() || taken == 0 || made == 0)
      return std::nullopt;
    if (taken == made)
      return group;
    // Of two products, the one that divides the other is the smaller.
    bool takesMore = taken.isKnown() && made.isKnown()
                         ? taken.constant() < made.constant()
                         : made / taken * taken == made;
    ++(takesMore ? group.sources : group.results);
  }
  return std::nullopt;
}

/// Removes from the front of both shapes the groups that known sizes prove, and
/// returns them.
SmallVector<AxisGroup> takeGroups(Shape &source, Shape &result) {
  SmallVector<AxisGroup> groups;
  while (std::optional<AxisGroup> group = findFirstGroup(source, result)) {
    groups.push_back(*group);
    source.erase(source.begin(), source.begin() + group->sources);
    result.erase(result.begin(), result.begin() + group->results);
  }
  return groups;
}

/// Works inward from both ends. What lies between unknown sizes is one group.
SmallVector<AxisGroup> groupAxes(Shape source, Shape result) {
  SmallVector<AxisGroup> groups = takeGroups(source, result);
  std::reverse(source.begin(), source.end());
  std::reverse(result.begin(), result.end());
  SmallVector<AxisGroup> last = takeGroups(source, result);
  if (!source.empty() || !result.empty())
    groups.push_back({source.size(), result.size()});
  groups.append(last.rbegin(), last.rend());
  return groups;
}

StringRef describe(AxisGroup group, bool isProven) {
  if (!isProven && group.sources > 1 && group.results > 1)
    return "unknown";
  if (group.sources == 0)
    return "added";
  if (group.results == 0)
    return "dropped";
  if (group.sources == 1)
    return group.results == 1 ? "kept" : "split";
  return group.results == 1 ? "merged" : "merged, then split";
}

void addAxes(Markup::Row &row, ArrayRef<Size> sizes, size_t first,
             size_t count) {
  SmallVector<std::string> axes;
  for (size_t axis = first; axis < first + count; ++axis)
    axes.push_back(std::to_string(axis));
  row.push_back(llvm::join(axes, ", "));
  row.push_back(count ? spellShape(Shape(sizes.slice(first, count))) : "");
}

void addGroups(Markup &markup, ArrayRef<Size> source, ArrayRef<Size> result,
               ArrayRef<AxisGroup> groups) {
  std::vector<Markup::Row> rows{
      {"Source axes", "Sizes", "Change", "Result axes", "Sizes"}};
  AxisGroup done;
  for (AxisGroup group : groups) {
    Size taken = elementCount(Shape(source.slice(done.sources, group.sources)));
    Size made = elementCount(Shape(result.slice(done.results, group.results)));
    Markup::Row &row = rows.emplace_back();
    addAxes(row, source, done.sources, group.sources);
    row.push_back(describe(group, !taken.isUnknown() && taken == made).str());
    addAxes(row, result, done.results, group.results);
    done = {done.sources + group.sources, done.results + group.results};
  }
  if (!groups.empty())
    markup.table(rows);
}

void addHeadline(Markup &markup, StringRef verb, ArrayRef<Size> source,
                 ArrayRef<Size> result) {
  markup.paragraph(verb + " " + markup.code(spellShape(Shape(source))) +
                   " into " + markup.code(spellShape(Shape(result))) + ".");
}

/// For a ReshapeView or a RegroupView.
template <typename View>
void explainReshape(const View &view, Markup &markup) {
  std::optional<Shape> source = view.source.shape();
  std::optional<Shape> result = resultShapeOf(view);
  if (!source || !result)
    return;
  addHeadline(markup, "Reshapes", *source, *result);
  Size count = elementCount(*source);
  if (conflict(count, elementCount(*result)))
    markup.paragraph(formatv(
        "The source has {0} {1}, but the result has {2}.", spellSize(count),
        count == 1 ? "element" : "elements", spellSize(elementCount(*result))));
  else
    addGroups(markup, *source, *result, groupAxes(*source, *result));
}

void explain(const ReassociationView &view, Markup &markup) {
  if (!view.source.known() || !view.result.known())
    return;
  addHeadline(markup, view.expands ? "Expands" : "Collapses",
              *view.source.shape(), *view.result.shape());
  SmallVector<AxisGroup> groups;
  size_t next = 0;
  for (const Numbers &axes : view.groups) {
    for (Number axis : axes)
      if (axis != static_cast<int64_t>(next++))
        return;
    groups.push_back(view.expands ? AxisGroup{1, axes.size()}
                                  : AxisGroup{axes.size(), 1});
  }
  if (next == view.expanded().size() &&
      groups.size() == view.collapsed().size())
    addGroups(markup, *view.source.shape(), *view.result.shape(), groups);
}

void explain(const TransposeView &view, Markup &markup) {
  const Numbers &axes = view.permutation.values();
  if (!view.permutation.complete() || axes.empty())
    return;
  Numbers source =
      view.source.known() ? view.source.values() : Numbers(axes.size());
  if (isPermutation(axes) && axes.size() == source.size())
    addHeadline(markup, "Transposes", toShape(source),
                toShape(permute(source, axes)));
  else
    markup.paragraph(markup.code(spellList(axes)) +
                     " does not name each axis of " +
                     markup.code(spellShape(source)) + " once.");
  std::vector<Markup::Row> rows{{"Source axis", "Size", "Result axis"}};
  for (auto [axis, size] : llvm::enumerate(source)) {
    SmallVector<std::string> places;
    for (auto [place, taken] : llvm::enumerate(axes))
      if (taken == static_cast<int64_t>(axis))
        places.push_back(std::to_string(place));
    rows.push_back({std::to_string(axis), spellNumber(size),
                    places.empty() ? "none" : llvm::join(places, ", ")});
  }
  markup.table(rows);
}

void explain(const InterpolateView &view, Markup &markup) {
  std::optional<Numbers> result = constantsOf(resultShapeOf(view));
  if (!view.source.known() || !result)
    return;
  addHeadline(markup, "Resizes", toShape(view.source.values()),
              toShape(*result));
  std::vector<Markup::Row> rows{{"Axis", "Size", "Change", "New size"}};
  for (auto [axis, size] : llvm::enumerate(view.source.values())) {
    const Numbers &axes = view.axes.values();
    size_t entry = llvm::find(axes, Number(axis)) - axes.begin();
    std::string change = "resized";
    if (view.axes.complete() && entry == axes.size())
      change = "kept";
    else if (entry < view.factors.size())
      change = "times " + spellFactor(view.factors[entry]);
    rows.push_back({std::to_string(axis), spellNumber(size), change,
                    spellNumber((*result)[axis])});
  }
  markup.table(rows);
}

std::string spellTerm(Number number) {
  return number && *number < 0 ? "(" + spellNumber(number) + ")"
                               : spellNumber(number);
}

std::string spellFormula(const ResizeAxis &axis) {
  std::string formula =
      formatv("(({0} - 1) * {1} - {2} + {3}) / {4} + 1", spellTerm(axis.input),
              spellTerm(axis.numerator), spellTerm(axis.offset),
              spellTerm(axis.border), spellTerm(axis.denominator));
  if (Number output = axis.computedOutput())
    return formula + " = " + spellNumber(output);
  if (axis.span() && axis.denominator)
    return formula + formatv(", but {0} does not divide {1}", *axis.denominator,
                             *axis.span())
                         .str();
  return formula;
}

/// `[low * n, high * n - 1]`, as TOSA bounds the offset and the border.
std::string spellBounds(Number numerator, int64_t low, int64_t high) {
  if (numerator <= 0)
    return "?";
  return spellNumber(Checked(numerator) * low) + " to " +
         spellNumber(Checked(numerator) * high - 1);
}

void explain(const ResizeView &view, Markup &markup) {
  std::string formulas = "output = ((input - 1) * scale_n - offset + border) / "
                         "scale_d + 1";
  std::vector<Markup::Row> rows{{"Axis", "Scale", "Offset", "Allowed offset",
                                 "Border", "Allowed border"}};
  for (unsigned which : {0, 1}) {
    ResizeAxis axis = view.axis(which);
    formulas += (which ? "\nwidth  = " : "\nheight = ") + spellFormula(axis);
    rows.push_back(
        {which ? "x" : "y",
         spellNumber(axis.numerator) + "/" + spellNumber(axis.denominator),
         spellNumber(axis.offset), spellBounds(axis.numerator, -1, 16),
         spellNumber(axis.border), spellBounds(axis.numerator, -16, 1)});
  }
  markup.codeBlock(formulas);
  markup.table(rows);
}

} // namespace

void mlird::explainShapeOp(const OpContext &subject, Markup &markup) {
  if (!subject.op())
    return;
  ShownFacts shown(*subject.piece().scope, /*assumes=*/true);
  OpContext ctx(subject.piece(), &shown);
  if (std::optional<ReshapeView> view = viewReshape(ctx))
    explainReshape(*view, markup);
  if (std::optional<RegroupView> view = viewRegroup(ctx))
    explainReshape(*view, markup);
  if (std::optional<InterpolateView> view = viewInterpolate(ctx))
    explain(*view, markup);
  if (std::optional<ReassociationView> view = viewReassociation(ctx))
    explain(*view, markup);
  if (std::optional<TransposeView> view = viewTranspose(ctx))
    explain(*view, markup);
  if (std::optional<ResizeView> view = viewResize(ctx))
    explain(*view, markup);
}
