#include "checks/ir/Parse.h"

#include "checks/ir/AdoptOps.h"
#include "checks/ir/Context.h"
#include "checks/ir/MlirMessages.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ir/ParseExcuse.h"
#include "checks/ir/Part.h"
#include "checks/ir/PieceDialect.h"
#include "checks/syntax/DumpText.h"
#include "checks/syntax/Spelling.h"
#include "checks/syntax/StatementText.h"

#include "mlir/AsmParser/AsmParserState.h"

namespace mlird {
namespace {

/// MLIR's parser refuses a value that one statement uses with two types. The
/// parse is then retried with a new name for each use, for this many values.
constexpr size_t maxSplitValues = 4;

/// The kind of failure that MLIR's message reports, and the name of the alias
/// or op that MLIR did not find.
std::pair<ParseFailure, StringRef> classify(StringRef message) {
  if (says(message, Says::UndefinedAlias))
    return {ParseFailure::UndefinedAlias,
            quotedAfter(message, Says::UndefinedAlias)};
  if (says(message, Says::CustomOp) && says(message, Says::IsUnknown))
    return {ParseFailure::UnknownWord, quotedAfter(message, Says::CustomOp)};
  if (says(message, Says::NoDefaultDialect))
    return {ParseFailure::UnknownWord,
            quotedAfter(message, Says::NoDefaultDialect)};
  return {ParseFailure::Syntax, {}};
}

class StatementParser {
public:
  StatementParser(Piece &piece, const Prescan &prescan,
                  const VisibleAliases &aliases)
      : piece(piece), prescan(prescan), aliases(aliases),
        context(piece.part->context().mlir()) {}

  void run() {
    read();
    if (piece.reading != Reading::Unchecked ||
        prescan.kind != StatementKind::Op)
      return;
    if (prescan.strayLetters && !prescan.op.isBare())
      return failInAnySyntax("letters follow a numbered name",
                             *prescan.strayLetters);
    if (!mayBeListItem(prescan, *piece.scope) &&
        isFromTableGen(context, opDialect()))
      countAsPartlyChecked();
  }

private:
  void failInAnySyntax(std::string message, uint32_t offset) {
    piece.extra().uncheckedDialect.clear();
    piece.extras->partlyCheckedDialect.clear();
    fail(std::move(message), offset);
  }

  void read() {
    if (llvm::any_of(piece.statement->segments(),
                     [](const Segment *segment) { return segment->tooDeep; }) ||
        (piece.statement->head->opens && piece.statement->bodies.empty()))
      return stop(ParseFailure::TooDeep);
    if (prescan.kind == StatementKind::Stray)
      return stop(ParseFailure::Syntax);
    if (prescan.kind != StatementKind::Op && piece.statement->owner())
      return fail("this is allowed only at the top level of the file",
                  piece.statement->offset());
    if (prescan.nameTouchesResult())
      return fail("expected '=' after SSA name", prescan.opToken.offset);
    if (mayBeListItem(prescan, *piece.scope))
      return;
    if (prescan.kind == StatementKind::Op && !admitOp())
      return;
    if (aliases.incomplete)
      return;
    StringRef crash = runWatched(piece.part->context().options(),
                                 piece.fingerprint, [&] { parse(); });
    if (crash.empty())
      return;
    fail(crash.str(), piece.statement->offset());
    piece.extra().crashed = true;
  }

  const StatementText &text() {
    if (!scanned)
      scanned.emplace(*piece.statement);
    return *scanned;
  }

  void stop(ParseFailure failureKind) {
    piece.reading = Reading::Broken;
    piece.extra().failureKind = failureKind;
  }

  void fail(std::string message, uint32_t offset) {
    // If mlird supplied a missing `{`, report no later than where it belongs.
    for (const Body *body : piece.statement->bodies)
      if (body->lacksOpener && body->start)
        offset = std::min(offset, body->start->codeRange().end);
    auto [failureKind, lackedName] = classify(message);
    stop(failureKind);
    piece.extras->lackedName = lackedName;
    piece.extras->failure = std::move(message);
    piece.extras->failureAt = piece.statement->pointerAt(offset);
  }

  std::string opDialect() const {
    return StringRef(qualifiedName(prescan.op, *piece.scope))
        .split('.')
        .first.str();
  }

  void countAsPartlyChecked() {
    if (prescan.kind == StatementKind::Op &&
        piece.extra().uncheckedDialect.empty())
      piece.extras->partlyCheckedDialect = opDialect();
  }

  /// Whether the user has listed the op as `unchecked`. It is then counted.
  bool isSetAside() {
    const Context &owner = piece.part->context();
    if (owner.options().unchecked.empty() || prescan.op.name.empty())
      return false;
    std::string name = qualifiedName(prescan.op, *piece.scope);
    if (!owner.isUnchecked(name))
      return false;
    piece.extra().uncheckedDialect = StringRef(name).split('.').first;
    return true;
  }

