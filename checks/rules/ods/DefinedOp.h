// What the checks in this folder share.

#ifndef MLIRD_CHECKS_RULES_ODS_DEFINEDOP_H
#define MLIRD_CHECKS_RULES_ODS_DEFINEDOP_H

#include "checks/dialects/ods/Dialect.h"
#include "checks/dialects/ods/Groups.h"
#include "checks/ops/RuleContext.h"

namespace mlird::ods {

/// A statement with the definition of its op.
struct DefinedOp {
  RuleContext &ctx;
  KnownOp known;
  /// Which values fill each slot. Nothing if only C++ could tell.
  std::optional<Groups> operands;
  std::optional<Groups> results;

  /// Whether the op has all the attributes and regions that the real parser
  /// would give it.
  bool isExact() const { return !ctx.piece().isPartlyChecked(); }
  std::string quotedName() const { return "'" + known->name.str() + "'"; }
  /// What the constraint accepts, in words.
  std::string describe(const Constraint &constraint) const;
};

// Structure.cpp

/// Checks the numbers of operands, results and successors, and fills in
/// `op.operands` and `op.results`. Returns false if it reported a fault.
bool checkCounts(DefinedOp &op);
void checkNamedResults(const DefinedOp &op);
void checkRegions(const DefinedOp &op);
void checkParent(const DefinedOp &op);

// Attributes.cpp

/// Fails if an attribute has a value that the definition forbids.
bool checkAttributes(const DefinedOp &op);
void checkAttributeSpelling(const DefinedOp &op);

// Types.cpp

void checkTypes(const DefinedOp &op);

} // namespace mlird::ods

#endif
