#include "checks/engine/StatementChecks.h"

#include "checks/engine/CheckerContext.h"
#include "checks/engine/CleanOps.h"
#include "checks/engine/Verification.h"
#include "checks/flow/Assumptions.h"
#include "checks/flow/Flow.h"
#include "checks/ir/MlirMessages.h"
#include "checks/ir/Module.h"
#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/ops/RuleContext.h"
#include "checks/ops/ValueLists.h"
#include "checks/rules/basics/Basics.h"
#include "checks/rules/basics/Echoes.h"
#include "checks/rules/basics/StrayText.h"
#include "checks/rules/linalg/Loops.h"
#include "checks/rules/ods/Definition.h"
#include "checks/rules/shardy/Shardy.h"

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/SetVector.h"

namespace mlird {
namespace {

enum class Step : uint8_t {
  Rules = 1,
  Verifier,
  LaterRules,
  Regions,
  Symbols,
  Assumed
};

/// A hash of the statement and of its operands, symbols, parent and
/// terminators. A crash is remembered under this hash, since MLIR may well not
/// crash on the same text in other surroundings.
uint64_t surroundingsOf(const Piece &piece) {
  uint64_t hash = piece.fingerprint;
  auto add = [&](const Piece &other) {
    hash = (hash ^ (hash >> 29)) * 0x9E3779B97F4A7C15 + other.fingerprint;
  };
  for (const Use &use : piece.uses)
    if (use.definition)
      add(*use.definition->piece);
  for (const Body *body : ArrayRef(piece.statement->bodies).take_front(4))
    if (body->last)
      add(*body->last->piece);
  if (const Statement *owner = piece.statement->owner())
    add(*owner->piece);
  if (piece.extras)
    for (const std::string &name : piece.extras->mentions)
      if (const Piece *definer =
              name.front() == '@'
                  ? findSymbol(*piece.part, *piece.statement->parent, name)
                  : nullptr)
        add(*definer);
  return hash;
}

bool isWhole(const Body &body) {
  return !body.last || body.last->piece->reading == Reading::Parsed;
}

bool givesHints(const RuleFamily &family) {
  return llvm::any_of(family.rules, [](const Rule *rule) {
    return rule->severity == Severity::Hint;
  });
}

class OpChecker {
public:
  explicit OpChecker(RuleContext &ctx)
      : ctx(ctx), piece(ctx.piece()), context(CheckerContext::of(piece)),
        profile(context.profileOf(*piece.op())),
        surroundings(context.options().watch ? surroundingsOf(piece) : 0) {}

  void enter(EntryResult &result) {
    result.dependsOnFunction |= profile.verifierLooksFar;
    if (!profile.known)
      checkUnknownOp(ctx);
    // An op of an unknown dialect still gets rules and facts if it has an
    // OpModel.
    if ((!profile.known && !profile.model.isListed) || !regionsAllowChecks())
      return;
    auto failed = [&] {
      if (hasNewError())
        result.verdict =
            ctx.doubtsResults() ? Verdict::InvalidResults : Verdict::Invalid;
      return isInvalid(result.verdict);
    };
    auto runEarlyRules = [&] {
      if (profile.terminator && !piece.op()->isRegistered())
        checkTerminatorIsLast(ctx);
      if (hasNewError())
        faulty = Aspects::All;
      runFamilies(Stage::BeforeVerifier);
    };
    if (!run(Step::Rules, runEarlyRules) || failed())
      return;
    bool accepted = false;
    if (!run(Step::Verifier, [&] { accepted = verify(); }) || failed() ||
        !accepted)
      return;
    auto runLaterRules = [&] {
      checkAttributeNames(ctx);
      runFamilies(Stage::AfterVerifier);
      if (!failed() && ctx.detail() == Detail::Verdict)
        result.facts = inferFacts(ctx);
    };
    // An op without results has no users to shield from its fault, so it stays
    // valid and its regions are still checked.
    if (run(Step::LaterRules, runLaterRules) &&
        (!isInvalid(result.verdict) || piece.op()->getNumResults() == 0))
      result.verdict = Verdict::Valid;
    if (llvm::all_of(result.facts, std::mem_fn(&Fact::empty)))
      result.facts.clear();
  }

