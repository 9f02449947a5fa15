// The table of ops whose operands have changed: how each is recognised in the
// text, and what it is in TOSA 1.0.

#include "checks/dialects/outdated/ExpandShape.h"
#include "checks/dialects/outdated/QuantizedUpgrades.h"
#include "checks/dialects/outdated/Upgrade.h"
#include "checks/dialects/tosa/Window.h"
#include "checks/ops/ListText.h"
#include "checks/ops/ShapedTypes.h"
#include "checks/syntax/Spelling.h"

#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace mlird {
namespace {

// Recognising old forms. A form is old only if an older release took it, so
// that a half-typed op in current syntax still gets MLIR's error.

using Text = const OldText &;

size_t countOperands(Text text) {
  return llvm::count_if(text.written.arguments(), [](const Token &token) {
    return token.is(TokenKind::Value);
  });
}

bool hasAny(Text text, ArrayRef<StringRef> names, unsigned typos = 0) {
  for (const AttributeText &attribute : text.written.attributes())
    for (StringRef name : names)
      if (typoDistance(attribute.name, name, typos) <= typos)
        return true;
  return false;
}

template <size_t Count>
bool hasOperands(Text text) {
  return countOperands(text) == Count;
}

/// Whether lists that are now operands are attributes, perhaps misspelt.
bool hasListsAsAttributes(Text text, ArrayRef<StringRef> names) {
  return hasOperands<1>(text) && hasAny(text, names, /*typos=*/1);
}

/// Whether any of the first `Count` operands differ in rank.
template <size_t Count>
bool ranksDiffer(Text text) {
  std::optional<SignatureText> signature = text.written.signature();
  if (!signature || signature->inputs.size() < Count)
    return false;
  std::optional<size_t> seen;
  for (Range type : ArrayRef(signature->inputs).take_front(Count))
    if (std::optional<Numbers> sizes = text.tensorSizes(type))
      if (size_t rank = sizes->size();
          std::exchange(seen, rank).value_or(rank) != rank)
        return true;
  return false;
}

/// The sizes of one operand of an op that has three, if it is a ranked tensor.
std::optional<Numbers> sizesAmongThree(Text text, unsigned operand) {
  std::optional<SignatureText> signature = text.written.signature();
  return signature && signature->inputs.size() == 3
             ? text.tensorSizes(signature->inputs[operand])
             : std::nullopt;
}

bool thirdOperandIsScalar(Text text) {
  return sizesAmongThree(text, 2) == Numbers();
}

bool isOldMul(Text text) {
  return hasOperands<2>(text) || ranksDiffer<2>(text) ||
         thirdOperandIsScalar(text);
}

bool isOldPad(Text text) {
  return hasOperands<2>(text) || thirdOperandIsScalar(text) ||
         sizesAmongThree(text, 1);
}

/// Whether a max_pool2d relies on its result size being rounded down, as it was
/// in older releases. Its syntax has not changed.
bool roundsDown(Text text) {
  auto list = [&](StringRef name) {
    std::optional<AttributeText> entry = text.written.attribute(name);
    return entry ? writtenNumbers(text.written,
                                  text.written.integers(entry->value))
                 : Numbers();
  };
  Numbers kernel = list("kernel");
  Numbers stride = list("stride");
  Numbers pad = list("pad");
  SmallVector<Range> types = text.written.types();
  if (kernel.size() != 2 || stride.size() != 2 || pad.size() != 4 ||
      !allKnown(pad) || types.size() != 2)
    return false;
  Numbers input = text.tensorSizes(types[0]).value_or(Numbers());
  Numbers result = text.tensorSizes(types[1]).value_or(Numbers());
  if (input.size() != 4)
    return false;
  result.resize(4);
  bool rounds = false;
  for (size_t index : {0, 1}) {
    WindowAxis axis{
        input[index + 1], kernel[index],   stride[index].value_or(0),
        /*dilation=*/1,   *pad[2 * index], *pad[2 * index + 1]};
    if (axis.stride < 1 || conflict(axis.output(), result[index + 1]))
      return false;
    rounds |= axis.leftover() != 0;
  }
  return rounds;
}

// Upgrading.

void makeShapeOperands(Upgrade &upgrade, ArrayRef<StringRef> names) {
  upgrade.note(names.front(),
               llvm::join(names, ", ") + (names.size() == 1
                                              ? " is now a shape operand"
                                              : " are now shape operands"));
  for (StringRef name : names)
    upgrade.operands.push_back(upgrade.shape(
        name == "new_shape" ? "shape" : name, upgrade.takeList(name)));
}

void upgradeResize(Upgrade &upgrade) {
  if (upgrade.attributes.get("scale") || !upgrade.attributes.get("output_size"))
    return makeShapeOperands(upgrade, {"scale", "offset", "border"});
  upgrade.note("output_size", "scale and border have replaced output_size");
  upgrade.refuse("its fixed-point or floating strides round differently from "
                 "any scale");
}

/// The integers of a constant operand. Stops the upgrade if the operand is not
/// such a constant.
SmallVector<int64_t> takeConstant(Upgrade &upgrade, unsigned operand,
                                  StringRef what) {
  Value value = upgrade.ctx.op()->getOperand(operand);
  std::optional<Numbers> elements = upgrade.ctx.elementsOf(value);
  if (!isa<TensorType>(value.getType()) ||
      !getElementTypeOrSelf(value).isIntOrIndex())
    upgrade.reject(Place(operand), what + " must be a tensor of integers");
  else if (!elements || !allKnown(*elements))
    upgrade.refuse(what + (matchPattern(value, m_Constant())
                               ? " is in a resource, which is not decoded"
                               : " is not a constant"));
  if (upgrade.stopped())
    return {};
  return llvm::map_to_vector(*elements, [](Number entry) { return *entry; });
}

void upgradeTranspose(Upgrade &upgrade) {
  upgrade.note(Place(1U), "the permutation is now the attribute perms");
  SmallVector<int32_t> perms;
  for (int64_t axis : takeConstant(upgrade, 1, "the permutation")) {
    if (!llvm::isInt<32>(axis))
      upgrade.reject(Place(1U), "there is no axis " + Twine(axis));
    perms.push_back(static_cast<int32_t>(axis));
  }
  upgrade.operands.pop_back();
  upgrade.attributes.set("perms", upgrade.builder.getDenseI32ArrayAttr(perms));
}

/// Gives a scalar operand the type tensor<1xT>. A constant is replaced by a new
/// one, not reshaped, since a target may require a constant there.
void widenScalar(Upgrade &upgrade, unsigned operand, StringRef role) {
  Value value = upgrade.ctx.op()->getOperand(operand);
  auto type = dyn_cast<RankedTensorType>(value.getType());
  if (!type || type.getRank() != 0)
    return;
  upgrade.note(Place(operand), "a scalar operand now has rank 1");
  DenseElementsAttr scalar;
  if (upgrade.ctx.definitionOf(value) &&
      matchPattern(value, m_Constant(&scalar)))
    upgrade.operands[operand] = upgrade.constant(
        role, scalar.getSplatValue<Attribute>(), type.getElementType());
  else
    upgrade.operands[operand] =
        upgrade.reshape(role, "unit", upgrade.operands[operand], {1});
}

void upgradePad(Upgrade &upgrade) {
  if (upgrade.operands.size() < 2)
    return upgrade.reject({}, "the padding is missing");
  if (isa<TensorType>(upgrade.operands[1].getType())) {
    upgrade.note(Place(1U), "the padding is now a shape operand");
    upgrade.operands[1] =
        upgrade.shape("padding", takeConstant(upgrade, 1, "the padding"));
  }
  if (upgrade.operands.size() == 2)
    return addPadValue(upgrade);
  // An explicit pad value overrules the zero point.
  upgrade.attributes.erase("quantization_info");
  upgrade.attributes.erase("input_zp");
  widenScalar(upgrade, 2, "fill");
}

/// Older releases aligned the last axes of operands of different ranks.
template <size_t Count>
void equalizeRanks(Upgrade &upgrade) {
  static constexpr StringLiteral roles[][2] = {
      {"cond", "cond_dims"}, {"lhs", "lhs_dims"}, {"rhs", "rhs_dims"}};
  auto operands = MutableArrayRef(upgrade.operands).take_front(Count);
  int64_t rank = 0;
  for (Value operand : operands)
    if (auto type = dyn_cast<RankedTensorType>(operand.getType()))
      rank = std::max(rank, type.getRank());
  bool noted = false;
  for (auto [index, operand] : llvm::enumerate(operands)) {
    auto type = dyn_cast<RankedTensorType>(operand.getType());
    if (!type || type.getRank() == rank)
      continue;
    if (!std::exchange(noted, true))
      upgrade.note(Place(static_cast<unsigned>(index)),
                   "operands must now have the same rank");
    SmallVector<int64_t> sizes(rank - type.getRank(), 1);
    llvm::append_range(sizes, type.getShape());
    const auto &role = roles[index + std::size(roles) - Count];
    operand = upgrade.reshape(role[0], role[1], operand, sizes);
  }
}

void upgradeMul(Upgrade &upgrade) {
  if (upgrade.operands.size() == 2) {
    upgrade.note("shift", "the shift is now an operand");
    int64_t shift = upgrade.takeInteger("shift").value_or(0);
    if (!llvm::isInt<8>(shift))
      return upgrade.reject("shift", "the shift must be from 0 to 63");
    upgrade.operands.push_back(upgrade.constant(
        "shift", upgrade.builder.getI8IntegerAttr(static_cast<int8_t>(shift))));
  } else if (upgrade.operands.size() == 3) {
    widenScalar(upgrade, 2, "shift");
  }
  equalizeRanks<2>(upgrade);
}

/// Drops the padding, and then the input, that no window reaches.
void trimWindows(Upgrade &upgrade) {
  SmallVector<WindowAxis, 3> axes = windowAxes(upgrade.ctx);
  if (llvm::any_of(axes, [](const WindowAxis &axis) {
        return !axis.transposed && axis.stride > 1 && !axis.travel();
      }))
    upgrade.noteUnsafe(
        "stride",
        "a size that is `?` is no longer rounded down, so the stride must now "
        "divide it exactly, with the padding added and the kernel taken off",
        "for sizes that the stride divides");
  auto input = dyn_cast<TensorType>(upgrade.operands[0].getType());
  if (!input || llvm::none_of(axes, std::mem_fn(&WindowAxis::leftover)))
    return;
  upgrade.note("stride", "the stride must now divide the input exactly");
  SmallVector<int64_t> sizes(axes.size() + 2, ShapedType::kDynamic);
  if (input.hasRank())
    sizes.assign(input.getShape().begin(), input.getShape().end());
  SmallVector<int64_t> pad;
  bool crops = false;
  for (auto [index, axis] : llvm::enumerate(axes)) {
    // The lowering of older releases divides as if the last window held all
    // of the padding.
    if (upgrade.name == "tosa.avg_pool2d" && axis.leftover() && axis.padAfter)
      return upgrade.refuse("the last window stops short of the padding, and "
                            "releases disagree on what it averages");
    int64_t unpadded = std::min(axis.leftover(), axis.padAfter);
    pad.append({axis.padBefore, axis.padAfter - unpadded});
    if (axis.leftover() == unpadded)
      continue;
    crops = true;
    sizes[index + 1] = *axis.input - (axis.leftover() - unpadded);
    if (sizes[index + 1] < 1)
      return upgrade.refuse("its windows see nothing but padding");
  }
  upgrade.attributes.set("pad", upgrade.builder.getDenseI64ArrayAttr(pad));
  if (!crops)
    return;
  SmallVector<int64_t> extent = sizes;
  llvm::replace(extent, ShapedType::kDynamic, int64_t{-1});
  upgrade.operands[0] =
      upgrade.add("cropped", "tosa.slice",
                  {upgrade.operands[0],
                   upgrade.shape("origin", SmallVector<int64_t>(sizes.size())),
                   upgrade.shape("extent", extent)},
                  {}, input.clone(sizes));
}

/// Removes out_shape. Older releases took a `?` of the result from it, so the
/// upgrade is refused if the window gives another size there.
void dropOutShape(Upgrade &upgrade) {
  upgrade.note("out_shape", "out_shape is gone");
  auto stated =
      dyn_cast<DenseI64ArrayAttr>(upgrade.attributes.erase("out_shape"));
  SmallVector<WindowAxis, 3> axes = windowAxes(upgrade.ctx);
  Numbers result = sizesOf(upgrade.resultType()).value_or(Numbers());
  result.resize(axes.size() + 2);
  if (!stated || stated.size() != std::ssize(result))
    return;
  for (auto [index, axis] : llvm::enumerate(axes))
    if (int64_t size = stated[index + 1];
        size > 0 && !result[index + 1] && conflict(axis.output(), size))
      upgrade.refuse("out_shape has " + Twine(size) + " in dimension " +
                     Twine(index + 1) + ", where the window gives " +
                     Twine(*axis.output()));
}

void upgradeConvolution(Upgrade &upgrade) {
  if (upgrade.operands.size() == 3)
    addZeroPoints(upgrade, {"input_zp", 0}, {"weight_zp", 1});
  Type sum = addAccumulator(upgrade);
  if (upgrade.attributes.get("out_shape"))
    dropOutShape(upgrade);
  trimWindows(upgrade);
  if (sum)
    upgrade.computeIn("sum", sum);
}

void upgradeAveragePool(Upgrade &upgrade) {
  addZeroPoints(upgrade, {"input_zp", 0}, {"output_zp", {}});
  addAccumulator(upgrade);
  trimWindows(upgrade);
}

void upgradeMatmul(Upgrade &upgrade) {
  addZeroPoints(upgrade, {"a_zp", 0}, {"b_zp", 1});
  auto result = dyn_cast<TensorType>(upgrade.resultType());
  if (upgrade.stopped() || !result ||
      !getElementTypeOrSelf(upgrade.operands[0]).isSignlessInteger(8))
    return;
  Type element = result.getElementType();
  if (!element.isSignlessInteger(8) && !element.isSignlessInteger(16))
    return;
  // An old i8 or i16 sum wrapped around, so it equals the low bits of the i32
  // sum.
  upgrade.note({}, "a product of i8 is now i32, and needs a cast");
  upgrade.computeIn("wide", upgrade.builder.getI32Type());
}

/// Rewrites fully_connected as a conv2d on an image of one pixel.
void upgradeFullyConnected(Upgrade &upgrade) {
  upgrade.note({}, "it is now a conv2d between reshapes");
  auto matrix = [](Type type) {
    auto tensor = dyn_cast<RankedTensorType>(type);
    return tensor && tensor.getRank() == 2 ? tensor : nullptr;
  };
  RankedTensorType input = matrix(upgrade.operands[0].getType());
  RankedTensorType weights = matrix(upgrade.operands[1].getType());
  RankedTensorType result = matrix(upgrade.resultType());
  if (!input || !weights || !result)
    return upgrade.refuse("its input, weights and result are not all matrices");
  auto pixel = [](RankedTensorType type) {
    return SmallVector<int64_t>{type.getDimSize(0), 1, 1, type.getDimSize(1)};
  };
  addZeroPoints(upgrade, {"input_zp", 0}, {"weight_zp", 1});
  Type sum = addAccumulator(upgrade);
  SmallVector<Value, 5> &operands = upgrade.operands;
  operands[0] =
      upgrade.reshape("image", "image_dims", operands[0], pixel(input));
  operands[1] =
      upgrade.reshape("filter", "filter_dims", operands[1], pixel(weights));
  SmallVector<int64_t> sizes(result.getShape());
  if (result.getNumDynamicDims() == 2)
    sizes[1] = weights.getDimSize(0);
  if (llvm::all_of(sizes, ShapedType::isDynamic))
    upgrade.refuse("both sizes of its result are `?`");
  if (upgrade.stopped())
    return;
  llvm::replace(sizes, ShapedType::kDynamic, int64_t{-1});

  Builder &builder = upgrade.builder;
  NamedAttrList window;
  window.set("acc_type", upgrade.attributes.erase("acc_type"));
  window.set("dilation", builder.getDenseI64ArrayAttr({1, 1}));
  window.set("pad", builder.getDenseI64ArrayAttr({0, 0, 0, 0}));
  window.set("stride", builder.getDenseI64ArrayAttr({1, 1}));
  Value convolved = upgrade.add(
      "conv", "tosa.conv2d", operands, std::move(window),
      result.clone(pixel(result), sum ? sum : result.getElementType()));
  if (sum)
    convolved = upgrade.convert("wide", convolved, result.getElementType());
  upgrade.name = "tosa.reshape";
  operands = {convolved, upgrade.shape("shape", sizes)};
}

template <size_t Count = 2>
constexpr OldForm broadcasting(StringLiteral name) {
  return {name, ranksDiffer<Count>, equalizeRanks<Count>};
}

constexpr OldForm forms[] = {
    {"reshape",
     [](Text text) { return hasListsAsAttributes(text, {"new_shape"}); },
     [](Upgrade &upgrade) { makeShapeOperands(upgrade, {"new_shape"}); }},
    {"slice",
     [](Text text) { return hasListsAsAttributes(text, {"start", "size"}); },
     [](Upgrade &upgrade) { makeShapeOperands(upgrade, {"start", "size"}); }},
    {"tile",
     [](Text text) { return hasListsAsAttributes(text, {"multiples"}); },
     [](Upgrade &upgrade) { makeShapeOperands(upgrade, {"multiples"}); }},
    {"resize", [](Text text) { return hasListsAsAttributes(text, {"offset"}); },
     upgradeResize},
    {"transpose",
     [](Text text) { return hasOperands<2>(text) && !hasAny(text, {"perms"}); },
     upgradeTranspose},
    {"pad", isOldPad, upgradePad},
    {"mul", isOldMul, upgradeMul},
    {"clamp",
     [](Text text) {
       return hasAny(text, {"min_int", "max_int", "min_fp", "max_fp"}) &&
              !hasAny(text, {"min_val", "max_val"});
     },
     upgradeClamp},
    {"rescale",
     [](Text text) {
       return countOperands(text) < 5 &&
              hasAny(text, {"input_zp", "output_zp"});
     },
     upgradeRescale},
    {"negate", hasOperands<1>, upgradeNegate},
    {"matmul", hasOperands<2>, upgradeMatmul},
    {"conv2d", hasOperands<3>, upgradeConvolution},
    {"conv3d", hasOperands<3>, upgradeConvolution},
    {"depthwise_conv2d", hasOperands<3>, upgradeConvolution},
    {"transpose_conv2d", hasOperands<3>, upgradeConvolution},
    {"fully_connected", hasOperands<3>, upgradeFullyConnected},
    {"avg_pool2d", hasOperands<1>, upgradeAveragePool},
    {"max_pool2d", roundsDown, trimWindows},
    broadcasting("add"),
    broadcasting("sub"),
    broadcasting("maximum"),
    broadcasting("minimum"),
    broadcasting("pow"),
    broadcasting("intdiv"),
    broadcasting("equal"),
    broadcasting("greater"),
    broadcasting("greater_equal"),
    broadcasting("arithmetic_right_shift"),
    broadcasting("bitwise_and"),
    broadcasting("bitwise_or"),
    broadcasting("bitwise_xor"),
    broadcasting("logical_and"),
    broadcasting("logical_or"),
    broadcasting("logical_xor"),
    broadcasting("logical_left_shift"),
    broadcasting("logical_right_shift"),
    broadcasting<3>("select"),
    // Not a TOSA op, so readDynamicExpandShape recognises it instead.
    {"expand_shape", [](Text) { return false; }, upgradeDynamicExpandShape},
};

} // namespace

ArrayRef<OldForm> oldForms() { return forms; }

const OldForm *findOldForm(StringRef name) {
  const OldForm *found = llvm::find_if(
      forms, [&](const OldForm &form) { return form.name == name; });
  return found == std::end(forms) ? nullptr : found;
}

} // namespace mlird
