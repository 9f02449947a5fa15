#include "checks/fixes/OperandLists.h"

#include "checks/fixes/OperandRepairs.h"
#include "checks/ir/Module.h"
#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/ir/UnknownType.h"
#include "checks/syntax/Outline.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace mlird {

namespace {

/// This runs for every fault, so it looks only so far.
constexpr size_t maxVisitedValues = 256;

std::string spellTypes(ArrayRef<PassedValue> values) {
  return llvm::join(llvm::map_range(values,
                                    [](const PassedValue &value) {
                                      return StringRef(value.type);
                                    }),
                    ", ");
}

/// `%a, %b : A, B`
std::string spellWithTypes(ArrayRef<PassedValue> values) {
  return spellNames(values) + " : " + spellTypes(values);
}

Range rangeOfNames(const OpContext &ctx, OperandList list) {
  return {ctx.operandRange(list.first).begin,
          ctx.operandRange(list.first + list.count - 1).end};
}

/// Nothing unless each operand has a written type of its own.
std::optional<Range> rangeOfTypes(const OpContext &ctx, OperandList list) {
  std::optional<Range> whole;
  for (unsigned i = 0; i < list.count; ++i) {
    std::optional<Range> type = ctx.operandTypeRange(list.first + i);
    if (!type || (whole && type->begin <= whole->end))
      return std::nullopt;
    whole = Range{whole.value_or(*type).begin, type->end};
  }
  return whole;
}

std::optional<Range> rangeOfSuccessor(const OpContext &ctx, OperandList list) {
  for (const Use &use : ctx.piece().uses)
    if (use.isBlock() && use.number == list.successor)
      return rangeOf(use);
  return std::nullopt;
}

/// The end of the op's own text, before its location.
uint32_t endOfOp(const StatementText &text) {
  std::optional<Range> location = text.location();
  // The location follows `loc` and `(`.
  const Token *last =
      location ? text.tokensIn(*location).begin() - 3 : &text.tokens().back();
  return last->range().end;
}

/// A name of another block is in sight, but may not have been computed.
bool dominates(Value value, const Body &body) {
  Block *block = value.getParentBlock();
  return !block->getParent() || block->isEntryBlock() ||
         body.scope->part->module().dominance().dominates(block,
                                                          body.scope->block);
}

/// Fills the two empty lists of `@f() : () -> result`.
std::vector<Edit> fillParentheses(const StatementText &text,
                                  ArrayRef<PassedValue> values) {
  SmallVector<uint32_t, 2> gaps;
  for (auto [opener, closer] :
       llvm::zip(text.arguments(), text.arguments().drop_front()))
    if (opener.is('(') && closer.is(')'))
      gaps.push_back(closer.offset);
  if (gaps.size() < 2)
    return {};
  return {insertAt(gaps[0], spellNames(values)),
          insertAt(gaps[1], spellTypes(values))};
}

} // namespace

PassedValues readValues(const OpContext &ctx, OperandList list) {
  PassedValues values;
  for (unsigned operand = list.first; operand < list.first + list.count;
       ++operand) {
    std::optional<Range> type = ctx.operandTypeRange(operand);
    values.push_back({ctx.operandName(operand).str(),
                      type ? ctx.text().slice(*type).str()
                           : spell(ctx.op()->getOperand(operand).getType())});
  }
  return values;
}

std::string spellNames(ArrayRef<PassedValue> values) {
  return llvm::join(llvm::map_range(values,
                                    [](const PassedValue &value) {
                                      return StringRef(value.name);
                                    }),
                    ", ");
}

Range rangeOf(const OpContext &ctx, OperandList list) {
  return list.count > 0
             ? rangeOfNames(ctx, list)
             : rangeOfSuccessor(ctx, list).value_or(ctx.opNameRange());
}

std::vector<Edit> changeValues(const OpContext &ctx, OperandList list,
                               ArrayRef<PassedValue> values) {
  const StatementText &text = ctx.text();
  bool hasSignature = text.signature().has_value();
  std::optional<Range> successor = rangeOfSuccessor(ctx, list);
  if (list.count == 0) {
    if (hasSignature)
      return fillParentheses(text, values);
    return {successor
                ? insertAt(successor->end, "(" + spellWithTypes(values) + ")")
                : insertAt(endOfOp(text), " " + spellWithTypes(values))};
  }
  Range names = rangeOfNames(ctx, list);
  std::optional<Range> types = rangeOfTypes(ctx, list);
  if (!types)
    return {};
  if (hasSignature || !values.empty())
    return {{names, spellNames(values)}, {*types, spellTypes(values)}};
  const Token *after = text.tokensIn(*types).end();
  if (successor && after != text.tokens().end())
    return {{{successor->end, after->range().end}, ""}};
  return {{{text.tokenAt(names.begin)[-1].range().end, types->end}, ""}};
}

std::pair<std::string, Edit> appendTerminator(const Body &body, StringRef name,
                                              ArrayRef<PassedValue> values) {
  std::string text = name.str();
  if (!values.empty())
    text += " " + spellWithTypes(values);
  uint32_t end =
      body.last ? body.last->range().end : body.start->codeRange().end;
  const Outline &outline = body.scope->part->outline();
  uint32_t lineEnd = outline.lineAt(end).end;
  // Only a comment may follow on the line, or else the block ends there.
  if (!Lexer(outline.text({end, lineEnd})).next().is(TokenKind::End))
    return {text, insertAt(end, " " + text)};
  std::string indent =
      body.last ? StatementText(*body.last).lineBreakAndIndent()
                : StatementText(*body.owner).lineBreakAndIndent() + "  ";
  return {text, insertAt(lineEnd, indent + text)};
}

std::optional<ChosenValues> chooseValues(const Body &body, uint32_t offset,
                                         ArrayRef<Type> types) {
  struct Candidate {
    UnusedValue value;
    Type type;
    bool isUsed = false;
  };
  SmallVector<Candidate> visible;
  visitVisibleDefinitions(body, offset, [&](const Definition &definition) {
    if (!definition.value || !dominates(definition.value, body))
      return true;
    for (unsigned number : llvm::reverse(llvm::seq(definition.count)))
      if (Value value = visible.size() < maxVisitedValues
                            ? definition.valueAt(number)
                            : nullptr)
        visible.push_back({{&definition, number},
                           value.getType(),
                           !isUnused(definition, number)});
    return visible.size() < maxVisitedValues;
  });
  std::ranges::stable_partition(visible, std::not_fn(&Candidate::isUsed));

  // The last value comes nearest, so that the values keep their order.
  ChosenValues chosen{PassedValues(types.size())};
  for (auto [value, type] :
       llvm::reverse(llvm::zip_equal(chosen.values, types))) {
    Type wanted = type;
    auto fits = [&](const Candidate &candidate) {
      return candidate.type == wanted;
    };
    auto *found = llvm::find_if(visible, fits);
    if (found == visible.end() || isUnknownType(type))
      return std::nullopt;
    chosen.isEvident &= !found->isUsed || llvm::count_if(visible, fits) == 1;
    value = {found->value.name(), spell(type)};
    visible.erase(found);
  }
  return chosen;
}

} // namespace mlird
