#include "checks/queries/Completion.h"

#include "checks/Document.h"
#include "checks/dialects/OpTables.h"
#include "checks/dialects/tosa/Enums.h"
#include "checks/engine/Analysis.h"
#include "checks/ir/Context.h"
#include "checks/ir/Names.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ir/Part.h"
#include "checks/ir/Prescan.h"
#include "checks/ops/ParserProbe.h"
#include "checks/queries/Caret.h"
#include "checks/queries/InferredType.h"
#include "checks/queries/Markup.h"
#include "checks/queries/Navigation.h"
#include "checks/queries/OpManual.h"
#include "checks/queries/Spelling.h"
#include "checks/syntax/StatementStart.h"
#include "checks/syntax/TypeKeywords.h"

#include "mlir/IR/OpImplementation.h"
#include "llvm/ADT/StringSet.h"

using namespace mlird;

namespace {

/// How many of the file's own names of one kind are offered at a time.
constexpr size_t maxNames = 200;
/// How many statements are searched for the words of an undocumented op.
constexpr size_t maxExamples = 20;
constexpr size_t maxDetailBytes = 120;

constexpr StringLiteral scalarTypes[] = {
    "f32",      "f16",        "bf16",     "f64",           "i1",
    "i4",       "i8",         "i16",      "i32",           "i64",
    "index",    "ui8",        "ui16",     "ui32",          "ui64",
    "si8",      "si16",       "si32",     "si64",          "f80",
    "f128",     "tf32",       "f8E4M3",   "f8E4M3FN",      "f8E4M3FNUZ",
    "f8E5M2",   "f8E5M2FNUZ", "f8E3M4",   "f8E4M3B11FNUZ", "f8E8M0FNU",
    "f6E2M3FN", "f6E3M2FN",   "f4E2M1FN", "none"};
constexpr StringLiteral parametricTypes[] = {"tensor", "memref", "vector",
                                             "complex", "tuple"};
constexpr StringLiteral builtinAttributes[] = {
    "dense", "array",  "true",           "false",   "unit",     "affine_map",
    "loc",   "sparse", "dense_resource", "strided", "distinct", "affine_set"};

class Completer {
public:
  Completer(Analysis &analysis, const Caret &caret)
      : caret(caret), typed(caret.typed), part(analysis.partOf(*caret.body)),
        context(part.context().mlir()) {}

  Completions complete() &&;

private:
  void add(Completion::Kind kind, StringRef label, StringRef detail = {},
           size_t keptBytes = 0);
  bool admits(StringRef name, size_t &count);
  void walkPart(function_ref<void(Statement &)> visit) const;

  void addOps(StringRef defaultDialect);
  void addOpsOf(StringRef dialect, size_t keptBytes);
  void addLocals(char sigil);
  void addGlobals(char sigil);
  void addDialectsAndAliases(char sigil);
  void addMnemonics();
  void addAttributeNames();
  void addEnumCases();
  void addOperandTypes();
  void addTypes();
  void addArguments();
  std::optional<StringRef> emptyRegionDialect() const;
  Continuations probe() const;
  Continuations guess() const;