  /// For an op that a rule rejects: reports the verifier's error too, if that
  /// is about another aspect of the op.
  void verifyOtherAspects() {
    RuleContext rejected(piece);
    OpChecker rules(rejected);
    if (!profile.known || !regionsAllowChecks() ||
        !run(Step::Rules, [&] { rules.runFamilies(Stage::BeforeVerifier); }) ||
        rules.faulty == Aspects::None || rules.faulty == Aspects::All)
      return;
    run(Step::Verifier, [&] { verify(); });
    llvm::erase_if(ctx.diagnostics(), [&](const Diagnostic &found) {
      if (found.isOf(missingAttribute))
        return false;
      return !says(found.mlirMessage, Says::ElementType) ||
             (rules.faulty & Aspects::ElementTypes) != Aspects::None;
    });
  }

  /// For a valid op with nothing but hints. Each report makes the messages of
  /// all hints again, so this leaves out the checks that the op has passed.
  void giveHints() {
    run(Step::LaterRules, [&] {
      for (Stage stage : {Stage::BeforeVerifier, Stage::AfterVerifier})
        for (const RuleFamily *family : profile.families(stage))
          if (givesHints(*family))
            family->check(ctx);
    });
  }

  void applyRules() {
    run(Step::Assumed, [&] {
      runFamilies(Stage::BeforeVerifier);
      runFamilies(Stage::AfterVerifier);
    });
  }

  void exit() {
    if (!piece.statement->bodies.empty() && !checkTerminators(ctx))
      return;
    if (!piece.statement->bodies.empty() && !profile.linkerVerifiesRegions)
      run(Step::Regions, [&] {
        if (!regionsAreValid() || !argumentsAgreeWithUses())
          checkLoopsDespiteBody(ctx);
        else if (judge(verifyRegions))
          runFamilies(Stage::AfterRegions);
      });
    if (!hasNewError() && profile.usesSymbols &&
        symbolsAre([](const Piece *definer) {
          return definer->checks.isValidOnEntry();
        }))
      run(Step::Symbols, [&] { judge(verifySymbolUses); });
  }

private:
  /// Runs `action`. If MLIR crashed in this step before, reports the crash
  /// instead and returns false.
  bool run(Step step, function_ref<void()> action) {
    StringRef crash =
        runWatched(context.options(),
                   surroundings + 2 * static_cast<uint64_t>(step), action);
    // Some verifiers take for granted that a symbol is defined.
    if (!crash.empty() &&
        !(step == Step::Verifier && reportUndefinedSymbol(ctx, ctx)))
      reportCrash(ctx, crash);
    return crash.empty();
  }

  /// Whether this checker has reported an error. Earlier errors, in the
  /// statement's names, do not stop the op from being checked.
  bool hasNewError() const { return ctx.hasError(earlierFindings); }

  void runFamilies(Stage stage) {
    for (const RuleFamily *family : profile.families(stage)) {
      if ((faulty & family->dependence.needs) != Aspects::None)
        continue;
      size_t earlier = ctx.diagnostics().size();
      family->check(ctx);
      if (ctx.hasError(earlier))
        faulty |= family->dependence.judges;
    }
  }

  /// Whether enough of the statements in the op's regions were parsed for the
  /// op to be checked.
  bool regionsAllowChecks() const {
    mlir::Operation *op = piece.op();
    if (piece.statement->bodies.empty() ||
        llvm::isa<mlir::FunctionOpInterface>(op) ||
        op->hasTrait<mlir::OpTrait::SymbolTable>())
      return true;
    return llvm::all_of(piece.statement->bodies, [&](const Body *body) {
      return !body->region->lacksCloser &&
             (profile.toleratesFaultyBody ? isWhole(*body)
                                          : body->scope->unread == 0);
    });
  }

  /// Whether each use of a block argument gives it its declared type. A
  /// mismatch is reported at the use, and the region verifier would only repeat
  /// it.
  bool argumentsAgreeWithUses() const {
    return llvm::all_of(piece.definitions, [](const Definition &definition) {
      return !llvm::isa_and_present<mlir::BlockArgument>(definition.value) ||
             definition.allUses([&](const Use *use) {
               return !use->operand || use->type == definition.value.getType();
             });
    });
  }

