#include "checks/rules/control/Declarations.h"

#include "checks/fixes/Repair.h"
#include "checks/ir/Names.h"
#include "checks/ops/Destinations.h"
#include "checks/syntax/ResultList.h"
#include "checks/syntax/TokenCursor.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {

constexpr Rule declaredTypes = {
    "declared-types", Severity::Error,
    "Block arguments or results differ from what gives them their values",
    R"(The results of a call are those of its callee, and those of a linalg op have the
types of its `outs` tensors. The body of a linalg op takes one element of each input
and output, and that of `tensor.generate` or `tensor.pad` one index for each
dimension.

```mlir
func.func private @f() -> tensor<48xf32>
%r = func.call @f() : () -> tensor<64xf32>
```

The fixes change the type through its uses, or add or remove arguments and results.)"};

namespace {

SmallVector<std::string> spellEach(ArrayRef<Type> types) {
  return llvm::map_to_vector(types, [](Type type) { return spell(type); });
}

/// The `(...)` that declares the arguments of `body`, if it has one.
std::optional<Range> argumentList(const OpContext &ctx, const Body &body) {
  const StatementText &text = ctx.text();
  ArrayRef<Token> tokens = text.tokensIn(body.start->codeRange());
  // It comes last, before the label's `:` or the region's `{`.
  for (const Token &token : tokens)
    if (token.is('(') && text.closerOf(token) == tokens.end() - 2 &&
        (body.start->kind == SegmentKind::Label || (&token)[2].is(':') ||
         (&token)[1].is(')')) &&
        !(&token)[-1].is("outs"))
      return Range{token.offset, tokens.end()[-2].range().end};
  return std::nullopt;
}

/// Keeps the arguments that have the wanted types in order, and names new ones.
std::vector<Edit> changeArguments(const OpContext &ctx,
                                  const Declaration &declaration) {
  const Body &body = *declaration.body;
  std::optional<Range> list = argumentList(ctx, body);
  SmallVector<Range> items =
      list ? ctx.text().items(*list) : SmallVector<Range>();
  if (items.size() != declaration.values.size())
    return {};
  SmallVector<Type> wanted = declaration.model.types();
  SmallVector<std::string> written;
  size_t next = 0;
  for (auto [i, type] : llvm::enumerate(wanted)) {
    auto fits = [&, wantedType = type] {
      return declaration.values[next].getType() == wantedType;
    };
    while (items.size() - next > wanted.size() - i && !fits())
      ++next;
    if (next < items.size() && fits())
      written.push_back(ctx.text().slice(items[next++]).str());
    else
      written.push_back(
          freshValueName(body.first ? *body.first : ctx.statement(),
                         "arg" + std::to_string(i)) +
          ": " + spell(type));
  }
  std::string text = "(" + llvm::join(written, ", ") + ")";
  if (list)
    return {{*list, text}};
  uint32_t end = body.start->codeRange().end;
  return {body.start->kind == SegmentKind::Label
              ? insertAt(end - 1, text)
              : insertAt(end, ctx.text().lineBreakAndIndent() + "^bb0" + text +
                                  ":")};
}

void reportCount(RuleContext &ctx, const Declaration &declaration) {
  SmallVector<Type> given(ValueRange(declaration.values).getTypes());
  SmallVector<Type> wanted = declaration.model.types();
  const Body *body = declaration.body;
  StringRef noun = body ? "argument" : "result";
  std::optional<Range> place =
      body ? argumentList(ctx, *body) : ctx.resultTypeRange(0);
  Finding finding =
      ctx.report(declaredTypes, place.value_or(ctx.opNameRange()),
                 formatv("the {0} has {1}, but {2} {3}", body ? "block" : "op",
                         countTypes(given, noun), declaration.model.phrase,
                         countTypes(wanted, body ? noun : "value")));
  noteReceiver(finding, declaration.model);
  if (body)
    finding.blameRegionArguments();
  if (!finding.wantsFixes())
    return;
  if (body) {
    finding.fix("make it take " + listTypes(wanted),
                changeArguments(ctx, declaration));
    return;
  }
  std::vector<Edit> edits = changeResults(ctx.text(), spellEach(wanted));
  // A branch writes its results before its first region.
  if (given.empty() && ctx.model().control == Control::Branch &&
      !ctx.text().isGeneric() && ctx.statement().head->opens)
    edits = {insertAt(ctx.statement().head->codeRange().end - 1,
                      "-> " + spellResults(spellEach(wanted), "") + " ")};
  SmallVector<Token, 2> names = ctx.text().resultNames();
  uint32_t opStart = ctx.opNameRange().begin - (ctx.text().isGeneric() ? 1 : 0);
  if (!edits.empty() && !names.empty() && (wanted.empty() || names.size() == 1))
    edits.push_back(
        {{names[0].offset, opStart},
         wanted.empty()
             ? ""
             : (names[0].text +
                (wanted.size() > 1 ? ":" + std::to_string(wanted.size()) : "") +
                " = ")
                   .str()});
  finding.fix("make it give " + spellResults(spellEach(wanted), "nothing"),
              std::move(edits));
}

void reportType(RuleContext &ctx, const Declaration &declaration, size_t i) {
  Value value = declaration.values[i];
  const Receiver::Slot &slot = declaration.model.slots[i];
  auto result = dyn_cast<OpResult>(value);
  const Definition *definition = ctx.definitionOf(value);
  std::string name = result       ? ctx.resultName(result.getResultNumber())
                     : definition ? definition->name.str()
                                  : "";
  std::optional<Range> place =
      result       ? ctx.resultTypeRange(result.getResultNumber())
      : definition ? ctx.typeRangeOf(*definition, 0)
                   : std::nullopt;
  Finding finding = ctx.report(
      declaredTypes, place.value_or(ctx.opNameRange()),
      formatv("{0} has type {1}, but {2} {3}",
              name.empty() ? "the result" : name, spell(value.getType()),
              declaration.model.phrase, spell(slot.type)));
  finding.note(slot.place, declaration.model.phrase + " " + spell(slot.type));
  FixRanking ranking(ctx);
  ranking
      .propose("make " + (name.empty() ? "the result" : name) + " " +
               spell(slot.type))
      .setValueType(value, slot.type)
      .rate(Likelihood::Typical);
  if (OpOperand *destination = result ? destinationOf(result) : nullptr) {
    unsigned operand = destination->getOperandNumber();
    ranking
        .propose("make " + ctx.operandName(operand) + " " +
                 spell(value.getType()))
        .setOperandType(operand, value.getType());
  }
  ranking.amend();
}

void reportOrder(RuleContext &ctx, const Declaration &declaration,
                 ArrayRef<Type> given) {
  const Body *body = declaration.body;
  SmallVector<Type> wanted = declaration.model.types();
  std::optional<Range> list = body ? argumentList(ctx, *body) : std::nullopt;
  std::optional<Range> first = ctx.resultTypeRange(0);
  std::optional<Range> last = ctx.resultTypeRange(given.size() - 1);
  Range place = list.value_or(ctx.opNameRange());
  if (!body && first && last)
    place = {first->begin, last->end};
  Finding finding = ctx.report(
      declaredTypes, place,
      formatv("the {0} are in the wrong order: they are {1}, but {2} {3}",
              body ? "arguments" : "results", listTypes(given),
              declaration.model.phrase, listTypes(wanted)));
  noteReceiver(finding, declaration.model);
  FixRanking ranking(ctx);
  // The uses of an argument stay right if its name moves with its type.
  if (SmallVector<Range> items =
          list ? ctx.text().items(*list) : SmallVector<Range>();
      items.size() == given.size()) {
    std::vector<Edit> edits;
    for (auto [item, source] : llvm::zip(items, findOrder(given, wanted)))
      edits.push_back({item, ctx.text().slice(items[source]).str()});
    ranking.propose("put the arguments in the order " + listTypes(wanted))
        .edit(std::move(edits))
        .rate(Likelihood::Evident);
  }
  Repair &retyping =
      ranking.propose("give them the types " + listTypes(wanted));
  for (auto [value, type] : llvm::zip_equal(declaration.values, wanted))
    retyping.setValueType(value, type);
  ranking.amend();
}

} // namespace

