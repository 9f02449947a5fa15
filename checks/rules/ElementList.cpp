// Ops that list every element of a tensor or vector. MLIR's parser makes room
// for as many as the type holds before it counts them, so this reads the text.

#include "checks/fixes/ListEdits.h"

namespace mlird {
namespace {

constexpr Rule listRule{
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

/// Nothing unless each size is a plain number.
std::optional<Numbers> writtenSizes(const StatementText &text, Range type) {
  Numbers sizes = writtenNumbers(text, text.dimensions(type));
  return sizes.empty() || !allKnown(sizes) ? std::nullopt
                                           : std::optional(sizes);
}

void checkElementList(Site &site) {
  const StatementText &text = site.text();
  SmallVector<Range> types = text.types();
  if (types.empty())
    return;
  bool unpacks = text.opName() == "vector.to_elements";
  Range type = unpacks ? types.front() : types.back();
  Number listed = unpacks ? countResults(text) : countOperands(text);
  std::optional<Numbers> sizes = writtenSizes(text, type);
  if (!listed || !sizes || product(*sizes) == listed ||
      !text.slice(type).ends_with(">"))
    return;

  Number held = product(*sizes);
  Finding finding = site.report(
      listRule, type,
      spellShape(*sizes) + " holds " +
          (held ? spellCount(*held, "element") : "over 2^63 elements") +
          ", but the op has " +
          spellCount(*listed, unpacks ? "result" : "operand"));
  if (listed == 1 && text.opName() == "tensor.from_elements" &&
      !text.isGeneric())
    finding.fix("repeat the value with tensor.splat",
                {{text.opNameRange(), "tensor.splat"}});
  if (sizes->size() == 1)
    finding.fix("make the size " + spellNumber(listed),
                {{text.dimensions(type).front(), spellNumber(listed)}});
}

/// MLIR's parser refuses `dense<[2, 3, 4]> : tensor<2xindex>` too, but the fix
/// must reach the uses.
void checkShapeConstant(Site &site) {
  const StatementText &text = site.text();
  std::optional<AttributeText> values = text.attribute("values");
  ArrayRef<Token> tokens =
      values ? text.tokensIn(values->value) : ArrayRef<Token>();
  if (tokens.size() < 4 || !tokens[0].is("dense") || !tokens[2].is('[') ||
      tokens[3].is('['))
    return;
  const Token *closer = text.closerOf(tokens[2]);
  if (!closer || tokens.end() - closer < 4 || !closer[2].is(':'))
    return;
  Range list{tokens[2].offset, closer->range().end};
  Range type{closer[3].offset, values->value.end};
  std::optional<Numbers> sizes = writtenSizes(text, type);
  int64_t listed = std::ssize(text.integers(list));
  // A stray or missing comma is the parser's to report.
  bool isPlain =
      listed == 1 + std::count_if(&tokens[2], closer, [](const Token &token) {
                  return token.is(',');
                });
  SmallVector<Range> types = text.types();
  if (!isPlain || !sizes || sizes->size() != 1 || types.empty())
    return;
  Range size = text.dimensions(type).front();
  Number held = sizes->front();
  if (ArrayRef<Token> shape = text.tokensIn(types.back());
      held == listed && shape.size() == 4 && shape[0].is("!tosa.shape") &&
      !shape[2].is("0")) {
    type = types.back();
    held = writtenNumbers(text, shape[2].range()).front();
  }
  if (!conflict(held, listed))
    return;

  Finding finding =
      site.report(listRule, type,
                  "the list has " + spellCount(listed, "entry", "entries") +
                      ", but its type holds " + spellNumber(held));
  if (!finding.wantsFixes())
    return;
  std::string length = spellNumber(listed);
  std::vector<Edit> edits{{size, length}};
  changeLength(text, types.back(), listed, edits);
  for (const Definition &definition : site.piece().definitions)
    for (const Use *use : definition.uses()) {
      Site user(*use->piece);
      changeLength(user.text(), user.typeRangeOf(*use), listed, edits);
    }
  if (normalizeEdits(edits))
    finding.fix("make the length " + length, std::move(edits));
}

bool isShapeConstant(StringRef opName) { return opName == "tosa.const_shape"; }

bool listsElements(StringRef opName) {
  return opName == "tensor.from_elements" || opName == "vector.from_elements" ||
         opName == "vector.to_elements";
}

constexpr std::array rules{&listRule};

} // namespace

extern const RuleFamily elementListRules = {rules, Stage::BeforeParser,
                                            listsElements, checkElementList};
extern const RuleFamily shapeConstantRules = {
    rules, Stage::BeforeParser, isShapeConstant, checkShapeConstant};

} // namespace mlird
