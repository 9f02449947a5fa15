// A yield, return, branch or call passes what the other side expects.

#include "checks/fixes/OperandRepairs.h"
#include "checks/fixes/Repair.h"
#include "checks/fixes/WrittenTypes.h"
#include "checks/ir/Names.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/basics/Basics.h"
#include "checks/rules/control/BlockEnds.h"
#include "checks/rules/control/Conversions.h"
#include "checks/rules/control/Declarations.h"
#include "checks/rules/control/Handover.h"
#include "checks/syntax/ResultList.h"

#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {

namespace {

constexpr Rule passedValues = {
    "passed-values", Severity::Error,
    "A yield, return, branch or call passes other values than are expected",
    R"(A yield passes what its loop carries or its op gives, a `return` what its function
returns, a branch what its block takes, and a call what its callee takes: as many
values, of the same types. The rule asks MLIR's interfaces, so it serves every
dialect that implements them.

```mlir
%r = scf.if %c -> f32 {
  scf.yield %a : f32
} else {
  scf.yield %b : f16
}
```

The fixes swap, drop or add values, name a value that nothing uses, convert one,
add the missing terminator, or change the type on either side.)"};

/// More alternatives of one kind would only be guesses.
constexpr size_t maxAlternatives = 3;

/// For each of `shorter`, a later position than the last at which `longer` has
/// its type. Gives up to `maxAlternatives` ways, the earliest first.
void findSubsequences(ArrayRef<Type> shorter, ArrayRef<Type> longer,
                      SmallVector<size_t> &chosen,
                      SmallVector<SmallVector<size_t>> &found) {
  if (chosen.size() == shorter.size()) {
    found.push_back(chosen);
    return;
  }
  for (size_t next = chosen.empty() ? 0 : chosen.back() + 1;
       next < longer.size() && found.size() < maxAlternatives; ++next) {
    if (longer[next] != shorter[chosen.size()])
      continue;
    size_t before = found.size();
    chosen.push_back(next);
    findSubsequences(shorter, longer, chosen, found);
    chosen.pop_back();
    // What finds no room from here on finds none further on.
    if (found.size() == before)
      return;
  }
}

SmallVector<SmallVector<size_t>> findSubsequences(ArrayRef<Type> shorter,
                                                  ArrayRef<Type> longer) {
  SmallVector<size_t> chosen;
  SmallVector<SmallVector<size_t>> found;
  findSubsequences(shorter, longer, chosen, found);
  return found;
}

class HandoverReport {
public:
  HandoverReport(RuleContext &ctx, const Handover &handover)
      : ctx(ctx), sender(*handover.sender), handover(handover),
        receiver(handover.receiver), wanted(receiver.types()),
        values(readValues(sender, handover.list)) {}

  void report() {
    if (handover.passed.size() != wanted.size())
      return reportCount();
    if (std::ranges::is_permutation(handover.passed, wanted))
      return reportOrder();
    for (size_t i = 0; i < wanted.size(); ++i)
      if (handover.passed[i] != wanted[i])
        reportType(i);
  }

private:
  Finding start(Range range, const llvm::Twine &message) {
    Finding finding = ctx.report(passedValues, range, message);
    ctx.diagnostics().back().statement = sender.statement().range();
    return finding;
  }

  std::string verb() const {
    return ("'" + sender.text().opName() + "' passes").str();
  }

  Repair &pass(FixRanking &ranking, const llvm::Twine &title,
               ArrayRef<PassedValue> others) const {
    return ranking.propose(title).edit(
        changeValues(sender, handover.list, others));
  }

  void reportCount() {
    Finding finding = start(rangeOf(sender, handover.list),
                            formatv("{0} {1}, but {2} {3}", verb(),
                                    countTypes(handover.passed),
                                    receiver.phrase, countTypes(wanted)));
    noteReceiver(finding, receiver);
    if (!finding.wantsFixes())
      return;
    FixRanking ranking(ctx);
    if (values.size() > wanted.size())
      proposeFewer(ranking);
    else
      proposeMore(ranking);
    proposeResults(ranking);
    ranking.amend();
  }

  void proposeFewer(FixRanking &ranking) const {
    for (ArrayRef<size_t> positions :
         findSubsequences(wanted, handover.passed)) {
      PassedValues kept;
      PassedValues dropped;
      for (auto [i, value] : llvm::enumerate(values))
        (llvm::is_contained(positions, i) ? kept : dropped).push_back(value);
      pass(ranking, "leave out " + spellNames(dropped), kept);
    }
  }

