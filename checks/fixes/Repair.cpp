#include "checks/fixes/Repair.h"

#include "checks/fixes/ListEdits.h"
#include "checks/fixes/OperandRepairs.h"
#include "checks/fixes/WrittenTypes.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

using namespace mlir;

namespace mlird {

using Origin = NumberList::Origin;

/// More repairs would hide the good ones, and each has to be tried.
constexpr size_t maxRepairs = 8;
/// Ranking runs on each keystroke, so it follows a new type to at most this
/// many places.
constexpr unsigned maxVotes = 16;

Repair::Repair(const OpContext &ctx, std::string title)
    : ctx(&ctx), title(std::move(title)) {}

Repair &Repair::set(const NumberList &list, ArrayRef<Number> values) {
  bool isType = list.origin() == Origin::OperandType ||
                list.origin() == Origin::ResultType;
  Numbers wanted =
      isType ? Numbers(values) : fillUnknown(values, list.values());
  possible &= list.exists();
  if (!possible || (list.known() && wanted == list.values()))
    return *this;
  if (!culprit) {
    culprit = list.rangeOfChange(wanted);
    culpritList = &list;
    if (wanted.size() == list.size())
      culpritEntry = firstConflict(list.values(), wanted);
  }
  if (isType) {
    // A size that only the facts give stays a `?`.
    std::optional<Numbers> written = sizesOf(list.type());
    if (written && written->size() == wanted.size())
      for (size_t i = 0; i < wanted.size(); ++i)
        if (wanted[i] == list[i])
          wanted[i] = (*written)[i];
    return setType(list, withSizes(list.type(), wanted));
  }
  return edit(changeList(*ctx, list, wanted).value_or(std::vector<Edit>()));
}

Repair &Repair::set(const NumberList &list, size_t entry, Number value) {
  possible &= entry < list.size();
  if (!possible)
    return *this;
  Numbers values = list.values();
  values[entry] = value;
  return set(list, values);
}

Repair &Repair::conform(const NumberList &list, ArrayRef<Number> sizes) {
  return list.known() ? set(list, mend(list, sizes)) : *this;
}

void Repair::changeType(Value value, Type type, std::optional<Range> written) {
  possible &= static_cast<bool>(type);
  if (!possible || type == value.getType())
    return;
  if (!culprit)
    culprit = written;
  llvm::erase_if(newTypes,
                 [&](const NewType &change) { return change.value == value; });
  if (value.getDefiningOp() == ctx->op() || ctx->definitionOf(value))
    newTypes.push_back({value, type});
  else if (written)
    edit(mlird::changeType(ctx->text(), *written, value.getType(), type));
  else
    possible = false;
}

Repair &Repair::setResultType(unsigned result, Type type) {
  changeType(ctx->op()->getResult(result), type, ctx->resultTypeRange(result));
  return *this;
}

Repair &Repair::setOperandType(unsigned operand, Type type) {
  possible &= operand < ctx->op()->getNumOperands();
  if (!possible)
    return *this;
  // An unchecked definition would keep the old type, which trying the fix
  // cannot reveal.
  isRisky |= llvm::any_of(ctx->piece().uses, [&](const Use &use) {
    return use.operand == &ctx->op()->getOpOperand(operand) && use.definition &&
           use.definition->piece->reading == Reading::Unchecked &&
           use.type != type && !hasUnconfirmedType(*ctx, operand);
  });
  changeType(ctx->op()->getOperand(operand), type,
             ctx->operandTypeRange(operand));
  return *this;
}

Repair &Repair::setValueType(Value value, Type type) {
  changeType(value, type, std::nullopt);
  return *this;
}

Repair &Repair::setType(const NumberList &list, Type type) {
  return list.origin() == Origin::ResultType
             ? setResultType(list.position(), type)
             : setOperandType(list.position(), type);
}

Repair &Repair::setSource(const NumberList &source, ArrayRef<Number> sizes) {
  unlikely |= !hasUnconfirmedType(*ctx, source.position());
  return set(source, sizes);
}

Repair &Repair::edit(std::vector<Edit> more) {
  possible &= !more.empty();
  llvm::move(more, std::back_inserter(edits));
  ++places;
  return *this;
}

Repair &Repair::blame(Range range) {
  culprit = range;
  culpritList = nullptr;
  return *this;
}

Repair &Repair::rate(Likelihood rating) {
  likelihood = rating;
  return *this;
}

Repair &Repair::risky(bool applies) {
  isRisky |= applies;
  return *this;
}

Repair &Repair::lastResort() {
  unlikely = true;
  return *this;
}

std::optional<Retyping> Repair::carryOut(unsigned limit) const {
  if (!possible || (edits.empty() && newTypes.empty()))
    return std::nullopt;
  // Also list the results that keep their type, so that the uses which
  // contradict them are corrected and counted.
  bool removesOp = llvm::any_of(edits, [&](const Edit &edit) {
    return edit.range.contains(ctx->opNameRange());
  });
  SmallVector<NewType> changes(newTypes.begin(), newTypes.end());
  for (Value result : ctx->op()->getResults())
    if (!removesOp && llvm::none_of(newTypes, [&](const NewType &change) {
          return change.value.getType() == result.getType();
        }))
      changes.push_back({result, result.getType()});

  std::optional<Retyping> whole = retype(ctx->part(), changes, limit);
  if (!whole)
    return std::nullopt;
  llvm::append_range(whole->edits, edits);
  if (whole->edits.empty() || !normalizeEdits(whole->edits))
    return std::nullopt;
  return whole;
}

bool hasUnconfirmedType(const OpContext &ctx, unsigned operand) {
  const OpOperand &slot = ctx.op()->getOpOperand(operand);
  return llvm::any_of(ctx.piece().uses, [&](const Use &use) {
    if (use.operand != &slot || !use.definition ||
        use.definition->piece->reading != Reading::Unchecked)
      return false;
    StatementText definer(*use.definition->piece->statement);
    std::string spelling = spell(use.type);
    return llvm::none_of(definer.types(), [&](Range type) {
      return definer.slice(type) == spelling;
    });
  });
}

Numbers mend(const NumberList &list, ArrayRef<Number> computed) {
  if (list.size() != computed.size())
    return Numbers(computed);
  Numbers mended = list.values();
  for (auto [number, right] : llvm::zip(mended, computed))
    if (conflict(number, right))
      number = right;
  return mended;
}

size_t countChanges(const NumberList &list, ArrayRef<Number> values) {
  size_t count = 0;
  for (auto [i, value] : llvm::enumerate(values))
    count += i >= list.size() || value != list[i] ? 1 : 0;
  return count;
}

std::string describeResizing(const NumberList &list, ArrayRef<Number> sizes) {
  // Spell the whole type for rank 1, where a lone size would not read as a
  // shape, and for a scalable vector, whose sizes do not show what is scalable.
  auto vector = dyn_cast_if_present<VectorType>(list.type());
  Type type = sizes.size() == 1 || (vector && vector.isScalable())
                  ? withSizes(list.type(), sizes)
                  : Type();
  return "make " + list.label() + " " +
         (type ? spell(type) : spellShape(sizes));
}

Repair &FixRanking::propose(const llvm::Twine &title) {
  Repair &repair = repairs.emplace_back(*ctx, title.str());
  repair.possible = wantsProposals();
  return repair;
}

std::vector<FixRanking::Tally> FixRanking::count() const {
  std::vector<Tally> ranked;
  for (const Repair &repair : repairs) {
    std::optional<Retyping> outcome = repair.carryOut(maxVotes);
    if (!outcome || llvm::any_of(ranked, [&](const Tally &other) {
          return other.outcome.edits == outcome->edits;
        }))
      continue;
    unsigned cost = costOf(repair.places + outcome->places, repair.likelihood);
    ranked.push_back({&repair, std::move(*outcome), cost});
  }
  auto rank = [](const Tally &tally) {
    return std::pair(tally.repair->unlikely, tally.cost);
  };
  llvm::stable_sort(ranked, [&](const Tally &left, const Tally &right) {
    return rank(left) < rank(right);
  });
  ranked.resize(std::min(ranked.size(), maxRepairs));
  return ranked;
}

void FixRanking::offer(std::vector<Tally> ranked) {
  for (auto &[repair, outcome, cost] : ranked) {
    if (outcome.places >= maxVotes)
      outcome = repair->carryOut(UINT_MAX).value_or(Retyping());
    std::string title = repair->title;
    if (int64_t others = outcome.places - std::ssize(repair->newTypes);
        others > 0)
      title += ", and update " + spellCount(others, "other type");
    offerRanked(*ctx, {.title = title + outcome.caveat(),
                       .edits = std::move(outcome.edits),
                       .cost = repair->unlikely ? 0 : cost,
                       .lastResort = repair->unlikely || repair->isRisky ||
                                     outcome.risky});
  }
}

Finding FixRanking::report(const Rule &rule, Range fallback,
                           const llvm::Twine &message) {
  std::vector<Tally> ranked = count();
  const Repair *winner =
      ranked.empty() || ranked[0].repair->unlikely ? nullptr : ranked[0].repair;
  Finding finding = ctx->report(
      rule, winner ? winner->culprit.value_or(fallback) : fallback, message);
  if (winner && winner->culpritList)
    winner->culpritList->explain(finding, winner->culpritEntry);
  if (finding.wantsFixes()) {
    offer(std::move(ranked));
    offerBypassedResults(*ctx);
  }
  return finding;
}

void FixRanking::offer(Finding &finding) {
  if (!finding.wantsFixes())
    return;
  amend();
  offerBypassedResults(*ctx);
}

void FixRanking::amend() {
  if (ctx->detail() == Detail::Fixes)
    offer(count());
}

} // namespace mlird
