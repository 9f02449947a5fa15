#include "checks/dialects/LayoutViews.h"

#include "checks/dialects/Views.h"
#include "checks/dialects/stablehlo/Lists.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace mlird {
namespace {

/// Makes the lists of one op, with or without the facts.
class Lists {
public:
  Lists(const Site &site, Knowledge knowledge)
      : site(site), op(site.op()), knowledge(knowledge),
        name(canonicalName(op->getName().getStringRef())) {}

  bool is(StringRef opName) const { return name == opName; }
  /// Whether the op has one result and at least so many operands.
  bool has(unsigned operands) const {
    return op->getNumOperands() >= operands && op->getNumResults() == 1;
  }

  NumberList shape(unsigned operand) const {
    return limit(NumberList::ofOperandShape(site, operand));
  }
  NumberList result() const { return NumberList::ofResultShape(site); }
  NumberList attribute(StringRef attributeName) const {
    return NumberList::ofAttribute(site, attributeName);
  }
  NumberList constant(unsigned operand, StringRef role) const {
    return NumberList::ofConstant(site, operand, role);
  }
  /// A list such as `[%n, 4]`. Moves `operand` past the values in it.
  NumberList mixed(StringRef attributeName, unsigned &operand) const {
    NumberList list = NumberList::ofMixed(site, attributeName, operand);
    if (auto entries = op->getAttrOfType<DenseI64ArrayAttr>(attributeName))
      operand += llvm::count(entries.asArrayRef(), ShapedType::kDynamic);
    return limit(std::move(list));
  }

  const Site &site;
  Operation *op;

private:
  NumberList limit(NumberList list) const {
    return knowledge == Knowledge::Written ? std::move(list).withoutFacts()
                                           : std::move(list);
  }

  Knowledge knowledge;
  llvm::SmallString<48> name;
};

/// The starts (0), limits (1) or strides (2) in `%x [0:4, 1:9:2]`.
template <unsigned Field>
std::optional<ListText> findSliceField(const StatementText &text) {
  SmallVector<Range> lists = text.lists();
  if (lists.empty())
    return std::nullopt;
  ListText found{lists.front(), {}};
  for (Range item : text.items(found.whole)) {
    SmallVector<Range> fields;
    std::optional<uint32_t> sign;
    for (const Token &token : text.tokensIn(item)) {
      if (token.is(TokenKind::Number))
        fields.push_back({sign.value_or(token.offset), token.range().end});
      sign = token.is('-') ? std::optional(token.offset) : std::nullopt;
    }
    // A stride of 1 is left out.
    found.entries.push_back(Field < fields.size() ? fields[Field]
                                                  : Range{item.end, item.end});
  }
  return found;
}

/// The number in `dim(1)`.
std::optional<ListText> findConcatDimension(const StatementText &text) {
  ArrayRef<Token> tokens = text.arguments();
  if (tokens.size() < 4 || !tokens[0].is("dim") || !tokens[1].is('('))
    return std::nullopt;
  const Token *closer = text.closerOf(tokens[1]);
  if (!closer)
    return std::nullopt;
  Range number{tokens[2].offset, std::prev(closer)->range().end};
  return ListText{number, {number}};
}

/// Which of `sizes` a rank-reducing slice keeps, to have the rank of `window`.
std::optional<SmallVector<size_t, 4>> keptDimensions(const NumberList &sizes,
                                                     const NumberList &window) {
  if (!sizes.known() || !window.known() || window.size() >= sizes.size())
    return std::nullopt;
  SmallVector<size_t, 4> kept;
  size_t spare = sizes.size() - window.size();
  for (size_t i = 0; i < sizes.size(); ++i) {
    if (spare > 0 && sizes[i] == 1 && entryOf(window, kept.size()) != 1)
      --spare;
    else
      kept.push_back(i);
  }
  return kept;
}

/// The slices of tensor and memref, whose lists follow the operand `source`.
SliceView viewMixedSlice(const Lists &lists, unsigned source) {
  SliceView view;
  unsigned operand = source + 1;
  view.source = lists.shape(source);
  view.start = lists.mixed("static_offsets", operand).writtenAsList(0);
  view.size = lists.mixed("static_sizes", operand).writtenAsList(1);
  view.stride = lists.mixed("static_strides", operand).writtenAsList(2);
  view.window = source == 0 ? lists.result() : lists.shape(0);
  if (source != 0 && lists.has(2))
    view.updated = lists.result();
  view.kept = keptDimensions(NumberList(view.size).withoutFacts(),
                             NumberList(view.window).withoutFacts());
  return view;
}

bool isScalable(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector && vector.isScalable();
}

bool hasScalableVectors(Operation *op) {
  return llvm::any_of(op->getOperandTypes(), isScalable) ||
         llvm::any_of(op->getResultTypes(), isScalable);
}

/// How many of an element-wise op's operands are broadcast; 0 for other ops.
unsigned countBroadcastOperands(StringRef opName) {
  if (opName.consume_front("chlo.broadcast_"))
    return opName == "select" ? 3 : 2;
  return llvm::StringSwitch<unsigned>(tosaMnemonic(opName))
      .Cases({"add", "sub", "mul", "intdiv", "int_div", "div", "pow"}, 2)
      .Cases({"maximum", "minimum", "equal", "greater", "greater_equal"}, 2)
      .Cases({"bitwise_and", "bitwise_or", "bitwise_xor"}, 2)
      .Cases({"logical_and", "logical_or", "logical_xor"}, 2)
      .Cases({"logical_left_shift", "logical_right_shift"}, 2)
      .Case("arithmetic_right_shift", 2)
      .Case("select", 3)
      .Default(0);
}

bool isOneOf(StringRef opName, std::initializer_list<StringRef> names) {
  return llvm::is_contained(names, canonicalName(opName).str());
}

} // namespace

