#include "checks/dialects/Views.h"

#include "checks/dialects/tosa/Enums.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace mlird {
namespace {

StringRef nameOf(const Site &site) {
  return site.op() ? site.op()->getName().getStringRef() : StringRef();
}

bool isShaped(Type type) { return isa<ShapedType>(type); }

/// Whether the op takes a shaped value first, and gives one.
bool mapsShapeToShape(const Site &site) {
  Operation *op = site.op();
  return op->getNumOperands() >= 1 && op->getNumResults() == 1 &&
         isShaped(op->getOperand(0).getType()) &&
         isShaped(op->getResult(0).getType());
}

/// memref.transpose writes its map bare.
std::optional<ListText> locateMapResults(const StatementText &text) {
  ArrayRef<Token> tokens = text.arguments();
  if (tokens.size() < 2)
    return std::nullopt;
  return mapEntries(text, tokens.drop_front());
}

StringRef resizeMode(Attribute mode) {
  if (!mode)
    return {};
  std::string spelling;
  llvm::raw_string_ostream(spelling) << mode;
  for (StringRef known : resizeModes.cases())
    if (StringRef(spelling).contains(known))
      return known;
  return {};
}

std::optional<AxisEffect> axisEffectOf(StringRef opName) {
  if (opName == "vector.multi_reduction" || opName == "linalg.reduce")
    return AxisEffect::Drops;
  return llvm::StringSwitch<std::optional<AxisEffect>>(tosaMnemonic(opName))
      .Case("reverse", AxisEffect::Keeps)
      .StartsWith("reduce_", AxisEffect::Shrinks)
      .Case("argmax", AxisEffect::Drops)
      .Case("concat", AxisEffect::Joins)
      .Default(std::nullopt);
}

/// Of one input, which may be a scalar. Its destination stands for the result.
std::optional<AxisView> viewLinalgReduction(const Site &site) {
  if (site.op()->getNumOperands() != 2)
    return std::nullopt;
  AxisView view{NumberList::ofOperandShape(site, 0).withoutFacts(),
                NumberList::ofAttribute(site, "dimensions"),
                NumberList::ofOperandShape(site, 1).withoutFacts(),
                AxisEffect::Drops};
  if (view.source.empty() || !view.result.known() || !view.axes.complete())
    return std::nullopt;
  return view;
}

} // namespace

StringRef tosaMnemonic(StringRef opName) {
  return opName.consume_front("tosa.") || opName.consume_front("mlird_tosa.")
             ? opName
             : StringRef();
}

StringRef hloMnemonic(StringRef opName) {
  return opName.consume_front("stablehlo.") || opName.consume_front("mhlo.")
             ? opName
             : StringRef();
}

bool isReshape(StringRef opName) {
  StringRef hlo = hloMnemonic(opName);
  return tosaMnemonic(opName) == "reshape" || hlo == "reshape" ||
         hlo == "dynamic_reshape" || opName == "tensor.reshape" ||
         opName == "memref.reshape" || opName == "vector.shape_cast";
}

std::optional<ReshapeView> viewReshape(const Site &site) {
  StringRef name = nameOf(site);
  if (!isReshape(name) || !mapsShapeToShape(site))
    return std::nullopt;
  ReshapeView view{
      NumberList::ofOperandShape(site, 0), {}, NumberList::ofResultShape(site)};
  if (name == "vector.shape_cast" || hloMnemonic(name) == "reshape")
    return view;
  view.target =
      NumberList::ofConstantOrAttribute(site, 1, "shape", "new_shape");
  if (!view.target.exists())
    return std::nullopt;
  view.allowsInferred = !tosaMnemonic(name).empty();
  view.allowsEmpty = !view.allowsInferred;
  return view;
}

std::optional<Numbers> reshapedSizes(const ReshapeView &view) {
  if (!view.target.known())
    return view.result.known() ? std::optional(view.result.values())
                               : std::nullopt;
  Numbers sizes = view.target.values();
  for (Number &size : sizes)
    if (size && *size < 0)
      size.reset();
  sizes = fillUnknown(sizes, view.result.values());
  if (view.source.known() && llvm::count(sizes, std::nullopt) == 1)
    *llvm::find(sizes, std::nullopt) =
        divideExactly(product(view.source.values()), knownProduct(sizes));
  return sizes;
}

bool isReassociation(StringRef opName) {
  return (opName.consume_front("tensor.") || opName.consume_front("memref.")) &&
         (opName == "expand_shape" || opName == "collapse_shape");
}

std::optional<ReassociationView> viewReassociation(const Site &site) {
  StringRef name = nameOf(site);
  if (!isReassociation(name) || !mapsShapeToShape(site))
    return std::nullopt;
  auto groups = site.op()->getAttrOfType<ArrayAttr>("reassociation");
  if (!groups)
    return std::nullopt;
  ReassociationView view{
      NumberList::ofOperandShape(site, 0), NumberList::ofResultShape(site),
      NumberList::ofMixed(site, "static_output_shape", 1).writtenAsList(1)};
  view.expands = name.ends_with("expand_shape");
  for (Attribute group : groups) {
    auto members = dyn_cast<ArrayAttr>(group);
    if (!members || !llvm::all_of(members, llvm::IsaPred<IntegerAttr>))
      return std::nullopt;
    Numbers &dimensions = view.groups.emplace_back();
    for (auto member : members.getAsRange<IntegerAttr>())
      dimensions.push_back(member.getValue().trySExtValue());
  }
  return view;
}

std::optional<ListText> groupsText(const Site &site) {
  const StatementText &text = site.text();
  Range whole;
  if (std::optional<AttributeText> attribute = text.attribute("reassociation"))
    whole = attribute->value;
  else if (SmallVector<Range> lists = text.lists(); !lists.empty())
    whole = lists.front();
  else
    return std::nullopt;
  return ListText{whole, text.items(whole)};
}

