#include "checks/fixes/TransposeEdits.h"

#include "checks/dialects/tosa/Ops.h"
#include "checks/fixes/PermutationSearch.h"
#include "checks/fixes/Retype.h"
#include "checks/ir/Names.h"
#include "checks/ops/Views.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlird {
namespace {

/// The pattern takes the operand, the axes, the two types and the rank.
struct TransposeSyntax {
  StringLiteral dialect;
  const char *pattern;
  /// The op that makes the destination, which is the pattern's last argument.
  StringLiteral destination = "";
};

constexpr TransposeSyntax syntaxes[] = {
    {"tosa", "tosa.transpose {0} {{perms = array<i32: {1}>} : ({2}) -> {3}"},
    {"stablehlo", "stablehlo.transpose {0}, dims = [{1}] : ({2}) -> {3}"},
    {"mhlo", "\"mhlo.transpose\"({0}) {{permutation = dense<[{1}]> : "
             "tensor<{4}xi64>} : ({2}) -> {3}"},
    {"vector", "vector.transpose {0}, [{1}] : {2} to {3}"},
    {"linalg",
     "linalg.transpose ins({0} : {2}) outs({5} : {3}) permutation = [{1}]",
     "tensor.empty()"},
};

const TransposeSyntax *syntaxBeside(const Piece &piece) {
  if (!piece.op())
    return nullptr;
  StringRef name = piece.op()->getName().getStringRef();
  StringRef dialect =
      tosaMnemonic(name).empty() ? name.split('.').first : "tosa";
  const TransposeSyntax *found =
      llvm::find_if(syntaxes, [&](const TransposeSyntax &syntax) {
        return syntax.dialect == dialect;
      });
  return found == std::end(syntaxes) ? nullptr : found;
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
