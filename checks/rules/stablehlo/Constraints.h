// The sentences that recur in the StableHLO specification, as checks. Each
// returns whether it holds, and reports if it does not, so that a rule is a
// chain of `&&`. What is not known holds.

#ifndef MLIRD_CHECKS_RULES_STABLEHLO_CONSTRAINTS_H
#define MLIRD_CHECKS_RULES_STABLEHLO_CONSTRAINTS_H

#include "checks/dialects/stablehlo/Attributes.h"
#include "checks/dialects/stablehlo/Elements.h"
#include "checks/dialects/stablehlo/Lists.h"
#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/fixes/Repair.h"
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

class Constraints {
public:
  Constraints(RuleContext &ctx, const Rule &rule)
      : ctx(ctx), op(ctx.op()), rule(rule) {}

  NumberList operandShape(unsigned operand) const {
    return NumberList::ofOperandShape(ctx, operand);
  }
  NumberList resultShape(unsigned result = 0) const {
    return NumberList::ofResultShape(ctx, result);
  }
  mlir::Type operandElement(unsigned operand) const {
    return mlir::getElementTypeOrSelf(op->getOperand(operand));
  }
  mlir::Type resultElement(unsigned result = 0) const {
    return mlir::getElementTypeOrSelf(op->getResult(result));
  }
  Range resultRange(unsigned result = 0) const;
  Range resultElementRange(unsigned result = 0) const;

  /// Reports, and returns false.
  bool fail(Range range, const llvm::Twine &message) const;
  bool fail(const NumberList &list, std::optional<size_t> entry,
            const llvm::Twine &message) const;

  // Lists.

  /// `list` has `wanted` entries; `reason` completes "..., but ".
  bool hasLength(const NumberList &list, Number wanted,
                 const llvm::Twine &reason) const;
  bool haveSameLength(const NumberList &left, const NumberList &right) const;
  bool isPositive(const NumberList &list) const;
  bool isSorted(const NumberList &list) const;
  /// No number is in `list` twice, or in `other` too.
  bool isUnique(const NumberList &list, const NumberList &other = {}) const;
  /// The entries are distinct dimensions of a tensor with this `shape`.
  bool areAxesOf(const NumberList &list, const NumberList &shape) const;
  /// The window attribute `name`, if given, has `count` positive entries.
  bool isWindowList(StringRef name, Number count, StringRef each) const;
  /// `padding`, if given, has the shape `count` by 2.
  bool isPadding(Number count, StringRef each) const;

  // Shapes and elements.

  bool hasRankAtLeast(const NumberList &shape, size_t least) const;
  /// Two dimensions, which play the given `role`, have one size. `more` may
  /// propose likelier repairs than changing either.
  bool haveSameSize(const NumberList &left, size_t leftAxis,
                    const NumberList &right, size_t rightAxis, StringRef role,
                    function_ref<void(FixRanking &)> more = nullptr) const;
  /// The same for the dimensions that two lists of valid axes pair up.
  bool haveSameSizes(const NumberList &left, const NumberList &leftAxes,
                     const NumberList &right, const NumberList &rightAxes,
                     StringRef role) const;
  /// `shape` is `wanted`; `cause` completes "... gives 2x3". `more` may propose
  /// other repairs than changing `shape`.
  bool hasShape(const NumberList &shape, const std::optional<Numbers> &wanted,
                function_ref<std::string()> cause,
                function_ref<void(FixRanking &)> more = nullptr) const;
  /// The same for every result, by the op's formula.
  bool resultsFollow(function_ref<std::string()> cause,
                     function_ref<void(FixRanking &)> more = nullptr) const;
  /// `cause` completes "... gives f32".
  bool resultHasElement(unsigned result, mlir::Type wanted,
                        const llvm::Twine &cause) const;
  bool resultHasType(unsigned result, mlir::Type wanted,
                     const llvm::Twine &cause) const;
  bool resultsAre(mlir::TypeRange wanted, StringRef cause) const;

  // Regions.

  StringRef regionName(unsigned region) const;
  bool regionTakes(unsigned region, const Expected &arguments) const;
  Range argumentRange(unsigned region, unsigned argument) const;
  /// The region takes two sets of `count` values, to combine them. The first
  /// `count` operands can accumulate in them, and the results have their
  /// elements. Their shapes are those of `initial`, or scalars if that is
  /// empty.
  bool isReducer(unsigned region, unsigned count,
                 mlir::ValueRange initial = {}) const;

  RuleContext &ctx;
  mlir::Operation *op;
  const Rule &rule;
};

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

/// `%a (2x3)`
std::string describe(const NumberList &shape);

} // namespace mlird::stablehlo

#endif
