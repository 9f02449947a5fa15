#include "checks/dialects/NumberList.h"

#include "checks/shapes/Provenance.h"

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
  if (type.isIntOrIndex())
    return 1;
  if (std::optional<Numbers> sizes = sizesOf(type))
    return product(*sizes);
  if (type.getAbstractType().getName() != "tosa.shape")
    return std::nullopt;
  // The header that declares this type is too slow to compile for one number.
  std::string spelling = spell(type);
  int64_t length = 0;
  if (StringRef(spelling).split('<').second.drop_back().getAsInteger(10,
                                                                     length))
    return std::nullopt;
  return length;
}

Number scalarOf(const Site &site, unsigned operand) {
  if (operand >= site.op()->getNumOperands())
    return std::nullopt;
  std::optional<Numbers> elements =
      site.elementsOf(site.op()->getOperand(operand));
  return elements && elements->size() == 1 ? elements->front() : std::nullopt;
}

std::optional<Range> entryOf(const ListText &text, size_t entry, size_t size) {
  if (text.entries.size() == size && entry < size)
    return text.entries[entry];
  if (text.entries.size() == 1)
    return text.entries.front();
  return std::nullopt;
}

} // namespace

NumberList::NumberList(const Site &site, Origin from, unsigned index,
                       StringRef name)
    : site(&site), name(name), index(index), from(from) {}

void NumberList::hold(std::optional<Numbers> values) {
  if (!values)
    return;
  numbers = std::move(*values);
  count = std::ssize(numbers);
  isKnown = true;
}

NumberList NumberList::ofOperandShape(const Site &site, unsigned operand) {
  if (operand >= site.op()->getNumOperands())
    return {};
  NumberList list(site, Origin::OperandType, operand, {});
  list.hold(site.shapeOf(site.op()->getOperand(operand)));
  return list;
}

NumberList NumberList::ofResultShape(const Site &site, unsigned result) {
  if (result >= site.op()->getNumResults())
    return {};
  NumberList list(site, Origin::ResultType, result, {});
  list.hold(sizesOf(list.type()));
  return list;
}

NumberList NumberList::ofAttribute(const Site &site, StringRef name) {
  return ofAttribute(site, name, site.op()->getAttr(name));
}

NumberList NumberList::ofAttribute(const Site &site, StringRef name,
                                   Attribute value) {
  if (!value)
    return {};
  NumberList list(site, Origin::Attribute, 0, name);
  const PieceExtras *extras = site.piece().extras.get();
  if (!extras || !extras->weightsElided || !isa<ElementsAttr>(value))
    list.hold(numbersOf(value));
  return list;
}

NumberList NumberList::ofConstant(const Site &site, unsigned operand,
                                  StringRef role) {
  if (operand >= site.op()->getNumOperands())
    return {};
  NumberList list(site, Origin::Constant, operand, role);
  list.hold(site.elementsOf(site.op()->getOperand(operand)));
  if (list.known())
    return list;
  list.count = lengthOf(list.type());
  if (list.count && *list.count >= 0 && *list.count <= maxKnownElements)
    list.hold(Numbers(*list.count));
  return list;
}

NumberList NumberList::ofConstantOrAttribute(const Site &site, unsigned operand,
                                             StringRef role,
                                             StringRef attribute) {
  return operand < site.op()->getNumOperands()
             ? ofConstant(site, operand, role)
             : ofAttribute(site, attribute.empty() ? role : attribute);
}

NumberList NumberList::ofScalars(const Site &site, unsigned firstOperand,
                                 unsigned count, StringRef role) {
  if (uint64_t{firstOperand} + count > site.op()->getNumOperands())
    return {};
  Numbers values;
  for (unsigned i = 0; i < count; ++i)
    values.push_back(scalarOf(site, firstOperand + i));
  NumberList list(site, Origin::Scalars, firstOperand, role);
  list.hold(std::move(values));
  return list;
}

NumberList NumberList::ofMixed(const Site &site, StringRef name,
                               unsigned firstOperand) {
  NumberList list = ofAttribute(site, name);
  list.index = firstOperand;
  list.mixed = true;
  unsigned operand = firstOperand;
  for (Number &number : list.numbers)
    if (number == ShapedType::kDynamic)
      number = scalarOf(site, operand++);
  return list;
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
  if (from == Origin::OperandType) {
    *this = NumberList(*site, from, index, name);
    hold(sizesOf(type()));
  }
  for (size_t entry = 0; entry < size(); ++entry)
    if (operandOf(entry))
      numbers[entry].reset();
  return std::move(*this);
}