  bool regionsAreValid() const {
    return llvm::all_of(piece.statement->bodies, [&](const Body *body) {
      if (!profile.toleratesFaultyBody)
        return body->scope->notValid == 0;
      const Piece *last = body->last ? body->last->piece : nullptr;
      mlir::Operation *op =
          last && !last->ops.empty() ? last->ops.back() : nullptr;
      return !last || last->checks.isValidThroughout() ||
             (op && op->getNextNode() && last->reading == Reading::Parsed &&
              op->isRegistered());
    });
  }

  bool parentsAllowVerifier() const {
    const Statement *owner = piece.statement->owner();
    if (profile.readsParent && owner && !owner->piece->checks.isValidOnEntry())
      return false;
    for (; owner && profile.verifierLooksFar; owner = owner->owner())
      if (!owner->piece->checks.isValidOnEntry() && owner->piece->op() &&
          owner->piece->op()->isRegistered())
        return false;
    return true;
  }

  /// Whether `test` holds for every other statement that may define a symbol
  /// that the op refers to.
  template <typename Test>
  bool symbolsAre(Test test) const {
    if (!piece.extras)
      return true;
    const llvm::StringMap<PieceSet> &definers = ctx.part().definers();
    return llvm::all_of(piece.extras->mentions, [&](StringRef name) {
      auto found = name.starts_with("@") ? definers.find(name) : definers.end();
      return found == definers.end() ||
             llvm::all_of(found->second, [&](const Piece *definer) {
               return definer == &piece || std::invoke(test, definer);
             });
    });
  }

  bool verify() {
    if (!profile.known)
      return true;
    if (profile.isFromTableGen) {
      ods::checkDefinition(ctx);
      return true;
    }
    if (!parentsAllowVerifier())
      return false;
    bool hasUnknown = piece.extras && !piece.extras->unknownDialects.empty();
    bool isFunction =
        hasUnknown && llvm::isa<mlir::FunctionOpInterface>(piece.op());
    if (hasUnknown && !isFunction && involvesUnknown(*piece.op()))
      return false;
    return judge(verifyOps);
  }

  /// Runs `verifier`, and reports its error unless that only follows from
  /// another fault. Returns whether the verifier accepted the op.
  bool judge(std::optional<MlirError> (*verifier)(const Piece &)) {
    std::optional<MlirError> error = verifier(piece);
    if (!error)
      return true;
    Piece &culprit = findCulprit(piece, *error, verifier);
    // On exit, a faulty statement within the op has reported its own error. On
    // entry (`verifyOps`), those statements have not been checked yet.
    bool isEcho = &culprit != &piece && verifier != verifyOps &&
                  !culprit.checks.isValidThroughout();
    auto wasRead = [](const Piece *definer) {
      return definer->op() != nullptr;
    };
    if (isEcho || isExcused(culprit, *error, [&] { return verifier(piece); }) ||
        !symbolsAre(wasRead))
      return false;
    if (explain(culprit, *error))
      return false;
    // A module answers for what it finds in its body, as in a kernel's launch,
    // but the report shows the statement.
    bool looksInside =
        profile.linkerVerifiesRegions && ctx.detail() != Detail::Verdict;
    reportMlirError(
        ctx, looksInside ? findAccused(piece, *error, verifier) : culprit,
        *error);
    return false;
  }

  /// Lets the rules say why MLIR rejects the op. Returns whether one did. A
  /// wrong size that they find does not explain an error about an element type.
  bool explain(const Piece &culprit, const MlirError &error) {
    size_t earlier = ctx.diagnostics().size();
    if (ctx.detail() != Detail::Verdict)
      runFamilies(Stage::OnRejection);
    for (Diagnostic &found : llvm::drop_begin(ctx.diagnostics(), earlier)) {
      found.mlirMessage = error.message;
      found.rejectedStatement = culprit.statement->offset();
    }
    return ctx.hasError(earlier) &&
           ((faulty & Aspects::ElementTypes) != Aspects::None ||
            !says(error.message, Says::ElementType));
  }

