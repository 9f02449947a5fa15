// StableHLO, CHLO and MHLO as MLIR dialects. They register no ops: the table in
// OpSpecs.cpp and one parser hook replace the usual class for each op.

#include "checks/dialects/Readers.h"
#include "checks/dialects/stablehlo/AttributeSyntax.h"
#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/dialects/stablehlo/OpSyntax.h"
#include "checks/dialects/stablehlo/Storage.h"
#include "checks/ir/OpCatalog.h"

#include "mlir/IR/Builders.h"

namespace mlird::stablehlo {
namespace {

class HloOpTable : public OpTable {
public:
  using OpTable::OpTable;

  std::vector<StringRef> opNames() const override {
    return opNamesOf(getDialect()->getNamespace());
  }
  bool has(StringRef opName) const override {
    return findOp(opName) != nullptr;
  }
  bool isTerminator(StringRef opName) const override {
    return opName == "stablehlo.return";
  }
  std::string summary(StringRef opName) const override {
    const OpSpec *spec = findOp(opName);
    if (!spec)
      return {};
    if (spec->operands.size() < 2)
      return spec->summary.str();
    return spec->summary.str() + " (" + namesOf(spec->operands) + ")";
  }
};

/// Parses a type that rules do not look into. The types inside a `future` are
/// printed again, so that blanks and aliases make no difference.
mlir::Type parseOpaqueType(mlir::DialectAsmParser &parser, StringRef dialect) {
  std::string text = parser.getFullSymbolSpec().str();
  if (!parser.parseOptionalKeyword("future")) {
    SmallVector<mlir::Type> contents;
    if (parser.parseLess() || parser.parseTypeList(contents) ||
        parser.parseGreater())
      return {};
    text = "future<";
    llvm::raw_string_ostream stream(text);
    llvm::interleaveComma(contents, stream);
    stream << '>';
  }
  return mlir::OpaqueType::get(parser.getBuilder().getStringAttr(dialect),
                               text);
}

template <Relative Self>
class HloDialect : public mlir::Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(HloDialect)

  explicit HloDialect(mlir::MLIRContext *context)
      : Dialect(getDialectNamespace(), context,
                mlir::TypeID::get<HloDialect>()) {
    allowUnknownOperations();
    allowUnknownTypes();
    addAttributes<NamedAttr<Self>>();
    addInterfaces<HloOpTable>();
    if constexpr (Self == Relative::Stablehlo)
      addTypes<TokenType>();
  }

  static StringRef getDialectNamespace() {
    return NamedAttr<Self>::name.split('.').first;
  }

  std::optional<ParseOpHook>
  getParseOperationHook(StringRef opName) const override {
    if (!findOp(opName))
      return std::nullopt;
    return ParseOpHook(parseCustomOp);
  }

  mlir::Attribute parseAttribute(mlir::DialectAsmParser &parser,
                                 mlir::Type /*type*/) const override {
    return parseDialectAttribute(parser, getNamespace());
  }
  void printAttribute(mlir::Attribute attribute,
                      mlir::DialectAsmPrinter &printer) const override {
    printDialectAttribute(attribute, printer);
  }

  mlir::Type parseType(mlir::DialectAsmParser &parser) const override {
    if (Self == Relative::Stablehlo && !parser.parseOptionalKeyword("token"))
      return TokenType::get(getContext());
    if (Self == Relative::Stablehlo &&
        rejectTypo(parser, parser.getCurrentLocation(),
                   parser.getFullSymbolSpec(), {"token"}))
      return {};
    return parseOpaqueType(parser, getNamespace());
  }
  void printType(mlir::Type /*type*/,
                 mlir::DialectAsmPrinter &printer) const override {
    printer << "token";
  }
};

template <Relative Self>
void insertIfAbsent(mlir::DialectRegistry &registry) {
  if (!registry.getDialectAllocator(HloDialect<Self>::getDialectNamespace()))
    registry.insert<HloDialect<Self>>();
}

} // namespace
} // namespace mlird::stablehlo

void mlird::registerStablehloReaders(mlir::DialectRegistry &registry) {
  using stablehlo::Relative;
  stablehlo::insertIfAbsent<Relative::Stablehlo>(registry);
  stablehlo::insertIfAbsent<Relative::Chlo>(registry);
  stablehlo::insertIfAbsent<Relative::Mhlo>(registry);
}
