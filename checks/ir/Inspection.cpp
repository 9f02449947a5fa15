#include "checks/ir/Inspection.h"

#include "checks/ir/Context.h"
#include "checks/ir/Module.h"
#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/ir/Site.h"
#include "checks/ir/Verification.h"
#include "checks/rules/Basics.h"
#include "checks/rules/Echoes.h"
#include "checks/rules/StrayText.h"
#include "checks/shapes/Flow.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace mlird {
namespace {

enum class Step : uint8_t { Rules = 1, Verifier, LaterRules, Regions, Symbols };

/// Tells apart the same text with other operands, symbols, parent or
/// terminator, on which MLIR may well not crash.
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

class Inspector {
public:
  explicit Inspector(Site &site)
      : site(site), piece(site.piece()), context(site.part().context()),
        profile(context.profileOf(piece.op()->getName())),
        surroundings(context.options().watch ? surroundingsOf(piece) : 0) {}

  void enter(Verdict &verdict) {
    verdict.contextual |= profile.contextual;
    if (!profile.known)
      return checkUnknownOp(site);
    if (!regionsBearChecks())
      return;
    auto failed = [&] {
      verdict.rejected = hasNewError();
      verdict.resultsInDoubt |= site.doubtsResults();
      return verdict.rejected;
    };
    auto runEarlyRules = [&] {
      if (profile.terminator && !piece.op()->isRegistered())
        checkTerminatorIsLast(site);

      runFamilies(Stage::BeforeVerifier);
    };
    if (!run(Step::Rules, runEarlyRules) || failed())
      return;
    bool accepted = false;
    if (!run(Step::Verifier, [&] { accepted = verify(); }) || failed() ||
        !accepted)
      return;
    auto runLaterRules = [&] {
      checkAttributeNames(site);
      runFamilies(Stage::AfterVerifier);
      if (!failed() && site.detail() == Detail::Verdict)
        verdict.facts = inferFacts(site);
    };
    verdict.sound = run(Step::LaterRules, runLaterRules) && !verdict.rejected;
    if (llvm::all_of(verdict.facts, std::mem_fn(&Fact::empty)))
      verdict.facts.clear();
  }

  void exit() {
    if (!piece.statement->bodies.empty() && !checkTerminators(site))
      return;
    if (!piece.statement->bodies.empty() && !profile.linkerVerifiesRegions &&
        regionsAreSound() && argumentsAgreeWithUses())
      run(Step::Regions, [&] {
        if (judge(verifyRegions))
          runFamilies(Stage::AfterRegions);
      });
    if (!hasNewError() && profile.usesSymbols && symbolsAre(&Piece::sound))
      run(Step::Symbols, [&] { judge(verifySymbolUses); });
  }

private:
  /// Fails if MLIR went down in this step before.
  bool run(Step step, function_ref<void()> action) {
    StringRef crash =
        runWatched(context.options(),
                   surroundings + 2 * static_cast<uint64_t>(step), action);
    if (!crash.empty())
      reportCrash(site, crash);
    return crash.empty();
  }

  /// Faults in the statement's names do not keep its op from being checked.
  bool hasNewError() const {
    return llvm::any_of(llvm::drop_begin(site.diagnostics(), earlierFindings),
                        [](const Diagnostic &found) {
                          return found.severity == Severity::Error;
                        });
  }

  void runFamilies(Stage stage) {
    for (const RuleFamily *family : profile.families(stage))
      if (!hasNewError())
        family->check(site);
  }

  /// Whether the op may be looked at, though statements in it were not read.
  bool regionsBearChecks() const {
    mlir::Operation *op = piece.op();
    if (piece.statement->bodies.empty() ||
        llvm::isa<mlir::FunctionOpInterface>(op) ||
        op->hasTrait<mlir::OpTrait::SymbolTable>())
      return true;
    return llvm::all_of(piece.statement->bodies, [&](const Body *body) {
      return !body->region->lacksCloser &&
             (profile.tolerant ? isWhole(*body) : body->scope->unread == 0);
    });
  }

