// Values and blocks are defined, and only once.

#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/ir/PieceNames.h"
#include "checks/ir/UnknownType.h"
#include "checks/ops/RuleContext.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/basics/Basics.h"
#include "checks/rules/basics/Redefinition.h"
#include "checks/rules/basics/Undefined.h"
#include "checks/syntax/Spelling.h"

#include "mlir/IR/Block.h"

#include <array>

namespace mlird {

constexpr Rule undefinedValue = {
    "undefined-value", Severity::Error, "A value is used but not defined",
    R"(No statement that this one can see defines the name, or the op has fewer
results than `%name#n` asks for. It is reported once for each function, with the
other uses as related places.

```mlir
%y = arith.negf %scr : f32  // the argument is %src
```

The fixes offer the nearest names that have the right type.)"};

constexpr Rule undefinedBlock = {
    "undefined-block", Severity::Error,
    "A branch names a block that it cannot reach",
    R"(The region has no block with this label, or it is the region's entry block,
to which no branch may lead. The fixes offer the nearest labels.)"};

namespace {

constexpr std::array rules = {&undefinedValue, &undefinedBlock, &redefinition};

/// If more statements than this use the undefined name, walking the function is
/// quicker than filtering them.
constexpr size_t maxListedUsers = 64;
constexpr size_t maxMendedRedefinitions = 16;

/// The statement within which the name of `use` means one thing: the function
/// for a value, and the enclosing op for a block. Null for the top level.
const Statement *reachOf(const Use &use) {
  const Statement *outermost = use.piece->statement->owner();
  bool inModule = use.piece->scope->holdsSymbols;
  while (!inModule && !use.isBlock() && !outermost->parent->scope->holdsSymbols)
    outermost = outermost->owner();
  return outermost;
}

bool liesIn(const Statement *statement, const Statement *reach) {
  while (statement && statement != reach)
    statement = statement->owner();
  return statement == reach;
}

/// Whether the name may have been defined on a line that is missing.
bool mayBeLost(const Piece &user) {
  return llvm::any_of(
      user.part->missingOpener(), [&](const Piece *missingOpener) {
        const Statement &lost = *missingOpener->statement;
        if (!lost.bodies.front()->first && lost.rest.empty())
          return false;
        for (const Body *region = user.statement->parent->region; region;
             region = enclosingRegion(*region))
          if (region == lost.parent->region)
            return true;
        return false;
      });
}

/// Whether a statement fails because it defines the name without its `%`.
bool lacksSigil(const Part &part, StringRef name) {
  return llvm::any_of(part.broken(), [&](const Piece *piece) {
    return piece->extras->failureKind == ParseFailure::UnknownWord &&
           piece->extras->lackedName == name.drop_front();
  });
}

bool surelyUses(const Piece &piece, StringRef name) {
  return piece.op() || llvm::any_of(piece.uses, [&](const Use &use) {
           return !use.guessed && use.name == name;
         });
}

/// The statements that use the same undefined name as `use`.
ArrayRef<Piece *> fellowUsers(const Use &use) {
  Part &part = *use.piece->part;
  const Statement *reach = reachOf(use);
  return part.group(llvm::hash_combine(use.name, reach), [&] {
    const PieceSet &users = *part.names().undefinedUsers(use.name);
    std::vector<Piece *> found;
    auto consider = [&](const Statement &user) {
      if (users.contains(user.piece) && surelyUses(*user.piece, use.name) &&
          !mayBeLost(*user.piece))
        found.push_back(user.piece);
    };
    if (reach && users.size() > maxListedUsers) {
      for (const Body *body : reach->bodies)
        walk(*body, consider);
      return found;
    }
    for (const Piece *user : users)
      if (liesIn(user->statement->owner(), reach))
        consider(*user->statement);
    return found;
  });
}

std::vector<std::string> suggestionsFor(const Use &use) {
  NearNames fitting(use.name);
  NearNames others(use.name);
  auto consider = [&](const Definition &definition) {
    mlir::Value value = definition.valueAt(use.number);
    bool fits = !value || !use.type || value.getType() == use.type ||
                isUnknownType(use.type) || isUnknownType(value.getType());
    if (definition.name.size() > 1 &&
        definition.name.front() == use.name.front())
      (fits ? fitting : others).consider(definition.name);
  };
  size_t seen = 0;
  const Statement &statement = *use.piece->statement;
  visitVisibleDefinitions(*statement.parent, statement.offset(),
                          [&](const Definition &definition) {
                            consider(definition);
                            return ++seen < maxCandidates;
                          });
  if (seen == maxCandidates)
    visitOneTypoAway(use.name, [&](StringRef name) {
      const Definition *far = findDefinition(*statement.parent, name);
      if (far && ComesFirst()(far->piece, use.piece))
        consider(*far);
    });
  if (fitting.best().empty())
    return ArrayRef(others.best()).take_front(1);
  return fitting.best();
}

void reportUndefined(RuleContext &ctx, const Use &use) {
  const Rule &rule = use.isBlock() ? undefinedBlock : undefinedValue;
  if (ctx.detail() == Detail::Verdict) {
    ctx.report(rule, {}, "");
    return;
  }
  ArrayRef<Piece *> users = fellowUsers(use);
  if (users.empty() || users.front() != use.piece ||
      lacksSigil(ctx.part(), use.name))
    return;
  SmallVector<Range> places;
  for (const Piece *user : users)
    for (const Use &other : user->uses)
      if (!other.definition && other.name == use.name)
        places.push_back(rangeOf(other));
  places.erase(llvm::unique(places), places.end());

  const Definition *hidden = nullptr;
  const Statement *reach = reachOf(use);
  ctx.part().names().visitNamesakes(use.name, [&](const Definition &other) {
    if (liesIn(other.piece->statement, reach) &&
        !(other.guessed && other.piece == use.piece) &&
        (!hidden || rangeOf(other) < rangeOf(*hidden)))
      hidden = &other;
  });
  std::vector<std::string> names = suggestionsFor(use);
  Finding finding = ctx.report(
      rule, rangeOf(use),
      use.name + (hidden ? " is not visible here" : " is not defined") +
          didYouMean(names));
  if (hidden)
    finding.note(rangeOf(*hidden), "it is defined inside another region");
  suggestNames(finding, places, names);
}

/// Whether names from outside are hidden, or may be, in the op's regions.
bool mayShadow(const Statement &owner) {
  return !owner.piece->op() || owner.piece->extras->hidesOuterNames;
}

const Definition *earlierDefinition(const Definition &definition) {
  for (const Definition *other = definition.nextOfSameName; other;
       other = other->nextOfSameName)
    if (!other->guessed)
      return other;
  if (!definition.previousNamesake && !definition.nextNamesake)
    return nullptr;
  const NameTable &names = definition.piece->part->names();
  for (const Body *region = definition.region;
       region->owner && !mayShadow(*region->owner);) {
    const Statement &owner = *region->owner;
    region = enclosingRegion(*region);
    // An op's results are defined only after its regions.
    for (const Definition *other = names.lastIn(*region, definition.name);
         other; other = other->nextOfSameName)
      if (!other->guessed && rangeOf(*other).begin < owner.offset())
        return other;
  }
  return nullptr;
}

void checkRedefinition(RuleContext &ctx) {
  for (const Definition &definition : ctx.piece().definitions) {
    const Definition *earlier = definition.labelled || definition.guessed
                                    ? nullptr
                                    : earlierDefinition(definition);
    if (!earlier)
      continue;
    Finding finding =
        reportRedefinition(ctx, rangeOf(definition), definition.name,
                           *earlier->piece, rangeOf(*earlier));
    // Offer no fix for a name that is defined many times, since trying each
    // would check every definition again.
    size_t count = 0;
    for (const Definition *other =
             ctx.part().names().lastIn(*definition.region, definition.name);
         other && count <= maxMendedRedefinitions;
         other = other->nextOfSameName)
      ++count;
    if (count > maxMendedRedefinitions)
      ctx.diagnostics().back().fixes.clear();
    if (!finding.wantsFixes() || count > maxMendedRedefinitions)
      return;
    std::string name = freshValueName(ctx.statement(), definition.name);
    std::vector<Edit> edits{{rangeOf(definition), name}};
    for (const Use *use : definition.uses())
      edits.push_back({rangeOf(*use), name});
    finding.fix("rename this one to " + name, std::move(edits));
    return;
  }
}

/// Returns whether it has reported a fault.
bool checkUse(RuleContext &ctx, const Use &use, bool &dependsOnFunction) {
  const Definition &definition = *use.definition;
  if (use.isBlock()) {
    dependsOnFunction = true;
    if (!definition.labelled->scope->block->isEntryBlock())
      return false;
    ctx.report(undefinedBlock, rangeOf(use),
               use.name + " is the entry block, to which no branch may lead");
    return true;
  }
  if (!definition.value || use.number < definition.count)
    return checkDominance(ctx, use, dependsOnFunction);
  ctx.report(undefinedValue, ctx.text().tokenAt(rangeOf(use).begin)->range(),
             use.name + " has " + llvm::Twine(definition.count) +
                 (definition.count == 1 ? " result" : " results") +
                 ", so there is no #" + llvm::Twine(use.number))
      .note(rangeOf(definition), "it is defined here");
  return true;
}

} // namespace

extern const RuleFamily valueNameRules = {rules};

bool checkNames(RuleContext &ctx, bool &dependsOnFunction) {
  const Piece &piece = ctx.piece();
  if (!piece.op() && !isUncheckedOp(piece))
    return true;
  checkRedefinition(ctx);
  bool hasSuccessors = true;
  llvm::SmallDenseSet<StringRef, 2> reported;
  for (const Use &use : piece.uses) {
    hasSuccessors &= use.definition || !use.isBlock();
    if (use.guessed || (!reported.empty() && reported.contains(use.name)))
      continue;
    if (!use.definition)
      reportUndefined(ctx, use);
    if (!use.definition || checkUse(ctx, use, dependsOnFunction))
      reported.insert(use.name);
  }
  return hasSuccessors;
}

} // namespace mlird
