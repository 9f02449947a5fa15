// Each use of a value gives it the type of its definition.

#include "checks/dialects/ods/TypeText.h"
#include "checks/fixes/ListEdits.h"
#include "checks/fixes/OperandRepairs.h"
#include "checks/fixes/PermutationSearch.h"
#include "checks/fixes/Ranking.h"
#include "checks/fixes/Retype.h"
#include "checks/fixes/TransposeEdits.h"
#include "checks/fixes/refine/EditedArguments.h"
#include "checks/ir/Part.h"
#include "checks/ir/UnknownType.h"
#include "checks/ops/RuleContext.h"
#include "checks/ops/Views.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/basics/Basics.h"

#include <array>

namespace mlird {

constexpr Rule typeMismatch = {
    "type-mismatch", Severity::Error,
    "A use gives a value another type than its definition",
    R"(Each use of a value repeats its type, and all must be the same.

```mlir
%a = tensor.empty() : tensor<2x3xf32>
%b = math.exp %a : tensor<2x4xf32>
```

If several uses agree with each other and none with the definition, it is
reported once, on the definition. One fix changes the use and the other the
definition; each carries the type on as far as needed, and the one that changes
less comes first. If a value of the written type is in scope and never used, the
first fix names that instead. If the sizes differ only in their order, a fix adds
the missing transpose, or corrects the one that defines the value.

If the value is an argument of a function that nothing calls, and has other sizes
than all its uses, the first fix carries its sizes through the whole model, as
`mlird refine` does.)"};

namespace {

constexpr std::array rules = {&typeMismatch};

/// If more uses than this disagree with a definition, each gets a fix for
/// itself alone.
constexpr size_t maxUsesMendedTogether = 8;

/// The type of the definition, if the use disagrees with it.
mlir::Type otherType(const Use &use) {
  mlir::Value value = use.operand && use.definition
                          ? use.definition->valueAt(use.number)
                          : nullptr;
  return value && value.getType() != use.type && !isUnknownType(use.type)
             ? value.getType()
             : nullptr;
}

/// Whether a statement that was not parsed may redefine the name.
bool mayBeShadowed(const Use &use) {
  const NameTable &names = use.piece->part->names();
  for (const Body *region = use.piece->statement->parent->region;
       region != use.definition->region; region = enclosingRegion(*region))
    if (names.lastIn(*region, use.name))
      return true;
  return false;
}

bool isMismatch(const Use &use) {
  mlir::Type defined = otherType(use);
  return defined && ods::surelyDiffer(defined, use.type) && !mayBeShadowed(use);
}

/// A mismatch is only an echo if the definition's result types are in doubt.
bool isFault(const Use &use) {
  if (!isMismatch(use))
    return false;
  const Piece &definer = *use.definition->piece;
  return definer.checks.onEntry != Verdict::InvalidResults ||
         !ComesFirst()(&definer, use.piece);
}

/// Two mistyped operands are one fault if they are the same value, if they are
/// swapped, or if one written type stands for both.
bool areSeparateFaults(const OpContext &ctx, const Use &first,
                       const Use &second) {
  if (first.definition == second.definition ||
      otherType(first) == second.type || otherType(second) == first.type)
    return false;
  std::optional<Range> firstType = ctx.typeRangeOf(first);
  std::optional<Range> secondType = ctx.typeRangeOf(second);
  return firstType && secondType && !firstType->touches(*secondType);
}

/// The one size or the element type in which the types differ, or else `whole`.
Range narrow(const StatementText &text, Range whole, mlir::Type written,
             mlir::Type other) {
  std::optional<Numbers> left = sizesOf(written);
  std::optional<Numbers> right = sizesOf(other);
  SmallVector<Range> sizes = text.dimensions(whole);
  if (!left || !right || written.getTypeID() != other.getTypeID() ||
      left->size() != right->size() || sizes.size() != left->size())
    return whole;
  SmallVector<Range> differing;
  for (auto [range, size, wanted] : llvm::zip_equal(sizes, *left, *right))
    if (size != wanted)
      differing.push_back(range);
  if (elementTypeOf(written) != elementTypeOf(other))
    differing.push_back(text.elementType(whole));
  return differing.empty()
             ? whole
             : Range{differing.front().begin, differing.back().end};
}

Range placeOf(const Use &use) {
  OpContext ctx(*use.piece);
  std::optional<Range> type = ctx.typeRangeOf(use);
  return type ? narrow(ctx.text(), *type, use.type, otherType(use))
              : ctx.statement().rangeOf(use.name);
}

Range placeOfDefinition(const Use &use) {
  OpContext ctx(*use.definition->piece);
  std::optional<Range> type = ctx.typeRangeOf(*use.definition, use.number);
  return type ? narrow(ctx.text(), *type, otherType(use), use.type)
              : ctx.statement().rangeOf(use.definition->name);
}

/// The statements that give the value the same type as `use`, provided that no
/// use agrees with the definition.
ArrayRef<Piece *> usersAgreeingOnType(const Use &use) {
  auto fault = llvm::hash_combine(use.definition, use.number, use.type);
  return use.piece->part->group(fault, [&] {
    std::vector<Piece *> found;
    for (const Use *other = use.definition->firstUse; other;
         other = other->next) {
      if (!other->operand || other->number != use.number)
        continue;
      if (!otherType(*other))
        return std::vector<Piece *>();
      if (other->type == use.type && isFault(*other))
        found.push_back(other->piece);
    }
    return found;
  });
}

bool manyUsesDisagree(const Definition &definition) {
  size_t count = 0;
  for (const Use *use = definition.firstUse; use; use = use->next)
    if (otherType(*use) && ++count > maxUsesMendedTogether)
      return true;
  return false;
}

bool isReshaping(Piece &piece) {
  return piece.op() && viewReshape(OpContext(piece));
}

/// For a use that gives the value its sizes in another order, `axes`.
/// `redefinition` gives the value the type of the use.
void proposeTranspose(RuleContext &ctx, const Use &use, ArrayRef<Number> axes,
                      const std::optional<Retyping> &redefinition) {
  OpContext definer(*use.definition->piece);
  std::optional<TransposeView> view =
      definer.op() ? viewTranspose(definer) : std::nullopt;
  if (view && redefinition && definer.piece().checks.isValidOnEntry() &&
      &definer.piece() != use.piece && view->permutation.complete() &&
      view->source.known()) {
    Numbers better = invertPermutation(view->permutation.values());
    if (permute(view->source.values(), better) != sizesOf(use.type))
      better = stablePermutation(view->source.values(), *sizesOf(use.type))
                   .value_or(better);
    if (std::optional<std::vector<Edit>> edits =
            changeList(definer, view->permutation, better)) {
      llvm::append_range(*edits, redefinition->edits);
      offerRanked(ctx, {.title = "define " + use.name.str() +
                                 " with the permutation " + spellList(better),
                        .edits = std::move(*edits),
                        .cost = costOf(redefinition->places),
                        .lastResort = redefinition->risky});
      return;
    }
  }
  offerRanked(
      ctx, {.title = "transpose " + use.name.str() + " by " + spellList(axes) +
                     " first",
            .edits = transposeOperand(use, otherType(use), axes, "transposed"),
            // A reshape is what people write in place of a transpose.
            .cost = costOf(1, isReshaping(*use.piece) ? Likelihood::Typical
                                                      : Likelihood::Ordinary)});
}

void proposeTypes(RuleContext &ctx, const Use &use) {
  if (ctx.detail() != Detail::Fixes)
    return;
  const Part &part = *use.piece->part;
  mlir::Value value = use.definition->valueAt(use.number);
  std::optional<Retyping> uses = retype(part, {{value, value.getType()}});
  std::optional<Retyping> definition = retype(part, {{value, use.type}});
  std::optional<Numbers> axes = permutationBetween(value.getType(), use.type);
  // A reshape accepts its sizes in any order, so retyping one would hide a
  // missing transpose.
  bool moves = axes && movesElements(*sizesOf(value.getType()), *axes);

  std::string usesTitle =
      "use " + use.name.str() + " as " + spell(value.getType());
  if (uses)
    offerRanked(ctx, {.title = usesTitle + uses->caveat(),
                      .edits = uses->edits,
                      .cost = costOf(uses->places),
                      .lastResort = uses->risky});
  // Also offer to change this use alone, which is enough if it passes the
  // check.
  offerRanked(ctx,
              {.title = usesTitle + " here",
               .edits = retypeUse(use, value.getType()),
               .cost = costOf(uses ? uses->places : 1, Likelihood::Unusual),
               .lastResort = (uses && uses->risky) ||
                             (moves && isReshaping(*use.piece))});
  if (definition)
    offerRanked(ctx,
                {.title = "define " + use.name.str() + " as " +
                          spell(use.type) + definition->caveat(),
                 .edits = definition->edits,
                 .cost = costOf(definition->places),
                 .lastResort = definition->risky ||
                               (moves && isReshaping(*use.definition->piece))});
  if (axes)
    proposeTranspose(ctx, use, *axes, definition);
}

void proposeOperands(Finding &finding, const Use &use) {
  for (const UnusedValue &unused : findUnusedValues(use)) {
    finding.note(rangeOf(*unused.definition), unused.name() + " has type " +
                                                  spell(use.type) +
                                                  ", and is never used");
    if (finding.wantsFixes())
      offerOperand(finding.subject(), use, unused);
  }
}

/// Reports the mismatch, or leaves that to an earlier use that shares it.
/// Returns false if neither does, because the definition's own error explains
/// it.
bool reportMismatch(RuleContext &ctx, const Use &use) {
  if (ctx.detail() == Detail::Verdict) {
    ctx.report(typeMismatch, {}, "");
    return true;
  }
  if (isInvalid(use.definition->piece->checks.onExit) &&
      llvm::isa<mlir::OpResult>(use.definition->value))
    return false;
  std::string defined = spell(otherType(use));
  ArrayRef<Piece *> voters = usersAgreeingOnType(use);
  if (voters.size() < 2) {
    Finding finding = ctx.report(typeMismatch, placeOf(use),
                                 use.name + " has type " + defined +
                                     ", but is used as " + spell(use.type));
    finding.note(placeOfDefinition(use),
                 use.name + " is defined as " + defined);
    if (finding.wantsFixes() && manyUsesDisagree(*use.definition))
      offerRanked(ctx, {.title = "use " + use.name.str() + " as " + defined,
                        .edits = retypeUse(use, otherType(use)),
                        .cost = costOf(1)});
    else
      proposeTypes(ctx, use);
    proposeOperands(finding, use);
    offerEditedArguments(ctx, use);
    return true;
  }
  if (voters.front() != use.piece)
    return true;
  Finding finding = ctx.report(typeMismatch, placeOfDefinition(use),
                               use.name + " has type " + defined + ", but " +
                                   llvm::Twine(voters.size()) +
                                   " ops use it as " + spell(use.type));
  ctx.diagnostics().back().statement =
      use.definition->piece->statement->range();
  for (const Piece *voter : voters.take_front(maxRelatedUses))
    finding.note(placeOf(*llvm::find_if(voter->uses,
                                        [&](const Use &other) {
                                          return other.definition ==
                                                     use.definition &&
                                                 otherType(other);
                                        })),
                 "it is used as " + spell(use.type));
  proposeTypes(ctx, use);
  offerEditedArguments(ctx, use);
  return true;
}

} // namespace

extern const RuleFamily typeMismatchRules = {rules};

SmallVector<Use *, 0> checkOperandTypes(RuleContext &ctx) {
  SmallVector<Use *, 0> mistyped;
  SmallVector<const Use *, 0> reported;
  for (Use &use : ctx.piece().uses) {
    if (!isFault(use))
      continue;
    mistyped.push_back(&use);
    auto isSeparate = [&](const Use *earlier) {
      return areSeparateFaults(ctx, *earlier, use);
    };
    if (llvm::all_of(reported, isSeparate) && reportMismatch(ctx, use))
      reported.push_back(&use);
  }
  return mistyped;
}

void reportMismatchesWith(RuleContext &ctx, const Piece &definer) {
  for (const Use &use : ctx.piece().uses)
    if (use.definition && use.definition->piece == &definer &&
        isMismatch(use) && !isFault(use) && reportMismatch(ctx, use))
      return;
}

} // namespace mlird