  /// If they do not, that is reported, and the regions would only repeat it.
  bool argumentsAgreeWithUses() const {
    for (const Definition &definition : piece.definitions)
      if (llvm::isa_and_present<mlir::BlockArgument>(definition.value))
        for (const Use *use = definition.firstUse; use; use = use->next)
          if (use->operand && use->type != definition.value.getType())
            return false;
    return true;
  }

  bool regionsAreSound() const {
    return llvm::all_of(piece.statement->bodies, [&](const Body *body) {
      if (!profile.tolerant)
        return body->scope->unsound == 0;
      const Piece *last = body->last ? body->last->piece : nullptr;
      mlir::Operation *op =
          last && !last->ops.empty() ? last->ops.back() : nullptr;
      return !last || !last->countedAsUnsound ||
             (op && op->getNextNode() && last->reading == Reading::Parsed &&
              op->isRegistered());
    });
  }

  bool parentsBearVerifier() const {
    const Statement *owner = piece.statement->owner();
    if (profile.readsParent && owner && !owner->piece->sound)
      return false;
    for (; owner && profile.contextual; owner = owner->owner())
      if (!owner->piece->sound && owner->piece->op() &&
          owner->piece->op()->isRegistered())
        return false;
    return true;
  }

  /// Whether all that may define a symbol that the op names pass `test`.
  template <typename Test>
  bool symbolsAre(Test test) const {
    if (!piece.extras)
      return true;
    const llvm::StringMap<PieceSet> &definers = site.part().definers();
    return llvm::all_of(piece.extras->mentions, [&](StringRef name) {
      auto found = name.starts_with("@") ? definers.find(name) : definers.end();
      return found == definers.end() ||
             llvm::all_of(found->second, [&](const Piece *definer) {
               return definer == &piece || std::invoke(test, definer);
             });
    });
  }

  bool verify() {
    if (!parentsBearVerifier())
      return false;
    bool hasUnknown = piece.extras && !piece.extras->unknownDialects.empty();
    bool isFunction =
        hasUnknown && llvm::isa<mlir::FunctionOpInterface>(piece.op());
    if (hasUnknown && !isFunction && involvesUnknown(*piece.op()))
      return false;
    return judge(verifyOps);
  }

  /// Runs a verifier, and reports its complaint unless that is an echo.
  bool judge(std::optional<Complaint> (*verifier)(const Piece &)) {
    std::optional<Complaint> complaint = verifier(piece);
    if (!complaint)
      return true;
    Piece &culprit = findCulprit(piece, *complaint, verifier);
    // Statements within are checked after the entry, and before the exit.
    bool isEcho =
        &culprit != &piece && verifier != verifyOps && culprit.countedAsUnsound;
    auto wasRead = [](const Piece *definer) {
      return definer->op() != nullptr;
    };
    if (!isEcho && !isExcused(culprit, *complaint) && symbolsAre(wasRead))
      reportComplaint(site, culprit, *complaint);
    return false;
  }

  Site &site;
  Piece &piece;
  Context &context;
  const OpProfile &profile;
  uint64_t surroundings;
  size_t earlierFindings = site.diagnostics().size();
};

} // namespace

Verdict inspectEntry(Site &site) {
  Piece &piece = site.piece();
  Verdict verdict;
  checkBraces(site);
  if (piece.extras) {
    checkAliases(site);
    checkDistincts(site);
  }
  bool bound = checkNames(site, verdict.contextual);
  if (piece.reading != Reading::Parsed) {
    explainUnread(site);
    return verdict;
  }
  if (!piece.op()) {
    verdict.sound = true;
    return verdict;
  }
  checkDanglingColon(site);
  if (!checkOperandTypes(site) || !bound || onlyEchoes(site)) {
    verdict.rejected = verdict.resultsInDoubt = true;
    return verdict;
  }
  Inspector(site).enter(verdict);
  return verdict;
}

void inspectExit(Site &site) {
  if (site.piece().extras)
    checkSymbolIsUnique(site);
  if (site.piece().sound && site.op())
    Inspector(site).exit();
}

bool hasExitChecks(const Piece &piece) {
  return !piece.statement->bodies.empty() ||
         (piece.extras && !piece.extras->symbol.empty()) ||
         (piece.op() &&
          piece.part->context().profileOf(piece.op()->getName()).usesSymbols);
}

} // namespace mlird
