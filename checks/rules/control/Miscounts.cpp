#include "checks/rules/control/Miscounts.h"

#include "checks/fixes/Retype.h"
#include "checks/ir/MlirMessages.h"
#include "checks/ir/Names.h"
#include "checks/ir/UnknownType.h"
#include "checks/rules/basics/BasicRules.h"
#include "checks/rules/control/Declarations.h"
#include "checks/syntax/ResultList.h"
#include "checks/syntax/TokenCursor.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {

namespace {

/// `%a, %b : A, B`, or `(%a, %b) : (A, B)`.
struct TypedValues {
  SmallVector<Token> values;
  SmallVector<Range> types;
  /// Around the types, without parentheses.
  Range whole;
};

/// The list whose first value is `first`. Nothing if no types follow it.
std::optional<TypedValues> listFrom(const StatementText &text,
                                    const Token *first) {
  TypedValues list;
  TokenCursor cursor(text, {first, text.tokens().end()});
  while (cursor->is(TokenKind::Value)) {
    list.values.push_back(*cursor);
    cursor.step();
    if (!cursor.consume(','))
      break;
  }
  bool isCall = cursor.consume(')');
  if (isCall && cursor->is('{'))
    cursor.skip();
  if (list.values.empty() || !cursor.consume(':') ||
      (isCall && !cursor.consume('(')))
    return std::nullopt;
  const Token *start = cursor.position();
  while (cursor->is(TokenKind::Word) || cursor->is(TokenKind::Bang)) {
    const Token *type = cursor.position();
    skipTerm(cursor);
    list.types.push_back(cursor.since(type));
    if (!cursor.consume(','))
      break;
  }
  list.whole = cursor.since(start);
  return list;
}

/// The types of the values' definitions. Empty unless all are known.
SmallVector<std::string> definedTypes(const OpContext &ctx,
                                      ArrayRef<Token> values) {
  SmallVector<std::string> types;
  for (const Token &name : values) {
    const Definition *definition =
        findDefinition(*ctx.statement().parent, name.name());
    unsigned number = 0;
    if (name.text.split('#').second.getAsInteger(10, number))
      number = 0;
    Value value = definition ? definition->valueAt(number) : nullptr;
    if (!value || isUnknownType(value.getType()))
      return {};
    types.push_back(spell(value.getType()));
  }
  return types;
}

Range rangeOf(ArrayRef<Token> tokens) {
  return {tokens.front().offset, tokens.back().range().end};
}

bool reportTypeList(RuleContext &ctx, StringRef message) {
  ArrayRef<Token> tokens = ctx.text().arguments();
  for (const Token &token : tokens) {
    bool continues = &token != tokens.begin() && (&token)[-1].is(',') &&
                     (&token)[-2].is(TokenKind::Value);
    std::optional<TypedValues> list =
        continues ? std::nullopt : listFrom(ctx.text(), &token);
    if (!list || list->values.size() == list->types.size())
      continue;
    Finding finding = ctx.report(
        syntaxError, list->types.empty() ? rangeOf(list->values) : list->whole,
        formatv("the list has {0}, but {1}",
                spellCount(std::ssize(list->values), "value"),
                spellCount(std::ssize(list->types), "type")));
    finding.quotesMlir(message).note(rangeOf(list->values),
                                     "each of these needs one type");
    if (std::string types = llvm::join(definedTypes(ctx, list->values), ", ");
        !types.empty())
      finding.fix("write the types " + types, {{list->whole, types}});
    return true;
  }
  return false;
}

/// The results of a loop have the types of the values that it starts from.
bool reportCarriedTypes(RuleContext &ctx, StringRef message) {
  const StatementText &text = ctx.text();
  SmallVector<Token> initial;
  ArrayRef<Token> tokens = text.arguments().drop_until(
      [](const Token &token) { return token.is("iter_args"); });
  const Token *closer = tokens.size() > 1 ? text.closerOf(tokens[1]) : nullptr;
  if (!closer || text.tokens().end() - closer < 3 || !closer[1].is("->"))
    return false;
  for (Range item : text.items({tokens[1].offset, closer->range().end}))
    initial.push_back(text.tokensIn(item).back());
  TokenCursor cursor(text, {closer + 2, tokens.end()});
  skipTerm(cursor);
  Range written = cursor.since(closer + 2);
  int64_t count = closer[2].is('(') ? std::ssize(text.items(written)) : 1;
  if (initial.empty() || count == std::ssize(initial))
    return false;
  Finding finding = ctx.report(syntaxError, written,
                               formatv("the loop carries {0}, but has {1}",
                                       spellCount(std::ssize(initial), "value"),
                                       spellCount(count, "result type")));
  finding.quotesMlir(message).note(tokens.front().range(),
                                   "each carried value gives one result");
  if (std::string types = llvm::join(definedTypes(ctx, initial), ", ");
      !types.empty())
    finding.fix("write the types " + types, {{written, "(" + types + ")"}});
  return true;
}

bool reportResultNames(RuleContext &ctx, StringRef message, StringRef rest) {
  SmallVector<Token, 2> names = ctx.text().resultNames();
  unsigned count = 0;
  if (names.empty() || rest.consumeInteger(10, count))
    return false;
  // The names end before the `=`.
  const Token *equals = ctx.text().arguments().begin() - 2;
  Range written{names.front().offset, equals[-1].range().end};
  Finding finding = ctx.report(syntaxError, written, message);
  finding.quotesMlir(message).note(ctx.opNameRange(),
                                   "the op has " + spellCount(count, "result"));
  std::string group =
      names.front().text.str() + (count > 1 ? ":" + std::to_string(count) : "");
  if (names.size() == 1)
    finding.fix("write " + group, {{written, group}});
  return true;
}

/// The list in `keyword(...)`.
std::optional<TypedValues> listAfter(const StatementText &text,
                                     StringRef keyword) {
  ArrayRef<Token> tokens = text.arguments().drop_until(
      [&](const Token &token) { return token.is(keyword); });
  return tokens.size() > 2 ? listFrom(text, &tokens[2]) : std::nullopt;
}

/// An op on tensors gives its destinations anew, and one on buffers nothing.
bool reportNamedWithoutResults(RuleContext &ctx, StringRef message) {
  const StatementText &text = ctx.text();
  std::optional<TypedValues> outputs = listAfter(text, "outs");
  SmallVector<Token, 2> names = text.resultNames();
  if (!outputs || outputs->types.empty() || names.empty())
    return false;
  SmallVector<std::string> tensors;
  for (Range type : outputs->types)
    if (!text.slice(type).starts_with("memref"))
      tensors.push_back(text.slice(type).str());
  Finding finding = ctx.report(
      syntaxError, rangeOf(names),
      tensors.empty()
          ? "the op writes to a buffer, and so has no result to name"
          : "the op has no result to name, since no type follows a '->'");
  finding.quotesMlir(message).note(outputs->whole, "the destination");
  if (tensors.empty())
    finding.fix("remove the name",
                {{{names.front().offset, ctx.opNameRange().begin}, ""}});
  else
    finding.fix("add '-> " + spellResults(tensors, "") + "'",
                changeResults(text, tensors));
  return true;
}

/// The parser of a named linalg op builds its body, and fails if the elements
/// do not suit the arithmetic.
bool reportMixedElements(RuleContext &ctx, StringRef message) {
  const StatementText &text = ctx.text();
  std::optional<TypedValues> inputs = listAfter(text, "ins");
  std::optional<TypedValues> outputs = listAfter(text, "outs");
  if (!inputs || !outputs || outputs->types.empty())
    return false;
  Range model = text.elementType(outputs->types.front());
  for (auto [name, type] : llvm::zip(inputs->values, inputs->types)) {
    Range element = text.elementType(type);
    if (text.slice(element) == text.slice(model))
      continue;
    Finding finding =
        ctx.report(syntaxError, element,
                   formatv("{0} has {1} elements, but {2} does not convert "
                           "them to the {3} of its output",
                           name.text, text.slice(element), text.opName(),
                           text.slice(model)));
    finding.quotesMlir(message).note(model, "the output's elements");
    const Definition *input =
        findDefinition(*ctx.statement().parent, name.name());
    const Definition *output =
        findDefinition(*ctx.statement().parent, outputs->values.front().name());
    if (!finding.wantsFixes() || !input || !output || !input->value ||
        !output->value)
      return true;
    Type wanted = withElementType(input->value.getType(),
                                  elementTypeOf(output->value.getType()));
    finding.fix("make " + name.text + " " + spell(wanted),
                retypeValue(*input, 0, wanted));
    return true;
  }
  return false;
}

} // namespace

