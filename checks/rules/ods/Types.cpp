// The types of an op's operands and results obey the constraints and the traits
// of its definition.

#include "checks/dialects/ods/Classes.h"
#include "checks/dialects/ods/Evaluation.h"
#include "checks/dialects/ods/HandWritten.h"
#include "checks/dialects/ods/TypeText.h"
#include "checks/fixes/Retype.h"
#include "checks/ir/MlirError.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/ods/DefinedOp.h"

#include "mlir/Dialect/Traits.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird::ods {

namespace {

constexpr Rule typeRule = {
    "tablegen-type", Severity::Error,
    "An operand or a result has a type that the op's definition forbids",
    R"(The op's definition in the project's TableGen files gives each operand and
result a constraint, such as `AnyRankedTensor`, and may tie their types together
with a trait, such as `AllTypesMatch`. A function's return gives the types that
its header states. mlird reports a type only if it surely breaks one of these.

```mlir
%y = "gadget.add"(%a, %b) : (i32, i64) -> i32  // needs one type for all
```

Where the type of a result follows from the others, the fix writes it and carries
it through the uses.)"};

constexpr const Rule *rules[] = {&typeRule};

/// An operand or a result of the op.
struct Port {
  bool isResult = false;
  unsigned index = 0;
  mlir::Type type;
};

using Ports = SmallVector<Port>;

Ports portsOf(mlir::Operation &op, bool isResult) {
  Ports ports;
  for (mlir::Type type : isResult ? mlir::TypeRange(op.getResults())
                                  : mlir::TypeRange(op.getOperands()))
    ports.push_back({isResult, static_cast<unsigned>(ports.size()), type});
  return ports;
}

std::string describe(const OpContext &ctx, const Port &port) {
  std::string name = port.isResult ? ctx.resultName(port.index)
                                   : ctx.operandName(port.index).str();
  return (name.empty() ? "the result" : name) + " is " + spell(port.type);
}

/// `better` is the type that the port should have, if that is known.
void report(const DefinedOp &op, const Port &port, const llvm::Twine &message,
            mlir::Type better = {}) {
  RuleContext &ctx = op.ctx;
  Range range =
      port.isResult
          ? ctx.resultTypeRange(port.index).value_or(ctx.opNameRange())
          : ctx.operandTypeRange(port.index)
                .value_or(ctx.operandRange(port.index));
  Finding finding = ctx.report(typeRule, range, message);
  finding.doubtResults();
  if (!port.isResult || !finding.wantsFixes())
    return;
  mlir::Value result = ctx.op()->getResult(port.index);
  for (mlir::Type type : {better, typeWantedByUses(ctx, port.index)})
    if (type && !isUnknownType(type))
      if (std::optional<Retyping> change = retype(ctx.part(), {{result, type}}))
        finding.fix("make the result " + spell(type), std::move(change->edits));
}

/// Calls `visit` with each slot whose values are known.
void visitSlots(const DefinedOp &op,
                function_ref<void(const Slot &, ArrayRef<Port>)> visit) {
  for (bool isResult : {false, true}) {
    const std::optional<Groups> &groups = isResult ? op.results : op.operands;
    if (!groups)
      continue;
    Ports ports = portsOf(*op.ctx.op(), isResult);
    for (auto [slot, group] : llvm::zip_equal(
             isResult ? op.known->results : op.known->operands, *groups))
      visit(slot, ArrayRef(ports).slice(group.first, group.count));
  }
}

bool checkConstraints(const DefinedOp &op) {
  const Dialect &dialect = *op.known.dialect;
  // One written type often stands for several values.
  llvm::SmallDenseSet<mlir::Type> reported;
  visitSlots(op, [&](const Slot &slot, ArrayRef<Port> ports) {
    for (const Port &port : ports) {
      if (!violates(dialect, slot.constraint, port.type) ||
          !reported.insert(port.type).second)
        continue;

      report(op, port,
             describe(op.ctx, port) + ", but the " +
                 (port.isResult ? "result " : "operand ") +
                 (slot.name.empty() ? "" : "'" + slot.name.str() + "' ") +
                 "of " + op.quotedName() +
                 " must be: " + op.describe(slot.constraint),
             builtType(dialect, slot.constraint));
    }
  });
  return reported.empty();
}

/// Null if only C++ could tell whether the type has elements.
mlir::Type elementOf(const DefinedOp &op, mlir::Type type) {
  if (!llvm::isa<mlir::OpaqueType>(type))
    return mlir::getElementTypeOrSelf(type);
  return CppClass(*op.known.dialect, "::mlir::ShapedType").includes(type) ==
                 false
             ? type
             : nullptr;
}

bool typesDiffer(const DefinedOp & /*op*/, mlir::Type left, mlir::Type right) {
  return surelyDiffer(left, right);
}

bool elementsDiffer(const DefinedOp &op, mlir::Type left, mlir::Type right) {
  mlir::Type first = elementOf(op, left);
  mlir::Type second = elementOf(op, right);
  return first && second && surelyDiffer(first, second);
}

bool shapesDiffer(const DefinedOp &op, mlir::Type left, mlir::Type right) {
  return elementOf(op, left) && elementOf(op, right) &&
         mlir::failed(mlir::verifyCompatibleShape(left, right));
}

/// MLIR lets a `?` stand for any size here.
bool typesConflict(const DefinedOp &op, mlir::Type left, mlir::Type right) {
  return elementsDiffer(op, left, right) || shapesDiffer(op, left, right);
}

bool ranksDiffer(const DefinedOp & /*op*/, mlir::Type left, mlir::Type right) {
  auto first = llvm::dyn_cast<mlir::ShapedType>(left);
  auto second = llvm::dyn_cast<mlir::ShapedType>(right);
  return first && second && first.hasRank() && second.hasRank() &&
         first.getRank() != second.getRank();
}

bool mappedShapesDiffer(const DefinedOp &op, mlir::Type left,
                        mlir::Type right) {
  return llvm::isa<mlir::TensorType, mlir::VectorType>(left) &&
         llvm::isa<mlir::TensorType, mlir::VectorType>(right) &&
         shapesDiffer(op, left, right);
}

/// A trait by which all operands, and perhaps the results, agree in something.
struct Agreement {
  Trait trait;
  bool coversResults;
  StringLiteral aspect;
  bool (*differ)(const DefinedOp &, mlir::Type, mlir::Type);
};

constexpr Agreement agreements[] = {
    {Trait::SameOperandTypes, false, "type", typesDiffer},
    {Trait::SameTypes, true, "type", typesConflict},
    {Trait::SameOperandShapes, false, "shape", shapesDiffer},
    {Trait::SameShapes, true, "shape", shapesDiffer},
    {Trait::SameOperandElements, false, "element type", elementsDiffer},
    {Trait::SameElements, true, "element type", elementsDiffer},
    {Trait::SameRanks, true, "rank", ranksDiffer},
    {Trait::Elementwise, true, "shape", mappedShapesDiffer}};

/// `odd` with the aspect in which it differs taken from `model`.
mlir::Type mend(const Agreement &agreement, mlir::Type odd, mlir::Type model) {
  if (agreement.aspect == "type")
    return model;
  if (!isShaped(odd) || !isShaped(model))
    return {};
  return agreement.aspect == "element type"
             ? withElementType(odd, elementTypeOf(model))
             : withElementType(model, elementTypeOf(odd));
}

bool checkAgreement(const DefinedOp &op, const Agreement &agreement) {
  Ports ports = portsOf(*op.ctx.op(), /*isResult=*/false);
  if (agreement.coversResults)
    llvm::append_range(ports, portsOf(*op.ctx.op(), /*isResult=*/true));
  llvm::erase_if(ports,
                 [](const Port &port) { return isUnknownType(port.type); });
  // `?` agrees with every size, so the odd one may be found only in a later
  // pair.
  for (const Port &model : ArrayRef(ports).take_front(3))
    for (const Port &odd :
         llvm::make_range(&model + 1, &std::as_const(ports).back() + 1)) {
      if (!agreement.differ(op, model.type, odd.type))
        continue;
      report(op, odd,
             op.quotedName() + " needs one " + agreement.aspect +
                 " for all its operands" +
                 (agreement.coversResults ? " and results" : "") + ", but " +
                 describe(op.ctx, model) + " and " + describe(op.ctx, odd),
             mend(agreement, odd.type, model.type));
      return false;
    }
  return true;
}

bool checkBroadcast(const DefinedOp &op) {
  mlir::Operation *real = op.ctx.op();
  Ports ports = portsOf(*real, /*isResult=*/false);
  llvm::append_range(ports, portsOf(*real, /*isResult=*/true));
  if (!op.known->has(Trait::Broadcastable) || ports.empty() ||
      llvm::any_of(ports,
                   [](const Port &port) {
                     return llvm::isa<mlir::OpaqueType>(port.type);
                   }) ||
      !captureFirstError([&] {
        std::ignore =
            mlir::OpTrait::impl::verifyCompatibleOperandBroadcast(real);
      }))
    return true;
  SmallVector<std::string> types;
  for (const Port &port : ports)
    types.push_back(describe(op.ctx, port));
  report(op, ports.back(),
         "the operands of " + op.quotedName() +
             " must broadcast to the shape of its result, but " +
             llvm::join(types, ", "));
  return false;
}

/// The value of `$name` in a relation. Adds the values that it stands for to
/// `named`.
Datum valueOf(const DefinedOp &op, StringRef name, Ports &named) {
  name.consume_front("$");
  Datum value;
  visitSlots(op, [&](const Slot &slot, ArrayRef<Port> ports) {
    if (slot.name != name)
      return;
    Datum::List types;
    for (const Port &port : ports) {
      types.emplace_back(port.type);
      if (!isUnknownType(port.type) &&
          llvm::none_of(named, [&](const Port &other) {
            return other.isResult == port.isResult && other.index == port.index;
          }))
        named.push_back(port);
    }
    if (slot.arity != Arity::One && slot.arity != Arity::Optional)
      value = types;
    else if (!types.empty())
      value = types.front();
  });
  if (mlir::Attribute attribute = op.ctx.op()->getAttr(name);
      attribute && op.isExact() && op.known->findAttribute(name))
    value = attribute;
  return value;
}

/// The type that a tie gives to the op's only result. Null if none does.
mlir::Type tiedResultType(const DefinedOp &op) {
  for (const TypeTie &tie : op.known->ties) {
    if (op.known->results.size() != 1 ||
        tie.to != op.known->results.front().name)
      continue;
    Ports unused;
    Datum tied = evaluateOn(*op.known.dialect, tie.transform,
                            valueOf(op, tie.from, unused));
    if (const auto *type = tied.as<mlir::Type>())
      return *type;
  }
  return {};
}

bool checkRelation(const DefinedOp &op, const Relation &relation) {
  Ports named;
  if (evaluate(
          *op.known.dialect, relation.predicate,
          [&](StringRef name) { return valueOf(op, name, named); },
          op.operands && op.results ? op.ctx.op() : nullptr)
          .truth() != false)
    return true;
  std::string message =
      op.quotedName() + " requires that " + relation.summary.str();
  if (named.empty()) {
    op.ctx.report(typeRule, op.ctx.opNameRange(), message).doubtResults();
    return false;
  }
  llvm::stable_sort(named, [](const Port &left, const Port &right) {
    return left.isResult < right.isResult;
  });
  SmallVector<std::string> types;
  for (const Port &port : ArrayRef(named).take_front(4))
    types.push_back(describe(op.ctx, port));
  report(op, named.back(), message + ", but " + llvm::join(types, ", "),
         tiedResultType(op));
  return false;
}

/// The type of the function that the op returns from. Null if it does not, or
/// has no verifier to hold it to that type.
mlir::FunctionType functionLeftBy(const DefinedOp &op) {
  mlir::Operation *parent = op.ctx.op()->getParentOp();
  KnownOp function = findOp(*parent);
  if (!op.known->has(Trait::Terminator) || !function ||
      !function->has(Trait::Function) || !op.known->has(Trait::CppVerifier) ||
      op.known->operands.size() != 1 ||
      !op.known->name.ends_with_insensitive(".return"))
    return {};
  auto holder = parent->getAttrOfType<mlir::TypeAttr>(functionTypeName);
  return holder ? llvm::dyn_cast<mlir::FunctionType>(holder.getValue())
                : nullptr;
}

void checkReturn(const DefinedOp &op) {
  mlir::FunctionType function = functionLeftBy(op);
  if (!function || !op.operands)
    return;
  Ports returned = portsOf(*op.ctx.op(), /*isResult=*/false);
  if (returned.size() != function.getNumResults()) {
    op.ctx.report(typeRule, op.ctx.opNameRange(),
                  "the function gives " +
                      spellCount(function.getNumResults(), "result") +
                      ", but this returns " + llvm::Twine(returned.size()));
    return;
  }
  for (auto [port, declared] : llvm::zip_equal(returned, function.getResults()))
    if (surelyDiffer(port.type, declared))
      report(op, port,
             describe(op.ctx, port) + ", but the function returns " +
                 spell(declared));
}

} // namespace

void checkTypes(const DefinedOp &op) {
  auto agrees = [&](const Agreement &agreement) {
    return !op.known->has(agreement.trait) || checkAgreement(op, agreement);
  };
  auto holds = [&](const Relation &relation) {
    return checkRelation(op, relation);
  };
  // One wrong type usually breaks several of these, so stop at the first.
  if (checkConstraints(op) && llvm::all_of(agreements, agrees) &&
      checkBroadcast(op) && llvm::all_of(op.known->relations, holds))
    checkReturn(op);
}

} // namespace mlird::ods

namespace mlird {
extern const RuleFamily odsTypeRules = {ods::rules};
} // namespace mlird