  void proposeMore(FixRanking &ranking) const {
    for (ArrayRef<size_t> positions :
         findSubsequences(handover.passed, wanted)) {
      SmallVector<Type> missing;
      for (auto [i, type] : llvm::enumerate(wanted))
        if (!llvm::is_contained(positions, i))
          missing.push_back(type);
      std::optional<ChosenValues> chosen =
          chooseValues(*handover.body, sender.statement().offset(), missing);
      if (!chosen)
        continue;
      PassedValues all = chosen->values;
      for (auto [position, value] : llvm::zip_equal(positions, values))
        all.insert(all.begin() + position, value);
      pass(ranking, "pass " + spellNames(all), all)
          .rate(Likelihood::Typical)
          .risky(!chosen->isEvident);
    }
  }

  /// Has the function return what is passed.
  void proposeResults(FixRanking &ranking) const {
    if (!receiver.function)
      return;
    OpContext header(*receiver.function);
    SmallVector<std::string> types;
    for (const PassedValue &value : values)
      types.push_back(value.type);
    ranking
        .propose("make the function return " + spellResults(types, "nothing"))
        .edit(changeResults(header.text(), types))
        .rate(values.size() > wanted.size() ? Likelihood::Ordinary
                                            : Likelihood::Rare);
  }

  void reportOrder() {
    Finding finding =
        start(rangeOf(sender, handover.list),
              formatv("the values are in the wrong order: {0} {1}, but {2} {3}",
                      verb(), listTypes(handover.passed), receiver.phrase,
                      listTypes(wanted)));
    noteReceiver(finding, receiver);
    PassedValues ordered;
    for (size_t source : findOrder(handover.passed, wanted))
      ordered.push_back(values[source]);
    FixRanking ranking(ctx);
    pass(ranking, "pass " + spellNames(ordered), ordered)
        .rate(Likelihood::Evident);
    proposeResults(ranking);
    ranking.amend();
  }

  void reportType(size_t i) {
    unsigned operand = handover.list.first + i;
    const Receiver::Slot &slot = receiver.slots[i];
    Type given = handover.passed[i];
    std::string position =
        wanted.size() > 1 ? formatv(" at position {0}", i).str() : "";
    Finding finding = start(
        sender.operandTypeRange(operand).value_or(sender.operandRange(operand)),
        formatv("{0} has type {1}, but {2} {3}{4}", values[i].name,
                spell(given), receiver.phrase, spell(slot.type), position));
    finding.note(slot.place, receiver.phrase + " " + spell(slot.type));
    const Use *use = llvm::find_if(sender.piece().uses, [&](const Use &other) {
      return other.operand == &sender.op()->getOpOperand(operand);
    });
    if (!finding.wantsFixes() || use == sender.piece().uses.end())
      return;

    FixRanking ranking(ctx);
    PassedValues others = values;
    Use meant = *use;
    meant.type = slot.type;
    for (const UnusedValue &unused : findUnusedValues(meant)) {
      others[i] = {unused.name(), spell(slot.type)};
      Repair &repair =
          pass(ranking,
               "use " + unused.name() + " in place of " + values[i].name,
               others)
              .rate(unused.bypassed ? Likelihood::Evident
                                    : Likelihood::Typical);
      // To yield a region's own argument would discard what the region
      // computes.
      if (!receiver.function &&
          sender.op()->hasTrait<OpTrait::IsTerminator>() &&
          unused.definition->piece->op() == sender.op()->getParentOp() &&
          !handover.list.successor)
        repair.lastResort();
    }
    proposeReceiverType(ranking, slot, i, given);
    if (Value value =
            use->definition ? use->definition->valueAt(use->number) : nullptr)
      ranking.propose("make " + values[i].name + " " + spell(slot.type))
          .setValueType(value, slot.type);
    if (StringRef conversion = conversionBetween(
            given, slot.type, sender.op()->getName().getDialectNamespace());
        !conversion.empty()) {
      others[i] = {freshValueName(sender.statement(), values[i].name + "_cast"),
                   spell(slot.type)};
      std::vector<Edit> edits = changeValues(sender, handover.list, others);
      edits.push_back(insertAt(
          sender.statement().offset(),
          formatv("{0} = {1} {2} : {3} to {4}{5}", others[i].name, conversion,
                  values[i].name, values[i].type, others[i].type,
                  sender.text().lineBreakAndIndent())));
      // A cast of a shape loses nothing, but one of a number may.
      bool keepsElements = elementTypeOf(given) == elementTypeOf(slot.type);
      ranking.propose("convert " + values[i].name + " with " + conversion)
          .edit(std::move(edits))
          .rate(keepsElements ? Likelihood::Typical : Likelihood::Ordinary);
    }
    ranking.amend();
  }

