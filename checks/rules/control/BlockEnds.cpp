#include "checks/rules/control/BlockEnds.h"

#include "checks/fixes/Ranking.h"
#include "checks/fixes/Removal.h"
#include "checks/rules/control/Handover.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

using namespace mlir;

namespace mlird {

void proposeTerminator(Finding &finding, const Body &body,
                       ArrayRef<Type> types) {
  std::string name = terminatorName(body);
  if (!finding.wantsFixes() || name.empty() || !body.start)
    return;
  uint32_t end =
      body.last ? body.last->range().end : body.start->codeRange().end;
  SmallVector<Type> wanted(types);
  bool decides = StringRef(name).ends_with("condition");
  if (decides)
    wanted.insert(wanted.begin(),
                  IntegerType::get(finding.subject().mlirContext(), 1));
  std::optional<ChosenValues> chosen = chooseValues(body, end, wanted);
  if (!chosen)
    return;
  if (decides) {
    name += "(" + chosen->values.front().name + ")";
    chosen->values.erase(chosen->values.begin());
  }
  auto [text, edit] = appendTerminator(body, name, chosen->values);
  offerRanked(finding.subject(), {.title = "add '" + text + "'",
                                  .edits = {edit},
                                  .lastResort = !chosen->isEvident});
}

void proposeOwnTerminator(Finding &finding, const OpContext &culprit) {
  if (!culprit.op()->hasTrait<OpTrait::IsTerminator>() ||
      culprit.op()->getNumSuccessors() > 0 || !culprit.statement().owner())
    return;
  std::string name = terminatorName(*culprit.statement().parent);
  if (name.empty() || name == culprit.text().opName())
    return;
  StatementText owner(*culprit.statement().owner());
  finding
      .note(owner.opNameRange(),
            "a block of '" + owner.opName() + "' ends with '" + name + "'")
      .fix("write '" + name + "'", {{culprit.opNameRange(), name}});
}

void proposeRemovingTerminator(Finding &finding, const Statement &terminator) {
  if (!finding.wantsFixes())
    return;
  // If the block ends by passing something else, either end may be the one that
  // was meant.
  const Statement &last = *terminator.parent->last;
  bool hasRival =
      StatementText(last).opName() == StatementText(terminator).opName() &&
      last.head->code() != terminator.head->code();
  offerRanked(finding.subject(), {.title = "remove it",
                                  .edits = {removeStatement(terminator)},
                                  .lastResort = hasRival});
}

} // namespace mlird
