#include "checks/ir/Parse.h"

#include "checks/dialects/Readers.h"
#include "checks/ir/Context.h"
#include "checks/ir/Harvest.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ir/ParseExcuse.h"
#include "checks/ir/Part.h"
#include "checks/ir/PieceDialect.h"
#include "checks/ir/Site.h"
#include "checks/rules/Basics.h"
#include "checks/syntax/Spelling.h"

#include "mlir/AsmParser/AsmParserState.h"

namespace mlird {
namespace {

/// How often a parse is tried again with one more value split.
constexpr size_t maxSplitValues = 4;

/// The kind of failure that MLIR's message tells of, and the name that it
/// lacks.
std::pair<Obstacle, StringRef> classify(StringRef message) {
  StringRef alias = message.split("undefined symbol alias id '").second;
  if (!alias.empty())
    return {Obstacle::UndefinedAlias, alias.split('\'').first};
  if (message.consume_front("custom op '") && message.contains("' is unknown"))
    return {Obstacle::UnknownWord, message.split('\'').first};
  // A name without a dialect, where no dialect is the default.
  if (message.consume_front("Dialect `' not found for custom op '"))
    return {Obstacle::UnknownWord, message.split('\'').first};
  return {Obstacle::Syntax, {}};
}

class StatementParser {
public:
  StatementParser(Piece &piece, const Survey &survey,
                  const VisibleAliases &aliases)
      : piece(piece), survey(survey), aliases(aliases),
        context(piece.part->context().mlir()), site(piece) {}

  void run() {
    if (llvm::any_of(piece.statement->segments(),
                     [](const Segment *segment) { return segment->tooDeep; }) ||
        (piece.statement->head->opens && piece.statement->bodies.empty()))
      return stop(Obstacle::TooDeep);
    if (survey.kind == StatementKind::Stray)
      return stop(Obstacle::Syntax);
    if (survey.kind != StatementKind::Op && piece.statement->owner())
      return fail("this is allowed only at the top level of the file",
                  piece.statement->offset());
    if (survey.nameTouchesResult())
      return fail("expected '=' after SSA name", survey.opToken.offset);
    if (mayBeListItem(survey, *piece.scope))
      return;
    if (survey.kind == StatementKind::Op && !admitOp())
      return;
    if (aliases.incomplete)
      return;
    StringRef crash =
        runWatched(site.options(), piece.fingerprint, [&] { parse(); });
    if (crash.empty())
      return;
    fail(crash.str(), piece.statement->offset());
    piece.extra().crashed = true;
  }

private:
  void stop(Obstacle obstacle) {
    piece.reading = Reading::Broken;
    piece.extra().obstacle = obstacle;
  }

  void fail(std::string message, uint32_t offset) {
    // What follows a `{` that the user did not write says nothing.
    for (const Body *body : piece.statement->bodies)
      if (body->lacksOpener && body->start)
        offset = std::min(offset, body->start->codeRange().end);
    auto [obstacle, lackedName] = classify(message);
    stop(obstacle);
    piece.extras->lackedName = lackedName;
    piece.extras->failure = std::move(message);
    piece.extras->failureAt = piece.statement->pointerAt(offset);
  }

  /// Whether the op's name and text may go to the parser.
  bool admitOp() {
    rewrites = readOutdated(site.text(), [&](StringRef alias) {
      auto holder =
          llvm::dyn_cast_if_present<mlir::TypeAttr>(aliases.lookup(alias));
      return holder ? holder.getValue() : nullptr;
    });
    piece.outdated = !rewrites.empty();
    if (survey.op.name.empty())
      return true;
    std::string name = qualifiedName(survey.op, *piece.scope);
    if (rewrites.empty() && !admitName(name))
      return false;
    checkBeforeParser(site, name);
    if (site.hasError())
      stop(Obstacle::Rule);
    return !site.hasError();
  }

  bool admitName(StringRef name) {
    StringRef dialect = name.split('.').first;
    bool knownDialect = isKnownDialect(context, dialect);
    if (knownDialect && isKnownOp(context, name))
      return true;
    if (survey.op.isBare()) {
      if (!piece.scope->defaultIsGuess)
        stop(Obstacle::UnknownOp);
      return false;
    }
    if (knownDialect && !mayHaveMoreOps(dialect, name)) {
      stop(Obstacle::UnknownOp);
      return false;
    }
    piece.extra().uncheckedDialect = dialect;
    return survey.op.generic && !dialect.starts_with(hiddenDialectPrefix);
  }

  bool mayHaveMoreOps(StringRef dialect, StringRef name) const {
    // `llvm` and others take unknown ops, but only in generic form.
    mlir::Dialect &loaded = *context.getOrLoadDialect(dialect);
    if (opTableOf(context, name) ||
        (loaded.allowsUnknownOperations() &&
         (survey.op.generic || loaded.getParseOperationHook(name))))
      return true;
    // Other projects add ops to this one.
    return dialect == "transform" &&
           llvm::none_of(opsOfDialect(context, dialect), [&](StringRef known) {
             return known.starts_with(name) ||
                    typoDistance(name, known, 2) <= 2;
           });
  }

