#include "checks/rules/stablehlo/WindowMixUps.h"

#include "checks/dialects/stablehlo/ResultSizes.h"
#include "checks/fixes/LayoutMixUp.h"
#include "checks/fixes/ListEdits.h"
#include "checks/fixes/PaddingRepairs.h"
#include "checks/fixes/PermutationSearch.h"
#include "checks/ops/Views.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird::stablehlo {
namespace {

/// The attributes that describe a window, apart from its sizes.
struct WrittenWindow : WindowLists {

  Window along(size_t axis, Number size) const {
    auto entry = [](const NumberList &list, size_t index, int64_t absent) {
      return index < list.size() ? list[index] : absent;
    };
    return {size,
            entry(strides, axis, 1),
            entry(inputDilations, axis, 1),
            entry(dilations, axis, 1),
            entry(padding, 2 * axis, 0),
            entry(padding, (2 * axis) + 1, 0)};
  }

  /// Whether the window turns `input` into `result`. Each of the three lists
  /// has one size for each axis of the window.
  bool give(ArrayRef<Number> input, ArrayRef<Number> window,
            ArrayRef<Number> result) const {
    for (size_t axis = 0; axis < window.size(); ++axis)
      if (conflict(along(axis, window[axis]).placesIn(input[axis]),
                   result[axis]))
        return false;
    return true;
  }

