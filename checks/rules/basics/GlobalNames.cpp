// Symbols and aliases are defined, and only once.

#include "checks/dialects/ods/Dialect.h"
#include "checks/fixes/Removal.h"
#include "checks/ir/Definers.h"
#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/ops/RuleContext.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/basics/Basics.h"
#include "checks/rules/basics/Redefinition.h"
#include "checks/rules/basics/Undefined.h"
#include "checks/syntax/Spelling.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/SymbolTable.h"

#include <array>

namespace mlird {

const Rule redefinition = {
    "redefinition", Severity::Error,
    "A value, symbol or alias is defined twice",
    R"(A value's name must differ from all that are visible where it is defined, a
symbol's from the others in its module, and an alias's from the others in its
file or `// -----` part.

The fixes remove a statement that repeats the earlier one, or rename the value
and the uses that follow it.)"};

constexpr Rule undefinedAlias = {
    "undefined-alias", Severity::Error, "An alias is used but not defined",
    R"(`#name` and `!name` must be defined before their first use, in the same
`// -----` part. Only an alias in `loc(#name)` may be defined later. It is
reported once, at the first use.

The fixes offer the nearest names.)"};

constexpr Rule undefinedSymbol = {
    "undefined-symbol", Severity::Error, "A symbol is used but not defined",
    R"(The op refers to a function, global or other symbol that its file or
`// -----` part does not define. It is reported once, at the first use.

```mlir
%y = func.call @fowrard(%x) : (f32) -> f32
```

The fixes offer the nearest names.)"};

namespace {

constexpr std::array rules = {&undefinedAlias, &undefinedSymbol};

SmallVector<Range> placesOf(const StatementText &text, StringRef name) {
  SmallVector<Range> places;
  for (const Token &token : text.tokens())
    if (token.is(TokenKind::Symbol) ? symbolKey(token.text) == name
                                    : token.is(name))
      places.push_back(token.range());
  return places;
}

std::vector<std::string> suggestionsFor(const Part &part, StringRef name) {
  NearNames near(name);
  if (part.definers().size() > maxCandidates) {
    visitOneTypoAway(name, [&](StringRef other) {
      if (part.definers().contains(other))
        near.consider(other);
    });
    return near.best();
  }
  auto defined = llvm::to_vector(part.definers().keys());
  llvm::sort(defined);
  for (StringRef other : defined)
    if (other.front() == name.front())
      near.consider(other);
  return near.best();
}

/// Reports an undefined name once for all its users. `complains` tells which
/// users fail because of it, and only the first of those reports.
void reportUndefined(RuleContext &ctx, const Piece &reporter, const Rule &rule,
                     StringRef name,
                     function_ref<bool(const Piece &)> complains) {
  if (ctx.detail() == Detail::Verdict) {
    ctx.report(rule, {}, "");
    return;
  }
  Part &part = ctx.part();
  ArrayRef<Piece *> users = part.group(llvm::hash_value(name), [&] {
    std::vector<Piece *> found = findMentions(part, name);
    llvm::erase_if(found, [&](const Piece *user) { return !complains(*user); });
    return found;
  });
  if (!users.empty() && users.front() != &reporter &&
      std::binary_search(users.begin(), users.end(), &reporter, ComesFirst()))
    return;
  SmallVector<Range> places =
      placesOf(StatementText(*reporter.statement), name);
  for (const Piece *user : users)
    if (user != &reporter)
      llvm::append_range(places,
                         placesOf(StatementText(*user->statement), name));

  const Piece *later = findAlias(part, name);
  std::vector<std::string> names =
      later ? std::vector<std::string>() : suggestionsFor(part, name);
  Finding finding = ctx.report(
      rule, places.empty() ? ctx.opNameRange() : places.front(),
      name + (later ? " is used before it is defined" : " is not defined") +
          didYouMean(names));
  if (later)
    finding.note(later->statement->rangeOf(later->extras->alias),
                 "it is defined here");
  suggestNames(finding, places, names);
}

bool lacksAlias(const Piece &user, StringRef alias) {
  const PieceExtras &extras = *user.extras;
  return llvm::is_contained(extras.locationAliases, alias) ||
         (extras.failureKind == ParseFailure::UndefinedAlias &&
          extras.lackedName == alias.drop_front());
}

void reportAlias(RuleContext &ctx, StringRef alias) {
  reportUndefined(ctx, ctx.piece(), undefinedAlias, alias,
                  [&](const Piece &user) { return lacksAlias(user, alias); });
}

Range symbolRange(const Piece &definer) {
  StatementText text(*definer.statement);
  std::optional<Token> name = text.leadingSymbol();
  return name ? name->range() : text.opNameRange();
}

/// Whether a broken statement may have been meant to define `name`.
bool mayBeGarbled(const Part &part, StringRef name) {
  return llvm::any_of(part.broken(), [&](const Piece *piece) {
    return piece->scope->holdsSymbols && piece->extras->alias.empty() &&
           name.starts_with(piece->extras->symbol);
  });
}

} // namespace

extern const RuleFamily globalNameRules = {rules};

Finding reportRedefinition(RuleContext &ctx, Range range, StringRef name,
                           const Piece &earlier, Range earlierRange) {
  Finding finding = ctx.report(redefinition, range, name + " is defined twice");
  finding.note(earlierRange, "it is first defined here");
  const Statement &statement = ctx.statement();
  if (statement.bodies.empty() && &earlier != &ctx.piece() &&
      statement.head->code() == earlier.statement->head->code())
    finding.fix("remove the repeated statement", {removeStatement(statement)});
  return finding;
}

void checkAliases(RuleContext &ctx) {
  const Piece &piece = ctx.piece();
  if (piece.reading != Reading::Parsed)
    return;
  StringRef own = piece.extras->alias;
  if (const Piece *first = own.empty() ? &piece : findAlias(ctx.part(), own);
      first != &piece)
    reportRedefinition(ctx, piece.statement->rangeOf(own), own, *first,
                       first->statement->rangeOf(first->extras->alias));
  for (StringRef alias : piece.extras->locationAliases) {
    const Piece *definer = findAlias(ctx.part(), alias);
    if (!definer)
      return reportAlias(ctx, alias);
    mlir::Attribute value = definer->extras->aliasedAttribute;
    // A dialect may have locations of its own.
    if (value && !llvm::isa<mlir::LocationAttr>(value) && !ods::textOf(value))
      ctx.report(undefinedAlias, piece.statement->rangeOf(alias),
                 alias + " is not a location");
  }
}

void reportUndefinedAlias(RuleContext &ctx, StringRef alias) {
  for (StringRef name : ctx.piece().extras->mentions)
    if (name.drop_front() == alias && !name.starts_with("@"))
      return reportAlias(ctx, name);
  ctx.report(undefinedAlias, ctx.opNameRange(),
             "the alias '" + alias + "' is not defined");
}

bool isInPartialDump(const Piece &piece) {
  const Statement *outermost = piece.statement;
  while (outermost->owner())
    outermost = outermost->owner();
  const Segment *separator = outermost->parent->start;
  return separator && separator->code().contains("IR Dump") &&
         !llvm::isa_and_present<mlir::ModuleOp>(outermost->piece->op());
}

void checkSymbolIsUnique(RuleContext &ctx) {
  const Piece &piece = ctx.piece();
  const std::string &symbol = piece.extras->symbol;
  if (symbol.empty() || !piece.op() ||
      !piece.op()->getParentOp()->hasTrait<mlir::OpTrait::SymbolTable>())
    return;
  const Piece *first =
      *llvm::find_if(definersIn(*piece.statement->parent->region, symbol),
                     [&](const Piece *other) {
                       return other->op() && other->scope == piece.scope;
                     });
  if (first != &piece)
    reportRedefinition(ctx, symbolRange(piece), symbol, *first,
                       symbolRange(*first));
}

bool reportUndefinedSymbol(RuleContext &ctx, const OpContext &culprit) {
  const Piece &piece = culprit.piece();
  if (!piece.extras)
    return false;
  for (const std::string &name : piece.extras->mentions) {
    if (name.front() != '@' || ctx.part().definers().contains(name))
      continue;
    if (ctx.detail() == Detail::Verdict ||
        (!mayBeGarbled(ctx.part(), name) && !isInPartialDump(piece)))
      reportUndefined(ctx, piece, undefinedSymbol, name, [](const Piece &user) {
        return isInvalid(user.checks.onExit) ||
               (isInvalid(user.checks.onEntry) && user.checks.worstOnEntry);
      });
    return true;
  }
  return false;
}

} // namespace mlird