  void parse() {
    bool elideWeights = true;
    SmallVector<std::string, 0> splitValues;
    for (;;) {
      Shell shell(survey, {aliases.names, rewrites, splitValues, elideWeights,
                           unknownDialects()});
      mlir::AsmParserState state;
      bool reached = false;
      auto takeOps = [&](mlir::Region &region) {
        reached = true;
        if (harvest(piece, region, survey, shell, state))
          piece.reading = Reading::Parsed;
      };
      PieceRequest request{piece.scope->defaultDialect, aliases.values};
      if (survey.kind == StatementKind::Op)
        request.takeOps = takeOps;
      request.hasStubs = !piece.statement->bodies.empty();
      std::optional<Complaint> complaint =
          parsePiece(shell.source(), context, request, &state);
      if (request.weightsRefused && std::exchange(elideWeights, false))
        continue;
      if (elideWeights && !survey.weights.empty())
        piece.extra().weightsElided = true;
      if (reached || request.value)
        noteDistincts(request);
      if (reached)
        return;
      if (request.value ||
          (!complaint && survey.kind == StatementKind::Metadata))
        return acceptAlias(request.value);
      if (!complaint)
        return fail("MLIR cannot parse this, and gives no reason; an op that "
                    "is defined in IRDL has only the generic form",
                    survey.opToken.offset);
      StringRef message = complaint->message;
      if (message.consume_front("use of value '") &&
          splitValues.size() < maxSplitValues) {
        splitValues.push_back(message.split('\'').first.str());
        continue;
      }
      // An unknown op in a region that the outline left whole.
      if (message.consume_front("Dialect `")) {
        piece.extra().uncheckedDialect = message.split('\'').first;
        if (!piece.extras->uncheckedDialect.empty())
          return;
      }
      uint32_t offset = shell.offsetOf(complaint->location)
                            .value_or(piece.statement->offset());
      if (auto [obstacle, word] = classify(complaint->message);
          obstacle == Obstacle::UnknownWord && mayBeUnknownOp(word, offset)) {
        if (leaveOutFrom(offset))
          continue;
        return;
      }
      if (mayFailForUnknownDialect(site, aliases, message, offset))
        return leaveToUnknownDialect();
      if (!isExcused(*complaint))
        // A context numbers the resource keys that it has seen before.
        fail(StringRef(complaint->message).split(" for key '").first.str(),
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
      // Elsewhere it is more likely an attribute that has lost its keyword.
      if (survey.op.name.split('.').first != dialect ||
          !isKnownDialect(context, dialect) || !mayHaveMoreOps(dialect, word))
        return false;
      piece.extra().uncheckedDialect = dialect;
      return true;
    }
    // The unknown op around it may make any dialect the default.
    const Token *token = site.text().tokenAt(offset);
    return piece.scope->defaultIsGuess && token && token->startsLine &&
           (token == &site.text().tokens().back() || !token[1].is('='));
  }

  /// Has the next parse end at `offset`, so that the op before it is checked.
  /// Fails if more than uses of values would be lost.
  bool leaveOutFrom(uint32_t offset) {
    auto isOpenAtOffset = [&](const Token &token) {
      const Token *closer = site.text().closerOf(token);
      return closer && token.offset < offset && offset < closer->offset;
    };
    if (!piece.statement->bodies.empty() || !rewrites.empty() ||
        offset <= survey.opToken.offset ||
        (piece.extras && !piece.extras->uncheckedDialect.empty()) ||
        llvm::any_of(site.text().tokens(), isOpenAtOffset))
      return false;
    rewrites.push_back({{offset, piece.statement->range().end}, ""});
    return true;
  }

  void acceptAlias(mlir::Attribute value) {
    piece.reading = Reading::Parsed;
    if (survey.kind != StatementKind::Alias)
      return;
    if (piece.extras->alias.starts_with("!"))
      piece.extras->aliasedType = llvm::cast<mlir::TypeAttr>(value).getValue();
    else
      piece.extras->aliasedAttribute = value;
  }

  /// An op is then counted, so that its file does not look checked.
  void leaveToUnknownDialect() {
    PieceExtras &extras = *piece.extras;
    if (survey.kind == StatementKind::Op && extras.uncheckedDialect.empty())
      extras.uncheckedDialect = extras.unknownDialects.front();
  }

  /// Whether the failure may be due to something else that mlird does not know.
  bool isExcused(const Complaint &complaint) const {
    StringRef message = complaint.message;
    if (survey.kind == StatementKind::Metadata)
      return message.ends_with("' is unknown") &&
             !message.contains("_resources'");
    return survey.op.isBare() && piece.scope->defaultIsGuess &&
           !survey.op.name.empty();
  }

  Piece &piece;
  const Survey &survey;
  const VisibleAliases &aliases;
  mlir::MLIRContext &context;
  Site site;
  std::vector<Edit> rewrites;
};

} // namespace

void parseStatement(Piece &piece, const Survey &survey,
                    const VisibleAliases &aliases) {
  StatementParser(piece, survey, aliases).run();
}

} // namespace mlird