  /// Whether the slot is an argument of a block that has several branches. To
  /// change its type then passes the trial only if they all pass the new one.
  bool isOutvoted(const Receiver::Slot &slot) const {
    auto argument = dyn_cast<BlockArgument>(slot.value);
    return handover.list.successor && argument &&
           !argument.getOwner()->hasOneUse();
  }

  void proposeReceiverType(FixRanking &ranking, const Receiver::Slot &slot,
                           size_t i, Type type) const {
    // A dialect's own type may wrap what is passed, as `!async.value` does.
    if (slot.value && &slot.type.getDialect() == &type.getDialect())
      ranking.propose("expect " + spell(type) + " there")
          .setValueType(slot.value, type)
          .rate(isOutvoted(slot) ? Likelihood::Evident : Likelihood::Unusual);
    if (!receiver.function || slot.place == receiver.place)
      return;
    Repair &repair = ranking.propose("make the function return " + spell(type))
                         .edit(changeType(OpContext(*receiver.function).text(),
                                          slot.place, slot.type, type));
    for (const Piece *mention :
         findMentions(ctx.part(), receiver.function->extra().symbol))
      if (Operation *call = mention->op();
          isa_and_present<CallOpInterface>(call) && i < call->getNumResults())
        repair.setValueType(call->getResult(i), type);
  }

  RuleContext &ctx;
  OpContext sender;
  const Handover &handover;
  const Receiver &receiver;
  SmallVector<Type> wanted;
  PassedValues values;
};

/// The syntax implies a terminator, but only one that passes nothing.
void reportImplied(RuleContext &ctx, const Handover &handover) {
  const Body &body = *handover.body;
  const Receiver &receiver = handover.receiver;
  Range place = body.last ? Range{body.last->offset(),
                                  StatementText(*body.last).opNameRange().end}
                          : ctx.opNameRange();
  Finding finding = ctx.report(
      passedValues, place,
      formatv("the block ends without '{0}', but {1} {2}", terminatorName(body),
              receiver.phrase, countTypes(receiver.types())));
  noteReceiver(finding, receiver);
  proposeTerminator(finding, body, receiver.types());
}

/// A branch with results needs every arm, so that each path gives them.
void checkArms(RuleContext &ctx) {
  Operation *op = ctx.op();
  if (ctx.model().control != Control::Branch || op->getNumResults() == 0 ||
      op->getNumRegions() != 2 || !op->getRegion(1).empty() ||
      ctx.statement().bodies.size() != 1 || ctx.text().isGeneric())
    return;
  SmallVector<Type> types(op->getResultTypes());
  Finding finding = ctx.report(
      passedValues, ctx.opNameRange(),
      formatv("'{0}' gives {1}, so it needs an 'else' that yields too",
              ctx.text().opName(), countTypes(types)));
  noteReceiver(finding, receiverOfTerminators(ctx, op->getRegion(0)));
  std::optional<ChosenValues> chosen =
      chooseValues(*ctx.statement().parent, ctx.statement().offset(), types);
  if (!chosen)
    return;
  const Body &then = *ctx.statement().bodies.front();
  std::string yield =
      appendTerminator(then, terminatorName(then), chosen->values).first;
  std::string line = ctx.text().lineBreakAndIndent();
  offerRanked(ctx,
              {.title = "add an 'else' with '" + yield + "'",
               .edits = {insertAt(
                   ctx.statement().segments().back()->codeRange().begin + 1,
                   " else {" + line + "  " + yield + line + "}")},
               .lastResort = true});
}

void explainHandovers(RuleContext &ctx) {
  // Some ops look for their terminators before the statements in them are
  // checked.
  if (isa<RegionBranchOpInterface>(ctx.op()) && !ctx.text().isGeneric() &&
      !checkTerminators(ctx))
    return;
  checkArms(ctx);
  Mismatches found = findMismatches(ctx);
  for (const Declaration &declaration : found.declarations)
    reportDeclaration(ctx, declaration);
  for (const Handover &handover : found.handovers) {
    if (handover.sender)
      HandoverReport(ctx, handover).report();
    else
      reportImplied(ctx, handover);
  }
}

/// For an op with a wrong size. That may be why a declared shape differs too,
/// but it does not explain another element type.
void explainDeclaredElements(RuleContext &ctx) {
  for (const Declaration &declaration : findMismatches(ctx).declarations)
    reportDeclaredElements(ctx, declaration);
}

constexpr const Rule *rules[] = {&passedValues, &declaredTypes};
constexpr const Rule *elementRules[] = {&declaredTypes};

} // namespace

extern const RuleFamily handoverRules = {rules, Stage::OnRejection, isAnyOp,
                                         explainHandovers};
extern const RuleFamily declaredElementRules = {
    elementRules, Stage::OnRejection, isAnyOp, explainDeclaredElements,
    only(Aspects::ElementTypes)};

} // namespace mlird
