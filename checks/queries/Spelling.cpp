#include "checks/queries/Spelling.h"

#include "checks/flow/Assumptions.h"
#include "checks/flow/Symbols.h"
#include "checks/ir/Scope.h"
#include "checks/ir/UnknownType.h"
#include "checks/queries/Markup.h"
#include "checks/queries/OpManual.h"

#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlird;

namespace {

constexpr StringLiteral leftOut = "...";
constexpr size_t maxPrintedParts = 2000;
constexpr size_t maxTypeBytes = 400;

/// Whether `root` is small enough to print. A nested type or attribute counts
/// each time that it occurs.
template <typename Root>
bool isPrintable(Root root) {
  SmallVector<llvm::PointerUnion<mlir::Attribute, mlir::Type>> parts{root};
  auto add = [&](auto part) { parts.push_back(part); };
  for (size_t next = 0; next < parts.size(); ++next) {
    if (parts.size() > maxPrintedParts)
      return false;
    if (auto type = llvm::dyn_cast_if_present<mlir::Type>(parts[next]))
      type.walkImmediateSubElements(add, add);
    else if (parts[next])
      llvm::cast<mlir::Attribute>(parts[next])
          .walkImmediateSubElements(add, add);
  }
  return true;
}

bool holdsElements(mlir::Attribute attribute) {
  return attribute
      .walk(
          [](mlir::DenseElementsAttr) { return mlir::WalkResult::interrupt(); })
      .wasInterrupted();
}

std::string spellEntries(const Piece &piece, mlir::DictionaryAttr dictionary) {
  bool elided = piece.extras && piece.extras->weightsElided;
  SmallVector<std::string> entries;
  for (mlir::NamedAttribute entry : dictionary) {
    mlir::Attribute value = entry.getValue();
    entries.push_back(entry.getName().str());
    if (elided && holdsElements(value))
      entries.back() += " = " + leftOut.str();
    else if (!llvm::isa<mlir::UnitAttr>(value))
      entries.back() += " = " + spellBriefly(value);
  }
  return "{" + llvm::join(entries, ", ") + "}";
}

template <typename Types>
std::string spellTypes(Types types) {
  SmallVector<std::string> spellings;
  for (mlir::Type type : types)
    spellings.push_back(spellBriefly(type));
  return llvm::join(spellings, ", ");
}

/// The place of a result among all those of its statement, and their number.
std::pair<size_t, size_t> placeOfResult(const Definition &result,
                                        unsigned number) {
  size_t index = number;
  size_t count = 0;
  for (const Definition &other : result.piece->definitions) {
    if (&other == &result)
      index += count;
    count += isResult(other) ? other.count : 0;
  }
  return {index, count};
}

/// Where a statement that was not parsed seems to give the definition's type.
std::optional<Range> findWrittenType(const StatementText &text,
                                     const Definition &definition,
                                     unsigned number) {
  if (!isResult(definition))
    return typeAfter(text, definition.name);
  auto [index, count] = placeOfResult(definition, number);
  std::optional<SignatureText> signature = text.signature();
  if (signature)
    return signature->results.size() == count
               ? std::optional(signature->results[index])
               : std::nullopt;
  // `acme.compare %a, %b : f32` may well state the type of its operands.
  SmallVector<Range> types = text.types();
  if (types.size() != count ||
      llvm::any_of(text.arguments(), [](const Token &token) {
        return token.is(TokenKind::Value);
      }))
    return std::nullopt;
  return types[index];
}

} // namespace

std::string mlird::spellBriefly(mlir::Type type) {
  if (isUnknownType(type))
    return "?";
  return isPrintable(type) ? clip(spell(type), maxTypeBytes) : leftOut.str();
}

std::string mlird::spellBriefly(mlir::Attribute attribute, bool withType) {
  if (!isPrintable(attribute))
    return leftOut.str();
  mlir::AsmState state(
      attribute.getContext(),
      mlir::OpPrintingFlags().elideLargeElementsAttrs(maxKnownElements));
  std::string printed;
  llvm::raw_string_ostream out(printed);
  attribute.print(out, state, /*elideType=*/!withType);
  return clip(printed, maxTypeBytes);
}

