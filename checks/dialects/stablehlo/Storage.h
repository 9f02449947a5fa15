// The attribute and type classes of the readers. Rules use Attributes.h.

#ifndef MLIRD_CHECKS_DIALECTS_STABLEHLO_STORAGE_H
#define MLIRD_CHECKS_DIALECTS_STABLEHLO_STORAGE_H

#include "checks/Llvm.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/TensorEncoding.h"

namespace mlird::stablehlo {

/// Every attribute of these dialects is a mnemonic and a value: a string for an
/// enumeration, a dictionary for a record, an array for bounds.
struct NamedStorage : mlir::AttributeStorage {
  using KeyTy = std::pair<mlir::StringAttr, mlir::Attribute>;

  explicit NamedStorage(const KeyTy &key)
      : mnemonic(key.first), value(key.second) {}
  bool operator==(const KeyTy &key) const {
    return key == KeyTy(mnemonic, value);
  }
  static NamedStorage *construct(mlir::AttributeStorageAllocator &allocator,
                                 const KeyTy &key) {
    return new (allocator.allocate<NamedStorage>()) NamedStorage(key);
  }

  mlir::StringAttr mnemonic;
  mlir::Attribute value;
};

constexpr StringLiteral boundsMnemonic = "bounds";

mlir::LogicalResult
verifyBounds(const NamedStorage &encoding, ArrayRef<int64_t> shape,
             function_ref<mlir::InFlightDiagnostic()> emitError);

enum class Relative : uint8_t { Stablehlo, Chlo, Mhlo };

/// MLIR wants a class of its own for each dialect.
template <Relative Owner>
class NamedAttr
    : public mlir::Attribute::AttrBase<NamedAttr<Owner>, mlir::Attribute,
                                       NamedStorage,
                                       mlir::VerifiableTensorEncoding::Trait> {
public:
  using NamedAttr::Base::Base;

  static constexpr StringLiteral name =
      std::array<StringLiteral, 3>{"stablehlo.named", "chlo.named",
                                   "mhlo.named"}[static_cast<size_t>(Owner)];

  mlir::LogicalResult
  verifyEncoding(ArrayRef<int64_t> shape, mlir::Type /*elementType*/,
                 function_ref<mlir::InFlightDiagnostic()> emitError) const {
    return verifyBounds(*this->getImpl(), shape, emitError);
  }
};

class TokenType
    : public mlir::Type::TypeBase<TokenType, mlir::Type, mlir::TypeStorage> {
public:
  using Base::Base;

  static constexpr StringLiteral name = "stablehlo.token";
};

/// `dialect` must be `stablehlo`, `chlo` or `mhlo`, and be loaded.
mlir::Attribute makeNamed(StringRef dialect, StringRef mnemonic,
                          mlir::Attribute value);

/// Null for null, and for the attributes of other dialects.
const NamedStorage *storageOf(mlir::Attribute attribute);

} // namespace mlird::stablehlo

#endif