SmallVector<size_t> findOrder(ArrayRef<Type> given, ArrayRef<Type> wanted) {
  SmallVector<size_t> order = llvm::to_vector(llvm::seq(given.size()));
  SmallVector<Type> unplaced(given);
  for (auto [type, place] : llvm::zip_equal(unplaced, wanted))
    if (type == place)
      type = nullptr;
  for (size_t i = 0; i < wanted.size(); ++i)
    if (given[i] != wanted[i]) {
      order[i] = llvm::find(unplaced, wanted[i]) - unplaced.begin();
      unplaced[order[i]] = nullptr;
    }
  return order;
}

void reportDeclaration(RuleContext &ctx, const Declaration &declaration) {
  ArrayRef<Receiver::Slot> slots = declaration.model.slots;
  if (declaration.values.size() != slots.size())
    return reportCount(ctx, declaration);
  SmallVector<Type> given(ValueRange(declaration.values).getTypes());
  if (std::ranges::is_permutation(given, declaration.model.types()))
    return reportOrder(ctx, declaration, given);
  for (size_t i = 0; i < slots.size(); ++i)
    if (declaration.values[i].getType() != slots[i].type)
      reportType(ctx, declaration, i);
}

void reportDeclaredElements(RuleContext &ctx, const Declaration &declaration) {
  ArrayRef<Receiver::Slot> slots = declaration.model.slots;
  if (declaration.values.size() != slots.size())
    return;
  for (auto [i, value] : llvm::enumerate(declaration.values))
    if (elementTypeOf(value.getType()) != elementTypeOf(slots[i].type))
      reportType(ctx, declaration, i);
}