bool reportMiscount(RuleContext &ctx, StringRef message) {
  if (ctx.detail() == Detail::Verdict)
    return false;
  if (says(message, Says::TypeCount))
    return reportCarriedTypes(ctx, message) || reportTypeList(ctx, message);
  if (says(message, Says::NoResults))
    return reportNamedWithoutResults(ctx, message);
  if (says(message, Says::MixedElements))
    return reportMixedElements(ctx, message);
  std::optional<StringRef> count = textAfter(message, Says::ResultCount);
  return count && reportResultNames(ctx, message, *count);
}

bool reportOperandCount(RuleContext &ctx, StringRef message) {
  StringRef rest = textAfter(message, Says::NamedOperandCount).value_or("");
  int64_t wanted = 0;
  int64_t read = 0;
  if (rest.consumeInteger(10, wanted) ||
      rest.rsplit(' ').second.getAsInteger(10, read))
    return false;
  auto count = [&](StringRef keyword) {
    std::optional<TypedValues> list = listAfter(ctx.text(), keyword);
    return list ? std::ssize(list->values) : 0;
  };
  // Stray text stops the parser before it has read all that is written.
  if (count("ins") + count("outs") != read)
    return false;
  // Every named op has one output.
  ctx.report(syntaxError, ctx.opNameRange(),
             formatv("{0} takes {1} and 1 output, but has {2} in 'ins' and {3} "
                     "in 'outs'",
                     ctx.text().opName(), spellCount(wanted - 1, "input"),
                     count("ins"), count("outs")))
      .quotesMlir(message);
  return true;
}

} // namespace mlird
