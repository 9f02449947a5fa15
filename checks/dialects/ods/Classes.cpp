#include "checks/dialects/ods/Classes.h"

#include "checks/dialects/ods/TypeText.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/BuiltinTypes.h"

namespace mlird::ods {

struct CppClass::Builtin {
  StringLiteral name;
  bool (*includesType)(mlir::Type) = nullptr;
  bool (*includesAttribute)(mlir::Attribute) = nullptr;
  mlir::Type (*onlyType)(mlir::MLIRContext *) = nullptr;
  /// The class is an interface, which other dialects' classes may implement.
  bool isInterface = false;

  template <typename Class>
  static constexpr Builtin of(StringLiteral name, bool isInterface = false) {
    Builtin row{name, nullptr, nullptr, nullptr, isInterface};
    if constexpr (std::is_base_of_v<mlir::Type, Class>)
      row.includesType = [](mlir::Type type) { return llvm::isa<Class>(type); };
    else
      row.includesAttribute = [](mlir::Attribute attribute) {
        return llvm::isa<Class>(attribute);
      };
    return row;
  }

  template <typename Class>
  static constexpr Builtin singleton(StringLiteral name) {
    Builtin row = of<Class>(name);
    row.onlyType = [](mlir::MLIRContext *context) -> mlir::Type {
      return Class::get(context);
    };
    return row;
  }
};

/// A type or an attribute, as far as its class goes.
struct CppClass::Subject {
  StringRef dialect;
  /// Empty unless the type or attribute is known only by its text.
  StringRef text;
  const ClassDef *definition = nullptr;
};

const CppClass::Builtin *CppClass::findBuiltin(StringRef name) {
  using namespace mlir;
  static constexpr Builtin builtins[] = {
      Builtin::of<Type>("Type"),
      Builtin::of<ShapedType>("ShapedType", true),
      Builtin::of<FloatType>("FloatType", true),
      Builtin::of<IntegerType>("IntegerType"),
      Builtin::of<ComplexType>("ComplexType"),
      Builtin::of<FunctionType>("FunctionType"),
      Builtin::of<TupleType>("TupleType"),
      Builtin::of<TensorType>("TensorType"),
      Builtin::of<RankedTensorType>("RankedTensorType"),
      Builtin::of<UnrankedTensorType>("UnrankedTensorType"),
      Builtin::of<BaseMemRefType>("BaseMemRefType"),
      Builtin::of<MemRefType>("MemRefType"),
      Builtin::of<UnrankedMemRefType>("UnrankedMemRefType"),
      Builtin::of<VectorType>("VectorType"),
      Builtin::of<FixedVectorType>("FixedVectorType"),
      Builtin::of<ScalableVectorType>("ScalableVectorType"),
      Builtin::singleton<IndexType>("IndexType"),
      Builtin::singleton<NoneType>("NoneType"),
      Builtin::singleton<BFloat16Type>("BFloat16Type"),
      Builtin::singleton<Float16Type>("Float16Type"),
      Builtin::singleton<Float32Type>("Float32Type"),
      Builtin::singleton<Float64Type>("Float64Type"),
      Builtin::singleton<FloatTF32Type>("FloatTF32Type"),
      Builtin::singleton<Float4E2M1FNType>("Float4E2M1FNType"),
      Builtin::singleton<Float6E2M3FNType>("Float6E2M3FNType"),
      Builtin::singleton<Float6E3M2FNType>("Float6E3M2FNType"),
      Builtin::singleton<Float8E3M4Type>("Float8E3M4Type"),
      Builtin::singleton<Float8E4M3Type>("Float8E4M3Type"),
      Builtin::singleton<Float8E4M3FNType>("Float8E4M3FNType"),
      Builtin::singleton<Float8E4M3FNUZType>("Float8E4M3FNUZType"),
      Builtin::singleton<Float8E4M3B11FNUZType>("Float8E4M3B11FNUZType"),
      Builtin::singleton<Float8E5M2Type>("Float8E5M2Type"),
      Builtin::singleton<Float8E5M2FNUZType>("Float8E5M2FNUZType"),
      Builtin::singleton<Float8E8M0FNUType>("Float8E8M0FNUType"),
      Builtin::of<Attribute>("Attribute"),
      Builtin::of<TypedAttr>("TypedAttr", true),
      Builtin::of<ElementsAttr>("ElementsAttr", true),
      Builtin::of<LocationAttr>("LocationAttr", true),
      Builtin::of<AffineMapAttr>("AffineMapAttr"),
      Builtin::of<ArrayAttr>("ArrayAttr"),
      Builtin::of<BoolAttr>("BoolAttr"),
      Builtin::of<DenseArrayAttr>("DenseArrayAttr"),
      Builtin::of<DenseBoolArrayAttr>("DenseBoolArrayAttr"),
      Builtin::of<DenseI8ArrayAttr>("DenseI8ArrayAttr"),
      Builtin::of<DenseI16ArrayAttr>("DenseI16ArrayAttr"),
      Builtin::of<DenseI32ArrayAttr>("DenseI32ArrayAttr"),
      Builtin::of<DenseI64ArrayAttr>("DenseI64ArrayAttr"),
      Builtin::of<DenseF32ArrayAttr>("DenseF32ArrayAttr"),
      Builtin::of<DenseF64ArrayAttr>("DenseF64ArrayAttr"),
      Builtin::of<DenseElementsAttr>("DenseElementsAttr"),
      Builtin::of<DenseFPElementsAttr>("DenseFPElementsAttr"),
      Builtin::of<DenseIntElementsAttr>("DenseIntElementsAttr"),
      Builtin::of<DenseStringElementsAttr>("DenseStringElementsAttr"),
      Builtin::of<DictionaryAttr>("DictionaryAttr"),
      Builtin::of<FlatSymbolRefAttr>("FlatSymbolRefAttr"),
      Builtin::of<FloatAttr>("FloatAttr"),
      Builtin::of<IntegerAttr>("IntegerAttr"),
      Builtin::of<IntegerSetAttr>("IntegerSetAttr"),
      Builtin::of<StringAttr>("StringAttr"),
      Builtin::of<SymbolRefAttr>("SymbolRefAttr"),
      Builtin::of<TypeAttr>("TypeAttr"),
      Builtin::of<UnitAttr>("UnitAttr")};
  name.consume_front("::");
  name.consume_front("mlir::");
  const Builtin *found = llvm::find_if(
      builtins, [&](const Builtin &known) { return known.name == name; });
  return found == std::end(builtins) ? nullptr : found;
}

CppClass::CppClass(const Dialect &scope, StringRef name)
    : scope(scope), name(name.trim()) {
  defined =
      scope.table().findClass(this->name, scope.definition().cppNamespace);
  if (defined && defined->dialect == "builtin")
    defined = nullptr;
  if (!defined)
    builtin = findBuiltin(this->name);
}

bool CppClass::isBuiltin(Sort sort) const {
  return builtin && (builtin->includesType != nullptr) == (sort == Sort::Type);
}

StringRef CppClass::builtinName() const {
  return builtin ? StringRef(builtin->name) : StringRef();
}

bool CppClass::isNamed(StringRef fullName) const {
  return !fullName.empty() &&
         lookUpCppName(name, scope.definition().cppNamespace,
                       [&](StringRef full) { return full == fullName; });
}

std::optional<bool> CppClass::includes(const Subject &subject) const {
  const ClassDef *own = subject.definition;
  StringRef shortName = name.substr(name.rfind(':') + 1);
  if (own && (own == defined || isNamed(own->cppBase) ||
              llvm::is_contained(own->interfaces, shortName)))
    return true;
  bool hasPlainClass = own && own->cppBase.empty();
  if (builtin) {
    // An interface may come with another one, or with a base class.
    bool cannotBe =
        builtin->isInterface
            ? hasPlainClass && own->interfaces.empty()
            : own || findDialect(*scope.getContext(), subject.dialect);
    return cannotBe ? std::optional(false) : std::nullopt;
  }
  if (!defined) {
    bool isBaseOfOthers =
        llvm::any_of(scope.table().classes, [&](const ClassDef &other) {
          return other.cppBase.ends_with(shortName) && isNamed(other.cppBase);
        });
    if (isBaseOfOthers && (hasPlainClass || subject.dialect == "builtin"))
      return false;
    return std::nullopt;
  }
  if (defined->hasCppClassof)
    return std::nullopt;
  if (subject.dialect != defined->dialect)
    return false;
  if (!defined->mnemonic.empty() &&
      mnemonicOf(subject.text) == defined->mnemonic)
    return true;
  return own ? std::optional(false) : std::nullopt;
}

std::optional<bool> CppClass::includes(mlir::Type type) const {
  if (builtinName() == "Type")
    return true;
  if (isUnknownType(type))
    return std::nullopt;
  if (auto opaque = llvm::dyn_cast<mlir::OpaqueType>(type))
    return includes({opaque.getDialectNamespace(), opaque.getTypeData(),
                     definitionOf(type)});
  if (isBuiltin(Sort::Type))
    return builtin->includesType(type);
  return includes({type.getDialect().getNamespace(),
                   type.getAbstractType().getName().split('.').second});
}

std::optional<bool> CppClass::includes(mlir::Attribute attribute) const {
  if (builtinName() == "Attribute")
    return true;
  if (mlir::OpaqueAttr opaque = textOf(attribute))
    return includes({opaque.getDialectNamespace(), opaque.getAttrData(),
                     definitionOf(attribute)});
  if (isBuiltin(Sort::Attribute))
    return builtin->includesAttribute(attribute);
  // An enumeration's integer class and an attribute of a dialect may share a
  // name only if the first is never generated.
  for (const EnumDef &enumeration : scope.table().enums) {
    if (defined || !enumeration.attributeClass.ends_with(name.ltrim(':')) ||
        !isNamed(enumeration.attributeClass))
      continue;
    auto integer = llvm::dyn_cast<mlir::IntegerAttr>(attribute);
    return integer && integer.getType().isSignlessInteger(enumeration.width) &&
           (isValueOf(enumeration, integer.getValue().getSExtValue()) ||
            isValueOf(enumeration,
                      static_cast<int64_t>(integer.getValue().getZExtValue())));
  }
  return includes(
      {attribute.getDialect().getNamespace(),
       attribute.getAbstractAttribute().getName().split('.').second});
}

mlir::Type CppClass::onlyType() const {
  mlir::MLIRContext *context = scope.getContext();
  if (builtin)
    return builtin->onlyType ? builtin->onlyType(context) : nullptr;
  if (!defined || defined->sort != Sort::Type || defined->mnemonic.empty() ||
      !defined->parameters.empty() || !defined->format.empty())
    return {};
  mlir::Dialect *dialect = context->getOrLoadDialect(defined->dialect);
  if (dialect && !llvm::isa<Dialect>(dialect))
    return mlir::parseType(
        ("!" + defined->dialect + "." + defined->mnemonic).str(), context);
  return mlir::OpaqueType::get(mlir::StringAttr::get(context, defined->dialect),
                               defined->mnemonic);
}

bool isValueOf(const EnumDef &enumeration, int64_t value) {
  int64_t bits = 0;
  for (const EnumCase &known : enumeration.cases) {
    if (known.value == value)
      return true;
    bits |= known.value;
  }
  return !enumeration.separator.empty() && (value & ~bits) == 0;
}

} // namespace mlird::ods
