// Lists in linalg's custom syntax that would crash MLIR's parser.

#include "checks/ops/RuleContext.h"
#include "checks/rules/RuleFamily.h"

#include <array>

namespace mlird {
namespace {

constexpr Rule malformedList = {
    "malformed-list", Severity::Error,
    "A list of a linalg op is unfinished, or holds the wrong kind of thing",
    R"(`permutation` and `dimensions` are lists of integers, and `iterator_types` is a
list of strings. MLIR's parser crashes on anything else, so it is not run.

```mlir
%t = linalg.transpose ins(%x : tensor<2x3xf32>) outs(%y : tensor<3x2xf32>) permutation = [1 0]
```)"};

constexpr std::array rules = {&malformedList};

/// The first token that keeps `tokens` from starting `= [1, -2]`: their end if
/// they stop early, and null if there is none.
const Token *findFaultInIntegers(ArrayRef<Token> tokens) {
  const Token *next = tokens.begin();
  auto take = [&](auto wanted) {
    bool found = next != tokens.end() && next->is(wanted);
    next += found ? 1 : 0;
    return found;
  };
  if (!take('=') || !take('['))
    return next;
  if (take(']'))
    return nullptr;
  do {
    take('-');
    if (next == tokens.end() || next->text.contains('.') ||
        !take(TokenKind::Number))
      return next;
  } while (take(','));
  return take(']') ? nullptr : next;
}

void checkIntegers(RuleContext &ctx, StringRef keyword) {
  ArrayRef<Token> tokens = ctx.text().arguments().drop_until(
      [&](const Token &token) { return token.is(keyword); });
  // In a dictionary it is an attribute, which another parser reads.
  if (tokens.empty() ||
      llvm::any_of(ctx.text().dictionaries(), [&](Range range) {
        return range.contains(tokens.front().offset);
      }))
    return;
  if (const Token *fault = findFaultInIntegers(tokens.drop_front()))
    ctx.report(malformedList,
               (fault == tokens.end() ? fault - 1 : fault)->range(),
               "expected '" + keyword + " = [...]' with integers and commas");
}

void checkIteratorTypes(RuleContext &ctx) {
  std::optional<AttributeText> list = ctx.text().attribute("iterator_types");
  if (!list || !ctx.text().slice(list->value).starts_with("["))
    return;
  for (Range item : ctx.text().items(list->value)) {
    StringRef text = ctx.text().slice(item);
    if (text.empty() || text.starts_with("\"") || text.starts_with("#"))
      continue;
    ctx.report(malformedList, item,
               R"(an iterator type is the string "parallel" or "reduction")")
        .fix("put it in quotes", {{item, ("\"" + text + "\"").str()}});
    return;
  }
}

void check(RuleContext &ctx) {
  if (ctx.op() || ctx.text().isGeneric())
    return;
  StringRef name = ctx.text().opName();
  if (name == "linalg.generic")
    return checkIteratorTypes(ctx);
  checkIntegers(ctx, name == "linalg.transpose" ? "permutation" : "dimensions");
}

bool appliesTo(const OpModel &op) {
  StringRef name = op.name;
  return name == "linalg.generic" || name == "linalg.transpose" ||
         name == "linalg.broadcast" || name == "linalg.reduce";
}

} // namespace

extern const RuleFamily linalgListRules = {rules, Stage::BeforeParser,
                                           appliesTo, check};

} // namespace mlird