  void offerSlips(RuleContext &ctx, ArrayRef<Number> input,
                  ArrayRef<Number> window, ArrayRef<Number> result) const {
    FixRanking ranking(ctx);
    proposeWindowSlips(
        ranking, window.size(), *this, [&](size_t axis, WindowStep step) {
          Window changed{window[axis],  step.stride, step.inputDilation,
                         step.dilation, step.low,    step.high};
          return !conflict(changed.placesIn(input[axis]), result[axis]);
        });
    ranking.amend();
  }
};

WrittenWindow writtenWindowOf(const OpContext &ctx, StringRef inputDilations,
                              StringRef dilations) {
  return {{attributeList(ctx, "padding"), attributeList(ctx, "window_strides"),
           attributeList(ctx, dilations), attributeList(ctx, inputDilations)}};
}

//===----------------------------------------------------------------------===//
// Convolutions
//===----------------------------------------------------------------------===//

// Here a tensor's *places* are the dimensions that its layout names: `first`,
// `second`, and then the spatial ones.

constexpr size_t inputIndex = 0;
constexpr size_t kernelIndex = 1;
constexpr size_t outputIndex = 2;
using Layouts = std::array<const Layout *, 3>;
using Places = std::array<Numbers, 3>;

Numbers placesOf(const Layout &layout) {
  Numbers places{layout.first[0], layout.second[0]};
  llvm::append_range(places, layout.spatial.values());
  return places;
}

/// The places of a layout whose spatial dimensions are in order.
Numbers placesWith(int64_t first, int64_t second, int64_t rank) {
  Numbers places{first, second};
  for (int64_t axis = 0; axis < rank; ++axis)
    if (axis != first && axis != second)
      places.emplace_back(axis);
  return places;
}

Numbers withLettersSwapped(Numbers places) {
  std::swap(places[0], places[1]);
  return places;
}

/// The written places, and then those that they may be mistaken for.
SmallVector<Numbers> alternativesTo(const Numbers &written, size_t tensor) {
  int64_t rank = std::ssize(written);
  int64_t last = rank - 1;
  SmallVector<Numbers> all{written};
  auto add = [&](const Numbers &places) {
    if (!llvm::is_contained(all, places))
      all.push_back(places);
  };
  if (tensor == kernelIndex) {
    add(placesWith(last - 1, last, rank));
    add(placesWith(1, 0, rank));
    add(placesWith(last, 0, rank));
    add(placesWith(0, 1, rank));
    add(placesWith(last, last - 1, rank));
  } else {
    add(placesWith(0, last, rank));
    add(placesWith(0, 1, rank));
  }
  add(withLettersSwapped(written));
  return all;
}

/// Whether the kernel's layout is that which frameworks pair with the input's:
/// OIHW with NCHW, and HWIO with NHWC.
bool isUsualKernel(const Places &places) {
  int64_t rank = std::ssize(places[inputIndex]);
  return places[kernelIndex] == (places[inputIndex][1] == 1
                                     ? placesWith(1, 0, rank)
                                     : placesWith(rank - 2, rank - 1, rank));
}

/// `[b, 0, 1, f]`
std::string spellPlaces(const Numbers &places, size_t tensor) {
  StringRef letters = tensor == kernelIndex ? "io" : "bf";
  SmallVector<std::string> labels;
  for (Number role : invertPermutation(places))
    labels.push_back(*role < 2 ? letters.substr(*role, 1).str()
                               : std::to_string(*role - 2));
  return "[" + llvm::join(labels, ", ") + "]";
}

/// `NHWC` or `OIHW`
std::string nameLayout(const Numbers &places, size_t tensor) {
  constexpr StringLiteral spatial = "DHW";
  if (places.size() > spatial.size() + 2)
    return spellPlaces(places, tensor);
  std::string letters = (tensor == kernelIndex ? "IO" : "NC") +
                        spatial.take_back(places.size() - 2).str();
  std::string name;
  for (Number role : invertPermutation(places))
    name += letters[*role];
  return name;
}

/// The three lists of `[b, 0, f]x[0, i, o]->[b, 0, f]`. Empty where the op
/// writes its dimension numbers as named fields.
SmallVector<Range, 3> findLayoutText(const StatementText &text) {
  ArrayRef<Token> tokens = text.arguments();
  for (const Token &token : tokens) {
    SmallVector<Range, 3> lists;
    const Token *opener = &token;
    while (opener->is('[')) {
      const Token *closer = text.closerOf(*opener);
      if (!closer)
        break;
      lists.push_back({opener->offset, closer->range().end});
      if (lists.size() == 3)
        return lists;
      if (tokens.end() - closer <= 2 ||
          closer[1].text != (lists.size() == 1 ? "x" : "->"))
        break;
      opener = closer + 2;
    }
  }
  return {};
}

class ConvolutionLayouts {
public:
  ConvolutionLayouts(RuleContext &ctx, Layouts layouts)
      : ctx(ctx), layouts(layouts),
        window(writtenWindowOf(ctx, "lhs_dilation", "rhs_dilation")),
        written{placesOf(*layouts[0]), placesOf(*layouts[1]),
                placesOf(*layouts[2])} {}

  void explain() const {
    SmallVector<Places> readings = findReadings();
    if (readings.empty())
      return window.offerSlips(ctx, spatialSizes(written, inputIndex),
                               spatialSizes(written, kernelIndex),
                               spatialSizes(written, outputIndex));
    describe(readings.front());
    FixRanking ranking(ctx);
    for (const Places &places : readings)
      propose(ranking, places);
    ranking.amend();
  }

private:
  Number sizeAt(const Places &places, size_t tensor, size_t role) const {
    return layouts[tensor]->shape[*places[tensor][role]];
  }

  Numbers spatialSizes(const Places &places, size_t tensor) const {
    Numbers sizes = permute(layouts[tensor]->shape.values(), places[tensor]);
    return Numbers(ArrayRef(sizes).drop_front(2));
  }

  Number groups(StringRef name) const {
    return integerOf(ctx.op()->getAttr(name));
  }

  bool fits(const Places &places) const {
    return sizeAt(places, inputIndex, 1) ==
               Number(Checked(sizeAt(places, kernelIndex, 0)) *
                      groups("feature_group_count")) &&
           sizeAt(places, kernelIndex, 1) == sizeAt(places, outputIndex, 1) &&
           !conflict(sizeAt(places, inputIndex, 0),
                     Checked(sizeAt(places, outputIndex, 0)) *
                         groups("batch_group_count")) &&
           window.give(spatialSizes(places, inputIndex),
                       spatialSizes(places, kernelIndex),
                       spatialSizes(places, outputIndex));
  }