std::string mlird::spellGenericForm(const OpContext &ctx) {
  mlir::Operation *op = ctx.op();
  SmallVector<std::string> results;
  SmallVector<StringRef> operands;
  SmallVector<StringRef> successors;
  for (const Definition &result : ctx.piece().definitions)
    if (isResult(result))
      results.push_back(
          result.name.str() +
          (result.count > 1 ? ":" + std::to_string(result.count) : ""));
  for (unsigned index = 0; index < op->getNumOperands(); ++index)
    operands.push_back(ctx.operandName(index));
  for (const Use &use : ctx.piece().uses)
    if (use.isBlock())
      successors.push_back(use.name);

  std::string form = results.empty() ? "" : llvm::join(results, ", ") + " = ";
  form += "\"" + fullOpName(ctx) + "\"(" + llvm::join(operands, ", ") + ")";
  if (!successors.empty())
    form += "[" + llvm::join(successors, ", ") + "]";
  if (auto properties = llvm::dyn_cast_if_present<mlir::DictionaryAttr>(
          op->getPropertiesAsAttribute()))
    form += " <" + spellEntries(ctx.piece(), properties) + ">";
  if (op->getNumRegions() > 0)
    form +=
        " (" +
        llvm::join(SmallVector<StringRef>(op->getNumRegions(), "{...}"), ", ") +
        ")";
  if (mlir::DictionaryAttr others = op->getRawDictionaryAttrs();
      !others.empty())
    form += " " + spellEntries(ctx.piece(), others);
  std::string resultTypes = spellTypes(op->getResultTypes());
  bool bare = op->getNumResults() == 1 && resultTypes.front() != '(';
  return form + " : (" + spellTypes(op->getOperandTypes()) + ") -> " +
         (bare ? resultTypes : "(" + resultTypes + ")");
}

bool mlird::isResult(const Definition &definition) {
  return definition.name.starts_with("%") &&
         definition.region->owner != definition.piece->statement;
}

std::optional<Range> mlird::typeAfter(const StatementText &text,
                                      StringRef name) {
  uint32_t end = text.statement().rangeOf(name).end;
  ArrayRef<Token> after = text.tokensIn({end, UINT32_MAX});
  if (after.size() < 2 || !after[0].is(':'))
    return std::nullopt;
  for (Range type : text.types())
    if (type.begin == after[1].offset)
      return type;
  return std::nullopt;
}

std::optional<Fact> mlird::factOf(const Definition &definition,
                                  unsigned number) {
  mlir::Value value = definition.valueAt(number);
  const Fact *stored = value ? storedFact(*definition.piece, value) : nullptr;
  if (!stored)
    return std::nullopt;
  const Scope *scope = definition.piece->scope;
  for (const Body *body : definition.piece->statement->bodies)
    if (body->scope->block == value.getParentBlock())
      scope = body->scope;
  Fact fact = *ShownFacts(*scope, /*assumes=*/true).see(value, stored);
  dropOwnSymbols(definition, value, fact);
  return fact;
}

ValueType mlird::typeOf(const Definition &definition, unsigned number) {
  const Piece &piece = *definition.piece;
  mlir::Value value = definition.valueAt(number);
  // A C++ parser takes the type of an argument as it is written.
  bool isGuess = isResult(definition) && piece.isPartlyChecked();
  if (value && piece.op() && !isUnknownType(value.getType()))
    return {value.getType(),
            spellBriefly(value.getType()),
            {},
            isGuess ? ValueType::Guess : ValueType::Parser};
  StatementText text(*piece.statement);
  std::optional<Range> written =
      piece.op() ? std::nullopt : findWrittenType(text, definition, number);
  if (!written || (isResult(definition) && !text.signature()))
    for (const Use *use = definition.firstUse; use; use = use->next)
      if (use->type && !isUnknownType(use->type) && use->number == number)
        return {use->type, spellBriefly(use->type), {}, ValueType::Uses};
  if (!written)
    return {};
  isGuess = isResult(definition) && piece.reading == Reading::Unchecked;
  return {nullptr, clip(text.slice(*written), maxTypeBytes), *written,
          isGuess ? ValueType::Guess : ValueType::Parser};
}