Type NumberList::type() const {
  if (from == Origin::ResultType)
    return site->op()->getResult(index).getType();
  if (from == Origin::None || from == Origin::Attribute ||
      index >= site->op()->getNumOperands())
    return {};
  return site->op()->getOperand(index).getType();
}

Number NumberList::unfitRank() const {
  auto shaped = dyn_cast_if_present<ShapedType>(type());
  if (from != Origin::Constant || !shaped || !shaped.hasRank() ||
      shaped.getRank() == 1)
    return std::nullopt;
  return shaped.getRank();
}

std::string NumberList::label() const {
  switch (from) {
  case Origin::OperandType:
  case Origin::Constant:
    return site->operandName(index).str();
  case Origin::ResultType:
    return site->op()->getNumResults() == 1 ? "the result"
                                            : "result " + std::to_string(index);
  case Origin::Attribute:
    return (keyword.empty() || site->text().attribute(name) ? name : keyword)
        .str();
  case Origin::Scalars:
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
  Numbers written = numbersOf(site->op()->getAttr(name)).value_or(Numbers());
  if (written[entry] != ShapedType::kDynamic)
    return std::nullopt;
  size_t operand = index + llvm::count(ArrayRef(written).take_front(entry),
                                       ShapedType::kDynamic);
  if (operand >= site->op()->getNumOperands())
    return std::nullopt;
  return operand;
}

std::optional<ListText> NumberList::attributeText() const {
  const StatementText &text = site->text();
  std::optional<AttributeText> attribute = text.attribute(name);
  if (!attribute && !keyword.empty())
    attribute = text.attribute(keyword);
  if (attribute)
    return attributeEntries(text, attribute->value);
  if (locator)
    return locator(text);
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
    type = site->operandTypeRange(index);
  else if (from == Origin::ResultType)
    type = site->resultTypeRange(index);
  if (!type)
    return std::nullopt;
  return ListText{*type, site->text().dimensions(*type)};
}

Range NumberList::range() const {
  if (from == Origin::None)
    return {};
  if (from == Origin::Scalars && !empty())
    return {site->operandRange(index).begin,
            site->operandRange(index + size() - 1).end};
  if (std::optional<ListText> written = text())
    return written->whole;
  if (from == Origin::Constant || from == Origin::OperandType)
    return site->operandRange(index);
  return site->opNameRange();
}

Range NumberList::range(size_t entry) const {
  if (std::optional<unsigned> operand = operandOf(entry))
    return site->operandRange(*operand);
  if (std::optional<ListText> written = text())
    return entryOf(*written, entry, size()).value_or(written->whole);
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
  auto alias = used ? aliasedValue(*site, used->whole) : std::nullopt;
  if (!alias)
    return;
  ListText written =
      attributeEntries(Site(*alias->first).text(), alias->second);
  std::optional<Range> place =
      entry ? entryOf(written, *entry, size()) : std::nullopt;
  finding.note(place.value_or(written.whole),
               site->text().slice(used->whole) + " is " + spellList(numbers));
}

void NumberList::explain(Finding &finding, std::optional<size_t> entry) const {
  if (!known() || site->detail() == Detail::Verdict)
    return;
  if (from == Origin::Attribute)
    explainAlias(finding, entry);
  std::optional<unsigned> operand;
  if (from == Origin::Constant || from == Origin::OperandType)
    operand = index;
  else if (entry)
    operand = operandOf(*entry);
  if (!operand)
    return;
  Value value = site->op()->getOperand(*operand);
  const Definition *definition = site->definitionOf(value);
  if (!definition)
    return;
  Site source(*definition->piece);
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
    place = entryOf(*written, *entry, size());
  finding.note(place.value_or(written->whole),
               site->operandName(*operand) + " is " +
                   (from != Origin::Constant && entry
                        ? spellNumber(numbers[*entry])
                        : spellList(numbers)));
}

Finding NumberList::report(Site &reporter, const Rule &rule,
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
