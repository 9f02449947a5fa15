#include "checks/ir/PieceDialect.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/IR/OpDefinition.h"

#include "llvm/Support/CheckedArithmetic.h"
#include "llvm/Support/SaveAndRestore.h"

#include <mutex>

namespace mlird {
namespace {

namespace traits = mlir::OpTrait;

/// MLIR's hooks are static functions, so the request cannot be passed to them.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
thread_local PieceRequest *activeRequest = nullptr;

/// A value that `mlird.piece` defines and each stub looks up, to learn whether
/// outer names are visible in its region. The space in the name keeps it apart
/// from the user's values.
mlir::OpAsmParser::UnresolvedOperand outerValue(mlir::OpAsmParser &parser) {
  return {parser.getNameLoc(), "%outer value", 0};
}

constexpr StringLiteral hiddenMark = "outer_names_hidden";

class PieceOp : public mlir::Op<PieceOp, mlir::OpAsmOpInterface::Trait> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PieceOp)
  using Op::Op;
  static StringLiteral getOperationName() { return "mlird.piece"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
  static StringRef getDefaultDialect() {
    return activeRequest ? activeRequest->defaultDialect : StringRef();
  }

  static mlir::ParseResult parse(mlir::OpAsmParser &parser,
                                 mlir::OperationState &state) {
    if (!activeRequest)
      return mlir::failure();
    if (!activeRequest->takeOps) {
      (void)parser.parseAttribute(activeRequest->value);
      return mlir::failure();
    }
    mlir::Region &region = *state.addRegion();
    SmallVector<mlir::OpAsmParser::Argument, 1> arguments;
    if (activeRequest->hasStubs) {
      arguments.emplace_back().ssaName = outerValue(parser);
      arguments.back().type = parser.getBuilder().getNoneType();
    }
    if (mlir::succeeded(parser.parseRegion(region, arguments)))
      activeRequest->takeOps(region);
    return mlir::failure();
  }
};

class StubOp : public mlir::Op<StubOp> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(StubOp)
  using Op::Op;
  static StringLiteral getOperationName() { return "mlird.stub"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
  static mlir::ParseResult parse(mlir::OpAsmParser &parser,
                                 mlir::OperationState &state) {
    mlir::Builder &builder = parser.getBuilder();
    SmallVector<mlir::Value, 1> found;
    if ((mlir::succeeded(parser.parseOptionalLParen()) &&
         parser.parseRParen()) ||
        parser.resolveOperand(outerValue(parser), builder.getNoneType(), found))
      return mlir::failure();
    if (!llvm::isa<mlir::BlockArgument>(found.front()))
      state.addAttribute(hiddenMark, builder.getUnitAttr());
    return mlir::success();
  }
};

/// The op is constant-like, because most verifiers that ask where an operand
/// comes from accept a constant.
class StandInOp : public mlir::Op<StandInOp, traits::ZeroOperands,
                                  traits::OneResult, traits::ConstantLike> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(StandInOp)
  using Op::Op;
  static StringLiteral getOperationName() { return "mlird.stand_in"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
  mlir::OpFoldResult fold(ArrayRef<mlir::Attribute> /*operands*/) {
    return mlir::UnitAttr::get(getContext());
  }
};

class OpaqueOp
    : public mlir::Op<OpaqueOp, traits::VariadicRegions, traits::AffineScope,
                      traits::AutomaticAllocationScope> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(OpaqueOp)
  using Op::Op;
  static StringLiteral getOperationName() { return "mlird.opaque"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
};

mlir::Attribute zeroSplat(mlir::Type type, uint64_t bytes) {
  if (!llvm::isa_and_present<mlir::RankedTensorType, mlir::VectorType>(type))
    return {};
  auto shaped = llvm::cast<mlir::ShapedType>(type);
  mlir::Type element = shaped.getElementType();
  if (!shaped.hasStaticShape() || !element.isIntOrFloat())
    return {};
  uint64_t elementBytes = llvm::divideCeil(element.getIntOrFloatBitWidth(), 8);
  std::optional<uint64_t> total = elementBytes;
  for (int64_t size : shaped.getShape())
    total = total ? llvm::checkedMulUnsigned<uint64_t>(*total, size) : total;
  // Booleans are packed into bits, so MLIR is left to check their length.
  if (!total || *total == 0 ||
      (bytes != 0 && (*total != bytes || element.isInteger(1))))
    return {};
  return mlir::DenseElementsAttr::getFromRawBuffer(
      shaped, std::vector<char>(elementBytes));
}

mlir::Attribute standInFor(const LongList &list, mlir::Type type,
                           mlir::DialectAsmParser &parser) {
  auto shaped = llvm::dyn_cast_if_present<mlir::ShapedType>(type);
  if (!llvm::isa_and_present<mlir::RankedTensorType, mlir::VectorType>(type) ||
      !shaped.hasStaticShape() || !list.suits(shaped.getElementType())) {
    activeRequest->weightsRefused = true;
    return {};
  }
  if (shaped.getShape() == ArrayRef(list.shape))
    return parser.getBuilder().getZeroAttr(shaped);
  parser.emitError(parser.getNameLoc())
      << "inferred shape of elements literal ([" << list.shape
      << "]) does not match type ([" << shaped.getShape() << "])";
  return {};
}

class PieceDialect : public mlir::Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PieceDialect)

  explicit PieceDialect(mlir::MLIRContext *context)
      : Dialect(getDialectNamespace(), context,
                mlir::TypeID::get<PieceDialect>()) {
    addOperations<PieceOp, StubOp, StandInOp, OpaqueOp>();
  }
  static StringLiteral getDialectNamespace() { return hiddenDialectPrefix; }

  mlir::Attribute parseAttribute(mlir::DialectAsmParser &parser,
                                 mlir::Type type) const override {
    StringRef kind;
    uint64_t number = 0;
    if (!activeRequest || parser.parseKeyword(&kind) || parser.parseLess() ||
        parser.parseInteger(number))
      return {};
    if (kind == "distinct")
      return parseDistinct(parser, number);
    if (parser.parseGreater())
      return {};
    if (kind == "ref" && number < activeRequest->aliases.size())
      return activeRequest->aliases[number];
    if (kind == "list" && number < activeRequest->lists.size())
      return standInFor(activeRequest->lists[number], type, parser);
    mlir::Attribute zeros =
        kind == "weights" ? zeroSplat(type, number) : nullptr;
    activeRequest->weightsRefused |= !zeros;
    return zeros;
  }

  mlir::Type parseType(mlir::DialectAsmParser &parser) const override {
    auto type = llvm::dyn_cast_if_present<mlir::TypeAttr>(
        parseAttribute(parser, nullptr));
    return type ? type.getValue() : nullptr;
  }

