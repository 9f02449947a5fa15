#include "checks/dialects/outdated/Upgrade.h"

#include "checks/dialects/tosa/Attributes.h"
#include "checks/ops/ListText.h"
#include "checks/ops/ShapedTypes.h"
#include "checks/syntax/Spelling.h"

using namespace mlir;

namespace mlird {
namespace {

template <typename Element>
bool appendArray(Attribute attribute, SmallVectorImpl<int64_t> &values) {
  auto array =
      dyn_cast_if_present<detail::DenseArrayAttrImpl<Element>>(attribute);
  if (array)
    llvm::append_range(values, array.asArrayRef());
  return static_cast<bool>(array);
}

/// The name among `attributes` that is one typo from `name`, if any.
StringRef misspelling(const NamedAttrList &attributes, StringRef name) {
  for (NamedAttribute attribute : attributes)
    if (typoDistance(attribute.getName(), name, 1) == 1)
      return attribute.getName();
  return {};
}

} // namespace

std::optional<Numbers> OldText::tensorSizes(Range type) const {
  StringRef spelling = written.slice(type);
  if (auto tensor = dyn_cast_if_present<TensorType>(aliasTypes(spelling)))
    return sizesOf(tensor);
  if (!spelling.starts_with("tensor") || spelling.contains('*'))
    return std::nullopt;
  return writtenNumbers(written, written.dimensions(type));
}

Range Place::range(const OpContext &ctx) const {
  if (operand)
    return ctx.operandRange(*operand);
  std::optional<AttributeText> written = ctx.text().attribute(attribute);
  return written && !attribute.empty() ? written->nameRange : ctx.opNameRange();
}

Upgrade::Upgrade(const OpContext &ctx)
    : ctx(ctx), builder(ctx.mlirContext()),
      attributes(ctx.op()->getAttrDictionary()) {
  Operation *old = ctx.op();
  StringRef mnemonic = old->getName().stripDialect();
  name = ("tosa." + mnemonic).str();
  if (old->getNumResults() != 1 || old->getNumOperands() == 0 ||
      old->getNumRegions() != 0 || old->getNumSuccessors() != 0) {
    reject({}, "the op takes operands, and has one result and no region");
    return;
  }
  for (Value operand : old->getOperands())
    standIns.push_back(standIn(operand));
  operands = standIns;
  findOldForm(mnemonic)->upgrade(*this);
  if (!stopped())
    built = create(name, operands, attributes, resultType());
}

Value Upgrade::standIn(Value operand) {
  if (!isa<tosa::shapeType>(operand.getType()))
    return unknown(operand.getType());
  std::optional<Numbers> elements = ctx.elementsOf(operand);
  if (!elements || !allKnown(*elements)) {
    verifiable = false;
    return unknown(operand.getType());
  }
  Value copy = shape(
      {}, llvm::map_to_vector(*elements, [](Number entry) { return *entry; }));
  added.pop_back();
  return copy;
}

Operation *Upgrade::create(StringRef opName, ValueRange inputs,
                           ArrayRef<NamedAttribute> attributes, Type type) {
  Operation *op = Operation::create(OperationState(
      builder.getUnknownLoc(), opName, inputs, type, attributes));
  block.push_back(op);
  return op;
}

std::optional<unsigned> Upgrade::originOf(Value value) const {
  const Value *found = llvm::find(standIns, value);
  if (found == standIns.end())
    return std::nullopt;
  return found - standIns.begin();
}

void Upgrade::note(Place place, const Twine &description) {
  noted.push_back({place, description.str()});
}

void Upgrade::noteUnsafe(Place place, const Twine &description,
                         const Twine &caveat) {
  note(place, description);
  limits.push_back(caveat.str());
}

void Upgrade::refuse(const Twine &reason) {
  if (stopped())
    return;
  result = Outcome::Refused;
  stop = {{}, reason.str()};
}

void Upgrade::reject(Place place, const Twine &message) {
  if (stopped())
    return;
  result = Outcome::Rejected;
  stop = {place, message.str()};
}

Attribute Upgrade::takeOptional(StringRef attribute) {
  Attribute value = attributes.erase(attribute);
  // Short names, such as a_zp and b_zp, are one letter apart on purpose.
  if (StringRef typo = misspelling(attributes, attribute);
      !value && attribute.size() > 4 && !typo.empty())
    refuse("'" + typo + "' has no effect, and may be meant for '" + attribute +
           "'");
  return value;
}

SmallVector<int64_t> Upgrade::takeList(StringRef attribute) {
  Attribute list = attributes.erase(attribute);
  if (StringRef typo = misspelling(attributes, attribute);
      !list && !typo.empty() && !stopped()) {
    reject(typo,
           attribute + " is missing; did you mean that for '" + typo + "'?");
    stop.meant = attribute;
  }
  SmallVector<int64_t> values;
  if (!appendArray<int64_t>(list, values) &&
      !appendArray<int32_t>(list, values) &&
      !appendArray<int16_t>(list, values) && !appendArray<int8_t>(list, values))
    reject(attribute, attribute + (list ? " must be an array of integers"
                                        : " is missing"));
  return values;
}

Number Upgrade::takeInteger(StringRef attribute) {
  Attribute written = takeOptional(attribute);
  if (!written)
    return std::nullopt;
  auto integer = dyn_cast<IntegerAttr>(written);
  Number value = integer ? integer.getValue().trySExtValue() : std::nullopt;
  if (!value)
    reject(attribute, attribute + " must be an integer");
  return value;
}

Value Upgrade::add(StringRef role, StringRef opName, ValueRange inputs,
                   NamedAttrList attributes, Type type) {
  Operation *op = create(opName, inputs, attributes, type);
  added.push_back({op, role, std::move(attributes)});
  return op->getResult(0);
}

Value Upgrade::convert(StringRef role, Value source, Type element) {
  return add(role, "tosa.cast", source, {},
             cast<TensorType>(source.getType()).clone(element));
}

void Upgrade::computeIn(StringRef role, Type element) {
  operands = {add(role, name, operands, std::exchange(attributes, {}),
                  cast<TensorType>(resultType()).clone(element))};
  name = "tosa.cast";
}

Value Upgrade::constant(StringRef role, ArrayRef<Attribute> values,
                        Type element) {
  auto type = RankedTensorType::get(static_cast<int64_t>(values.size()),
                                    cast<TypedAttr>(values.front()).getType());
  NamedAttrList holder;
  holder.set("values", DenseElementsAttr::get(type, values));
  return add(role, "tosa.const", {}, std::move(holder),
             element ? type.clone(element) : type);
}

Value Upgrade::shape(StringRef role, ArrayRef<int64_t> values) {
  NamedAttrList holder;
  holder.set("values", builder.getIndexTensorAttr(values));
  return add(role, "tosa.const_shape", {}, std::move(holder),
             tosa::shapeType::get(builder.getContext(), values.size()));
}

Value Upgrade::reshape(StringRef role, StringRef shapeRole, Value source,
                       ArrayRef<int64_t> sizes) {
  if (llvm::count_if(sizes, ShapedType::isDynamic) > 1) {
    refuse("it needs a reshape with several sizes that are `?`, and "
           "tosa.reshape can infer only one");
    return {};
  }
  SmallVector<int64_t> entries(sizes);
  llvm::replace(entries, ShapedType::kDynamic, int64_t{-1});
  return add(role, "tosa.reshape", {source, shape(shapeRole, entries)}, {},
             cast<ShapedType>(source.getType()).clone(sizes));
}

Value Upgrade::unknown(Type type) {
  return block.addArgument(type, builder.getUnknownLoc());
}

} // namespace mlird
