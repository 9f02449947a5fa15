#include "checks/ir/Reader.h"

#include "checks/ir/Context.h"
#include "checks/ir/ListedIntegers.h"
#include "checks/ir/Names.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ir/Parse.h"
#include "checks/ir/Part.h"
#include "checks/ir/PieceNames.h"
#include "checks/ir/SignatureSizes.h"
#include "checks/syntax/Declaration.h"
#include "checks/syntax/StatementText.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/SymbolTable.h"

#include "llvm/Support/xxhash.h"

namespace mlird {
namespace {

constexpr size_t maxKeptText = 1024;
constexpr size_t maxKeptValues = 32;
constexpr size_t maxKeptBetweenEdits = 1024;

void addOnce(std::vector<std::string> &names, StringRef name) {
  if (!llvm::is_contained(names, name))
    names.push_back(name.str());
}

VisibleAliases resolveAliases(Piece &piece, const Prescan &prescan) {
  VisibleAliases visible;
  llvm::SmallDenseSet<StringRef, 4> seen;
  for (const Token &alias : prescan.aliases) {
    if (!seen.insert(alias.text).second)
      continue;
    piece.extra().mentions.push_back(alias.text.str());
    const Piece *definer = findAlias(*piece.part, alias.text);
    if (!definer || definer->statement->offset() >= piece.statement->offset())
      continue;
    piece.fingerprint = piece.fingerprint * 31 + definer->fingerprint;
    const PieceExtras &defined = *definer->extras;
    for (const std::string &dialect : defined.unknownDialects)
      addOnce(piece.extras->unknownDialects, dialect);
    if (definer->reading != Reading::Parsed) {
      visible.incomplete = true;
      continue;
    }
    visible.names.push_back(alias.text);
    visible.values.push_back(defined.aliasedType
                                 ? mlir::TypeAttr::get(defined.aliasedType)
                                 : defined.aliasedAttribute);
  }
  return visible;
}

void noteMentions(Piece &piece, const Prescan &prescan,
                  mlir::MLIRContext &context) {
  for (const Token &alias : prescan.locationAliases) {
    piece.extra().locationAliases.push_back(alias.text);
    piece.extras->mentions.push_back(alias.text.str());
  }
  for (const Token &symbol : prescan.symbols)
    piece.extra().mentions.push_back(symbolKey(symbol.text));
  if (const OpTable *table = opTableOf(context, prescan.op.name);
      table && !table->problem().empty())
    addOnce(piece.extra().unknownDialects, table->getDialect()->getNamespace());
  for (const auto &[dialect, token] : prescan.dialects)
    // A shape profile does not count as unknown, since a rule checks it.
    if ((!isKnownDialect(context, dialect) ||
         isFromTableGen(context, dialect)) &&
        !token.is("#tensorrt.shape_profile"))
      addOnce(piece.extra().unknownDialects, dialect);
}

/// Whether `symbol` is the `@mesh` of `<@mesh, ...>`, which an attribute only
/// refers to.
bool isFirstParameter(const Statement &statement, const Token &symbol) {
  StringRef code = statement.head->code();
  size_t place = symbol.offset - statement.head->codeRange().begin;
  return code.substr(place - 1).starts_with(("<" + symbol.text + ",").str());
}

void noteSymbol(Piece &piece, const Prescan &prescan) {
  std::string symbol;
  if (piece.reading == Reading::Parsed) {
    for (mlir::Operation *op : piece.ops)
      if (prescan.op.generic || !prescan.symbols.empty() ||
          op->hasTrait<mlir::SymbolOpInterface::Trait>())
        if (auto name = op->getAttrOfType<mlir::StringAttr>("sym_name"))
          symbol = "@" + name.str();
  } else if (prescan.kind == StatementKind::Op &&
             (piece.scope->holdsSymbols || !piece.statement->bodies.empty() ||
              (!prescan.symbols.empty() &&
               clearlyDeclaresSymbol(StatementText(*piece.statement))))) {
    if (std::optional<Token> name =
            StatementText(*piece.statement).leadingSymbol())
      symbol = symbolKey(name->text);
    else if (!prescan.symbols.empty() &&
             !isFirstParameter(*piece.statement, prescan.symbols.front()))
      symbol = symbolKey(prescan.symbols.front().text);
  }
  if (symbol.empty())
    return;
  addOnce(piece.extra().mentions, symbol);
  piece.extras->symbol = std::move(symbol);
}

bool isSimple(const Prescan &prescan) {
  return prescan.kind == StatementKind::Op &&
         prescan.statement.bodies.empty() && !prescan.statement.head->opens &&
         prescan.successors.empty() && prescan.distincts.empty() &&
         prescan.pattern.size() <= maxKeptText &&
         prescan.values.size() <= maxKeptValues &&
         llvm::all_of(prescan.results, [](const ValueMention &result) {
           return result.token.name().size() > 1;
         });
}

} // namespace

bool definesNamedStruct(const Statement &statement) {
  return llvm::any_of(statement.segments(), [](const Segment *segment) {
    StringRef text = segment->code();
    // Search for the `u` of `struct`, which is rare even in hex constants.
    for (size_t at = text.find('u', 3); at != StringRef::npos;
         at = text.find('u', at + 1)) {
      StringRef rest = text.drop_front(at - 3);
      if (!rest.consume_front("struct"))
        continue;
      rest = rest.ltrim();
      if (rest.consume_front("<") && !rest.ltrim().starts_with("(") &&
          !rest.ltrim().starts_with("packed"))
        return true;
    }
    return false;
  });
}

Reader::Reader(Context &context) : context(context) {
  filler.addArgument(mlir::NoneType::get(&context.mlir()),
                     mlir::UnknownLoc::get(&context.mlir()));
}

Reader::~Reader() = default;

void Reader::read(Piece &piece) {
  Prescan prescan(*piece.statement);
  piece.fingerprint = llvm::xxh3_64bits(prescan.pattern);
  piece.hasBareName = prescan.kind == StatementKind::Op && prescan.op.isBare();
  if (prescan.kind == StatementKind::Alias)
    piece.extras->mentions.push_back(piece.extras->alias.str());
  VisibleAliases aliases = resolveAliases(piece, prescan);
  noteMentions(piece, prescan, context.mlir());

  bool simple = isSimple(prescan) && !aliases.incomplete;
  size_t patternSize = prescan.pattern.size();
  llvm::SmallString<256> &key = prescan.pattern;
  if (piece.hasBareName)
    key.append({"\n", piece.scope->defaultDialect});
  // Within an unknown op, a later line may be an op without a dialect. The same
  // text is an error elsewhere, so it needs another key.
  if (piece.scope->defaultIsGuess)
    key.append("\n?");
  for (auto [name, value] : llvm::zip_equal(aliases.names, aliases.values)) {
    const void *identity = value.getAsOpaquePointer();
    key.append(
        {name, {reinterpret_cast<const char *>(&identity), sizeof identity}});
  }
  if (auto found = simple ? kept.find(key) : kept.end(); found != kept.end()) {
    copy(found->second, piece, prescan);
  } else {
    parsed += key.size();
    if (simple)
      readSimple(piece, prescan, aliases, patternSize);
    else
      parseStatement(piece, prescan, aliases);
  }

  if (piece.reading != Reading::Parsed) {
    guessNames(piece, prescan);
    if (!prescan.op.name.empty())
      piece.extra().opName = qualifiedName(prescan.op, *piece.scope);
  }
  if (piece.extras && !piece.extras->uncheckedDialect.empty())
    addOnce(piece.extras->unknownDialects, piece.extras->uncheckedDialect);
  noteSymbol(piece, prescan);
}

/// `prescan.pattern` is the statement's cache key. Its first `patternSize`
/// bytes are the text, and the rest is whatever else the parse depends on.
void Reader::readSimple(Piece &piece, const Prescan &prescan,
                        const VisibleAliases &aliases, size_t patternSize) {
  StringRef text = prescan.pattern.str().take_front(patternSize);
  auto readWith = [&](const auto &numbers) {
    llvm::SmallString<256> key{numbers.maskedPattern(),
                               prescan.pattern.substr(patternSize)};
    Template &known = templates[key];
    if (known.state == Template::Confirmed) {
      copy(known.original, piece, prescan);
      numbers.applyTo(piece);
    } else {
      parseStatement(piece, prescan, aliases);
      learn(known, piece, prescan, numbers);
    }
  };
  if (auto list =
          prescan.values.empty() ? ListedIntegers::find(text) : std::nullopt)
    readWith(*list);
  else if (std::optional<SignatureSizes> sizes = SignatureSizes::find(text))
    readWith(*sizes);
  else
    parseStatement(piece, prescan, aliases);
  if (std::optional<Kept> entry = keep(piece, prescan))
    kept[prescan.pattern] = std::move(*entry);
}

/// A parser might derive more from the numbers. So a template is used only once
/// two statements with different numbers have given the same op.
template <typename MaskedNumbers>
void Reader::learn(Template &known, Piece &piece, const Prescan &prescan,
                   const MaskedNumbers &numbers) {
  if (known.state == Template::Refuted)
    return;
  std::optional<Kept> entry = keep(piece, prescan);
  mlir::Operation *op = piece.op();
  if (!entry || !numbers.describe(piece) ||
      context.rewritesDependOnSizes(op->getName().getStringRef())) {
    known.state = Template::Refuted;
  } else if (known.state == Template::Empty) {
    known = {Template::Proposed, std::move(*entry)};
  } else {
    mlir::Operation *first = known.original.op.get();
    bool agree =
        first->getName() == op->getName() && numbers.agree(*first, *op);
    known.state = agree ? Template::Confirmed : Template::Refuted;
  }
}

std::optional<Reader::Kept> Reader::keep(const Piece &piece,
                                         const Prescan &prescan) {
  mlir::Operation *op = piece.op();
  if (!op || piece.ops.size() != 1)
    return std::nullopt;
  Kept entry;
  for (const Use &use : piece.uses) {
    if (use.operand && use.operand->getOwner() != op)
      return std::nullopt;
    const auto *value = llvm::find_if(prescan.values, [&](const auto &other) {
      return other.token.text.data() == use.name.data();
    });
    entry.uses.push_back({static_cast<unsigned>(value - prescan.values.begin()),
                          std::nullopt, use.type});
    if (use.operand)
      entry.uses.back().operand = use.operand->getOperandNumber();
  }
  entry.op = cloneUnbound(*op);
  entry.weightsElided = piece.extras && piece.extras->weightsElided;
  entry.unchecked = piece.extras && !piece.extras->uncheckedDialect.empty();
  entry.partlyChecked = piece.isPartlyChecked();
  entry.outdated = piece.outdated;
  return entry;
}

void Reader::copy(const Kept &original, Piece &piece, const Prescan &prescan) {
  mlir::Operation *op = cloneUnbound(*original.op.get());
  piece.ops.push_back(op);
  piece.reading = Reading::Parsed;
  piece.outdated = original.outdated;
  defineResults(piece, prescan, op);
  for (const KeptUse &use : original.uses) {
    const ValueMention &value = prescan.values[use.value];
    piece.uses.push_back(
        {value.token.name(), &piece, nullptr,
         use.operand ? &op->getOpOperand(*use.operand) : nullptr, use.type,
         value.number});
  }
  if (original.weightsElided)
    piece.extra().weightsElided = true;
  if (original.partlyChecked)
    piece.extra().partlyCheckedDialect = op->getName().getDialectNamespace();
  if (original.unchecked)
    piece.extra().uncheckedDialect = op->getName().getDialectNamespace();
}

/// Clones an op whose operands are null. So are those of the clone.
mlir::Operation *Reader::cloneUnbound(mlir::Operation &op) {
  SmallVector<mlir::Value> operands(op.getNumOperands(), filler.getArgument(0));
  mlir::Operation *clone = mlir::Operation::create(
      op.getLoc(), op.getName(), op.getResultTypes(), operands,
      op.getRawDictionaryAttrs(), op.getPropertiesStorage(), {},
      op.getNumRegions());
  filler.getArgument(0).dropAllUses();
  for (auto [from, to] :
       llvm::zip_equal(op.getRegions(), clone->getRegions())) {
    mlir::IRMapping mapping;
    from.cloneInto(&to, mapping);
  }
  return clone;
}

void Reader::trim() {
  if (kept.size() > maxKeptBetweenEdits)
    kept = {};
  if (templates.size() > maxKeptBetweenEdits)
    templates = {};
}

} // namespace mlird
