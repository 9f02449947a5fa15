#include "checks/rules/ods/Definition.h"

#include "checks/dialects/ods/ClassSyntax.h"
#include "checks/dialects/ods/Classes.h"
#include "checks/fixes/Ranking.h"
#include "checks/rules/basics/Basics.h"
#include "checks/rules/ods/DefinedOp.h"

namespace mlird::ods {

namespace {

/// An op with several symbols may define some, or look for them in others.
/// Where ops are written without their dialect, one statement may hold several
/// of them, and only one of their symbols is known.
void checkSymbolUse(const DefinedOp &op) {
  const PieceExtras *extras = op.ctx.piece().extras.get();
  auto isSymbol = [](StringRef name) { return name.starts_with("@"); };
  if (extras && !op.ctx.piece().hasBareName &&
      op.known->has(Trait::SymbolUser) && !op.known->has(Trait::Symbol) &&
      llvm::count_if(extras->mentions, isSymbol) == 1 &&
      llvm::any_of(op.known->attributes, [](const AttributeDef &attribute) {
        return !attribute.isOptional &&
               attribute.constraint.cppClass.ends_with("SymbolRefAttr");
      }))
    reportUndefinedSymbol(op.ctx, op.ctx);
}

void checkMnemonics(RuleContext &ctx) {
  for (const Segment *segment : ctx.statement().segments()) {
    std::optional<UnknownMnemonic> unknown = findUnknownMnemonic(
        *ctx.mlirContext(), segment->code(), segment->codeRange().begin);
    if (!unknown)
      continue;
    Range range = unknown->token.range();
    ctx.report(syntaxError, range, unknown->message);
    for (const std::string &name : unknown->suggestions)
      offerRanked(ctx, {.title = "write '" + name + "'",
                        .edits = {{range, name}},
                        .cost = costOf(1)});
  }
}

} // namespace

std::string DefinedOp::describe(const Constraint &constraint) const {
  if (!constraint.summary.empty())
    return constraint.summary.str();
  const ClassDef *defined =
      CppClass(*known.dialect, constraint.cppClass).definition();
  if (!defined || defined->mnemonic.empty())
    return "what its constraint in the definition accepts";
  return ((defined->sort == Sort::Type ? "!" : "#") + defined->dialect + "." +
          defined->mnemonic)
      .str();
}

void checkDefinition(RuleContext &ctx) {
  DefinedOp op{ctx, findOp(*ctx.op())};
  bool hasValues = checkCounts(op);
  bool hasAttributes = checkAttributes(op);
  if (hasValues && hasAttributes)
    checkTypes(op);
  checkRegions(op);
  checkParent(op);
  checkSymbolUse(op);
}

void checkUnreadOp(RuleContext &ctx) {
  // A name without a dialect is itself a guess.
  if (ctx.piece().hasBareName)
    return;
  DefinedOp op{ctx, findOp(*ctx.mlirContext(), ctx.piece().extras->opName)};
  if (!op.known)
    return;
  checkMnemonics(ctx);
  checkNamedResults(op);
  checkAttributeSpelling(op);
  checkParent(op);
  checkSymbolUse(op);
}

} // namespace mlird::ods
