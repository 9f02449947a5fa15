// The forms of older MLIR releases: a warning with the upgrade as its fix, and
// MLIR 22's verdict on the upgraded op.

#include "checks/dialects/outdated/ExpandShape.h"
#include "checks/dialects/outdated/Upgrade.h"
#include "checks/dialects/outdated/UpgradeEdits.h"
#include "checks/dialects/tosa/Window.h"
#include "checks/ir/MlirError.h"
#include "checks/ops/Provenance.h"
#include "checks/ops/RuleContext.h"
#include "checks/ops/ShapedTypes.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/outdated/RemovedOps.h"
#include "checks/rules/tosa/Types.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace mlird {
namespace {

constexpr Rule tosaRule = {
    "outdated-tosa", Severity::Warning,
    "A TOSA op is in the form of LLVM 16 to 21",
    R"(MLIR 22 has TOSA 1.0 and rejects the older forms, with messages such as "expected
2 operands". mlird reads them and checks them as it does the new ones.

```mlir
%y = tosa.reshape %x {new_shape = array<i64: 2, 9>} : (tensor<3x6xf32>) -> tensor<2x9xf32>
```

The fix is safe, so `mlird check --fix` upgrades a whole file. Where nothing in
TOSA 1.0 computes the same, the warning says why, and has an unsafe fix or none.)"};

constexpr Rule invalidRule = {
    "invalid-old-op", Severity::Error,
    "An op in an outdated form has a fault besides its age",
    R"(mlird works out the op's form in MLIR 22 and has MLIR's verifier check that. The
message may therefore name the new form's operands and attributes. Mend the fault
first; the upgrade is offered once the op is valid.)"};

bool isHidden(StringRef opName) { return opName.starts_with(hiddenPrefix); }

bool isOfTosa(Operation *op) {
  return op->getName().getDialectNamespace().ends_with("tosa") &&
         op->getName().stripDialect() != "expand_shape";
}

/// What MLIR has against the new op or its helpers.
std::optional<MlirError> verifyUpgrade(const Upgrade &upgrade) {
  if (!upgrade.isVerifiable())
    return std::nullopt;
  return captureFirstError([&] {
    for (Operation &op : *upgrade.op()->getBlock())
      if (failed(op.getName().verifyInvariants(&op)))
        return;
  });
}

/// Why a sound old op has no upgrade.
std::optional<std::string> findObstacle(const Upgrade &upgrade) {
  if (upgrade.outcome() == Upgrade::Outcome::Refused)
    return upgrade.obstacle().description;
  for (const Upgrade::Helper &helper : upgrade.helpers())
    if (std::optional<std::string> why = objectionToTosaTypes(helper.op))
      return why;
  return upgrade.op() ? objectionToTosaTypes(upgrade.op()) : std::nullopt;
}

/// Whether the op is a max_pool2d that rounds down sizes which only the facts
/// give. Its text is then that of a current op.
bool roundsDownUnseen(const OpContext &ctx) {
  Operation *op = ctx.op();
  if (!op->isRegistered() ||
      !ctx.model().has(OpTraits::OnceRoundedWindowsDown) ||
      op->getNumOperands() != 1 || op->getNumResults() != 1)
    return false;
  Numbers input = sizesOf(op->getOperand(0).getType()).value_or(Numbers());
  Numbers result = sizesOf(op->getResult(0).getType()).value_or(Numbers());
  input.resize(4);
  result.resize(4);
  bool rounds = false;
  for (auto [index, axis] : llvm::enumerate(windowAxes(ctx))) {
    // These are errors of `tosa-window`.
    if ((axis.leftover() && input[index + 1]) ||
        conflict(axis.output(), result[index + 1]))
      return false;
    rounds |= axis.leftover() != 0;
  }
  return rounds;
}

bool rejectUnknownMode(RuleContext &ctx) {
  // Spares most statements a scan.
  if (!ctx.statement().head->code().contains("mode"))
    return false;
  for (const Respelling &respelling : findRespellings(ctx.text())) {
    if (respelling.modes.empty())
      continue;
    Finding finding =
        ctx.report(invalidRule, respelling.culprit, respelling.change);
    for (StringRef mode : respelling.modes)
      finding.fix("use " + mode,
                  {{respelling.culprit, ("\"" + mode + "\"").str()}});
    return true;
  }
  return false;
}

void warn(RuleContext &ctx) {
  bool roundsDown = roundsDownUnseen(ctx);
  if (ctx.piece().outdated ? rejectUnknownMode(ctx) : !roundsDown)
    return;
  Operation *op = ctx.op();
  const Rule &rule = isOfTosa(op) ? tosaRule : outdatedSyntax;
  if (ctx.detail() == Detail::Verdict) {
    ctx.report(rule, ctx.statement().head->codeRange(), rule.summary);
    return;
  }

  std::optional<Range> culprit;
  SmallVector<std::string> changes;
  auto addChange = [&](Range range, const std::string &change) {
    culprit = culprit.value_or(range);
    if (!llvm::is_contained(changes, change))
      changes.push_back(change);
  };
  std::optional<Upgrade> upgrade;
  if (roundsDown || isHidden(op->getName().getStringRef()))
    for (const Upgrade::Change &change : upgrade.emplace(ctx).changes())
      addChange(change.place.range(ctx), change.description);
  std::vector<Edit> edits;
  for (const Respelling &respelling : findRespellings(ctx.text())) {
    addChange(respelling.culprit, respelling.change);
    llvm::append_range(edits, respelling.edits);
  }

  std::string message = ("outdated " + ctx.text().opName()).str();
  if (!changes.empty())
    message += ": " + llvm::join(changes, "; ");
  bool faulty = upgrade && (upgrade->outcome() == Upgrade::Outcome::Rejected ||
                            verifyUpgrade(*upgrade));
  std::optional<std::string> obstacle =
      upgrade && !faulty ? findObstacle(*upgrade) : std::nullopt;
  if (obstacle)
    message += "; there is no faithful upgrade, since " + *obstacle;
  Finding finding =
      ctx.report(rule, culprit.value_or(ctx.opNameRange()), message);
  if (roundsDown)
    noteProvenance(ctx, finding);
  if (faulty || obstacle || !finding.wantsFixes())
    return;
  if (upgrade)
    edits = isOfTosa(op) ? upgradeEdits(*upgrade, edits)
                         : dynamicExpandShapeEdits(ctx);
  StringRef title = isOfTosa(op) ? "upgrade to TOSA 1.0" : "upgrade to MLIR 22";
  if (upgrade && !upgrade->caveats().empty())
    finding.fix(title + ", " + llvm::join(upgrade->caveats(), ", "),
                std::move(edits));
  else
    finding.safeFix(title, std::move(edits));
}

void verify(RuleContext &ctx) {
  if (!ctx.piece().outdated)
    return;
  Upgrade upgrade(ctx);
  if (upgrade.outcome() == Upgrade::Outcome::Rejected) {
    const Upgrade::Change &fault = upgrade.obstacle();
    Range place = fault.place.range(ctx);
    Finding finding = ctx.report(invalidRule, place, fault.description);
    if (!fault.meant.empty())
      finding.fix("write '" + fault.meant + "'", {{place, fault.meant.str()}});
    return;
  }
  std::optional<MlirError> error = verifyUpgrade(upgrade);
  if (error && !error->involvesUnknown)
    ctx.report(invalidRule, ctx.opNameRange(),
               "once upgraded, " + error->message);
}

constexpr const Rule *warnings[] = {&tosaRule, &outdatedSyntax};
constexpr const Rule *errors[] = {&invalidRule};

} // namespace

extern const RuleFamily outdatedForms = {warnings,
                                         Stage::BeforeVerifier,
                                         [](const OpModel &op) {
                                           return isHidden(op.name) ||
                                                  mayBeRespelled(op.name);
                                         },
                                         warn,
                                         {.needs = Aspects::None}};

extern const RuleFamily upgradedForms = {
    errors, Stage::AfterVerifier,
    [](const OpModel &op) { return isHidden(op.name); }, verify};

} // namespace mlird