  SmallVector<size_t, 3> changedTensors(const Places &places) const {
    SmallVector<size_t, 3> changed;
    for (size_t tensor = 0; tensor < places.size(); ++tensor)
      if (places[tensor] != written[tensor])
        changed.push_back(tensor);
    return changed;
  }

  /// An input and an output that are written alike are one mistake.
  size_t countMistakes(const Places &places) const {
    bool together = places[inputIndex] != written[inputIndex] &&
                    written[inputIndex] == written[outputIndex] &&
                    places[inputIndex] == places[outputIndex];
    return changedTensors(places).size() - (together ? 1 : 0);
  }

  Likelihood rate(const Places &places) const {
    // A convolution seldom changes the layout of its image.
    if (written[inputIndex] == written[outputIndex] &&
        places[inputIndex] != places[outputIndex])
      return Likelihood::Unusual;
    const Numbers &kernel = places[kernelIndex];
    return kernel == written[kernelIndex] || isUsualKernel(places) ||
                   kernel == withLettersSwapped(written[kernelIndex])
               ? Likelihood::Typical
               : Likelihood::Ordinary;
  }

  /// The layouts that fit and take the fewest mistakes, likeliest first.
  SmallVector<Places> findReadings() const {
    SmallVector<Places> found;
    if (typeWantedByUses(ctx) ||
        llvm::any_of(layouts, [](const Layout *layout) {
          return !showsLayout(layout->shape);
        }))
      return found;
    for (const Numbers &input : alternativesTo(written[inputIndex], inputIndex))
      for (const Numbers &kernel :
           alternativesTo(written[kernelIndex], kernelIndex))
        for (const Numbers &output :
             alternativesTo(written[outputIndex], outputIndex))
          if (Places places{input, kernel, output}; fits(places))
            found.push_back(places);
    llvm::stable_sort(found, [&](const Places &left, const Places &right) {
      return std::pair(countMistakes(left), rate(left)) <
             std::pair(countMistakes(right), rate(right));
    });
    size_t fewest = found.empty() ? 0 : countMistakes(found.front());
    llvm::erase_if(found, [&](const Places &places) {
      return fewest == 0 || countMistakes(places) > fewest;
    });
    return found;
  }

  void describe(const Places &places) const {
    SmallVector<size_t, 3> changed = changedTensors(places);
    SmallVector<std::string> seen;
    SmallVector<std::string> said;
    for (size_t tensor : changed) {
      seen.push_back(layouts[tensor]->shape.label() +
                     (seen.empty() ? " looks like " : " like ") +
                     nameLayout(places[tensor], tensor));
      std::string name = nameLayout(written[tensor], tensor);
      if (!llvm::is_contained(said, name))
        said.push_back(name);
    }
    Diagnostic &diagnostic = ctx.diagnostics().back();
    diagnostic.message += "; " + llvm::join(seen, " and ") +
                          ", but the dimension numbers say " +
                          llvm::join(said, " and ");
    SmallVector<Range, 3> lists = findLayoutText(ctx.text());
    diagnostic.range = lists.empty() ? layouts[changed.front()]->shape.range()
                                     : Range{lists[changed.front()].begin,
                                             lists[changed.back()].end};
  }