  /// Whether the op's name and text may go to the parser.
  bool admitOp() {
    if (isSetAside())
      return false;
    rewrites = piece.part->context().rewritesFor(text(), [&](StringRef alias) {
      auto holder =
          llvm::dyn_cast_if_present<mlir::TypeAttr>(aliases.lookup(alias));
      return holder ? holder.getValue() : nullptr;
    });
    piece.outdated = !rewrites.empty();
    if (prescan.op.name.empty())
      return true;
    std::string name = qualifiedName(prescan.op, *piece.scope);
    if (rewrites.empty() && !admitName(name) && !admitAsGeneric())
      return false;
    if (!piece.part->context().isUnfitForParser(piece, name))
      return true;
    stop(ParseFailure::Rule);
    return false;
  }

  bool admitName(StringRef name) {
    StringRef dialect = name.split('.').first;
    bool knownDialect = isKnownDialect(context, dialect);
    if (knownDialect && isKnownOp(context, name))
      return true;
    if (prescan.op.isBare()) {
      if (!piece.scope->defaultIsGuess)
        stop(ParseFailure::UnknownOp);
      return false;
    }
    if (knownDialect && !mayHaveMoreOps(dialect, name)) {
      stop(ParseFailure::UnknownOp);
      return false;
    }
    piece.extra().uncheckedDialect = dialect;
    return prescan.op.generic && !dialect.starts_with(hiddenDialectPrefix);
  }

  /// Tries to rewrite an op of an unknown dialect into generic form, which MLIR
  /// can parse without the dialect. The op's OpModel says how.
  bool admitAsGeneric() {
    StringRef dialect = prescan.op.name.split('.').first;
    if (prescan.op.isBare() || piece.reading == Reading::Broken ||
        (isKnownDialect(context, dialect) && !isFromTableGen(context, dialect)))
      return false;
    rewrites = piece.part->context().genericFormOf(text());
    formIsGuess = !rewrites.empty();
    return formIsGuess;
  }

  bool mayHaveMoreOps(StringRef dialect, StringRef name) const {
    // `llvm` and others take unknown ops, but only in generic form.
    mlir::Dialect &loaded = *context.getOrLoadDialect(dialect);
    if (const OpTable *table = opTableOf(context, name))
      return !table->isComplete();
    if (loaded.allowsUnknownOperations() &&
        (prescan.op.generic || loaded.getParseOperationHook(name)))
      return true;
    // Other projects add ops to the transform dialect, so accept any name that
    // does not look like a typo.
    return dialect == "transform" &&
           llvm::none_of(opsOfDialect(context, dialect), [&](StringRef known) {
             return known.starts_with(name) ||
                    typoDistance(name, known, 2) <= 2;
           });
  }

  void parse() {
    if (piece.statement->head->hasPrettyLocations)
      llvm::append_range(rewrites, removePrettyLocations(text()));
    bool elideWeights = true;
    SmallVector<std::string, 0> splitValues;
    for (;;) {
      ParserInput input(prescan, {aliases.names, rewrites, splitValues,
                                  elideWeights, unknownDialects()});
      mlir::AsmParserState state;
      bool reached = false;
      auto takeOps = [&](mlir::Region &region) {
        reached = true;
        if (adoptOps(piece, region, prescan, input, state))
          piece.reading = Reading::Parsed;
      };
      PieceRequest request{piece.scope->defaultDialect, aliases.values};
      if (prescan.kind == StatementKind::Op)
        request.takeOps = takeOps;
      request.lists = prescan.lists;
      request.hasStubs = !piece.statement->bodies.empty();
      std::optional<MlirError> error =
          parsePiece(input.source(), context, request, &state);
      if (request.weightsRefused && std::exchange(elideWeights, false))
        continue;
      if (elideWeights && !prescan.weights.empty())
        piece.extra().weightsElided = true;
      if (reached || request.value)
        noteDistincts(request);
      if (reached && request.isGuess)
        countAsPartlyChecked();
      if (reached)
        return;
      if (request.value || (!error && prescan.kind == StatementKind::Metadata))
        return acceptAlias(request.value);
      if (!error && formIsGuess)
        return;
      if (!error && request.isGuess)
        return countAsPartlyChecked();
      if (!error)
        return fail("MLIR cannot parse this, and gives no reason; an op that "
                    "is defined in IRDL has only the generic form",
                    prescan.opToken.offset);
      StringRef message = error->message;
      if (says(message, Says::UseOfValue) &&
          splitValues.size() < maxSplitValues) {
        splitValues.push_back(quotedAfter(message, Says::UseOfValue).str());
        continue;
      }
      if (formIsGuess)
        return;
      // MLIR met an op of an unknown dialect, in a region that the outline did
      // not cut into statements.
      if (says(message, Says::DialectNotFound)) {
        piece.extra().uncheckedDialect =
            quotedAfter(message, Says::DialectNotFound);
        if (!piece.extras->uncheckedDialect.empty())
          return;
      }
      uint32_t offset =
          input.offsetOf(error->location).value_or(piece.statement->offset());
      auto [failureKind, word] = classify(error->message);
      if (request.isGuess && failureKind != ParseFailure::UndefinedAlias &&
          !liesInShapedType(text(), offset))
        return countAsPartlyChecked();
      if (failureKind == ParseFailure::UnknownWord &&
          mayBeUnknownOp(word, offset)) {
        if (leaveOutFrom(offset))
          continue;
        return;
      }
      if (!request.isRejected &&
          mayFailForUnknownDialect(piece, text(), aliases, message, offset))
        return leaveToUnknownDialect();
      if (!isExcused(*error))
        // Drop the resource key: the context adds a number to a key that it has
        // seen before, so the message would change with each edit.
        fail(textBefore(message, Says::ResourceKey).value_or(message).str(),
             offset);
      return;
    }
  }

