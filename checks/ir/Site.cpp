#include "checks/ir/Site.h"

#include "checks/ir/Context.h"
#include "checks/ir/Module.h"
#include "checks/ir/Names.h"
#include "checks/ir/Part.h"

namespace mlird {
namespace {

constexpr int maxSpelledParts = 4096;

/// Takes one from `budget` for each type and attribute that would be printed.
template <typename Entity>
bool fitsIn(int &budget, Entity entity) {
  auto count = [&](auto inner) { fitsIn(budget, inner); };
  if (--budget >= 0)
    entity.walkImmediateSubElements(count, count);
  return budget >= 0;
}

} // namespace

Finding &Finding::note(Range range, const llvm::Twine &message) {
  if (site->detail() != Detail::Verdict)
    diagnostic->related.push_back({range, message.str()});
  return *this;
}

Finding &Finding::fix(const llvm::Twine &title, std::vector<Edit> edits) {
  if (wantsFixes() && !edits.empty())
    diagnostic->fixes.push_back({title.str(), false, std::move(edits)});
  return *this;
}

Finding &Finding::safeFix(const llvm::Twine &title, std::vector<Edit> edits) {
  if (wantsFixes() && !edits.empty())
    diagnostic->fixes.push_back({title.str(), true, std::move(edits)});
  return *this;
}

bool Finding::wantsFixes() const { return site->detail() == Detail::Fixes; }

Finding &Finding::doubtResults() {
  site->doubted = true;
  return *this;
}

Site::Site(Piece &piece, Detail detail) : subject(&piece), wanted(detail) {}

mlir::MLIRContext *Site::context() const { return &part().context().mlir(); }

const CheckOptions &Site::options() const { return part().context().options(); }

const Fact *Site::factOf(mlir::Value value) const {
  auto result = llvm::dyn_cast_if_present<mlir::OpResult>(value);
  if (!result)
    return nullptr;
  // As a rule it is an operand, whose piece is at hand.
  ArrayRef<Use> uses = ArrayRef(subject->uses).take_front(4);
  const Use *use = llvm::find_if(uses, [&](const Use &other) {
    return other.definition && other.definition->value == value;
  });
  const Piece *definer = use != uses.end()
                             ? use->definition->piece
                             : part().module().pieceOf(result.getOwner());
  if (!definer || definer == subject || definer->op() != result.getOwner() ||
      result.getResultNumber() >= definer->facts.size())
    return nullptr;
  const Fact &fact = definer->facts[result.getResultNumber()];
  return fact.empty() ? nullptr : &fact;
}

std::optional<Numbers> Site::shapeOf(mlir::Value value) const {
  auto type = llvm::dyn_cast<mlir::ShapedType>(value.getType());
  if (!type)
    return std::nullopt;
  if (const Fact *fact = type.hasStaticShape() ? nullptr : factOf(value);
      fact && fact->shape)
    return fact->shape;
  if (!type.hasRank())
    return std::nullopt;
  Numbers sizes;
  for (int64_t size : type.getShape())
    sizes.push_back(mlir::ShapedType::isDynamic(size) ? Number() : size);
  return sizes;
}

std::optional<Numbers> Site::elementsOf(mlir::Value value) const {
  const Fact *fact = factOf(value);
  return fact ? fact->elements : std::nullopt;
}

Definition *Site::definitionOf(mlir::Value value) const {
  return mlird::definitionOf(part(), value);
}

const StatementText &Site::text() const {
  if (!scanned)
    scanned = std::make_unique<StatementText>(statement());
  return *scanned;
}

const Use *Site::useOfOperand(unsigned index) const {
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

StringRef Site::operandName(unsigned index) const {
  const Use *use = useOfOperand(index);
  return use ? text().slice(operandRange(index)) : "the operand";
}

Range Site::operandRange(unsigned index) const {
  const Use *use = useOfOperand(index);
  const Token *token =
      use ? text().tokenAt(statement().rangeOf(use->name).begin) : nullptr;
  return token ? token->range() : opNameRange();
}

std::string Site::resultName(unsigned index) const {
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

Range Site::attributeRange(StringRef name) const {
  std::optional<AttributeText> attribute = text().attribute(name);
  if (!attribute)
    return opNameRange();
  return attribute->value.size() > 0 ? attribute->value : attribute->nameRange;
}

Finding Site::report(const Rule &rule, Range range,
                     const llvm::Twine &message) {
  Diagnostic &diagnostic = found.emplace_back();
  diagnostic.severity = rule.severity;
  if (wanted != Detail::Verdict) {
    diagnostic.rule = rule.name;
    diagnostic.message = message.str();
    diagnostic.range = range;
    diagnostic.statement = statement().range();
  }
  return {*this, diagnostic};
}

bool Site::hasError() const {
  return llvm::any_of(found, [](const Diagnostic &diagnostic) {
    return diagnostic.severity == Severity::Error;
  });
}

std::string spell(mlir::Type type) {
  // Aliases can double a type at each step, until printing it never ends.
  if (int budget = maxSpelledParts; type && !fitsIn(budget, type))
    return "(too large to print)";
  std::string text;
  llvm::raw_string_ostream(text) << type;
  return text;
}

} // namespace mlird