bool isTranspose(StringRef opName) {
  return tosaMnemonic(opName) == "transpose" ||
         hloMnemonic(opName) == "transpose" || opName == "linalg.transpose" ||
         opName == "vector.transpose" || opName == "memref.transpose";
}

std::optional<TransposeView> viewTranspose(const Site &site) {
  StringRef name = nameOf(site);
  if (!isTranspose(name))
    return std::nullopt;
  Operation *op = site.op();
  bool hasDestination = name == "linalg.transpose";
  if (hasDestination ? op->getNumOperands() != 2 ||
                           !llvm::all_of(op->getOperandTypes(), isShaped)
                     : !mapsShapeToShape(site))
    return std::nullopt;

  TransposeView view{NumberList::ofOperandShape(site, 0),
                     {},
                     hasDestination ? NumberList::ofOperandShape(site, 1)
                                    : NumberList::ofResultShape(site)};
  if (!tosaMnemonic(name).empty()) {
    view.permutation = NumberList::ofConstantOrAttribute(site, 1, "perms");
    view.allowsScalar = false;
  } else {
    NumberList list = NumberList::ofAttribute(site, "permutation");
    view.permutation = name == "memref.transpose"
                           ? std::move(list).writtenAt(locateMapResults)
                           : std::move(list).writtenAs("dims").writtenAsList(0);
  }
  if (!view.permutation.exists())
    return std::nullopt;
  return view;
}

bool isPermutation(ArrayRef<Number> axes) {
  llvm::SmallBitVector seen(axes.size());
  for (Number axis : axes) {
    if (!axis || *axis < 0 || *axis >= std::ssize(axes) || seen.test(*axis))
      return false;
    seen.set(*axis);
  }
  return true;
}

Numbers permute(ArrayRef<Number> sizes, ArrayRef<Number> axes) {
  Numbers permuted;
  for (Number axis : axes)
    permuted.push_back(axis ? sizes[*axis] : std::nullopt);
  return permuted;
}

Type permute(Type type, ArrayRef<Number> axes) {
  auto shaped = cast<ShapedType>(type);
  auto reorder = [&](auto items) {
    return llvm::map_to_vector(
        axes, [&](Number axis) { return items[axis.value_or(0)]; });
  };
  auto shape = reorder(shaped.getShape());
  if (auto vector = dyn_cast<VectorType>(type))
    return VectorType::get(shape, vector.getElementType(),
                           reorder(vector.getScalableDims()));
  return shaped.clone(shape);
}

Number ResizeAxis::span() const {
  return ((Checked(input) - 1) * numerator) - offset + border;
}

Number ResizeAxis::computedOutput() const {
  return Checked(divideExactly(span(), denominator)) + 1;
}

ResizeAxis ResizeView::axis(unsigned which) const {
  auto at = [](const NumberList &list, size_t length, size_t entry) {
    return list.size() == length ? list[entry] : std::nullopt;
  };
  size_t pair = size_t{which} * 2;
  return {at(source, 4, which + 1), at(scale, 4, pair),
          at(scale, 4, pair + 1),   at(offset, 2, which),
          at(border, 2, which),     at(result, 4, which + 1)};
}

bool isResize(StringRef opName) { return tosaMnemonic(opName) == "resize"; }

std::optional<ResizeView> viewResize(const Site &site) {
  if (!isResize(nameOf(site)) || !mapsShapeToShape(site))
    return std::nullopt;
  ResizeView view{NumberList::ofOperandShape(site, 0),
                  NumberList::ofConstantOrAttribute(site, 1, "scale"),
                  NumberList::ofConstantOrAttribute(site, 2, "offset"),
                  NumberList::ofConstantOrAttribute(site, 3, "border"),
                  NumberList::ofResultShape(site),
                  resizeMode(site.op()->getAttr("mode"))};
  if (!view.scale.exists() || !view.offset.exists() || !view.border.exists())
    return std::nullopt;
  return view;
}

bool isAxisOp(StringRef opName) { return axisEffectOf(opName).has_value(); }

std::optional<AxisView> viewAxis(const Site &site) {
  StringRef name = nameOf(site);
  std::optional<AxisEffect> effect = axisEffectOf(name);
  Operation *op = site.op();
  if (name == "linalg.reduce")
    return viewLinalgReduction(site);
  if (!effect || op->getNumOperands() == 0 || op->getNumResults() != 1 ||
      !isShaped(op->getOperand(0).getType()))
    return std::nullopt;
  bool isTosa = !tosaMnemonic(name).empty();
  AxisView view{
      NumberList::ofOperandShape(site, 0),
      isTosa ? NumberList::ofAttribute(site, "axis")
             : NumberList::ofAttribute(site, "reduction_dims").writtenAsList(0),
      NumberList::ofResultShape(site), *effect};
  if (effect == AxisEffect::Joins)
    for (unsigned i = 1; i < op->getNumOperands() && !view.source.known(); ++i)
      view.source = NumberList::ofOperandShape(site, i);
  if (!view.axes.complete() || (isTosa && view.axes.size() != 1))
    return std::nullopt;
  return view;
}

Numbers applyAxes(ArrayRef<Number> sizes, ArrayRef<Number> axes,
                  AxisEffect effect) {
  Numbers result;
  for (int64_t axis = 0; axis < std::ssize(sizes); ++axis) {
    if (effect == AxisEffect::Keeps || !llvm::is_contained(axes, axis))
      result.push_back(sizes[axis]);
    else if (effect == AxisEffect::Shrinks)
      result.emplace_back(1);
    else if (effect == AxisEffect::Joins)
      result.emplace_back();
  }
  return result;
}

} // namespace mlird