  const Caret &caret;
  StringRef typed;
  Part &part;
  mlir::MLIRContext &context;
  llvm::StringSet<> labels;
  Completions found;
};

/// The first `keptBytes` of the typed word stay, and the label replaces the
/// rest.
void Completer::add(Completion::Kind kind, StringRef label, StringRef detail,
                    size_t keptBytes) {
  Range range = caret.typedRange;
  range.begin += keptBytes;
  if (!label.empty() && labels.insert(label).second)
    found.items.push_back({kind,
                           label.str(),
                           clip(detail, maxDetailBytes),
                           {range, label.str()}});
}

/// Whether to offer `name`, given the `count` so far. After `maxNames` names,
/// only those that start with the typed word are offered, up to as many again.
bool Completer::admits(StringRef name, size_t &count) {
  found.incomplete = found.incomplete || count >= maxNames;
  if (count >= maxNames &&
      (count >= 2 * maxNames || typed.size() < 2 || !name.starts_with(typed)))
    return false;
  ++count;
  return true;
}

void Completer::walkPart(function_ref<void(Statement &)> visit) const {
  const Body *top = caret.body;
  while (top->owner)
    top = top->owner->parent;
  walk(*top, [&](Statement &statement) {
    if (!caret.text || &statement != &caret.text->statement())
      visit(statement);
  });
}

void Completer::addOpsOf(StringRef dialect, size_t keptBytes) {
  std::vector<StringRef> ops = opsOfDialect(context, dialect);
  for (StringRef op : ops)
    add(Completion::Op, op.split('.').second, opSummary(context, op),
        keptBytes);
  if (!ops.empty())
    return;
  walkPart([&](const Statement &statement) {
    auto [prefix, mnemonic] = opSpellingOf(statement).name.split('.');
    if (prefix == dialect &&
        !statement.head->codeRange().touches(caret.typedRange))
      add(Completion::Op, mnemonic, "used in this file", keptBytes);
  });
}

void Completer::addOps(StringRef defaultDialect) {
  if (size_t dot = typed.find('.'); dot != StringRef::npos) {
    addOpsOf(typed.take_front(dot), dot + 1);
    return;
  }
  for (StringRef dialect : knownDialects(context))
    add(Completion::Dialect, dialect, "dialect");
  std::vector<StringRef> unknown;
  for (const auto &[dialect, count] : part.uncheckedOps())
    if (count > 0 && dialect != typed)
      unknown.push_back(dialect);
  llvm::sort(unknown);
  for (StringRef dialect : unknown)
    add(Completion::Dialect, dialect, "unchecked dialect");
  // `func` is both a dialect and, within a function, an op.
  labels.clear();
  if (!defaultDialect.empty() && !caret.followsQuote)
    addOpsOf(defaultDialect, 0);
}

/// If the caret is in an empty region: that region's default dialect.
std::optional<StringRef> Completer::emptyRegionDialect() const {
  if (!caret.mayStartRegion())
    return std::nullopt;
  std::string owner = fullOpName(OpContext(*caret.text->statement().piece));
  auto name = mlir::RegisteredOperationName::lookup(owner, &context);
  if (name ? name->hasTrait<mlir::OpTrait::ZeroRegions>() : !caret.startsLine)
    return std::nullopt;
  const auto *syntax =
      name ? name->getInterface<mlir::OpAsmOpInterface>() : nullptr;
  return syntax ? syntax->getDefaultDialect() : "";
}

void Completer::addLocals(char sigil) {
  size_t count = 0;
  const Statement *own = caret.text ? &caret.text->statement() : nullptr;
  visitVisibleDefinitions(
      *caret.body, caret.typedRange.begin, [&](Definition &definition) {
        bool isUse = settle(&definition)->piece != definition.piece;
        bool isOwnResult =
            definition.piece->statement == own && isResult(definition);
        if (definition.name.front() != sigil || isUse || isOwnResult ||
            !admits(definition.name, count))
          return !found.incomplete || typed.size() > 1;
        if (sigil == '^') {
          add(Completion::Block, definition.name);
          return true;
        }
        for (size_t number = 0;
             number < std::min<size_t>(definition.count, maxNames); ++number)
          add(Completion::Value,
              definition.name.str() +
                  (definition.count > 1 ? "#" + std::to_string(number) : ""),
              typeOf(definition, number).spelling);
        return true;
      });
}

void Completer::addGlobals(char sigil) {
  std::vector<std::pair<uint32_t, Piece *>> pieces;
  visitSymbolsAndAliases(part, [&](Piece &piece) {
    if (sigil == '@' ? definesSymbol(piece)
                     : piece.extras->alias.starts_with(StringRef(&sigil, 1)))
      pieces.emplace_back(piece.statement->offset(), &piece);
  });
  llvm::sort(pieces, llvm::less_first());

  const Token *qualifier =
      sigil == '@' ? qualifierAtEnd(caret.before()) : nullptr;
  std::optional<Entity> table =
      qualifier ? resolve(*caret.text, *qualifier) : std::nullopt;
  size_t count = 0;
  for (Piece *piece : llvm::make_second_range(pieces)) {
    StringRef name =
        sigil == '@' ? piece->extras->symbol : piece->extras->alias;
    bool visible =
        table ? piece->statement->owner() == table->piece->statement
              : sigil != '@' || findVisibleSymbol(*caret.body, name) == piece;
    if (!visible || !admits(name, count))
      continue;
    StringRef code = piece->statement->head->code();
    if (sigil != '@') {
      add(Completion::Alias, name, code.split('=').second.ltrim());
      continue;
    }
    bool plain = Lexer(name).next().text == name;
    add(Completion::Symbol,
        plain ? name.str() : "@\"" + name.drop_front().str() + "\"",
        opSpellingOf(*piece->statement).name);
  }
}

void Completer::addDialectsAndAliases(char sigil) {
  addGlobals(sigil);
  for (StringRef dialect : knownDialects(context))
    add(Completion::Dialect, sigil + dialect.str(), "dialect");
}

/// After `#dialect.` or `!dialect.`.
void Completer::addMnemonics() {
  size_t kept = typed.find('.') + 1;
  std::string alias =
      (typed.take_front() + "probe-alias = " + typed.take_front(kept)).str();
  OpContext ctx(*caret.text->statement().piece);
  for (const std::string &mnemonic : probeParser(ctx, alias).tokens)
    add(typed[0] == '!' ? Completion::Type : Completion::Keyword, mnemonic, {},
        kept);
}

void Completer::addAttributeNames() {
  const StatementText &text = *caret.text;
  for (const AttributeText &written : text.attributes())
    if (!written.nameRange.touches(caret.typedRange))
      labels.insert(written.name);
  std::string op = fullOpName(OpContext(*text.statement().piece));
  std::vector<OpParameter> parameters = opParameters(context, op);
  for (const OpParameter &parameter : parameters)
    if (parameter.kind == OpParameter::Attribute)
      add(Completion::AttributeName, parameter.name,
          describeConstraint(parameter));
  if (!parameters.empty())
    return;
  if (auto registered = mlir::RegisteredOperationName::lookup(op, &context))
    for (mlir::StringAttr name : registered->getAttributeNames())
      add(Completion::AttributeName, name);
  size_t examples = 0;
  walkPart([&](const Statement &other) {
    if (examples == maxExamples || opSpellingOf(other).name != text.opName())
      return;
    ++examples;
    for (const AttributeText &written : StatementText(other).attributes())
      add(Completion::AttributeName, written.name, "used in this file");
  });
}

void Completer::addEnumCases() {
  ArrayRef<Token> before = caret.before();
  if (before.size() < 2 || !before.back().is('=') || caret.text->isGeneric() ||
      !findOpModel(caret.text->opName()).has(OpTraits::WritesEnumsBare))
    return;
  // TOSA's custom syntax takes these enums as bare words, but its parser does
  // not offer them for completion.
  for (const TosaEnum &kind : tosaEnums)
    if (before.end()[-2].text == kind.attribute)
      for (StringRef name : kind.cases())
        add(Completion::Keyword, name);
}

void Completer::addOperandTypes() {
  for (const Token &token : caret.text->arguments()) {
    std::optional<Entity> value =
        token.is(TokenKind::Value) ? resolve(*caret.text, token) : std::nullopt;
    unsigned number = 0;
    if (!value || token.text.split('#').second.consumeInteger(10, number))
      number = 0;
    if (value && value->piece != caret.text->statement().piece)
      add(Completion::Type, typeOf(*value->definition, number).spelling,
          "type of " + token.text.str());
  }
}

void Completer::addTypes() {
  const Token *bracket = caret.openBracket();
  if (!bracket || !bracket->is('<'))
    addOperandTypes();
  for (StringRef type : parametricTypes)
    add(Completion::Type, type);
  for (StringRef type : scalarTypes)
    add(Completion::Type, type);
  addDialectsAndAliases('!');
}

Continuations Completer::probe() const {
  const StatementText &text = *caret.text;
  OpContext ctx(*text.statement().piece);
  uint32_t end = caret.typedRange.begin;
  std::string start;
  for (const Segment *segment : text.statement().segments()) {
    Range code = segment->codeRange();
    if (code.begin < end)
      start += segment->code().take_front(end - code.begin);
    if (code.end < end)
      start += ' ';
  }
  if (!text.opName().empty() && text.opNameRange().end <= end)
    start.replace(text.opNameRange().begin - text.statement().offset(),
                  text.opName().size(), fullOpName(ctx));
  return probeParser(ctx, start);
}

/// For unknown dialects, and where the parser stopped at an earlier fault.
Continuations Completer::guess() const {
  ArrayRef<Token> before = caret.before();
  const Token *bracket = caret.openBracket();
  bool inType = bracket && bracket != before.begin() &&
                isParametricKeyword(bracket[-1].text);
  bool pastColon = false;
  for (const Token *token = before.begin(); token < before.end(); ++token) {
    pastColon = pastColon ||
                (token->is(':') && token >= caret.text->arguments().begin());
    if (const Token *closer = caret.text->closerOf(*token))
      token = closer;
  }
  Continuations guessed;
  guessed.attribute =
      before.back().is('=') && !before.front().is(TokenKind::Bang);
  guessed.type =
      !guessed.attribute && (inType || pastColon || before.back().is(':') ||
                             before.back().is("->") || before.back().is('='));
  guessed.value = !guessed.any() && (!bracket || !bracket->is('<'));
  return guessed;
}

void Completer::addArguments() {
  if (caret.atDictionaryKey()) {
    addAttributeNames();
    return;
  }
  addEnumCases();
  Continuations expected = probe();
  if (!expected.any())
    expected = guess();
  for (const std::string &token : expected.tokens)
    add(Completion::Keyword, token);
  if (expected.value)
    addLocals('%');
  if (expected.block)
    addLocals('^');
  if (expected.attribute) {
    for (StringRef keyword : builtinAttributes)
      add(Completion::Keyword, keyword);
    addDialectsAndAliases('#');
  }
  if (expected.type || expected.attribute)
    addTypes();
}

Completions Completer::complete() && {
  char first = typed.empty() ? '\0' : typed.front();
  std::optional<StringRef> inner = emptyRegionDialect();
  if (inner || caret.atOpName()) {
    if (typed.empty() || llvm::isAlpha(first) || first == '_')
      addOps(inner.value_or(caret.body->scope->defaultDialect));
  } else if (caret.inString()) {
    return {};
  } else if (first == '%' || first == '^') {
    addLocals(first);
  } else if (first == '@') {
    addGlobals(first);
  } else if ((first == '#' || first == '!') && typed.contains('.')) {
    addMnemonics();
  } else if (first == '#' || first == '!') {
    addDialectsAndAliases(first);
  } else if (!llvm::isDigit(first)) {
    addArguments();
  }
  return std::move(found);
}

} // namespace

Completions mlird::completeAt(Document &document, uint32_t offset) {
  Completions found;
  Analysis &analysis = document.analysis();
  if (std::optional<Caret> caret = caretAt(analysis.outline(), offset))
    found = Completer(analysis, *caret).complete();
  if (std::optional<Edit> inferred = inferTypeAt(document, offset)) {
    std::string label = StringRef(inferred->text).ltrim().str();
    llvm::erase_if(found.items,
                   [&](const Completion &item) { return item.label == label; });
    found.items.insert(
        found.items.begin(),
        {Completion::InferredType, label, "inferred result type", *inferred});
  }
  return found;
}
