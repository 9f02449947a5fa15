#include "checks/queries/OpManual.h"

#include "checks/dialects/ods/Dialect.h"
#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ir/Scope.h"
#include "checks/ops/OpContext.h"

#include "mlir/IR/Operation.h"

using namespace mlird;

std::string mlird::fullOpName(const OpContext &ctx) {
  StringRef name = ctx.text().opName();
  if (name.empty() || name.contains('.'))
    return name.str();
  if (mlir::Operation *op = ctx.op())
    return op->getName().getStringRef().str();
  StringRef dialect = ctx.statement().parent->scope->defaultDialect;
  return dialect.empty() ? name.str() : (dialect + "." + name).str();
}

std::string mlird::opSummary(mlir::MLIRContext &context, StringRef opName) {
  if (const OpReference *reference = findOpReference(opName))
    return reference->summary.str();
  const OpTable *table = opTableOf(context, opName);
  return table && table->has(opName) ? table->summary(opName) : "";
}

static std::vector<OpParameter> parametersOf(const ods::OpDef &op) {
  std::vector<OpParameter> parameters;
  auto addSlots = [&](OpParameter::Kind kind, ArrayRef<ods::Slot> slots) {
    for (const ods::Slot &slot : slots)
      parameters.push_back({kind, slot.arity != ods::Arity::One, slot.name,
                            slot.constraint.summary});
  };
  addSlots(OpParameter::Operand, op.operands);
  for (const ods::AttributeDef &attribute : op.attributes)
    parameters.push_back({OpParameter::Attribute,
                          attribute.isOptional || attribute.hasDefault,
                          attribute.name, attribute.constraint.summary});
  addSlots(OpParameter::Result, op.results);
  return parameters;
}

std::vector<OpParameter> mlird::opParameters(mlir::MLIRContext &context,
                                             StringRef opName) {
  if (ods::KnownOp op = ods::findOp(context, opName))
    return parametersOf(*op.definition);
  if (const OpReference *reference = findOpReference(opName))
    return reference->parameters;
  std::vector<OpParameter> parameters;
  const stablehlo::OpSpec *spec = stablehlo::findOp(opName);
  if (!spec)
    return parameters;
  auto addSlots = [&](OpParameter::Kind kind, ArrayRef<stablehlo::Slot> slots) {
    for (const stablehlo::Slot &slot : slots)
      parameters.push_back({kind, false, slot.name,
                            slot.has(stablehlo::Many) ? "any number" : ""});
  };
  addSlots(OpParameter::Operand, spec->operands);
  for (const stablehlo::AttributeSpec &attribute : spec->attributes)
    parameters.push_back(
        {OpParameter::Attribute, !attribute.required, attribute.name, ""});
  addSlots(OpParameter::Result, spec->results);
  return parameters;
}

std::string mlird::describeConstraint(const OpParameter &parameter) {
  return parameter.cases.empty() ? parameter.constraint.str()
                                 : "one of " + parameter.cases.str();
}
