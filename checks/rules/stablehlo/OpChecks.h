// The constraints that recur in the StableHLO specification alone, and the
// tables that give each op its own.

#ifndef MLIRD_CHECKS_RULES_STABLEHLO_OPCHECKS_H
#define MLIRD_CHECKS_RULES_STABLEHLO_OPCHECKS_H

#include "checks/dialects/stablehlo/Attributes.h"
#include "checks/dialects/stablehlo/Elements.h"
#include "checks/dialects/stablehlo/Lists.h"
#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/rules/Constraints.h"
#include "checks/rules/RuleFamily.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlird::stablehlo {

/// The types that a region takes or gives, and why.
struct Expected {
  SmallVector<mlir::Type> types;
  StringRef reason;
};

/// The window attribute `name`, if given, has `count` positive entries.
bool isWindowList(const Constraints &must, StringRef name, Number count,
                  StringRef each);
/// `padding`, if given, has the shape `count` by 2.
bool isPadding(const Constraints &must, Number count, StringRef each);

// Results. `cause` completes "... gives f32".

bool resultHasElement(const Constraints &must, unsigned result,
                      mlir::Type wanted, const llvm::Twine &cause);
bool resultHasType(const Constraints &must, unsigned result, mlir::Type wanted,
                   const llvm::Twine &cause);
bool resultsAre(const Constraints &must, mlir::TypeRange wanted,
                StringRef cause);

// Regions.

StringRef regionName(const Constraints &must, unsigned region);
bool regionTakes(const Constraints &must, unsigned region,
                 const Expected &arguments);
Range argumentRange(const Constraints &must, unsigned region,
                    unsigned argument);
/// The region takes two sets of `count` values, to combine them. The first
/// `count` operands can accumulate in them, and the results have their
/// elements. Their shapes are those of `initial`, or scalars if that is empty.
bool isReducer(const Constraints &must, unsigned region, unsigned count,
               mlir::ValueRange initial = {});

/// One op's constraints, and the rule under which they are reported.
struct OpCheck {
  StringLiteral opName;
  const Rule *rule;
  bool (*holds)(const Constraints &must);
};

/// The family that runs an array of OpCheck, until one fails.
template <const auto &Checks>
constexpr RuleFamily familyOf(ArrayRef<const Rule *> rules,
                              Stage stage = Stage::BeforeVerifier) {
  return {rules, stage,
          [](const OpModel &op) {
            return llvm::any_of(Checks, [&](const OpCheck &check) {
              return check.opName == op.name;
            });
          },
          [](RuleContext &ctx) {
            for (const OpCheck &check : Checks)
              if (check.opName == ctx.op()->getName().getStringRef() &&
                  !check.holds(Constraints(ctx, *check.rule)))
                return;
          }};
}

inline bool hasSpec(const OpModel &op) { return findOp(op.name) != nullptr; }

mlir::Type scalarOf(mlir::Type element);

/// The rank of a shape; the length of any other list.
inline Number rankOf(const NumberList &shape) { return shape.length(); }

} // namespace mlird::stablehlo

#endif