  ArrayRef<std::string> unknownDialects() const {
    if (!piece.extras)
      return {};
    return piece.extras->unknownDialects;
  }

  void noteDistincts(const PieceRequest &request) {
    for (auto [id, value] : request.distincts) {
      std::string name = ("distinct[" + llvm::Twine(id) + "]").str();
      piece.extra().mentions.push_back(name);
      piece.extras->distincts.push_back({std::move(name), id, value});
    }
  }

  /// Whether `word`, which MLIR took for the name of a further op in the
  /// statement, may be an op that mlird does not know.
  bool mayBeUnknownOp(StringRef word, uint32_t offset) {
    if (word.contains('.')) {
      StringRef dialect = word.split('.').first;
      // A word of another dialect is more likely an attribute that has lost its
      // keyword.
      if (prescan.op.name.split('.').first != dialect ||
          !isKnownDialect(context, dialect) || !mayHaveMoreOps(dialect, word))
        return false;
      piece.extra().uncheckedDialect = dialect;
      return true;
    }
    // Within an unknown op, a name without a dialect may be of any dialect.
    const Token *token = text().tokenAt(offset);
    return piece.scope->defaultIsGuess && token && token->startsLine &&
           (token == &text().tokens().back() || !token[1].is('='));
  }

  /// Makes the next parse end at `offset`, so that the op before it can still
  /// be checked. Fails if that would lose more than uses of values.
  bool leaveOutFrom(uint32_t offset) {
    auto isOpenAtOffset = [&](const Token &token) {
      const Token *closer = text().closerOf(token);
      return closer && token.offset < offset && offset < closer->offset;
    };
    if (!piece.statement->bodies.empty() || !rewrites.empty() ||
        offset <= prescan.opToken.offset ||
        (piece.extras && !piece.extras->uncheckedDialect.empty()) ||
        llvm::any_of(text().tokens(), isOpenAtOffset))
      return false;
    rewrites.push_back({{offset, piece.statement->range().end}, ""});
    return true;
  }

  void acceptAlias(mlir::Attribute value) {
    piece.reading = Reading::Parsed;
    if (prescan.kind != StatementKind::Alias)
      return;
    if (piece.extras->alias.starts_with("!"))
      piece.extras->aliasedType = llvm::cast<mlir::TypeAttr>(value).getValue();
    else
      piece.extras->aliasedAttribute = value;
  }

  /// Counts the op as unchecked, so that the report does not claim that the
  /// whole file was checked.
  void leaveToUnknownDialect() {
    PieceExtras &extras = *piece.extras;
    auto unknown =
        llvm::find_if(extras.unknownDialects, [&](StringRef dialect) {
          return !isFromTableGen(context, dialect);
        });
    if (unknown == extras.unknownDialects.end() ||
        isFromTableGen(context, opDialect()))
      countAsPartlyChecked();
    else if (prescan.kind == StatementKind::Op &&
             extras.uncheckedDialect.empty())
      extras.uncheckedDialect = *unknown;
  }

  /// Whether the failure may be due to something else that mlird does not know.
  bool isExcused(const MlirError &error) const {
    StringRef message = error.message;
    if (prescan.kind == StatementKind::Metadata)
      return says(message, Says::IsUnknown) &&
             !says(message, Says::ResourceSection);
    return prescan.op.isBare() && piece.scope->defaultIsGuess &&
           !prescan.op.name.empty();
  }

  Piece &piece;
  const Prescan &prescan;
  const VisibleAliases &aliases;
  mlir::MLIRContext &context;
  std::optional<StatementText> scanned;
  std::vector<Edit> rewrites;
  /// The rewrites are a guess at the op's generic form, so a failure to parse
  /// them is no error, and only leaves the op unchecked.
  bool formIsGuess = false;
};

} // namespace

void parseStatement(Piece &piece, const Prescan &prescan,
                    const VisibleAliases &aliases) {
  StatementParser(piece, prescan, aliases).run();
}

} // namespace mlird