llvm::SmallString<48> canonicalName(StringRef opName) {
  if (StringRef mnemonic = tosaMnemonic(opName); !mnemonic.empty())
    return {"tosa.", mnemonic};
  if (StringRef mnemonic = hloMnemonic(opName); !mnemonic.empty())
    return {"stablehlo.", mnemonic};
  return opName;
}

bool isSlice(StringRef opName) {
  return isOneOf(opName,
                 {"stablehlo.slice", "stablehlo.real_dynamic_slice",
                  "stablehlo.dynamic_slice", "stablehlo.dynamic_update_slice",
                  "tosa.slice", "tensor.extract_slice", "tensor.insert_slice",
                  "tensor.parallel_insert_slice", "memref.subview",
                  "vector.extract_strided_slice"});
}

std::optional<SliceView> viewSlice(const Site &site, Knowledge knowledge) {
  Lists lists(site, knowledge);
  unsigned operands = lists.op->getNumOperands();
  if (lists.is("tensor.insert_slice") ||
      lists.is("tensor.parallel_insert_slice"))
    return operands < 2 ? std::nullopt
                        : std::optional(viewMixedSlice(lists, 1));
  if (!lists.has(1))
    return std::nullopt;
  if (lists.is("tensor.extract_slice") || lists.is("memref.subview"))
    return viewMixedSlice(lists, 0);

  SliceView view;
  view.source = lists.shape(0);
  view.window = lists.result();
  if (lists.is("stablehlo.slice")) {
    view.start = lists.attribute("start_indices").writtenAt(findSliceField<0>);
    view.limit = lists.attribute("limit_indices").writtenAt(findSliceField<1>);
    view.stride = lists.attribute("strides").writtenAt(findSliceField<2>);
  } else if (lists.is("stablehlo.real_dynamic_slice") && lists.has(4)) {
    view.start = lists.constant(1, "start");
    view.limit = lists.constant(2, "limit");
    view.stride = lists.constant(3, "strides");
  } else if (lists.is("stablehlo.dynamic_slice")) {
    view.start = NumberList::ofScalars(site, 1, operands - 1, "start");
    view.size = stablehlo::attributeList(site, "slice_sizes");
    view.clampsStart = true;
  } else if (lists.is("stablehlo.dynamic_update_slice") && lists.has(2)) {
    view.start = NumberList::ofScalars(site, 2, operands - 2, "start");
    view.size = view.window = lists.shape(1);
    view.updated = lists.result();
    view.clampsStart = true;
  } else if (lists.is("tosa.slice")) {
    view.start = NumberList::ofConstantOrAttribute(site, 1, "start");
    view.size = NumberList::ofConstantOrAttribute(site, 2, "size");
    view.allowsEmpty = false;
    view.allowsInferred = true;
  } else if (lists.is("vector.extract_strided_slice") &&
             !hasScalableVectors(lists.op)) {
    view.start = lists.attribute("offsets");
    view.size = lists.attribute("sizes");
    view.allowsEmpty = false;
    view.allowsShortLists = true;
  } else {
    return std::nullopt;
  }
  return view;
}

bool isPad(StringRef opName) {
  return isOneOf(opName, {"stablehlo.pad", "stablehlo.dynamic_pad", "tosa.pad",
                          "tensor.pad"});
}