void noteReceiver(Finding &finding, const Receiver &receiver) {
  Range place =
      receiver.slots.empty() ? receiver.place : receiver.slots.front().place;
  if (!receiver.slots.empty())
    place.end = std::max(place.end, receiver.slots.back().place.end);
  finding.note(place, receiver.phrase + " " + countTypes(receiver.types()));
}

std::string listTypes(ArrayRef<Type> types) {
  return "(" + llvm::join(spellEach(types), ", ") + ")";
}

std::string countTypes(ArrayRef<Type> types, StringRef noun) {
  return types.empty()
             ? "no " + noun.str()
             : spellCount(std::ssize(types), noun) + " " + listTypes(types);
}

std::vector<Edit> changeResults(const StatementText &text,
                                ArrayRef<std::string> types) {
  // The last arrow, and where one would go: after a header's arguments, or else
  // at the op's end.
  const Token *arrow = nullptr;
  const Token *last = nullptr;
  bool isHeader = text.leadingSymbol() && text.resultNames().empty();
  bool hasColon = false;
  for (TokenCursor cursor(text, text.arguments());
       cursor && !cursor->is("loc");) {
    const Token *token = cursor.position();
    arrow = token->is("->") ? token : arrow;
    hasColon |= token->is(':');
    cursor.skip();
    if (!isHeader || (!last && token->is('(')))
      last = cursor.position() - 1;
  }
  if (!arrow) {
    if (!last || types.empty())
      return {};
    return {insertAt(last->range().end, " -> " + spellResults(types, ""))};
  }
  TokenCursor cursor(text, {arrow + 1, text.tokens().end()});
  skipTerm(cursor);
  while (!arrow[1].is('(') && cursor.consume(','))
    skipTerm(cursor);
  Range old = cursor.since(arrow + 1);
  if (types.empty() && !hasColon)
    return {{{arrow[-1].range().end, old.end}, ""}};
  return {{old, spellResults(types, "()")}};
}

} // namespace mlird
