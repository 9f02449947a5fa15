#include "checks/ops/OpContext.h"

#include "checks/ir/Context.h"
#include "checks/ir/Module.h"
#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/ops/OpProfile.h"

namespace mlird {

const OpModel &OpContext::model() const {
  static constexpr OpModel nothing;
  if (!op())
    return nothing;
  if (!knownModel)
    knownModel = &part().context().profileOf(*op()).model;
  return *knownModel;
}

StringRef OpContext::attributeName(StringRef name) const {
  StringRef prefix = model().wraps.attributePrefix;
  return prefix.empty()
             ? name
             : mlir::StringAttr::get(mlirContext(), prefix + name).getValue();
}

mlir::MLIRContext *OpContext::mlirContext() const {
  return &part().context().mlir();
}

const CheckOptions &OpContext::options() const {
  return part().context().options();
}

const Fact *storedFact(const Piece &definer, mlir::Value value) {
  auto result = llvm::dyn_cast<mlir::OpResult>(value);
  if (!result) {
    if (!definer.extras)
      return nullptr;
    auto found = definer.extras->argumentFacts.find(value);
    return found == definer.extras->argumentFacts.end() ? nullptr
                                                        : &found->second;
  }
  if (definer.op() != result.getOwner() ||
      result.getResultNumber() >= definer.checks.facts.size())
    return nullptr;
  const Fact &fact = definer.checks.facts[result.getResultNumber()];
  return fact.empty() ? nullptr : &fact;
}

const Fact *OpContext::factOf(mlir::Value value) const {
  if (!value)
    return nullptr;
  // The value is usually an operand, whose defining piece needs no lookup.
  ArrayRef<Use> uses = ArrayRef(subject->uses).take_front(4);
  const Use *use = llvm::find_if(uses, [&](const Use &other) {
    return other.definition && other.definition->value == value;
  });
  mlir::Operation *owner = value.getDefiningOp();
  const Piece *definer =
      use != uses.end()
          ? use->definition->piece
          : part().module().pieceOf(
                owner ? owner : value.getParentBlock()->getParentOp());
  const Fact *stored = definer && (definer != subject || !owner)
                           ? storedFact(*definer, value)
                           : nullptr;
  return view ? view->see(value, stored) : stored;
}

std::optional<Shape> OpContext::shapeOf(mlir::Value value) const {
  if (const Fact *fact =
          view || hasUnknownSizes(value.getType()) ? factOf(value) : nullptr;
      fact && fact->shape)
    return fact->shape;
  std::optional<Numbers> written = sizesOf(value.getType());
  return written ? std::optional(toShape(*written)) : std::nullopt;
}

std::optional<Numbers> OpContext::elementsOf(mlir::Value value) const {
  const Fact *fact = factOf(value);
  if (!fact || !fact->elements ||
      (!fact->elements->empty() &&
       llvm::none_of(*fact->elements, std::mem_fn(&Size::isKnown))))
    return std::nullopt;
  return constantsOf(*fact->elements);
}

std::optional<Shape> OpContext::symbolicElementsOf(mlir::Value value) const {
  const Fact *fact = factOf(value);
  return fact ? fact->elements : std::nullopt;
}

Definition *OpContext::definitionOf(mlir::Value value) const {
  return mlird::definitionOf(part(), value);
}

const StatementText &OpContext::text() const {
  if (!scanned)
    scanned = std::make_unique<StatementText>(statement());
  return *scanned;
}

const Use *OpContext::useOfOperand(unsigned index) const {
  if (!op() || index >= op()->getNumOperands())
    return nullptr;
  const mlir::OpOperand *operand = &op()->getOpOperand(index);
  if (index < subject->uses.size() && subject->uses[index].operand == operand)
    return &subject->uses[index];
  const Use *use = llvm::find_if(subject->uses, [&](const Use &other) {
    return other.operand == operand;
  });
  return use == subject->uses.end() ? nullptr : use;
}

StringRef OpContext::operandName(unsigned index) const {
  const Use *use = useOfOperand(index);
  return use ? text().slice(operandRange(index)) : "the operand";
}

Range OpContext::operandRange(unsigned index) const {
  const Use *use = useOfOperand(index);
  const Token *token =
      use ? text().tokenAt(statement().rangeOf(use->name).begin) : nullptr;
  return token ? token->range() : opNameRange();
}

std::string OpContext::resultName(unsigned index) const {
  if (!op() || index >= op()->getNumResults())
    return {};
  const Definition *definition = definitionOf(op()->getResult(index));
  if (!definition)
    return {};
  if (definition->count == 1)
    return definition->name.str();
  unsigned first =
      llvm::cast<mlir::OpResult>(definition->value).getResultNumber();
  return (definition->name + "#" + llvm::Twine(index - first)).str();
}

Range OpContext::attributeRange(StringRef name) const {
  std::optional<AttributeText> attribute = text().attribute(name);
  if (!attribute)
    return opNameRange();
  return attribute->value.size() > 0 ? attribute->value : attribute->nameRange;
}

} // namespace mlird