  void propose(FixRanking &ranking, const Places &places) const {
    Repair &repair =
        ranking
            .propose("use the dimension numbers " +
                     spellPlaces(places[inputIndex], inputIndex) + "x" +
                     spellPlaces(places[kernelIndex], kernelIndex) + "->" +
                     spellPlaces(places[outputIndex], outputIndex))
            .rate(rate(places));
    SmallVector<Range, 3> lists = findLayoutText(ctx.text());
    std::vector<Edit> edits;
    for (size_t tensor : changedTensors(places)) {
      const Numbers &wanted = places[tensor];
      if (lists.empty())
        repair.set(layouts[tensor]->first, 0, wanted[0])
            .set(layouts[tensor]->second, 0, wanted[1])
            .set(layouts[tensor]->spatial, ArrayRef(wanted).drop_front(2));
      else
        edits.push_back({lists[tensor], spellPlaces(wanted, tensor)});
    }
    if (!lists.empty())
      repair.edit(std::move(edits));
  }

  RuleContext &ctx;
  Layouts layouts;
  WrittenWindow window;
  Places written;
};

//===----------------------------------------------------------------------===//
// Pools
//===----------------------------------------------------------------------===//

/// Proposes to reorder every list of the window by `axes`.
void proposeReordering(FixRanking &ranking, const OpContext &ctx,
                       const NumberList &sizes, const WrittenWindow &window,
                       ArrayRef<Number> axes, StringRef layout) {
  std::vector<Edit> edits;
  for (const NumberList *list : {&sizes, &window.strides, &window.dilations,
                                 &window.inputDilations, &window.padding}) {
    size_t each = list->size() / axes.size();
    Numbers values;
    for (Number axis : axes)
      llvm::append_range(values,
                         ArrayRef(list->values()).slice(*axis * each, each));
    if (values != list->values())
      llvm::append_range(
          edits, changeList(ctx, *list, values).value_or(std::vector<Edit>()));
  }
  ranking.propose("write the window for " + layout)
      .edit(std::move(edits))
      .rate(Likelihood::Evident);
}

/// A pool's window has size 1 along the channels, which shows its layout.
bool explainPool(RuleContext &ctx, const NumberList &input,
                 const NumberList &sizes, const WrittenWindow &window,
                 const NumberList &result) {
  LaidOutTensor image = channelsLastImage(input);
  if (sizes.size() != image.native.size() || sizes[0] != 1 ||
      (sizes[1] == 1) == (sizes.values().back() == 1))
    return false;
  if (sizes[1] == 1)
    std::swap(image.native, image.foreign.front());
  auto fit = [&](ArrayRef<Numbers> shapes) {
    return window.give(shapes.front(), sizes.values(), shapes.back());
  };
  if (!explainLayoutMixUp(ctx, "the window",
                          {image, {&result, image.native, image.foreign}}, fit))
    return false;
  // If both images have the other layout, it is the window that is wrong.
  Numbers axes = permutationOfLayouts(image.foreign.front(), image.native);
  FixRanking ranking(ctx);
  if (fit({permute(input.values(), axes), permute(result.values(), axes)}))
    proposeReordering(ranking, ctx, sizes, window, invertPermutation(axes),
                      image.foreign.front());
  ranking.amend();
  return true;
}

} // namespace

void explainConvolution(RuleContext &ctx, const Layout &input,
                        const Layout &kernel, const Layout &output) {
  // Skip `dynamic_conv`, whose third operand holds a padding that may be
  // unknown.
  if (ctx.detail() != Detail::Verdict && ctx.op()->getNumOperands() == 2 &&
      input.shape.known() && kernel.shape.known() && output.shape.known())
    ConvolutionLayouts(ctx, {&input, &kernel, &output}).explain();
}

void explainReduceWindow(RuleContext &ctx) {
  if (ctx.detail() == Detail::Verdict)
    return;
  NumberList input = NumberList::ofOperandShape(ctx, 0);
  NumberList result = NumberList::ofResultShape(ctx);
  NumberList sizes = attributeList(ctx, "window_dimensions");
  WrittenWindow window =
      writtenWindowOf(ctx, "base_dilations", "window_dilations");
  if (input.size() == sizes.size() && result.size() == sizes.size() &&
      !explainPool(ctx, input, sizes, window, result))
    window.offerSlips(ctx, input.values(), sizes.values(), result.values());
}

} // namespace mlird::stablehlo
