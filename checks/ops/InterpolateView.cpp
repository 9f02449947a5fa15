#include "checks/ops/InterpolateView.h"

#include "checks/ops/ListReader.h"
#include "checks/ops/ValueLists.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/ScopedPrinter.h"

using namespace mlir;

namespace mlird {

namespace {

using Factors = SmallVector<std::optional<double>, 4>;

/// Empty if the attribute holds no floats, or too many.
Factors floatsOf(Attribute attribute) {
  Factors floats;
  if (auto scalar = dyn_cast_if_present<FloatAttr>(attribute))
    return {scalar.getValueAsDouble()};
  if (auto array = dyn_cast_if_present<DenseF32ArrayAttr>(attribute))
    return Factors(array.asArrayRef());
  if (auto array = dyn_cast_if_present<DenseF64ArrayAttr>(attribute))
    return Factors(array.asArrayRef());
  if (auto array = dyn_cast_if_present<ArrayAttr>(attribute))
    for (Attribute item : array)
      floats.push_back(isa<FloatAttr>(item) ? floatsOf(item).front()
                                            : std::nullopt);
  if (auto dense = dyn_cast_if_present<DenseFPElementsAttr>(attribute);
      dense && hasAtMost(dense.getType(), maxKnownElements))
    for (const APFloat &element : dense)
      floats.push_back(FloatAttr::getValueAsDouble(element));
  return floats;
}

Factors floatsOfConstant(const OpContext &ctx, Value value) {
  const Definition *definition =
      value.getDefiningOp() ? ctx.definitionOf(value) : nullptr;
  if (!definition)
    return {};
  OpContext constant(*definition->piece);
  const PieceExtras *extras = constant.piece().extras.get();
  if (constant.model().kind != OpKind::Constant ||
      (extras && extras->weightsElided))
    return {};
  std::optional<NamedAttribute> literal = constantValue(constant);
  return literal ? floatsOf(literal->getValue()) : Factors();
}

Factors readFactors(const OpContext &ctx, const NumberList &scales) {
  if (scales.origin() == NumberList::Origin::Attribute)
    return floatsOf(ctx.op()->getAttr(scales.role()));
  std::optional<OpContext> items = findListOf(ctx, scales.position());
  if (!items)
    return floatsOfConstant(ctx, ctx.op()->getOperand(scales.position()));
  Factors factors;
  for (Value item : items->op()->getOperands()) {
    Factors value = floatsOfConstant(ctx, item);
    factors.push_back(value.size() == 1 ? value.front() : std::nullopt);
  }
  return factors;
}

NumberList readUnlessEmpty(const OpContext &ctx, const ListSource &source) {
  NumberList list = readList(ctx, source);
  return list.length() == 0 ? NumberList() : list;
}

bool isSetTo(const OpContext &ctx, StringRef attribute, StringRef word,
             bool byDefault) {
  auto value =
      ctx.op()->getAttrOfType<StringAttr>(ctx.attributeName(attribute));
  return value ? value.getValue() == word : byDefault;
}

} // namespace

const NumberList *InterpolateView::givenList() const {
  if (sizes.exists() != scales.exists())
    return sizes.exists() ? &sizes : &scales;
  // A list of unknown length may be empty, and then the other one counts.
  Number sizeCount = sizes.length();
  Number scaleCount = scales.length();
  if (sizeCount.has_value() != scaleCount.has_value())
    return sizeCount ? &sizes : &scales;
  return nullptr;
}

std::string InterpolateView::spellFactors() const {
  return "[" + llvm::join(llvm::map_range(factors, spellFactor), ", ") + "]";
}

std::string spellFactor(std::optional<double> factor) {
  return factor ? llvm::to_string(llvm::format("%g", *factor)) : "?";
}

std::optional<InterpolateView> viewInterpolate(const OpContext &ctx) {
  const OpModel &model = ctx.model();
  // With fewer operands it is the op of an older release, or malformed.
  if (model.kind != OpKind::Interpolate ||
      ctx.op()->getNumOperands() <=
          (model.scale ? model.scale : model.sizes).operand)
    return std::nullopt;
  ListReader lists(ctx);
  InterpolateView view{.source = lists.read(model.source),
                       .sizes = readUnlessEmpty(ctx, model.sizes),
                       .scales = readUnlessEmpty(ctx, model.scale),
                       .result = lists.read(model.result)};
  Number rank = (view.source.known() ? view.source : view.result).length();
  view.axes = lists.readAxes(model.axes, rank);
  if (!lists.foundAll() || !isShaped(view.source.type()) ||
      !isShaped(view.result.type()))
    return std::nullopt;
  if (!view.axes.exists() && rank) {
    Numbers axes;
    for (int64_t axis = model.spatial.leading;
         axis < *rank - model.spatial.trailing; ++axis)
      axes.push_back(axis);
    view.axes = NumberList::implied(ctx, axes, "the resized dimensions");
  }
  if (view.scales.exists())
    view.factors = readFactors(ctx, view.scales);
  // ONNX may keep the aspect ratio, or crop before it scales.
  view.followsList =
      view.givenList() == &view.sizes
          ? isSetTo(ctx, "keep_aspect_ratio_policy", "stretch", true)
          : !isSetTo(ctx, "coordinate_transformation_mode",
                     "tf_crop_and_resize", false);
  return view;
}

} // namespace mlird
