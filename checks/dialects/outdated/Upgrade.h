// An op whose operands have changed since an older release, rebuilt as MLIR 22
// has it. The new op and its new constants live in a block of their own, where
// MLIR can verify them, and UpgradeEdits.h writes them into the text.

#ifndef MLIRD_CHECKS_DIALECTS_OUTDATED_UPGRADE_H
#define MLIRD_CHECKS_DIALECTS_OUTDATED_UPGRADE_H

#include "checks/dialects/Readers.h"
#include "checks/ops/OpContext.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"

namespace mlird {

/// Ops in an old form are parsed under this prefix, in place of `tosa.`.
constexpr StringLiteral hiddenPrefix = "mlird_tosa.";

/// Where in the old op a message points: an attribute, an operand, or by
/// default the op's name.
struct Place {
  Place() = default;
  Place(const char *attribute) : attribute(attribute) {}
  Place(StringRef attribute) : attribute(attribute) {}
  explicit Place(unsigned operand) : operand(operand) {}

  Range range(const OpContext &ctx) const;

  StringRef attribute;
  std::optional<unsigned> operand;
};

class Upgrade {
public:
  enum class Outcome : uint8_t {
    Upgraded,
    /// The old op is valid, but nothing in TOSA 1.0 computes the same.
    Refused,
    /// The old op has a fault.
    Rejected,
  };
  struct Change {
    Place place;
    std::string description;
    /// If the place is a misspelt attribute: its right name.
    StringRef meant = {};
  };
  /// An op that goes before the upgraded one.
  struct Helper {
    mlir::Operation *op;
    /// Goes into the helper's value name. So that names cannot collide, no role
    /// may end in `_` followed by another role.
    StringRef role;
    mlir::NamedAttrList attributes;
  };

  /// Upgrades the op of `ctx`, which must have an `OldForm`.
  explicit Upgrade(const OpContext &ctx);

  // The results of the upgrade.

  Outcome outcome() const { return result; }
  /// Why the upgrade was refused or the op rejected, and where.
  const Change &failureKind() const { return stop; }
  ArrayRef<Change> changes() const { return noted; }
  ArrayRef<Helper> helpers() const { return added; }
  /// The new op. Null unless the outcome is Upgraded.
  mlir::Operation *op() const { return built; }
  /// Which operand of the old op `value` stands for, if any.
  std::optional<unsigned> originOf(mlir::Value value) const;
  /// Phrases that say when the new op computes what the old one did, such as
  /// "for sizes that the stride divides", or how it differs. Empty if the two
  /// are always the same.
  ArrayRef<std::string> caveats() const { return limits; }
  /// False if a shape operand is unknown, which MLIR's verifier cannot take.
  bool isVerifiable() const { return built && verifiable; }

  // The rest is for the upgrade functions, which edit `name`, `operands` and
  // `attributes`. Only the first refusal or rejection is kept, and it is safe
  // to go on after it.

  void note(Place place, const llvm::Twine &description);
  /// Notes a change that makes the upgrade unsafe.
  void noteUnsafe(Place place, const llvm::Twine &description,
                  const llvm::Twine &caveat);
  void refuse(const llvm::Twine &reason);
  void reject(Place place, const llvm::Twine &message);
  bool stopped() const { return result != Outcome::Upgraded; }

  mlir::Type resultType() const { return ctx.op()->getResult(0).getType(); }
  /// Removes and returns an attribute, if it is there. Refuses the upgrade if
  /// the attribute seems misspelt, since its default would replace what was
  /// meant.
  mlir::Attribute takeOptional(StringRef attribute);
  /// Removes and returns a list of integers. Rejects the op if it is missing.
  SmallVector<int64_t> takeList(StringRef attribute);
  /// Removes an integer from the attributes, if it is there.
  Number takeInteger(StringRef attribute);

  mlir::Value add(StringRef role, StringRef opName, mlir::ValueRange inputs,
                  mlir::NamedAttrList attributes, mlir::Type type);
  /// A tosa.cast of a tensor.
  mlir::Value convert(StringRef role, mlir::Value source, mlir::Type element);
  /// Turns the op, as it now stands, into a helper whose result has the element
  /// type `element`. The upgraded op becomes a tosa.cast of that to the old
  /// result type.
  void computeIn(StringRef role, mlir::Type element);
  /// A tosa.const of rank 1. `element` is given if it is quantized.
  mlir::Value constant(StringRef role, ArrayRef<mlir::Attribute> values,
                       mlir::Type element = {});
  mlir::Value shape(StringRef role, ArrayRef<int64_t> values);
  /// Refuses the upgrade, and returns null, if more than one size is dynamic.
  mlir::Value reshape(StringRef role, StringRef shapeRole, mlir::Value source,
                      ArrayRef<int64_t> sizes);
  /// A value of which only the type is known.
  mlir::Value unknown(mlir::Type type);

  const OpContext &ctx;
  mlir::Builder builder;
  std::string name;
  SmallVector<mlir::Value, 5> operands;
  mlir::NamedAttrList attributes;

private:
  mlir::Value standIn(mlir::Value operand);
  mlir::Operation *create(StringRef opName, mlir::ValueRange inputs,
                          ArrayRef<mlir::NamedAttribute> attributes,
                          mlir::Type type);

  mlir::Block block;
  SmallVector<mlir::Value, 5> standIns;
  SmallVector<Helper, 4> added;
  SmallVector<Change, 2> noted;
  SmallVector<std::string, 1> limits;
  Change stop;
  mlir::Operation *built = nullptr;
  Outcome result = Outcome::Upgraded;
  bool verifiable = true;
};

/// The text of an op before it is parsed, from which an old form is recognised.
struct OldText {
  const StatementText &written;
  AliasTypes aliasTypes;

  /// Nothing unless the type is a ranked tensor, or an alias of one.
  std::optional<Numbers> tensorSizes(Range type) const;
};

/// How one op is recognised in an old form, and upgraded.
struct OldForm {
  /// Without the dialect.
  StringLiteral name;
  bool (*matches)(const OldText &text);
  void (*upgrade)(Upgrade &upgrade);
};

ArrayRef<OldForm> oldForms();
const OldForm *findOldForm(StringRef name);

} // namespace mlird

#endif
