// Finds where a statement writes the type of an operand, a result or a block
// argument. Custom syntax can be anything, so this tries a signature first,
// then the form `%a, %b : A, B`, and last any written type that is equal.

#include "checks/ir/Names.h"
#include "checks/ops/OpContext.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

using namespace mlir;

namespace mlird {
namespace {

std::string joinTokens(StringRef text) {
  std::string joined;
  Lexer lexer(text);
  for (Token token = lexer.next(); !token.is(TokenKind::End);
       token = lexer.next())
    joined += token.text;
  return joined;
}

/// The start of a type's text, up to the first part that can be spelt in
/// several ways: an alias, a layout or a nested type with parameters.
StringRef plainStart(StringRef type) {
  size_t open = type.find('<');
  return open == StringRef::npos
             ? type
             : type.take_front(type.find_first_of("!#,<", open + 1));
}

/// The written types of a statement, and what stands around them.
class WrittenTypes {
public:
  explicit WrittenTypes(const OpContext &ctx)
      : ctx(ctx), text(ctx.text()), types(text.types()) {}

  /// The ranges of the written types that spell `type`.
  SmallVector<Range> spelling(Type type) const;
  /// The type for the name at `offset`, in `%a: A` or `%a, %b : A, B`.
  std::optional<Range> paired(uint32_t offset) const;
  /// Whether `type` comes after `->` or `to`.
  bool isOnResultSide(Range type) const;

private:
  std::optional<Range> startingAt(const Token *token) const;

