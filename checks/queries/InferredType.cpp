#include "checks/queries/InferredType.h"

#include "checks/Document.h"
#include "checks/engine/Analysis.h"
#include "checks/flow/ResultInference.h"
#include "checks/ir/Context.h"
#include "checks/queries/Caret.h"
#include "checks/queries/Navigation.h"
#include "checks/queries/Spelling.h"
#include "checks/syntax/ResultList.h"
#include "checks/syntax/TokenCursor.h"

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace mlird;

namespace {

/// Where a result type goes, and the placeholder types that may make the
/// statement parse until the real one is inferred.
struct Gap {
  Range range;
  uint32_t statement = 0;
  bool needsBlank = false;
  SmallVector<std::string, 2> placeholders;
  /// What belongs there, if the text alone tells.
  std::optional<std::string> known;
};

bool introducesResult(const Token &token) {
  return token.is("->") || token.is("into") || token.is("to");
}

size_t countResults(const StatementText &text) {
  size_t count = 0;
  for (const Token &name : text.resultNames()) {
    ArrayRef<Token> after = text.tokensIn({name.range().end, UINT32_MAX});
    uint8_t group = 1;
    if (after.size() > 1 && after[0].is(':') &&
        after[1].text.getAsInteger(10, group))
      return 0;
    count += group;
  }
  return count;
}

/// The function that an op such as `call @f` or `a.call @m::@f` names.
const Piece *calleeOf(const StatementText &text) {
  if (!text.opName().contains_insensitive("call"))
    return nullptr;
  TokenCursor cursor(text, text.arguments());
  while (cursor && (!cursor->is(TokenKind::Symbol) ||
                    (cursor.peek(1).is(':') && cursor.peek(2).is(':'))))
    cursor.step();
  std::optional<Entity> callee = cursor ? resolve(text, *cursor) : std::nullopt;
  return callee && callee->piece != text.statement().piece ? callee->piece
                                                           : nullptr;
}

/// The callee's result types, as its header writes them, so that aliases stay.
std::optional<std::string> resultsOfCallee(const StatementText &call) {
  const Piece *callee = calleeOf(call);
  if (!callee)
    return std::nullopt;
  StatementText text(*callee->statement);
  auto function =
      llvm::dyn_cast_if_present<mlir::FunctionOpInterface>(callee->op());
  SmallVector<std::string> types;
  if (auto header = text.isGeneric() ? std::nullopt : text.signature()) {
    for (Range type : header->results)
      types.push_back(text.slice(type).str());
  } else if (function && callee->checks.isValidOnEntry()) {
    for (mlir::Type type : function.getResultTypes())
      types.push_back(spellBriefly(type));
  } else {
    return std::nullopt;
  }
  return spellResults(types);
}

std::optional<Gap> findGap(const Outline &outline, uint32_t offset) {
  std::optional<Caret> caret = caretAt(outline, offset);
  if (!caret || !caret->text)
    return std::nullopt;
  const StatementText &text = *caret->text;
  ArrayRef<Token> before = caret->before();
  auto arrow = llvm::find_if(llvm::reverse(before), introducesResult);
  SmallVector<Range> types = text.types();
  if (arrow == before.rend())
    return std::nullopt;
  std::optional<std::string> known;
  if (arrow->is("->") && !caret->openBracket())
    known = resultsOfCallee(text);
  if (!known && (types.empty() || types.front().begin > arrow->offset))
    return std::nullopt;

  // The gap holds at most the start of one type, and stays on its line.
  uint32_t arrowEnd = arrow->range().end;
  Range gap = caret->typedRange;
  if (arrow != before.rbegin())
    gap.begin = (&*arrow)[1].offset;
  const Range *written =
      llvm::find_if(types, [&](Range type) { return type.begin == gap.begin; });
  if (written != types.end() && written->end >= offset)
    gap.end = written->end;
  else if (arrow != before.rbegin())
    return std::nullopt;
  if (!outline.lineAt(offset).contains(gap))
    return std::nullopt;

  Gap found{gap, text.statement().offset(), gap.begin == arrowEnd, {}, known};
  if (known)
    return found;
  // Some parsers insist on a kind of type, so try the first operand's type
  // first.
  size_t count = std::max<size_t>(countResults(text), 1);
  for (StringRef type : {text.slice(types.front()), StringRef("tensor<f32>")})
    found.placeholders.push_back(
        spellResults(std::vector<std::string>(count, type.str())));
  return found;
}

/// The inferred result types of the statement at `offset`. Nothing if it was
/// not parsed, and an empty string if they cannot be inferred.
std::optional<std::string> inferAt(Document &document, uint32_t offset) {
  const Statement *statement =
      document.analysis().outline().statementAt(offset);
  mlir::Operation *op = statement ? statement->piece->op() : nullptr;
  if (!op)
    return std::nullopt;
  // The op may be faulty, and some of MLIR's inference then crashes.
  OpContext ctx(*statement->piece);
  SmallVector<mlir::Type, 1> inferred;
  runWatched(ctx.options(), ~llvm::xxh3_64bits(statement->head->code()) | 1,
             [&] { inferred = inferResultTypes(ctx); });
  SmallVector<std::string> types;
  for (mlir::Type type : inferred)
    types.push_back(spellBriefly(type));
  return types.empty() ? "" : spellResults(types);
}

} // namespace

std::optional<Edit> mlird::inferTypeAt(Document &document, uint32_t offset) {
  std::optional<Gap> gap = findGap(document.analysis().outline(), offset);
  if (!gap)
    return std::nullopt;
  std::string blank = gap->needsBlank ? " " : "";
  std::string original = document.outline().text(gap->range);
  std::optional<std::string> inferred =
      gap->known ? gap->known : inferAt(document, gap->statement);
  for (const std::string &type : gap->placeholders) {
    if (inferred)
      break;
    std::string placeholder = blank + type;
    uint32_t end = gap->range.begin + placeholder.size();
    document.edit(gap->range, placeholder);
    inferred = inferAt(document, gap->statement);
    document.edit({gap->range.begin, end}, original);
  }
  // A type that is too large is spelt with `...`.
  if (!inferred || inferred->empty() || StringRef(*inferred).contains("..."))
    return std::nullopt;
  return Edit{gap->range, blank + *inferred};
}
