// Checks the ops that list every element of a tensor or vector. This works on
// the text, because MLIR's parser allocates as many elements as the type holds
// before it counts them.

#include "checks/rules/layout/ElementList.h"
#include "checks/dialects/OpTables.h"
#include "checks/ops/ListText.h"
#include "checks/ops/RuleContext.h"
#include "checks/rules/RuleFamily.h"

namespace mlird {
constexpr Rule elementListLength{
    "element-list-length", Severity::Error,
    "An op lists more or fewer elements than its type holds",
    R"(`tensor.from_elements` and `vector.from_elements` take one operand for each element,
and `vector.to_elements` gives one result for each. With a large type, MLIR runs
out of memory before it notices. The list of a `tosa.const_shape` is as long as
its type says, too.

```mlir
%out = tensor.from_elements %x : tensor<100000x100000xf32>
```

The fixes change the size of a list of rank 1, or use `tensor.splat` to repeat a
single value.)"};

namespace {

/// The operands, if the arguments start as `%a, %b :` or `(%a, %b)`.
Number countOperands(const StatementText &text) {
  ArrayRef<Token> tokens = text.arguments().drop_while(
      [&](const Token &token) { return text.isGeneric() && token.is('('); });
  int64_t count = 0;
  for (; tokens.size() >= 2 && tokens[0].is(TokenKind::Value);
       tokens = tokens.drop_front(2)) {
    ++count;
    if (tokens[1].is(':') || tokens[1].is(')') || tokens[1].is('{'))
      return count;
    if (!tokens[1].is(','))
      break;
  }
  return std::nullopt;
}

/// Unknown if the results have no names, which suits any number.
Number countResults(const StatementText &text) {
  SmallVector<Token, 2> names = text.resultNames();
  Checked count = names.empty() ? Number() : Number(0);
  for (const Token &name : names) {
    const Token *token = text.tokenAt(name.offset);
    int64_t group = 1;
    if (token[1].is(':') && token[2].text.getAsInteger(10, group))
      return std::nullopt;
    count = count + group;
  }
  return count;
}

void checkElementList(RuleContext &ctx) {
  const StatementText &text = ctx.text();
  SmallVector<Range> types = text.types();
  if (types.empty())
    return;
  OpModel model = findOpModel(text.opName());
  bool unpacks = model.kind == OpKind::ToElements;
  Range type = unpacks ? types.front() : types.back();
  Number listed = unpacks ? countResults(text) : countOperands(text);
  std::optional<Numbers> sizes = writtenSizes(text, type);
  if (!listed || !sizes || product(*sizes) == listed ||
      !text.slice(type).ends_with(">"))
    return;

  Number held = product(*sizes);
  Finding finding = ctx.report(
      elementListLength, type,
      spellShape(*sizes) + " holds " +
          (held ? spellCount(*held, "element") : "over 2^63 elements") +
          ", but the op has " +
          spellCount(*listed, unpacks ? "result" : "operand"));
  if (listed == 1 && !model.splatOp.empty() && !text.isGeneric())
    finding.fix("repeat the value with " + model.splatOp,
                {{text.opNameRange(), model.splatOp.str()}});
  if (sizes->size() == 1)
    finding.fix("make the size " + spellNumber(listed),
                {{text.dimensions(type).front(), spellNumber(listed)}});
}

constexpr std::array rules{&elementListLength};

} // namespace

extern const RuleFamily elementListRules = {
    rules, Stage::BeforeParser,
    isOfKind<OpKind::FromElements, OpKind::ToElements>, checkElementList};
} // namespace mlird
