#include "checks/ops/NumberList.h"

#include "checks/ops/Provenance.h"
#include "checks/ops/ValueLists.h"

#include "mlir/IR/AffineMap.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

using namespace mlir;

namespace mlird {
namespace {

/// A splat may claim any length, so longer attributes are not expanded.
constexpr int64_t maxAttributeEntries = 1024;

std::optional<Numbers> numbersOf(Attribute attribute) {
  if (auto array = dyn_cast<DenseI64ArrayAttr>(attribute))
    return Numbers(array.asArrayRef());
  if (auto array = dyn_cast<DenseI32ArrayAttr>(attribute))
    return Numbers(array.asArrayRef());
  if (auto scalar = dyn_cast<IntegerAttr>(attribute))
    return Numbers{scalar.getValue().trySExtValue()};
  Numbers numbers;
  if (auto array = dyn_cast<ArrayAttr>(attribute)) {
    for (Attribute element : array) {
      auto scalar = dyn_cast<IntegerAttr>(element);
      if (!scalar)
        return std::nullopt;
      numbers.push_back(scalar.getValue().trySExtValue());
    }
    return numbers;
  }
  if (auto map = dyn_cast<AffineMapAttr>(attribute)) {
    for (AffineExpr result : map.getValue().getResults()) {
      auto dimension = dyn_cast<AffineDimExpr>(result);
      numbers.push_back(dimension ? Number(dimension.getPosition()) : Number());
    }
    return numbers;
  }
  auto dense = dyn_cast<DenseIntElementsAttr>(attribute);
  if (!dense || !hasAtMost(dense.getType(), maxAttributeEntries))
    return std::nullopt;
  for (const APInt &bits : dense)
    numbers.push_back(bits.trySExtValue());
  return numbers;
}

/// How many numbers a value of `type` holds.
Number lengthOf(Type type) {
  if (isIntegerScalar(type))
    return 1;
  if (std::optional<Numbers> sizes = sizesOf(type))
    return product(*sizes);
  if (type.getAbstractType().getName() != "tosa.shape")
    return std::nullopt;
  // Read the length from the printed type, since TOSA's header is slow to
  // compile.
  std::string spelling = spell(type);
  int64_t length = 0;
  if (StringRef(spelling).split('<').second.drop_back().getAsInteger(10,
                                                                     length))
    return std::nullopt;
  return length;
}

Size scalarOf(const OpContext &ctx, unsigned operand) {
  const Fact *fact = operand < ctx.op()->getNumOperands()
                         ? ctx.factOf(ctx.op()->getOperand(operand))
                         : nullptr;
  return fact && fact->elements && fact->elements->size() == 1
             ? fact->elements->front()
             : Size();
}

std::optional<Range> rangeOfEntry(const ListText &text, size_t entry,
                                  size_t size) {
  if (text.entries.size() == size && entry < size)
    return text.entries[entry];
  if (text.entries.size() == 1)
    return text.entries.front();
  return std::nullopt;
}

} // namespace

NumberList::NumberList(const OpContext &ctx, Origin from, unsigned index,
                       StringRef name)
    : ctx(&ctx), name(name), index(index), from(from) {}

void NumberList::hold(std::optional<Numbers> values) {
  if (!values)
    return;
  numbers = std::move(*values);
  count = std::ssize(numbers);
  isKnown = true;
}

void NumberList::holdSizes(const std::optional<Shape> &sizes) {
  hold(constantsOf(sizes));
  if (sizes && anySymbolic(*sizes))
    expressions.assign(sizes->begin(), sizes->end());
}

Size NumberList::sizeAt(size_t index) const {
  if (index >= size())
    return {};
  return !numbers[index] && index < expressions.size() &&
                 expressions[index].isSymbolic()
             ? expressions[index]
             : numbers[index];
}

std::optional<Shape> NumberList::shape() const {
  if (!isKnown)
    return std::nullopt;
  Shape sizes;
  for (size_t entry = 0; entry < size(); ++entry)
    sizes.push_back(sizeAt(entry));
  return sizes;
}

NumberList NumberList::ofOperandShape(const OpContext &ctx, unsigned operand) {
  if (operand >= ctx.op()->getNumOperands())
    return {};
  NumberList list(ctx, Origin::OperandType, operand, {});
  list.holdSizes(ctx.shapeOf(ctx.op()->getOperand(operand)));
  return list;
}

NumberList NumberList::ofResultShape(const OpContext &ctx, unsigned result) {
  if (result >= ctx.op()->getNumResults())
    return {};
  NumberList list(ctx, Origin::ResultType, result, {});
  list.hold(sizesOf(list.type()));
  return list;
}

NumberList NumberList::ofAttribute(const OpContext &ctx, StringRef name) {
  name = ctx.attributeName(name);
  return ofAttribute(ctx, name, ctx.op()->getAttr(name));
}

NumberList NumberList::ofAttribute(const OpContext &ctx, StringRef name,
                                   Attribute value) {
  if (!value)
    return {};
  NumberList list(ctx, Origin::Attribute, 0, name);
  const PieceExtras *extras = ctx.piece().extras.get();
  if (!extras || !extras->weightsElided || !isa<ElementsAttr>(value))
    list.hold(numbersOf(value));
  return list;
}

NumberList NumberList::ofConstant(const OpContext &ctx, unsigned operand,
                                  StringRef role) {
  if (operand >= ctx.op()->getNumOperands())
    return {};
  NumberList list(ctx, Origin::Constant, operand, role);
  list.holdSizes(ctx.symbolicElementsOf(ctx.op()->getOperand(operand)));
  if (list.known())
    return list;
  std::optional<OpContext> items =
      isShaped(list.type()) ? std::nullopt : findListOf(ctx, operand);
  list.count =
      items ? Number(items->op()->getNumOperands()) : lengthOf(list.type());
  if (list.count && *list.count >= 0 && *list.count <= maxKnownElements)
    list.hold(Numbers(*list.count));
  return list;
}

NumberList NumberList::ofScalars(const OpContext &ctx, unsigned firstOperand,
                                 unsigned count, StringRef role) {
  if (uint64_t{firstOperand} + count > ctx.op()->getNumOperands())
    return {};
  Shape values;
  for (unsigned i = 0; i < count; ++i)
    values.push_back(scalarOf(ctx, firstOperand + i));
  NumberList list(ctx, Origin::Scalars, firstOperand, role);
  list.holdSizes(values);
  return list;
}

NumberList NumberList::ofMixed(const OpContext &ctx, StringRef name,
                               unsigned firstOperand) {
  NumberList list = ofAttribute(ctx, name);
  list.index = firstOperand;
  list.mixed = true;
  unsigned operand = firstOperand;
  std::optional<Shape> sizes = list.shape();
  if (!sizes)
    return list;
  for (Size &size : *sizes)
    if (size == ShapedType::kDynamic)
      size = scalarOf(ctx, operand++);
  list.holdSizes(sizes);
  return list;
}

NumberList NumberList::ofItemShape(const OpContext &ctx, unsigned operand,
                                   unsigned item) {
  std::optional<OpContext> items = findListOf(ctx, operand);
  if (!items || item >= items->op()->getNumOperands())
    return {};
  NumberList list = ofOperandShape(*items, item);
  list.ctx = &ctx;
  list.from = Origin::ItemType;
  list.index = operand;
  list.item = item;
  return list;
}

NumberList NumberList::implied(const OpContext &ctx, Numbers values,
                               StringRef role) {
  NumberList list(ctx, Origin::Implied, 0, role);
  list.hold(std::move(values));
  return list;
}

NumberList NumberList::wrapped(Number rank) && {
  wraps = true;
  if (literal.empty())
    literal.append(numbers);
  for (Number &axis : numbers)
    if (axis && *axis < 0 && (!rank || *axis >= -*rank))
      axis = Checked(axis) + rank;
  return std::move(*this);
}

void NumberList::copyEntry(size_t entry, const NumberList &sizes,
                           size_t dimension) {
  if (literal.empty())
    literal.append(numbers);
  numbers[entry] = entryOf(sizes, dimension);
  if (Size size = sizes.sizeAt(dimension);
      size.isSymbolic() || !expressions.empty()) {
    expressions.resize(numbers.size());
    expressions[entry] = size;
  }
}

std::string NumberList::spellAxisRange(int64_t count) const {
  return spellList({wraps ? -count : 0, count - 1});
}

NumberList NumberList::writtenAs(StringRef keyword) && {
  this->keyword = keyword;
  return std::move(*this);
}

NumberList NumberList::writtenAsList(unsigned position) && {
  listPosition = position;
  return std::move(*this);
}

NumberList NumberList::writtenAt(Locator customLocator) && {
  locator = std::move(customLocator);
  return std::move(*this);
}

NumberList NumberList::withoutFacts() && {
  expressions.clear();
  if (from == Origin::OperandType) {
    *this = NumberList(*ctx, from, index, name);
    hold(sizesOf(type()));
  }
  for (size_t entry = 0; entry < size(); ++entry)
    if (operandOf(entry))
      numbers[entry].reset();
  return std::move(*this);
}

Type NumberList::type() const {
  if (from == Origin::ResultType)
    return ctx->op()->getResult(index).getType();
  if (from == Origin::ItemType)
    return findListOf(*ctx, index)->op()->getOperand(item).getType();
  if (from == Origin::None || from == Origin::Attribute ||
      from == Origin::Implied || index >= ctx->op()->getNumOperands())
    return {};
  return ctx->op()->getOperand(index).getType();
}

Number NumberList::unfitRank() const {
  std::optional<Numbers> sizes = sizesOf(type());
  if (from != Origin::Constant || !sizes || sizes->size() == 1)
    return std::nullopt;
  return sizes->size();
}

std::string NumberList::label() const {
  switch (from) {
  case Origin::OperandType:
  case Origin::Constant:
    return ctx->operandName(index).str();
  case Origin::ResultType:
    return ctx->op()->getNumResults() == 1 ? "the result"
                                           : "result " + std::to_string(index);
  case Origin::Attribute:
    return (keyword.empty() || ctx->text().attribute(name) ? name : keyword)
        .str();
  case Origin::ItemType:
    return findListOf(*ctx, index)->operandName(item).str();
  case Origin::Scalars:
  case Origin::Implied:
  case Origin::None:
    break;
  }
  return name.str();
}

std::optional<unsigned> NumberList::operandOf(size_t entry) const {
  if (from == Origin::Constant)
    return index;
  if (entry >= size())
    return std::nullopt;
  if (from == Origin::Scalars)
    return index + entry;
  if (!mixed)
    return std::nullopt;
  Numbers written = numbersOf(ctx->op()->getAttr(name)).value_or(Numbers());
  if (written[entry] != ShapedType::kDynamic)
    return std::nullopt;
  size_t operand = index + llvm::count(ArrayRef(written).take_front(entry),
                                       ShapedType::kDynamic);
  if (operand >= ctx->op()->getNumOperands())
    return std::nullopt;
  return operand;
}

std::optional<ListText> NumberList::attributeText() const {
  const StatementText &text = ctx->text();
  std::optional<AttributeText> attribute = text.attribute(name);
  if (!attribute && !keyword.empty())
    attribute = text.attribute(keyword);
  if (attribute)
    return attributeEntries(text, attribute->value);
  if (locator)
    return locator(text);
  if (!keyword.empty())
    return listAt(text, valueAfter(text, keyword));
  SmallVector<Range> lists = text.lists();
  if (!listPosition || *listPosition >= lists.size())
    return std::nullopt;
  return ListText{lists[*listPosition], text.items(lists[*listPosition])};
}

std::optional<ListText> NumberList::text() const {
  if (from == Origin::Attribute)
    return attributeText();
  std::optional<Range> type;
  if (from == Origin::OperandType)
    type = ctx->operandTypeRange(index);
  else if (from == Origin::ResultType)
    type = ctx->resultTypeRange(index);
  if (!type)
    return std::nullopt;
  return ListText{*type, ctx->text().dimensions(*type)};
}

Range NumberList::range() const {
  if (from == Origin::None)
    return {};
  if (from == Origin::Scalars && !empty())
    return {ctx->operandRange(index).begin,
            ctx->operandRange(index + size() - 1).end};
  if (std::optional<ListText> written = text())
    return written->whole;
  if (from == Origin::Constant || from == Origin::OperandType ||
      from == Origin::ItemType)
    return ctx->operandRange(index);
  return ctx->opNameRange();
}

Range NumberList::range(size_t entry) const {
  if (std::optional<unsigned> operand = operandOf(entry))
    return ctx->operandRange(*operand);
  if (std::optional<ListText> written = text())
    return rangeOfEntry(*written, entry, size()).value_or(written->whole);
  return range();
}

Range NumberList::rangeOfChange(ArrayRef<Number> other) const {
  std::optional<size_t> first = firstConflict(numbers, other);
  if (!first || other.size() != size())
    return range();
  size_t last = size() - 1;
  while (!conflict(numbers[last], other[last]))
    --last;
  Range begin = range(*first);
  Range end = range(last);
  return {std::min(begin.begin, end.begin), std::max(begin.end, end.end)};
}

void NumberList::explainAlias(Finding &finding,
                              std::optional<size_t> entry) const {
  std::optional<ListText> used = text();
  auto alias = used ? aliasedValue(*ctx, used->whole) : std::nullopt;
  if (!alias)
    return;
  ListText written =
      attributeEntries(OpContext(*alias->first).text(), alias->second);
  std::optional<Range> place =
      entry ? rangeOfEntry(written, *entry, size()) : std::nullopt;
  finding.note(place.value_or(written.whole), ctx->text().slice(used->whole) +
                                                  " is " +
                                                  spellList(this->written()));
}

void NumberList::explain(Finding &finding, std::optional<size_t> entry) const {
  if (!known() || finding.subject().detail() == Detail::Verdict)
    return;
  if (from == Origin::Attribute)
    explainAlias(finding, entry);
  if (from == Origin::ItemType) {
    std::optional<OpContext> items = findListOf(*ctx, index);
    finding.note(items->operandRange(item),
                 label() + " has shape " + spellShape(numbers));
    return;
  }
  std::optional<unsigned> operand;
  if (from == Origin::Constant || from == Origin::OperandType)
    operand = index;
  else if (entry)
    operand = operandOf(*entry);
  if (!operand)
    return;
  Value value = ctx->op()->getOperand(*operand);
  const Definition *definition = ctx->definitionOf(value);
  if (!definition)
    return;
  OpContext source(*definition->piece);
  std::optional<ListText> written = constantText(source);
  if (!written && from == Origin::Constant)
    written = listedElements(source);
  if (!written) {
    noteProvenance(finding.subject(), finding, value);
    return;
  }
  if (from == Origin::OperandType)
    return;
  std::optional<Range> place;
  if (entry)
    place = rangeOfEntry(*written, *entry, size());
  finding.note(
      place.value_or(written->whole),
      ctx->operandName(*operand) + " is " +
          (entry && (from != Origin::Constant || isIntegerScalar(type()))
               ? spellNumber(this->written()[*entry])
               : spellList(this->written())));
}

Finding NumberList::report(RuleContext &reporter, const Rule &rule,
                           std::optional<size_t> entry,
                           const llvm::Twine &message) const {
  Range place;
  if (reporter.detail() != Detail::Verdict)
    place = entry ? range(*entry) : range();
  Finding finding = reporter.report(rule, place, message);
  explain(finding, entry);
  return finding;
}

} // namespace mlird