std::optional<PadView> viewPad(const Site &site, Knowledge knowledge) {
  Lists lists(site, knowledge);
  if (!lists.has(1))
    return std::nullopt;
  PadView view;
  view.source = lists.shape(0);
  view.result = lists.result();
  if (lists.is("stablehlo.pad")) {
    view.low = stablehlo::attributeList(site, "edge_padding_low");
    view.high = stablehlo::attributeList(site, "edge_padding_high");
    view.interior = stablehlo::attributeList(site, "interior_padding");
  } else if (lists.is("stablehlo.dynamic_pad") && lists.has(5)) {
    view.low = lists.constant(2, "low");
    view.high = lists.constant(3, "high");
    view.interior = lists.constant(4, "interior");
  } else if (lists.is("tosa.pad") && lists.has(2)) {
    view.low = view.high = lists.constant(1, "padding");
    view.paired = true;
    view.allowsCropping = false;
  } else if (lists.is("tensor.pad")) {
    unsigned operand = 1;
    view.low = lists.mixed("static_low", operand).writtenAsList(0);
    view.high = lists.mixed("static_high", operand).writtenAsList(1);
  } else {
    return std::nullopt;
  }
  return view;
}

std::optional<TileView> viewTile(const Site &site) {
  Lists lists(site, Knowledge::Inferred);
  if (!lists.is("tosa.tile") || !lists.has(1))
    return std::nullopt;
  return TileView{lists.shape(0),
                  NumberList::ofConstantOrAttribute(site, 1, "multiples"),
                  lists.result()};
}

bool isConcat(StringRef opName) {
  return isOneOf(opName,
                 {"stablehlo.concatenate", "tosa.concat", "tensor.concat"});
}

std::optional<ConcatView> viewConcat(const Site &site, Knowledge knowledge) {
  Lists lists(site, knowledge);
  ConcatView view;
  if (lists.is("stablehlo.concatenate"))
    view.axis = stablehlo::attributeList(site, "dimension");
  else if (lists.is("tosa.concat"))
    view.axis = lists.attribute("axis");
  else if (lists.is("tensor.concat"))
    view.axis = lists.attribute("dim").writtenAt(findConcatDimension);
  if (view.axis.size() != 1 || !view.axis.complete() || !lists.has(1))
    return std::nullopt;
  for (unsigned i = 0; i < lists.op->getNumOperands(); ++i)
    view.operands.push_back(lists.shape(i));
  view.result = lists.result();
  return view;
}

bool isBroadcast(StringRef opName) {
  return isOneOf(opName, {"stablehlo.broadcast", "stablehlo.broadcast_in_dim",
                          "stablehlo.dynamic_broadcast_in_dim",
                          "linalg.broadcast", "vector.broadcast"});
}

std::optional<BroadcastView> viewBroadcast(const Site &site,
                                           Knowledge knowledge) {
  Lists lists(site, knowledge);
  if (lists.is("linalg.broadcast") && lists.op->getNumOperands() == 2)
    return BroadcastView{lists.shape(0), lists.attribute("dimensions"),
                         NumberList(), lists.shape(1), Placement::Added};
  if (!lists.has(1))
    return std::nullopt;
  BroadcastView view;
  view.source = lists.shape(0);
  view.result = lists.result();
  if (lists.is("stablehlo.broadcast_in_dim")) {
    view.dimensions = stablehlo::attributeList(site, "broadcast_dimensions");
  } else if (lists.is("stablehlo.dynamic_broadcast_in_dim") && lists.has(2)) {
    view.dimensions = stablehlo::attributeList(site, "broadcast_dimensions");
    view.target = lists.constant(1, "shape");
  } else if (lists.is("stablehlo.broadcast")) {
    view.target = stablehlo::attributeList(site, "broadcast_sizes");
    view.placement = Placement::Prepended;
  } else if (lists.is("vector.broadcast") && !hasScalableVectors(lists.op)) {
    view.placement = Placement::Trailing;
  } else {
    return std::nullopt;
  }
  return view;
}

bool broadcastsImplicitly(StringRef opName) {
  return countBroadcastOperands(opName) != 0;
}

std::optional<ImplicitBroadcastView> viewImplicitBroadcast(const Site &site) {
  Operation *op = site.op();
  unsigned count = countBroadcastOperands(op->getName().getStringRef());
  if (count == 0 || op->getNumOperands() < count || op->getNumResults() != 1)
    return std::nullopt;
  ImplicitBroadcastView view;
  for (unsigned i = 0; i < count; ++i)
    view.operands.push_back(NumberList::ofOperandShape(site, i));
  view.dimensions = NumberList::ofAttribute(site, "broadcast_dimensions");
  view.result = NumberList::ofResultShape(site);
  return view;
}

} // namespace mlird
