#include "checks/rules/layout/SymbolicSizes.h"

#include "checks/base/SizeFunctions.h"
#include "checks/flow/LayoutShapes.h"
#include "checks/flow/ResultInference.h"
#include "checks/flow/Ties.h"
#include "checks/ops/Provenance.h"

#include "llvm/Support/FormatVariadic.h"

namespace mlird {

using llvm::formatv;

namespace {

struct Fault {
  Range range;
  std::string message;
};
using Outcome = std::optional<Fault>;

/// Of a wide concatenation, each operand is compared with the first few.
constexpr size_t maxComparedOperands = 4;

/// `%x (b×48)`
std::string describe(const NumberList &shape) {
  return shape.label() + " (" + spellShape(shape.shape().value_or(Shape())) +
         ")";
}

/// A type says nothing of an expression, so an operand is shown by its name.
Range placeOf(const OpContext &ctx, const NumberList &list, size_t entry) {
  return list.origin() == NumberList::Origin::OperandType
             ? ctx.operandRange(list.position())
             : list.range(entry);
}

bool alwaysExceeds(Size left, Size right) { return isLess(right, left) == 1; }

Fault differ(const OpContext &ctx, const NumberList &shape, size_t axis,
             const NumberList &model, size_t modelAxis, StringRef verb) {
  return {placeOf(ctx, shape, axis),
          formatv("dimension {0} of {1} must {2} dimension {3} of {4}, but {5} "
                  "is never {6}",
                  axis, describe(shape), verb, modelAxis, describe(model),
                  spellSize(shape.sizeAt(axis)),
                  spellSize(model.sizeAt(modelAxis)))};
}

Outcome checkTies(const OpContext &ctx) {
  SizeTies ties = findTies(ctx);
  for (ArrayRef<OpDimension> group : ties.groups)
    for (auto [i, later] : llvm::enumerate(group))
      for (OpDimension earlier :
           group.take_front(std::min(i, maxComparedOperands)))
        if (conflict(ties.sizeOf(earlier), ties.sizeOf(later)))
          return differ(ctx, ties.shapeOf(later.value), later.axis,
                        ties.shapeOf(earlier.value), earlier.axis, "match");
  for (const PartTie &tie : ties.parts) {
    Size part = tie.sizes.exists() ? tie.sizes.sizeAt(tie.entry)
                                   : ties.sizeOf(tie.part);
    if (alwaysExceeds(part, ties.sizeOf(tie.whole)))
      return Fault{
          tie.sizes.exists()
              ? tie.sizes.range(tie.entry)
              : placeOf(ctx, ties.shapeOf(tie.part.value), tie.part.axis),
          formatv(
              "a slice of {0} elements does not fit in dimension {1} of {2}",
              spellSize(part), tie.whole.axis,
              describe(ties.shapeOf(tie.whole.value)))};
  }
  return std::nullopt;
}

Outcome checkReshape(const OpContext &ctx) {
  std::optional<ReshapeView> view = viewReshape(ctx);
  std::optional<Shape> source = view ? view->source.shape() : std::nullopt;
  std::optional<Shape> result = view ? resultShapeOf(*view) : std::nullopt;
  if (!source || !result)
    return std::nullopt;
  // A size on both sides proves nothing, even where it might be 0.
  Shape from = *source;
  Shape to;
  for (Size size : *result) {
    if (Size *twin = llvm::find(from, size);
        size.isSymbolic() && twin != from.end())
      from.erase(twin);
    else
      to.push_back(size);
  }
  if (!conflict(elementCount(from), elementCount(to)))
    return std::nullopt;
  return Fault{view->target.exists() ? view->target.range()
                                     : view->result.range(),
               formatv("cannot reshape {0} elements ({1}) into {2} ({3})",
                       spellSize(elementCount(*source)), spellShape(*source),
                       spellSize(elementCount(*result)), spellShape(*result))};
}

Outcome checkExpansion(const OpContext &ctx) {
  std::optional<ReassociationView> view = viewReassociation(ctx);
  std::optional<Shape> result =
      view && view->expands ? resultShapeOf(*view) : std::nullopt;
  if (!result)
    return std::nullopt;
  for (auto [axis, group] : llvm::enumerate(view->groups)) {
    Shape factors;
    for (Number member : group)
      factors.push_back((*result)[*member]);
    Size count = elementCount(factors);
    Size extent = view->source.sizeAt(axis);
    // The reassociation rules compare plain numbers.
    if ((count.isSymbolic() || extent.isSymbolic()) && conflict(count, extent))
      return Fault{placeOf(ctx, view->source, axis),
                   formatv("cannot split dimension {0} of {1} into {2}", axis,
                           describe(view->source), spellShape(factors))};
  }
  return std::nullopt;
}

Outcome checkSliceAxis(const OpContext &ctx, const SliceView &view,
                       size_t axis) {
  Size extent = view.source.sizeAt(axis);
  Size start = view.clampsStart ? Size(0) : view.start.sizeAt(axis);
  auto overrun = [&](const NumberList &list, const llvm::Twine &subject) {
    return Fault{placeOf(ctx, list, axis),
                 formatv("{0} dimension {1} of {2}", subject.str(), axis,
                         describe(view.source))};
  };
  if (start.isNegative())
    return overrun(view.start, "the start " + spellSize(start) + " is before");
  if (view.limit.exists()) {
    Size limit = view.limit.sizeAt(axis);
    if (alwaysExceeds(limit, extent))
      return overrun(view.limit,
                     "the limit " + spellSize(limit) + " is past the end of");
    if (alwaysExceeds(start, limit))
      return overrun(view.start, "the start " + spellSize(start) +
                                     " is after the limit " + spellSize(limit) +
                                     " in");
    return std::nullopt;
  }
  Size size = view.size.sizeAt(axis);
  Size last =
      (start.isUnknown() ? Size(0) : start) + (size - 1) * view.strideOf(axis);
  if (rangeOf(size).high < 1 || view.strideOf(axis) < 1 ||
      !alwaysExceeds(last + 1, extent))
    return std::nullopt;
  return overrun(view.size.origin() == NumberList::Origin::Attribute
                     ? view.source
                     : view.size,
                 "a slice of " + spellSize(size) + " elements" +
                     (start == 0 || start.isUnknown()
                          ? ""
                          : " from index " + spellSize(start)) +
                     " does not fit in");
}

Outcome checkSlice(const OpContext &ctx) {
  std::optional<SliceView> view = viewSlice(ctx);
  for (size_t axis = 0; view && axis < view->source.size(); ++axis)
    if (Outcome fault = checkSliceAxis(ctx, *view, axis))
      return fault;
  if (!view || !view->updated.exists() || view->kept ||
      view->size.origin() == NumberList::Origin::OperandType)
    return std::nullopt;
  for (size_t axis = 0; axis < view->window.size(); ++axis)
    if (conflict(view->window.sizeAt(axis), view->size.sizeAt(axis)))
      return Fault{placeOf(ctx, view->window, axis),
                   formatv("dimension {0} of {1} never fills a slice of {2}",
                           axis, describe(view->window),
                           spellSize(view->size.sizeAt(axis)))};
  return std::nullopt;
}

Outcome checkAccess(const OpContext &ctx) {
  if (ctx.model().kind != OpKind::ElementAccess ||
      ctx.model().has(OpTraits::AllowsPoisonIndex) ||
      ctx.model().has(OpTraits::IndexesByMap) ||
      ctx.model().has(OpTraits::AccessesLanes))
    return std::nullopt;
  NumberList source = readList(ctx, ctx.model().source);
  NumberList indices = readList(ctx, ctx.model().start);
  for (size_t axis = 0; axis < source.size(); ++axis)
    if (Size index = indices.sizeAt(axis);
        index.isNegative() || alwaysExceeds(index + 1, source.sizeAt(axis)))
      return Fault{indices.range(axis),
                   formatv("the index {0} is outside dimension {1} of {2}",
                           spellSize(index), axis, describe(source))};
  return std::nullopt;
}

bool neverStretchesTo(Size size, Size target) {
  return conflict(size, 1) && conflict(size, target);
}

Outcome checkBroadcast(const OpContext &ctx) {
  std::optional<BroadcastView> view = viewBroadcast(ctx);
  if (!view || !view->stretches())
    return std::nullopt;
  const NumberList &target = view->target.known() ? view->target : view->result;
  for (auto [axis, place] :
       llvm::enumerate(view->places(target.size()).value_or(Numbers())))
    if (neverStretchesTo(view->source.sizeAt(axis), target.sizeAt(*place)))
      return Fault{placeOf(ctx, view->source, axis),
                   formatv("cannot broadcast {0} to {1}: {2} is never 1 or {3}",
                           describe(view->source), spellShape(*target.shape()),
                           spellSize(view->source.sizeAt(axis)),
                           spellSize(target.sizeAt(*place)))};
  return std::nullopt;
}

Outcome checkImplicitBroadcast(const OpContext &ctx) {
  std::optional<ImplicitBroadcastView> view = viewImplicitBroadcast(ctx);
  std::optional<size_t> rank = view ? view->rank() : std::nullopt;
  for (size_t place = 0; rank && place < *rank; ++place)
    for (const NumberList &later : view->operands)
      for (const NumberList &earlier :
           ArrayRef(view->operands.data(), &later)) {
        std::optional<size_t> axis = view->dimensionAt(later, place, *rank);
        std::optional<size_t> other = view->dimensionAt(earlier, place, *rank);
        if (axis && other && conflict(earlier.sizeAt(*other), 1) &&
            neverStretchesTo(later.sizeAt(*axis), earlier.sizeAt(*other)))
          return differ(ctx, later, *axis, earlier, *other, "broadcast with");
      }
  return std::nullopt;
}

/// A written size, against what an op computes for it.
Outcome checkResult(const OpContext &ctx) {
  NumberList result = NumberList::ofResultShape(ctx);
  std::optional<Shape> shape = result.known() ? inferShape(ctx) : std::nullopt;
  for (size_t axis = 0; shape && axis < shape->size(); ++axis)
    if ((*shape)[axis].isSymbolic() &&
        conflict((*shape)[axis], result.sizeAt(axis)))
      return Fault{result.range(axis),
                   formatv("this op gives {0}, which is never {1}",
                           spellShape(*shape), spellShape(result.values()))};
  return std::nullopt;
}

} // namespace

bool requireSymbolicSizes(RuleContext &ctx, const Rule &rule,
                          StringRef suffix) {
  for (Outcome (*check)(const OpContext &) :
       {checkTies, checkReshape, checkExpansion, checkSlice, checkAccess,
        checkBroadcast, checkImplicitBroadcast, checkResult})
    if (Outcome fault = check(ctx)) {
      Finding finding = ctx.report(rule, fault->range, fault->message + suffix);
      noteProvenance(ctx, finding);
      return false;
    }
  return true;
}

} // namespace mlird