  const OpContext &ctx;
  const StatementText &text;
  SmallVector<Range> types;
};

SmallVector<Range> WrittenTypes::spelling(Type type) const {
  std::string wanted = joinTokens(spell(type));
  SmallVector<Range> exact;
  SmallVector<Range> alike;
  for (Range range : types) {
    std::string written = joinTokens(text.slice(range));
    const Piece *alias = findAlias(ctx.part(), written);
    StringRef start = plainStart(written);
    if (written == wanted ||
        (alias && alias->extras && alias->extras->aliasedType == type))
      exact.push_back(range);
    else if (start.size() < written.size() &&
             StringRef(wanted).starts_with(start))
      alike.push_back(range);
  }
  return exact.empty() ? alike : exact;
}

std::optional<Range> WrittenTypes::startingAt(const Token *token) const {
  if (token >= text.tokens().end())
    return std::nullopt;
  const Range *found = llvm::partition_point(
      types, [&](Range type) { return type.begin < token->offset; });
  if (found == types.end() || found->begin != token->offset)
    return std::nullopt;
  return *found;
}

std::optional<Range> WrittenTypes::paired(uint32_t offset) const {
  ArrayRef<Token> tokens = text.tokens();
  const Token *name = text.tokenAt(offset);
  if (!name)
    return std::nullopt;
  const Token *first = name;
  while (first - tokens.begin() >= 2 && first[-1].is(',') &&
         first[-2].is(TokenKind::Value))
    first -= 2;
  const Token *last = name;
  while (tokens.end() - last > 2 && last[1].is(',') &&
         last[2].is(TokenKind::Value))
    last += 2;
  if (tokens.end() - last <= 2 || !last[1].is(':'))
    return std::nullopt;

  SmallVector<Range> listed;
  const Token *next = last + 2;
  while (std::optional<Range> type = startingAt(next)) {
    listed.push_back(*type);
    next = text.tokensIn(*type).end();
    if (next == tokens.end() || !next->is(','))
      break;
    ++next;
  }
  if (std::ssize(listed) != ((last - first) / 2) + 1)
    return std::nullopt;
  return listed[(name - first) / 2];
}

bool WrittenTypes::isOnResultSide(Range type) const {
  for (Range earlier : types) {
    if (earlier.begin > type.begin)
      break;
    const Token *before = text.tokenAt(earlier.begin);
    if (!before || before - text.tokens().begin() < 2)
      continue;
    before -= before[-1].is('(') ? 2 : 1;
    if (before->is("->") || before->is("to"))
      return true;
  }
  return false;
}

/// The op's `: (a, b) -> c`, if that lists all operands and results.
std::optional<SignatureText> fullSignature(const OpContext &ctx) {
  std::optional<SignatureText> signature = ctx.text().signature();
  if (!signature || signature->inputs.size() != ctx.op()->getNumOperands() ||
      signature->results.size() != ctx.op()->getNumResults())
    return std::nullopt;
  return signature;
}

/// Whether the name at `offset` is the `%init` of `(%arg = %init, ...)`.
bool isInitializer(const StatementText &text, uint32_t offset) {
  const Token *name = text.tokenAt(offset);
  return name && name != text.tokens().begin() &&
         name + 1 != text.tokens().end() && name[-1].is('=') &&
         (name[1].is(',') || name[1].is(')'));
}

/// The candidate at `ordinal`, or the last if there are fewer, since one
/// written type may serve several values.
std::optional<Range> pick(ArrayRef<Range> candidates, size_t ordinal) {
  if (candidates.empty())
    return std::nullopt;
  return candidates[std::min(ordinal, candidates.size() - 1)];
}

} // namespace

std::optional<Range> OpContext::operandTypeRange(unsigned index) const {
  if (!op() || index >= op()->getNumOperands())
    return std::nullopt;
  if (const Use *use = useOfOperand(index))
    return typeRangeOf(*use);
  std::optional<SignatureText> signature = fullSignature(*this);
  return signature ? std::optional(signature->inputs[index]) : std::nullopt;
}

std::optional<Range> OpContext::resultTypeRange(unsigned index) const {
  if (!op() || index >= op()->getNumResults())
    return std::nullopt;
  if (std::optional<SignatureText> signature = fullSignature(*this))
    return signature->results[index];
  // Results are written last, so count from the end.
  Type type = op()->getResult(index).getType();
  SmallVector<Range> candidates = WrittenTypes(*this).spelling(type);
  std::ranges::reverse(candidates);
  return pick(
      candidates,
      llvm::count(TypeRange(op()->getResults().drop_front(index + 1)), type));
}

std::optional<Range> OpContext::typeRangeOf(const Definition &definition,
                                            unsigned number) const {
  Value value = definition.valueAt(number);
  if (auto result = dyn_cast_if_present<OpResult>(value))
    return result.getOwner() == op() ? resultTypeRange(result.getResultNumber())
                                     : std::nullopt;
  WrittenTypes written(*this);
  uint32_t offset = statement().rangeOf(definition.name).begin;
  if (std::optional<Range> range = written.paired(offset))
    return range;

  // In `(%arg = %init)`, the argument's type is written where that of `%init`
  // is.
  const Token *name = text().tokenAt(offset);
  if (!name || text().tokens().end() - name <= 2 ||
      !isInitializer(text(), name[2].offset))
    return std::nullopt;
  for (const Use &use : piece().uses)
    if (use.name.data() == name[2].text.data())
      return typeRangeOf(use);
  return std::nullopt;
}

std::optional<Range> OpContext::typeRangeOf(const Use &use) const {
  if (!use.operand || !op())
    return std::nullopt;
  if (use.operand->getOwner() == op())
    if (std::optional<SignatureText> signature = fullSignature(*this))
      return signature->inputs[use.operand->getOperandNumber()];

  WrittenTypes written(*this);
  SmallVector<Range> candidates = written.spelling(use.type);
  uint32_t offset = statement().rangeOf(use.name).begin;
  std::optional<Range> paired = written.paired(offset);
  if (paired && llvm::is_contained(candidates, *paired))
    return paired;

  bool initializes = isInitializer(text(), offset);
  auto isOfResult = [&](Range type) { return written.isOnResultSide(type); };
  // A type after `->` is also the operand's only for a loop's initial value or
  // an accumulator. A scalar operand may have the result's type by chance.
  if (!initializes &&
      !(isa<ShapedType>(use.type) && llvm::all_of(candidates, isOfResult)))
    llvm::erase_if(candidates, isOfResult);
  return pick(candidates, llvm::count_if(piece().uses, [&](const Use &other) {
                if (other.type != use.type)
                  return false;
                uint32_t at = statement().rangeOf(other.name).begin;
                return at < offset && isInitializer(text(), at) == initializes;
              }));
}

} // namespace mlird
