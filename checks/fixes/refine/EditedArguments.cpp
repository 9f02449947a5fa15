#include "checks/fixes/refine/EditedArguments.h"

#include "checks/fixes/Ranking.h"
#include "checks/fixes/refine/Resizing.h"
#include "checks/flow/ControlFlow.h"
#include "checks/ir/Names.h"

#include "mlir/IR/Block.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

/// Each has a diagnostic, and each of those works the fix out.
constexpr size_t maxEditedArguments = 16;
constexpr size_t maxNotedDoubts = 8;

/// The argument, if all its uses agree on a type that differs only in sizes.
/// The same sizes in another order ask for a transpose instead.
std::optional<ResizedArgument> findEdit(const Definition &definition) {
  auto argument =
      llvm::dyn_cast_if_present<mlir::BlockArgument>(definition.value);
  if (!argument || !argument.getOwner()->isEntryBlock())
    return std::nullopt;
  mlir::Type used;
  for (const Use *use = definition.firstUse; use; use = use->next) {
    if (use->operand && used && use->type != used)
      return std::nullopt;
    used = use->operand ? use->type : used;
  }
  std::optional<Numbers> before = sizesOf(used);
  std::optional<Numbers> after = sizesOf(argument.getType());
  if (!before || !after || before->size() != after->size() ||
      std::ranges::is_permutation(*before, *after) ||
      fillUnknown(*after, *before) != after ||
      withSizes(used, *after) != argument.getType())
    return std::nullopt;
  return ResizedArgument{argument.getArgNumber(), used, *after};
}

} // namespace

void offerEditedArguments(RuleContext &ctx, const Use &use) {
  Piece &function = *use.definition->piece;
  if (ctx.detail() != Detail::Fixes || !isFunction(function) ||
      !findEdit(*use.definition) ||
      llvm::any_of(findMentions(*function.part, function.extras->symbol),
                   [&](const Piece *user) { return user != &function; }))
    return;
  SmallVector<ResizedArgument> arguments;
  SmallVector<StringRef> names;
  for (const Definition &definition : function.definitions)
    if (std::optional<ResizedArgument> edited = findEdit(definition)) {
      arguments.push_back(std::move(*edited));
      names.push_back(definition.name);
    }
  if (arguments.size() > maxEditedArguments)
    return;
  Resizing resizing = resizeArguments(function, arguments);
  if (resizing.edits.empty())
    return;

  std::string title = "carry the new sizes of " + llvm::join(names, " and ") +
                      " through the model";
  SmallVector<std::string> doubted;
  for (const Doubt &doubt :
       llvm::concat<const Doubt>(resizing.constants, resizing.guesses))
    if (ArrayRef<Definition> results = doubt.statement->piece->definitions;
        !results.empty() && doubted.size() < maxNotedDoubts)
      doubted.push_back(results.front().name.str());
  if (!doubted.empty())
    title += "; then check " + llvm::join(doubted, ", ") +
             ", which may depend on the old sizes";
  std::vector<Fix> &fixes = ctx.diagnostics().back().fixes;
  fixes.insert(fixes.begin(), {.title = std::move(title),
                               .edits = std::move(resizing.edits),
                               .cost = costOf(0, Likelihood::Evident),
                               .lastResort = !doubted.empty()});
}

} // namespace mlird
