// An op whose operands have changed since an older release, rebuilt as MLIR 22
// has it. The new op and its new constants live in a block of their own, where
// MLIR can verify them, and fixes/UpgradeEdits.h writes them into the text.

#ifndef MLIRD_CHECKS_DIALECTS_OUTDATED_UPGRADE_H
#define MLIRD_CHECKS_DIALECTS_OUTDATED_UPGRADE_H

#include "checks/dialects/Readers.h"
#include "checks/ops/OpContext.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"

namespace mlird {

/// Such ops are read under this prefix, in place of `tosa.`.
constexpr StringLiteral hiddenPrefix = "mlird_tosa.";

/// A part of the old op. By default, its name.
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
    /// The old op is sound, but nothing in TOSA 1.0 computes the same.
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
    /// No role ends in `_` and another role, which keeps their names apart.
    StringRef role;
    mlir::NamedAttrList attributes;
  };

  /// Upgrades the op of `ctx`, which must have an `OldForm`.
  explicit Upgrade(const OpContext &ctx);

  // What came of it.

  Outcome outcome() const { return result; }
  /// Why it was refused or rejected, and where.
  const Change &obstacle() const { return stop; }
  ArrayRef<Change> changes() const { return noted; }
  ArrayRef<Helper> helpers() const { return added; }
  /// The new op. Null unless it was upgraded.
  mlir::Operation *op() const { return built; }
  /// Which operand of the old op `value` stands for, if any.
  std::optional<unsigned> originOf(mlir::Value value) const;
  /// When the new op computes what the old one did, as in "for sizes that the
  /// stride divides", or how it departs from it. Empty if it always does.
  ArrayRef<std::string> caveats() const { return limits; }
  /// False if a shape operand is unknown, which MLIR's verifier cannot take.
  bool isVerifiable() const { return built && verifiable; }

  // For the upgrades themselves, which edit `name`, `operands` and
  // `attributes`. The first obstacle counts, and later steps do no harm.

  void note(Place place, const llvm::Twine &description);
  /// Notes a change that makes the upgrade unsafe.
  void noteUnsafe(Place place, const llvm::Twine &description,
                  const llvm::Twine &caveat);
  void refuse(const llvm::Twine &reason);
  void reject(Place place, const llvm::Twine &message);
  bool stopped() const { return result != Outcome::Upgraded; }

  mlir::Type resultType() const { return ctx.op()->getResult(0).getType(); }
  /// Removes an attribute, if it is there. Refused if it seems misspelt, since
  /// the upgrade would write its default.
  mlir::Attribute takeOptional(StringRef attribute);
  /// Removes a list of integers from the attributes. It must be there.
  SmallVector<int64_t> takeList(StringRef attribute);
  /// Removes an integer from the attributes, if it is there.
  Number takeInteger(StringRef attribute);

  mlir::Value add(StringRef role, StringRef opName, mlir::ValueRange inputs,
                  mlir::NamedAttrList attributes, mlir::Type type);
  /// A tosa.cast of a tensor.
  mlir::Value convert(StringRef role, mlir::Value source, mlir::Type element);
  /// Makes the op, as it now stands, a helper that gives `element`, and puts a
  /// tosa.cast to the old result's type in its place.
  void computeIn(StringRef role, mlir::Type element);
  /// A tosa.const of rank 1. `element` is given if it is quantized.
  mlir::Value constant(StringRef role, ArrayRef<mlir::Attribute> values,
                       mlir::Type element = {});
  mlir::Value shape(StringRef role, ArrayRef<int64_t> values);
  /// Null, and refused, if more than one size is dynamic.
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

/// What an op's age is told from, before it is parsed.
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
