// Ops that are unknown or misspelt, and dialects that are not checked.

#include "checks/fixes/Ranking.h"
#include "checks/ir/Context.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ir/Part.h"
#include "checks/ops/RuleContext.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/basics/Basics.h"
#include "checks/rules/basics/StrayText.h"
#include "checks/rules/ods/Definition.h"
#include "checks/rules/outdated/RemovedOps.h"
#include "checks/syntax/Outline.h"
#include "checks/syntax/Spelling.h"

#include <array>

namespace mlird {

constexpr Rule unknownOp = {
    "unknown-op", Severity::Error, "The dialect has no op of this name",
    R"(The dialect is one that mlird knows in full, and the op is not in it. A name
without a dialect, such as `return`, belongs to the default dialect of the op
around it.

```mlir
%y = tosa.sigmod %x : (tensor<2xf32>) -> tensor<2xf32>
```

The fixes offer the ops with the nearest names.)"};

namespace {

constexpr Rule misspeltOp = {
    "misspelt-op", Severity::Warning,
    "An unchecked op is one typo from a known one",
    R"(The op is of a dialect that mlird does not know, or does not know in full, so
it may be right. But a known op has nearly the same name. A dialect is not taken
for a typo if another of its ops in the file resembles no known op.

```mlir
%y = tsoa.abs %x : (tensor<2xf32>) -> tensor<2xf32>
```

The fix writes the known name.)"};

constexpr Rule unknownDialect = {
    "unknown-dialect", Severity::Hint, "A dialect is not checked",
    R"(mlird has no definition of this dialect, or of some of its ops. It passes over
them, and over any failure that involves one of the dialect's types or
attributes. The ops around them are still checked. The hint is given once for
each dialect in a file.

mlird reads a project's dialects from its TableGen files. If one of those cannot
be read, the hint names it and gives the cause. The key `tablegen` of
`.mlird.json` says where they are, should the search for them fail. Ops that
are listed under `unchecked` there are counted here too.)"};

constexpr std::array rules = {&unknownOp, &misspeltOp, &unknownDialect};

/// Real dialects that are one typo from a known one.
constexpr StringLiteral lookalikes[] = {
    "arc", "cpu", "cuf", "df",   "emit", "ipu",  "lhlo", "lmhlo", "npu",
    "om",  "pcf", "tf",  "thlo", "tpu",  "vhlo", "vpu",  "xpu"};

std::vector<std::string> nearOps(mlir::MLIRContext &context, StringRef name,
                                 std::optional<unsigned> limit) {
  auto [dialect, mnemonic] = name.split('.');
  NearNames near = limit ? NearNames(mnemonic, *limit) : NearNames(mnemonic);
  for (StringRef op : opsOfDialect(context, dialect))
    near.consider(op.split('.').second);
  std::vector<std::string> names = near.best();
  for (std::string &found : names)
    found = (dialect + "." + found).str();
  return names;
}

/// Suggestions in a dialect that may have ops which mlird does not know: only
/// the ops that are one typo from `name`, or that `name` is the start of.
std::vector<std::string> nearOpsOrLonger(mlir::MLIRContext &context,
                                         StringRef name) {
  size_t letters = name.split('.').second.size();
  std::vector<std::string> names = nearOps(context, name, 1);
  // Short names, as `sinh` and `sine`, differ in one letter on purpose.
  llvm::erase_if(names, [&](StringRef near) {
    return letters <= 4 && near.size() <= name.size() &&
           !std::ranges::is_permutation(near, name);
  });
  for (StringRef op : opsOfDialect(context, name.split('.').first))
    if (letters >= 2 && names.size() < maxSuggestions && op.starts_with(name) &&
        op.drop_front(name.size()).find_first_of("._") == StringRef::npos &&
        op != name && !llvm::is_contained(names, op))
      names.push_back(op.str());
  return names;
}

/// The ops of other dialects that have just this mnemonic.
std::vector<std::string> opsElsewhere(mlir::MLIRContext &context,
                                      StringRef mnemonic,
                                      ArrayRef<std::string> dialects) {
  std::vector<std::string> names;
  for (const std::string &dialect : dialects)
    if (std::string name = (dialect + "." + mnemonic).str();
        isKnownOp(context, name))
      names.push_back(std::move(name));
  return names;
}

std::string opNameOf(const OpContext &ctx) {
  return ctx.op() ? ctx.op()->getName().getStringRef().str()
                  : ctx.piece().extras->opName;
}

void report(RuleContext &ctx, const Rule &rule, Range range,
            const llvm::Twine &what, ArrayRef<std::string> names) {
  ctx.report(rule, range, what + didYouMean(names, "'"));
  for (const std::string &name : names)
    offerRanked(ctx, {.title = "write '" + name + "'",
                      .edits = {{range, name}},
                      .cost = costOf(1)});
}

void reportUnknownAt(RuleContext &ctx, Range range, StringRef written) {
  if (ctx.detail() == Detail::Verdict)
    return report(ctx, unknownOp, range, "", {});
  mlir::MLIRContext &context = *ctx.mlirContext();
  if (written.contains('.'))
    return report(ctx, unknownOp, range,
                  "the dialect '" + written.split('.').first + "' has no op '" +
                      written + "'",
                  nearOps(context, written, std::nullopt));
  std::vector<std::string> names =
      nearOps(context, ctx.piece().scope->defaultDialect + "." + written.str(),
              std::nullopt);
  for (std::string &near : names)
    near = StringRef(near).split('.').second.str();
  llvm::append_range(names,
                     opsElsewhere(context, written,
                                  {"func", "builtin", "scf", "arith", "math"}));
  report(ctx, unknownOp, range, "there is no op '" + written + "' here", names);
}

/// The known ops that the unchecked op `name` may be a typo for.
const std::vector<std::string> &nearMisses(const Part &part, StringRef name) {
  mlir::MLIRContext &context = part.context().mlir();
  return part.context().nearMisses(
      name, [&](StringRef opName) -> std::vector<std::string> {
        auto [dialect, mnemonic] = opName.split('.');
        if (isKnownDialect(context, dialect))
          return nearOpsOrLonger(context, opName);
        if (llvm::is_contained(lookalikes, dialect))
          return {};
        NearNames near(dialect, 1);
        for (StringRef known : knownDialects(context))
          near.consider(known);
        return opsElsewhere(context, mnemonic, near.best());
      });
}

/// Whether the file has two different ops of the unknown dialect, or one that
/// resembles no known op. The dialect is then a real one, and no typo.
bool isRealDialect(const Outline &outline, StringRef dialect) {
  return llvm::any_of(outline.parts(), [&](const Body *root) {
    Part &part = *root->scope->part;
    auto users = part.unknownDialects().find(dialect);
    if (users == part.unknownDialects().end())
      return false;
    auto findWitness = [&]() -> std::vector<Piece *> {
      std::string first;
      for (Piece *user : users->second) {
        std::string name = opNameOf(OpContext(*user));
        if (StringRef(name).split('.').first != dialect)
          continue;
        if (nearMisses(part, name).empty() || (!first.empty() && name != first))
          return {user};
        first = std::move(name);
      }
      return {};
    };
    return !part.group(llvm::hash_value(dialect), findWitness).empty();
  });
}

/// Warns if the unchecked op `name`, written at `range`, resembles a known op.
void warnOfNearMiss(RuleContext &ctx, StringRef name, Range range) {
  const std::vector<std::string> &names = nearMisses(ctx.part(), name);
  if (names.empty())
    return;
  // The verdict must not depend on other statements, so `isRealDialect` is
  // asked only for a report.
  StringRef dialect = name.split('.').first;
  if (ctx.detail() == Detail::Verdict ||
      isKnownDialect(*ctx.mlirContext(), dialect) ||
      !isRealDialect(ctx.part().outline(), dialect))
    report(ctx, misspeltOp, range, "'" + name + "' is not a known op", names);
}

/// A short form names the op that it applies: `linalg.map { math.exp }`, and
/// `stablehlo.reduce(...) applies stablehlo.add`.
void checkAppliedOp(RuleContext &ctx) {
  if (!ctx.statement().bodies.empty())
    return;
  ArrayRef<Token> tokens = ctx.text().arguments();
  bool inBraces = ctx.model().has(OpTraits::NamesAppliedOpInBraces);
  if (!inBraces)
    tokens = tokens.drop_until(
        [](const Token &token) { return token.is("applies"); });
  if (tokens.size() < 2 || !tokens[1].is(TokenKind::Word) ||
      (inBraces && !tokens[0].is('{')))
    return;
  StringRef name = tokens[1].text;
  mlir::MLIRContext &context = *ctx.mlirContext();
  if (inBraces && !name.contains('.'))
    return reportUnknownAt(ctx, tokens[1].range(), name);
  // Warn only of the unknown names that the op's own checks do not reject.
  if (isKnownDialect(context, name.split('.').first) != inBraces &&
      !isKnownOp(context, name))
    warnOfNearMiss(ctx, name, tokens[1].range());
}

bool hasShortForm(const OpModel &op) {
  return op.has(OpTraits::NamesAppliedOpInBraces) ||
         op.has(OpTraits::NamesAppliedOpAfterKeyword);
}

} // namespace

extern const RuleFamily opNameRules = {rules, Stage::BeforeVerifier,
                                       hasShortForm, checkAppliedOp};

void reportUnknownOp(RuleContext &ctx) {
  reportUnknownAt(ctx, ctx.opNameRange(), ctx.text().opName());
}

void reportUnknownOp(RuleContext &ctx, StringRef written, uint32_t from) {
  Range range = ctx.opNameRange();
  for (const Token &token : llvm::reverse(ctx.text().tokens()))
    if (token.is(written) && token.offset >= from)
      range = token.range();
  reportUnknownAt(ctx, range, written);
}

void checkUnknownOp(RuleContext &ctx) {
  const PieceExtras *extras = ctx.piece().extras.get();
  if (ctx.piece().isPartlyChecked())
    return ods::checkUnreadOp(ctx);
  if (!extras || extras->uncheckedDialect.empty())
    return;
  // A known op may be unchecked for a type or an attribute that it has.
  if (std::string name = opNameOf(ctx);
      !isKnownOp(*ctx.mlirContext(), name) &&
      !ctx.part().context().isUnchecked(name) && !reportRemovedOp(ctx, name) &&
      !reportLeftoverWord(ctx))
    warnOfNearMiss(ctx, name, ctx.opNameRange());
}

std::optional<Diagnostic> noticeUnknownDialect(Piece &first, StringRef dialect,
                                               size_t ops) {
  RuleContext ctx(first, Detail::Message);
  const OpTable *table = opTableOf(*ctx.mlirContext(), dialect);
  StringRef problem = table ? table->problem() : "";
  if ((table && table->isFromTableGen() && ops == 0 && problem.empty()) ||
      (ops == 1 && isLeftoverWord(ctx)))
    return std::nullopt;
  Range range = ctx.opNameRange();
  if (ctx.text().opName().split('.').first != dialect)
    for (const Token &token : llvm::reverse(ctx.text().tokens()))
      if ((token.is(TokenKind::Hash) || token.is(TokenKind::Bang)) &&
          token.text.drop_front().split('.').first == dialect)
        range = token.range();
  std::string count = std::to_string(ops) + (ops == 1 ? " op" : " ops");
  std::string notChecked = count + (ops == 1 ? " is" : " are") + " not checked";
  std::string message = "the dialect '" + dialect.str() + "' ";
  if (!problem.empty())
    message += "could not be read in full" +
               (ops > 0 ? ", so " + notChecked : "") + ": " + problem.str();
  else if (isKnownDialect(*ctx.mlirContext(), dialect))
    message = count + " of '" + dialect.str() + "' that mlird does not know " +
              (ops == 1 ? "is" : "are") + " not checked";
  else
    message +=
        "is unknown, so " +
        (ops > 0 ? notChecked : "its types and attributes are not checked");
  ctx.report(unknownDialect, range, message);
  return std::move(ctx.diagnostics().front());
}

} // namespace mlird
