// An op has the operands, results, regions, successors and parent that its
// definition gives it.

#include "checks/dialects/ods/Evaluation.h"
#include "checks/dialects/ods/OpSyntax.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ir/PieceNames.h"
#include "checks/ir/Scope.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/basics/Basics.h"
#include "checks/rules/ods/DefinedOp.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird::ods {

namespace {

constexpr Rule structureRule = {
    "tablegen-structure", Severity::Error,
    "An op has other operands, results or regions than its definition, or "
    "another parent",
    R"(The op's definition in the project's TableGen files says how many operands,
results, regions and successors it has, how many blocks a region holds, and which
ops may hold it.

```mlir
%y = "gadget.add"(%x) : (i32) -> i32  // takes 2 operands (lhs, rhs)
```

In an editor, go to the definition of the op's name to see its `.td` file.)"};

constexpr const Rule *rules[] = {&structureRule};

/// `2 operands (lhs, rhs)`, or `at least 1 operand (callee, args...)`.
std::string spellSlots(ArrayRef<Slot> slots, StringRef noun) {
  int64_t least = std::ranges::count(slots, Arity::One, &Slot::arity);
  int64_t most =
      least + std::ranges::count(slots, Arity::Optional, &Slot::arity);
  std::string count = spellCount(most, noun);
  if (most < std::ssize(slots))
    count = "at least " + spellCount(least, noun);
  else if (least < most)
    count = std::to_string(least) + " to " + count;
  if (slots.size() < 2 || std::ranges::count(slots, "", &Slot::name) > 0)
    return count;
  auto names = llvm::map_to_vector(slots, [](const Slot &slot) {
    return slot.name.str() + (slot.arity == Arity::One        ? ""
                              : slot.arity == Arity::Optional ? "?"
                                                              : "...");
  });
  return count + " (" + llvm::join(names, ", ") + ")";
}

bool canHold(ArrayRef<Slot> slots, size_t total) {
  size_t least = std::ranges::count(slots, Arity::One, &Slot::arity);
  size_t most =
      least + std::ranges::count(slots, Arity::Optional, &Slot::arity);
  return total >= least && (total <= most || most < slots.size());
}

/// Reports, and returns false, if the slots cannot hold `total` items.
bool checkCount(const DefinedOp &op, ArrayRef<Slot> slots, size_t total,
                StringRef noun) {
  if (canHold(slots, total))
    return true;
  bool hasSurplus = noun == "operand" && total > slots.size();
  op.ctx.report(
      structureRule,
      hasSurplus ? op.ctx.operandRange(slots.size()) : op.ctx.opNameRange(),
      op.quotedName() + (noun == "result" ? " gives " : " takes ") +
          spellSlots(slots, noun) + ", but has " + llvm::Twine(total));
  return false;
}

/// The operands or the results of an op.
struct Side {
  StringRef noun;
  ArrayRef<Slot> slots;
  size_t total;
  /// The names of the attribute that gives each slot's length, if there is one.
  SmallVector<StringRef, 2> segmentNames;
};

bool shareOut(const DefinedOp &op, const Side &side,
              std::optional<Groups> &groups) {
  if (!checkCount(op, side.slots, side.total, side.noun))
    return false;
  if (side.segmentNames.empty()) {
    groups = groupByCount(side.slots, side.total);
    return true;
  }
  mlir::Attribute segments;
  for (StringRef name : side.segmentNames)
    segments = segments ? segments : op.ctx.op()->getAttr(name);
  if (auto lengths =
          llvm::dyn_cast_if_present<mlir::DenseI32ArrayAttr>(segments))
    groups = groupByLengths(side.slots, lengths.asArrayRef(), side.total);
  // Without the attribute, MLIR takes every slot to be empty.
  if (groups || !op.isExact() || (!segments && side.total == 0))
    return true;
  StringRef name = side.segmentNames.front();
  op.ctx.report(
      structureRule, op.ctx.attributeRange(name),
      op.quotedName() + " needs '" + name +
          "', an array<i32> that shares its " +
          spellCount(static_cast<int64_t>(side.total), side.noun) + " among " +
          llvm::join(llvm::map_range(side.slots, std::mem_fn(&Slot::name)),
                     ", "));
  return false;
}

/// Why the region is not as its slot asks. Empty if it is.
std::string faultOf(const DefinedOp &op, const Slot &slot,
                    mlir::Region &region) {
  auto blocks = static_cast<int64_t>(region.getBlocks().size());
  std::string has = ", but has " + spellCount(blocks, "block");
  if (evaluateOn(*op.known.dialect, slot.constraint.predicate,
                 Datum::List(blocks))
          .truth() == false)
    return "must be a " + slot.constraint.summary.str() + has;
  if (op.known->has(Trait::SingleBlock) && blocks > 1)
    return "may have only one block" + has;
  if (op.known->has(Trait::NoRegionArguments) && region.getNumArguments() > 0)
    return "may have no arguments";
  return {};
}

StringRef withoutNamespace(StringRef cppClass) {
  return cppClass.substr(cppClass.rfind(':') + 1);
}

/// The ops of the table whose C++ class may be `cppClass`.
SmallVector<StringRef> opsOfClass(const DefinedOp &op, StringRef cppClass) {
  SmallVector<StringRef> names;
  const Dialect &dialect = *op.known.dialect;
  lookUpCppName(cppClass, op.known->cppClass.rsplit("::").first,
                [&](StringRef full) {
                  for (const OpDef &other : dialect.table().ops)
                    if (other.cppClass == full)
                      names.push_back(other.name);
                  return !names.empty();
                });
  return names;
}

/// Whether `holder`'s C++ parser may put the op named `wrapper` between itself
/// and the ops in its text. Such an op has no syntax of its own.
bool mayInsert(KnownOp holder, StringRef wrapper) {
  const OpDef *inserted = holder.dialect->table().findOp(wrapper);
  return inserted && inserted->format.empty() && !inserted->hasCppParser;
}

/// The name of the op around the piece. Empty if that is in doubt.
StringRef parentNameOf(const Piece &piece) {
  const Statement *owner = piece.statement->owner();
  if (!owner || owner->piece->op())
    return piece.scope->block->getParentOp()->getName().getStringRef();
  // A later region may belong to a later op of the statement, whose name has no
  // dialect.
  bool isSure = isUncheckedOp(*owner->piece) &&
                piece.statement->parent->region == owner->bodies.front();
  return isSure ? StringRef(piece.scope->ownerName) : StringRef();
}

} // namespace

bool checkCounts(DefinedOp &op) {
  if (!op.isExact() && leavesValuesToCpp(op.known))
    return true;
  mlir::Operation &real = *op.ctx.op();
  Side operands{"operand", op.known->operands, real.getNumOperands()};
  if (op.known->has(Trait::OperandSegments))
    operands.segmentNames = {operandSegmentsName, "operand_segment_sizes"};
  Side results{"result", op.known->results, real.getNumResults()};
  if (op.known->has(Trait::ResultSegments))
    results.segmentNames = {resultSegmentsName, "result_segment_sizes"};
  return shareOut(op, operands, op.operands) &&
         shareOut(op, results, op.results) &&
         checkCount(op, op.known->successors, real.getNumSuccessors(),
                    "successor");
}

void checkNamedResults(const DefinedOp &op) {
  size_t named = 0;
  for (const Definition &definition : op.ctx.piece().definitions)
    if (!definition.guessed &&
        definition.region == op.ctx.statement().parent->region)
      named += definition.count;
  // Results need not be named at all.
  if (named > 0)
    checkCount(op, op.known->results, named, "result");
}

void checkRegions(const DefinedOp &op) {
  mlir::Operation &real = *op.ctx.op();
  ArrayRef<Slot> slots = op.known->regions;
  if (!op.isExact() || !checkCount(op, slots, real.getNumRegions(), "region"))
    return;
  for (mlir::Region &region : real.getRegions()) {
    const Slot &slot =
        slots[std::min<size_t>(region.getRegionNumber(), slots.size() - 1)];
    if (std::string fault = faultOf(op, slot, region); !fault.empty()) {
      op.ctx.report(structureRule, op.ctx.opNameRange(),
                    "the region '" + slot.name + "' of " + op.quotedName() +
                        " " + fault);
      return;
    }
  }
}

void checkParent(const DefinedOp &op) {
  if (op.known->parents.empty())
    return;
  const Piece &piece = op.ctx.piece();
  const Statement *owner = piece.statement->owner();
  StringRef parent = parentNameOf(piece);
  mlir::MLIRContext &context = *op.ctx.mlirContext();
  if (parent.empty() || !isKnownOp(context, parent))
    return;
  KnownOp holder = findOp(context, parent);
  if (holder && llvm::any_of(op.known->parents, [&](StringRef cppClass) {
        return withoutNamespace(holder->cppClass) == withoutNamespace(cppClass);
      }))
    return;
  SmallVector<std::string> allowed;
  for (StringRef cppClass : op.known->parents) {
    SmallVector<StringRef> names = opsOfClass(op, cppClass);
    // The class may be an interface, or that of one of MLIR's own ops.
    if (names.empty() && (!holder || !cppClass.ends_with("Op")))
      return;
    if (holder && owner && !names.empty() && owner->piece->isPartlyChecked() &&
        mayInsert(holder, names.front()))
      return;
    allowed.push_back("'" + (names.empty() ? cppClass : names.front()).str() +
                      "'");
  }
  if (!owner && op.ctx.detail() != Detail::Verdict && isInPartialDump(piece))
    return;
  op.ctx.report(structureRule, op.ctx.opNameRange(),
                op.quotedName() + " must be directly inside " +
                    llvm::join(allowed, " or ") + ", but is " +
                    (owner ? "in '" + parent.str() + "'" : "at the top level"));
}

} // namespace mlird::ods

namespace mlird {
extern const RuleFamily odsStructureRules = {ods::rules};
} // namespace mlird
