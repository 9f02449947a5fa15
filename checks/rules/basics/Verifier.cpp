// Places the errors of MLIR's verifier, and finds fixes for them.

#include "checks/fixes/AttributeForms.h"
#include "checks/fixes/Retype.h"
#include "checks/ir/MlirError.h"
#include "checks/ir/MlirMessages.h"
#include "checks/ops/RuleContext.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/basics/Basics.h"
#include "checks/rules/control/BlockEnds.h"
#include "checks/syntax/Spelling.h"

#include "llvm/ADT/StringExtras.h"

#include <array>

namespace mlird {

constexpr Rule verifier = {
    "verifier", Severity::Error, "MLIR's verifier rejects the op",
    R"(The message is MLIR's own. mlird verifies each op by itself, so it reports
every op that fails, and it underlines the operand, result or attribute that the
message names.

Where the result type is at fault, the fixes offer the type that MLIR infers or
that the operands have, and carry it through the uses.)"};

constexpr Rule mlirCrash = {
    "mlir-crash", Severity::Warning,
    "MLIR crashed, hung or ran out of memory on the op",
    R"(mlird runs MLIR in a worker process, and starts a new one that leaves this
statement out. The op is unchecked: it may be wrong, or it may be valid and show a
bug in MLIR. `mlir-opt` is likely to fail on it in the same way.)"};

constexpr Rule missingAttribute = {
    "missing-attribute", Severity::Error,
    "An attribute that the op needs is missing or misspelt",
    R"(```mlir
%y = tosa.reverse %x {axes = 0 : i32} : (tensor<2xf32>) -> tensor<2xf32>
```

If the op has an attribute of nearly that name, the fix renames it.)"};

namespace {

constexpr Rule misspeltAttribute = {
    "misspelt-attribute", Severity::Warning,
    "An attribute is one typo from an optional one, and has no effect",
    R"(MLIR keeps an attribute that the op does not define, and ignores it. The op
then uses the default of the one that was meant.

```mlir
%m = memref.alloc() {alignmnt = 64} : memref<8xf32>
```

The fix renames it.)"};

constexpr std::array rules = {&verifier, &missingAttribute, &misspeltAttribute,
                              &mlirCrash};

/// The `2` of "operand #2", and where the number ends in the message.
std::optional<std::pair<unsigned, size_t>> numberAfter(StringRef message,
                                                       Says topic) {
  StringRef rest = textAfter(message, topic).value_or("");
  rest.consume_front("#");
  unsigned number = 0;
  if (rest.consumeInteger(10, number))
    return std::nullopt;
  return std::pair(number, message.size() - rest.size());
}

bool isOwnAttribute(mlir::Operation &op, StringRef name) {
  return llvm::is_contained(op.getName().getAttributeNames(), name);
}

/// The first written attribute that `resembles` accepts. Nothing if `name`
/// itself is written.
std::optional<AttributeText>
misspelling(const OpContext &ctx, StringRef name,
            function_ref<bool(StringRef)> resembles) {
  if (ctx.text().attribute(name))
    return std::nullopt;
  for (const AttributeText &written : ctx.text().attributes())
    if (resembles(written.name))
      return written;
  return std::nullopt;
}

/// Some verifiers print garbage from past the end of a list, usually an
/// address. Returns `?` for a huge number that is neither a limit nor written
/// in the op.
std::string readableNumber(StringRef digits, bool isSize,
                           const OpContext &culprit) {
  constexpr uint64_t huge = uint64_t{1} << 40;
  uint64_t number = 0;
  if (digits.getAsInteger(10, number) || number < huge ||
      culprit.statement().head->code().contains(digits))
    return digits.str();
  // Others print a negative number as unsigned.
  if (-number < huge && number != UINT64_MAX)
    return "-" + std::to_string(-number);
  bool isLimit = llvm::isPowerOf2_64(number) || llvm::isMask_64(number);
  return isLimit && !isSize ? digits.str() : "?";
}

std::string withReadableNumbers(StringRef message, const OpContext &culprit) {
  std::string result;
  while (!message.empty()) {
    StringRef words = message.take_until(llvm::isDigit);
    StringRef digits = message.substr(words.size()).take_while(llvm::isDigit);
    message = message.substr(words.size() + digits.size());
    // In a vector type, MLIR prints `kDynamic` as a number instead of `?`.
    bool isSize = words.ends_with("-") && message.starts_with("x");
    std::string number = readableNumber(digits, isSize, culprit);
    if (number == "?")
      words.consume_back("-");
    result += words.str() + number;
  }
  return result;
}

/// The range of the operand, argument, result or attribute that `message` is
/// about. Also adds an operand's name to the message.
Range locate(const OpContext &culprit, std::string &message) {
  mlir::Operation &op = *culprit.op();
  if (auto operand = numberAfter(message, Says::Operand);
      operand && operand->first < op.getNumOperands()) {
    message.insert(operand->second,
                   (" (" + culprit.operandName(operand->first) + ")").str());
    return culprit.operandTypeRange(operand->first)
        .value_or(culprit.operandRange(operand->first));
  }
  if (auto argument = numberAfter(message, Says::Argument))
    for (const Definition &definition : culprit.piece().definitions)
      if (auto value =
              llvm::dyn_cast_if_present<mlir::BlockArgument>(definition.value);
          value && value.getArgNumber() == argument->first &&
          op.getNumRegions() == 1)
        return culprit.typeRangeOf(definition, 0)
            .value_or(culprit.statement().rangeOf(definition.name));
  std::optional<unsigned> result;
  if (auto named = numberAfter(message, Says::Result))
    result = named->first;
  else if (says(message, Says::RightResultType) ||
           says(message, Says::ResultType))
    result = 0;
  if (result && *result < op.getNumResults())
    return culprit.resultTypeRange(*result).value_or(culprit.opNameRange());
  return culprit.attributeRange(quotedAfter(message, Says::Attribute));
}

/// The range of the name of the op that `error` is about, if that is not the
/// first op of its statement.
std::optional<Range> locateLaterOp(const OpContext &culprit,
                                   const MlirError &error) {
  const Piece &piece = culprit.piece();
  auto isAccused = [&](mlir::Operation *op) {
    return mlir::LocationAttr(op->getLoc()) == error.location;
  };
  if (piece.ops.size() < 2 || isAccused(piece.op()))
    return std::nullopt;
  for (auto [op, name] :
       llvm::zip_equal(llvm::drop_begin(piece.ops), piece.extras->laterOpNames))
    if (name && isAccused(op))
      return culprit.text()
          .tokenAt(culprit.statement().rangeOf({name, 0}).begin)
          ->range();
  return std::nullopt;
}

void proposeResultType(Finding &finding, const OpContext &culprit,
                       unsigned index, mlir::Type type) {
  mlir::OpResult result = culprit.op()->getResult(index);
  if (!type || type == result.getType())
    return;
  if (std::optional<Retyping> change = retype(culprit.part(), {{result, type}}))
    finding.fix("make the result " + spell(type), std::move(change->edits));
}

void proposeResultTypes(Finding &finding, const OpContext &culprit,
                        const MlirError &error) {
  mlir::Operation &op = *culprit.op();
  if (op.getNumResults() != 1)
    return;
  proposeResultType(finding, culprit, 0, typeWantedByUses(culprit));
  if (says(error.message, Says::RightResultType) && !error.types.empty())
    proposeResultType(finding, culprit, 0, error.types.front());
  if (op.getNumOperands() == 0 || !says(error.message, Says::Same))
    return;
  auto operand = llvm::dyn_cast<mlir::ShapedType>(op.getOperand(0).getType());
  auto result = llvm::dyn_cast<mlir::ShapedType>(op.getResult(0).getType());
  if (operand && result)
    proposeResultType(finding, culprit, 0,
                      operand.clone(result.getElementType()));
  // A cast with the operand's whole type would pass, and convert nothing.
  if (!says(error.message, Says::SameShape))
    proposeResultType(finding, culprit, 0, op.getOperand(0).getType());
}

} // namespace

extern const RuleFamily verifierRules = {rules};

void reportMlirError(RuleContext &ctx, Piece &culpritPiece,
                     const MlirError &error) {
  OpContext culprit(culpritPiece);
  StringRef said = error.message;
  if (says(said, Says::Symbol) && reportUndefinedSymbol(ctx, culprit))
    return;
  if (ctx.detail() == Detail::Verdict) {
    ctx.report(verifier, {}, "").doubtResults().quotesMlir(said);
    return;
  }
  bool isAboutModule =
      says(said, culpritPiece.statement->owner() ? Says::Module : Says::Parent);
  if (isAboutModule && isInPartialDump(culpritPiece))
    return;
  if (says(said, Says::UnregisteredOp))
    return reportUnknownOp(ctx, quotedAfter(said, Says::UnregisteredOp));
  if (std::optional<Range> laterOp = locateLaterOp(culprit, error)) {
    ctx.report(verifier, *laterOp, said).quotesMlir(said);
  } else if (StringRef name = quotedAfter(said, Says::RequiresAttribute);
             !name.empty()) {
    reportMissingAttribute(ctx, culprit, name, [&](StringRef other) {
      return isOwnAttribute(*culprit.op(), other);
    });
  } else {
    std::string message = withReadableNumbers(said, culprit);
    Range range = locate(culprit, message);
    Finding finding = ctx.report(verifier, range, message).quotesMlir(said);
    if (says(said, Says::RegionArguments))
      finding.blameRegionArguments();
    proposeOwnTerminator(finding, culprit);
    if (std::optional<AttributeText> attribute =
            culprit.text().attribute(quotedAfter(said, Says::Attribute)))
      proposeAttributeForm(finding, culprit, *attribute, said);
    if (finding.wantsFixes())
      proposeResultTypes(finding, culprit, error);
    if (says(said, Says::MisplacedTerminator) &&
        culprit.statement().bodies.empty() && culpritPiece.ops.size() == 1)
      proposeRemovingTerminator(finding, culprit.statement());
  }
  ctx.diagnostics().back().statement = culprit.statement().range();
}

void reportMissingAttribute(RuleContext &ctx, const OpContext &culprit,
                            StringRef name,
                            function_ref<bool(StringRef)> isOwn) {
  std::string need = ("'" + culprit.op()->getName().getStringRef() +
                      "' requires the attribute '" + name + "'")
                         .str();
  std::optional<AttributeText> written =
      misspelling(culprit, name, [&](StringRef other) {
        // As `permutation` is to `perms`.
        return !isOwn(other) &&
               (resemblesMissingName(other, name) ||
                (name.size() > 4 && other.starts_with(name.drop_back())));
      });
  if (!written) {
    ctx.report(missingAttribute, culprit.opNameRange(), need);
    return;
  }
  ctx.report(missingAttribute, written->nameRange,
             need + "; did you mean that for '" + written->name + "'?")
      .fix("write '" + name + "'", {{written->nameRange, name.str()}});
}

void reportMisspeltAttribute(RuleContext &ctx, const AttributeText &written,
                             StringRef meant) {
  ctx.report(misspeltAttribute, written.nameRange,
             "'" + written.name + "' has no effect; did you mean '" + meant +
                 "'?")
      .fix("write '" + meant + "'", {{written.nameRange, meant.str()}});
}

void reportCrash(RuleContext &ctx, StringRef what) {
  ctx.report(mlirCrash, ctx.opNameRange(),
             "MLIR " + what + " on this statement, so it is not checked");
}

void checkAttributeNames(RuleContext &ctx) {
  mlir::Operation &op = *ctx.op();
  for (mlir::NamedAttribute extra : op.getRawDictionaryAttrs()) {
    StringRef name = extra.getName();
    if (name.size() < 5 || isOwnAttribute(op, name))
      continue;
    for (StringRef own : op.getName().getAttributeNames()) {
      if (typoDistance(name, own, 1) > 1)
        continue;
      if (std::optional<AttributeText> written = misspelling(
              ctx, own, [&](StringRef other) { return other == name; }))
        reportMisspeltAttribute(ctx, *written, own);
    }
  }
}

} // namespace mlird
