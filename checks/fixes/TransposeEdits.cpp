#include "checks/fixes/TransposeEdits.h"

#include "checks/fixes/PermutationSearch.h"
#include "checks/fixes/Repair.h"
#include "checks/fixes/Retype.h"
#include "checks/fixes/WrittenTypes.h"
#include "checks/ir/Names.h"
#include "checks/ops/Views.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlird {
namespace {

const TransposeSyntax *syntaxBeside(Piece &piece) {
  return OpContext(piece).model().transposeSyntax;
}

std::string spellTranspose(const OpContext &beside,
                           const TransposeSyntax &syntax, StringRef result,
                           StringRef operand, mlir::Type source,
                           ArrayRef<Number> axes) {
  std::string type = spell(permute(source, axes));
  std::string text;
  std::string destination;
  if (!syntax.destination.empty()) {
    destination = freshValueName(beside.statement(), result.str() + "_init");
    text = llvm::formatv("{0} = {1} : {2}{3}", destination, syntax.destination,
                         type, beside.text().lineBreakAndIndent());
  }
  return text + result.str() + " = " +
         llvm::formatv(/*Validate=*/false, syntax.pattern, operand,
                       llvm::join(llvm::map_range(axes, spellNumber), ", "),
                       spell(source), type, axes.size(), destination)
             .str();
}

bool hasRank(mlir::Type type, size_t rank) {
  std::optional<Numbers> sizes = sizesOf(type);
  return sizes && sizes->size() == rank;
}

} // namespace

std::vector<Edit> transposeOperand(const Use &use, mlir::Type source,
                                   ArrayRef<Number> axes, StringRef stem) {
  const TransposeSyntax *syntax = syntaxBeside(*use.piece);
  if (!syntax && use.definition)
    syntax = syntaxBeside(*use.definition->piece);
  OpContext ctx(*use.piece);
  const Token *operand = ctx.text().tokenAt(rangeOf(use).begin);
  if (!syntax || !operand || !hasRank(source, axes.size()))
    return {};
  std::string name = freshValueName(ctx.statement(), stem);
  std::vector<Edit> edits = retypeUse(use, permute(source, axes));
  edits.push_back(
      insertAt(ctx.statement().offset(),
               spellTranspose(ctx, *syntax, name, operand->text, source, axes) +
                   ctx.text().lineBreakAndIndent()));
  edits.push_back({operand->range(), name});
  return edits;
}

void proposeTranspose(FixRanking &ranking, const OpContext &ctx,
                      const NumberList &operand, ArrayRef<Number> axes) {
  for (const Use &use : ctx.piece().uses)
    if (use.operand && use.operand->getOperandNumber() == operand.position())
      ranking
          .propose("transpose " + operand.label() + " by " + spellList(axes) +
                   " first")
          .edit(transposeOperand(use, use.type, axes, "transposed"))
          .rate(Likelihood::Typical);
}

std::vector<Edit> transposeResult(const OpContext &ctx, ArrayRef<Number> axes,
                                  StringRef stem) {
  const TransposeSyntax *syntax = syntaxBeside(ctx.piece());
  mlir::Value result = ctx.op()->getResult(0);
  const Definition *definition = ctx.definitionOf(result);
  std::optional<Range> written = ctx.resultTypeRange(0);
  if (!syntax || !definition || !written || ctx.op()->getNumResults() != 1 ||
      !hasRank(result.getType(), axes.size()))
    return {};
  mlir::Type permuted = permute(result.getType(), axes);
  std::string name = freshValueName(ctx.statement(), stem);
  std::vector<Edit> edits =
      changeType(ctx.text(), *written, result.getType(), permuted);
  edits.push_back({rangeOf(*definition), name});
  edits.push_back(
      insertAt(ctx.statement().range().end,
               ctx.text().lineBreakAndIndent() +
                   spellTranspose(ctx, *syntax, definition->name, name,
                                  permuted, invertPermutation(axes))));
  return edits;
}

} // namespace mlird