  RuleContext &ctx;
  Piece &piece;
  CheckerContext &context;
  const OpChecks &profile;
  uint64_t surroundings;
  size_t earlierFindings = ctx.diagnostics().size();
  Aspects faulty = Aspects::None;
};

void checkOp(RuleContext &ctx, EntryResult &result, CleanOps *clean) {
  std::optional<uint64_t> key = clean ? CleanOps::keyOf(ctx) : std::nullopt;
  if (const SmallVector<Fact, 0> *facts = key ? clean->find(*key) : nullptr) {
    result.verdict = Verdict::Valid;
    result.facts.assign(facts->begin(), facts->end());
    return;
  }
  OpChecker(ctx).enter(result);
  if (key && result.verdict == Verdict::Valid && !result.dependsOnFunction &&
      ctx.diagnostics().empty())
    clean->add(*key, ctx, result.facts);
}

/// Each subset of an op's mistyped operands is tried, so there must be few.
constexpr size_t maxRereadOperands = 3;

/// The op's errors if the mistyped operands in `subset`, a bit mask, had the
/// types of their definitions.
std::vector<Diagnostic> errorsWithDefinedTypes(Piece &piece,
                                               ArrayRef<Use *> mistyped,
                                               unsigned subset) {
  Module &module = piece.part->module();
  for (auto [index, use] : llvm::enumerate(mistyped))
    if (((subset >> index) & 1U) != 0)
      use->operand->set(
          module.standIn(use->definition->valueAt(use->number).getType()));
  RuleContext ctx(piece);
  EntryResult unused;
  OpChecker(ctx).enter(unused);
  for (Use *use : mistyped)
    module.connect(*use);
  return std::move(ctx.diagnostics());
}

/// MLIR quotes an operand's type, so one complaint differs between the
/// readings. Returns `message` as if the operands had their written types.
std::string withWrittenTypes(std::string message, ArrayRef<Use *> mistyped) {
  for (const Use *use : mistyped) {
    std::string defined =
        "'" + spell(use->definition->valueAt(use->number).getType()) + "'";
    if (size_t at = message.find(defined); at != std::string::npos)
      message.replace(at, defined.size(), "'" + spell(use->type) + "'");
  }
  return message;
}

/// Either the written or the defined type of a mistyped operand may be the one
/// that was meant. Reports the op's errors that hold for both.
void checkDespiteMistypedOperands(RuleContext &ctx, ArrayRef<Use *> mistyped) {
  if (mistyped.size() > maxRereadOperands)
    return;
  RuleContext asWritten(ctx.piece(), ctx.detail());
  EntryResult unused;
  OpChecker(asWritten).enter(unused);
  std::vector<Diagnostic> &kept = asWritten.diagnostics();
  for (unsigned subset = 1;
       subset < (1U << mistyped.size()) && asWritten.hasError(); ++subset) {
    std::vector<Diagnostic> others =
        errorsWithDefinedTypes(ctx.piece(), mistyped, subset);
    llvm::erase_if(kept, [&](const Diagnostic &found) {
      return llvm::none_of(others, [&](const Diagnostic &other) {
        return (other.source == found.source || found.rejectedStatement) &&
               withWrittenTypes(other.mlirMessage, mistyped) ==
                   withWrittenTypes(found.mlirMessage, mistyped);
      });
    });
  }
  for (Diagnostic &found : kept) {
    // These fixes trust the written types, so they must not be applied before
    // the mismatch is fixed.
    for (Fix &fix : found.fixes)
      fix.lastResort = true;
    if (found.severity == Severity::Error)
      ctx.diagnostics().push_back(std::move(found));
  }
}

} // namespace

EntryResult checkOnEntry(RuleContext &ctx, CleanOps *clean) {
  Piece &piece = ctx.piece();
  // Some verifiers look at the users of a result, so connect the users to the
  // real results while the op is checked.
  if (piece.reading == Reading::Parsed)
    setEntryVerdict(piece, Verdict::Valid);
  EntryResult result;
  checkBraces(ctx);
  if (piece.extras) {
    checkAliases(ctx);
    checkDistincts(ctx);
    ods::checkFieldNames(ctx);
  }
  bool bound = checkNames(ctx, result.dependsOnFunction);
  if (piece.reading != Reading::Parsed) {
    explainUnread(ctx);
    shardy::checkStatement(ctx);
    return result;
  }
  if (!piece.op()) {
    result.verdict = Verdict::Valid;
    return result;
  }
  checkDanglingColon(ctx);
  SmallVector<Use *, 0> mistyped = checkOperandTypes(ctx);
  bool isCheckable = bound && !onlyEchoes(ctx);
  if (isCheckable && mistyped.empty()) {
    checkOp(ctx, result, clean);
    shardy::checkStatement(ctx);
    if (ctx.doubtsResults() && !isInvalid(result.verdict))
      result.verdict = Verdict::InvalidResults;
    // An op may change this list before a user reads it, so users must not rely
    // on the items that are written here.
    if (result.verdict == Verdict::Valid && isChangedList(ctx)) {
      result.verdict = Verdict::Unverified;
      result.facts.clear();
      result.dependsOnFunction = true;
    }
    return result;
  }
  result.verdict = Verdict::InvalidResults;
  if (isCheckable) {
    checkDespiteMistypedOperands(ctx, mistyped);
    result.dependsOnFunction |= CheckerContext::of(piece)
                                    .profileOf(piece.op()->getName())
                                    .verifierLooksFar;
  }
  result.dependsOnFunction |= ctx.dependsOnFunction();
  return result;
}

void setEntryVerdict(Piece &piece, Verdict verdict) {
  bool wasValid = piece.checks.isValidOnEntry();
  piece.checks.onEntry = verdict;
  if (wasValid == piece.checks.isValidOnEntry())
    return;
  for (const Definition &definition : piece.definitions)
    for (Use *use = definition.firstUse; use; use = use->next)
      piece.part->module().connect(*use);
}

Verdict checkOnExit(RuleContext &ctx) {
  if (ctx.piece().extras)
    checkSymbolIsUnique(ctx);
  if (ctx.piece().checks.isValidOnEntry() && ctx.op())
    OpChecker(ctx).exit();
  return ctx.hasError() ? Verdict::Invalid : Verdict::Valid;
}

void checkUnderAssumptions(RuleContext &ctx) {
  AssumedFacts assumed(*ctx.piece().scope);
  RuleContext again(ctx.piece(), ctx.detail());
  again.seeThrough(&assumed);
  OpChecker(again).applyRules();
  for (Diagnostic &found : again.diagnostics()) {
    if (found.severity == Severity::Hint)
      continue;
    if (ctx.detail() != Detail::Verdict)
      noteAssumptions(found, ctx.piece());
    ctx.diagnostics().push_back(std::move(found));
  }
}

std::vector<Diagnostic> diagnose(Piece &piece, Detail detail) {
  ShownFacts named(*piece.scope, /*assumes=*/false);
  RuleContext ctx(piece, detail);
  ctx.seeThrough(&named);
  Verdict verdict = piece.checks.onEntry;
  if (verdict == Verdict::Valid && piece.op() &&
      piece.checks.worstOnEntry == Severity::Hint) {
    OpChecker(ctx).giveHints();
  } else if (piece.checks.worstOnEntry) {
    checkOnEntry(ctx);
    setEntryVerdict(piece, verdict);
  }
  if (piece.checks.worstAssumed)
    checkUnderAssumptions(ctx);
  if (piece.checks.worstOnExit)
    checkOnExit(ctx);
  return std::move(ctx.diagnostics());
}

std::vector<HiddenFinding> diagnoseHidden(Piece &piece, Detail detail) {
  std::vector<HiddenFinding> hidden;
  auto take = [&](RuleContext &ctx) {
    for (Diagnostic &found : ctx.diagnostics())
      hidden.push_back({&ctx.piece(), std::move(found)});
  };
  if (!isInvalid(piece.checks.onEntry) || !piece.op())
    return hidden;
  RuleContext own(piece, detail);
  OpChecker(own).verifyOtherAspects();
  take(own);
  llvm::SmallSetVector<Piece *, 4> users;
  for (const Definition &definition : piece.definitions)
    for (const Use *use : definition.uses())
      users.insert(use->piece);
  for (Piece *user : users) {
    RuleContext ctx(*user, detail);
    reportMismatchesWith(ctx, piece);
    take(ctx);
  }
  return hidden;
}

bool hasExitChecks(const Piece &piece) {
  return !piece.statement->bodies.empty() ||
         (piece.extras && !piece.extras->symbol.empty()) ||
         (piece.op() &&
          piece.part->context().profileOf(piece.op()->getName()).usesSymbols);
}

} // namespace mlird