private:
  mlir::Attribute parseDistinct(mlir::DialectAsmParser &parser,
                                uint64_t id) const {
    mlir::Attribute value = parser.getBuilder().getUnitAttr();
    if (mlir::failed(parser.parseOptionalGreater()) &&
        (parser.parseAttribute(value) || parser.parseGreater()))
      return {};
    activeRequest->distincts.emplace_back(id, value);
    std::scoped_lock lock(distinctsMutex);
    mlir::DistinctAttr &distinct = distincts[{id, value}];
    if (!distinct)
      distinct = mlir::DistinctAttr::create(value);
    return distinct;
  }

  /// By id and value, so that the order of reading does not matter.
  mutable llvm::DenseMap<std::pair<uint64_t, mlir::Attribute>,
                         mlir::DistinctAttr>
      distincts;
  mutable std::mutex distinctsMutex;
};

} // namespace

void loadPieceDialect(mlir::MLIRContext &context) {
  context.loadDialect<PieceDialect>();
}

std::optional<MlirError> parsePiece(const llvm::SourceMgr &source,
                                    mlir::MLIRContext &context,
                                    PieceRequest &request,
                                    mlir::AsmParserState *state) {
  llvm::SaveAndRestore active(activeRequest, &request);
  return captureFirstError([&] {
    mlir::Block unused;
    mlir::ParserConfig config(&context, /*verifyAfterParse=*/false);
    (void)mlir::parseAsmSourceFile(source, &unused, config, state);
  });
}

void noteGuess(bool isGuess) {
  if (activeRequest)
    activeRequest->isGuess = isGuess;
}

void noteRejection() {
  if (activeRequest)
    activeRequest->isRejected = true;
}

bool isStub(mlir::Operation &op) { return llvm::isa<StubOp>(op); }

bool outerNamesWereHidden(mlir::Operation &stub) {
  return stub.hasAttr(hiddenMark);
}

mlir::Operation *createStandIn(mlir::Type type) {
  mlir::OperationState state(mlir::UnknownLoc::get(type.getContext()),
                             StandInOp::getOperationName());
  state.addTypes(type);
  return mlir::Operation::create(state);
}

bool isStandIn(mlir::Value value) {
  return llvm::isa_and_present<StandInOp>(value.getDefiningOp());
}

mlir::Operation *createOpaqueOp(mlir::MLIRContext &context, unsigned regions) {
  mlir::OperationState state(mlir::UnknownLoc::get(&context),
                             OpaqueOp::getOperationName());
  for (; regions > 0; --regions)
    state.addRegion();
  return mlir::Operation::create(state);
}

} // namespace mlird
