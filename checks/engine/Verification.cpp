#include "checks/engine/Verification.h"

#include "checks/dialects/OpTables.h"
#include "checks/ir/Context.h"
#include "checks/ir/MlirMessages.h"
#include "checks/ir/Module.h"
#include "checks/ir/Names.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ir/Part.h"
#include "checks/ir/PieceDialect.h"
#include "checks/ops/OpProfile.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/ExtensibleDialect.h"
#include "mlir/IR/OwningOpRef.h"
#include "mlir/IR/RegionKindInterface.h"

namespace mlird {
namespace {

using mlir::failure;
using mlir::LogicalResult;
using mlir::success;
using BlockSet = llvm::SmallPtrSet<mlir::Block *, 4>;

BlockSet blocksOfBodies(const Piece &piece) {
  BlockSet blocks;
  for (const Body *body : piece.statement->bodies)
    blocks.insert(body->scope->block);
  return blocks;
}

/// Rejects an unregistered op of a known dialect. A custom parser can create
/// one: `linalg.map { name }` accepts any name.
LogicalResult verifyMayBeUnregistered(mlir::Operation &op) {
  StringRef name = op.getName().getDialectNamespace();
  mlir::Dialect *dialect = op.getContext()->getOrLoadDialect(name);
  if (!dialect || dialect->allowsUnknownOperations() || name == "transform" ||
      op.getContext()->isOperationRegistered(op.getName().getStringRef()))
    return success();
  return op.emitError("unregistered operation '") << op.getName() << "'";
}

LogicalResult verifyEntrance(mlir::Operation &op) {
  for (mlir::NamedAttribute attribute : op.getRawDictionaryAttrs())
    if (mlir::Dialect *dialect = attribute.getNameDialect())
      if (mlir::failed(dialect->verifyOperationAttribute(&op, attribute)))
        return failure();
  if (op.getNumSuccessors() > 0 && op.getNextNode())
    return op.emitError("an op with successors must be the last in its block");
  if (!op.isRegistered())
    return verifyMayBeUnregistered(op);
  if (mlir::failed(op.getName().verifyInvariants(&op)))
    return failure();
  for (mlir::Region &region : op.getRegions())
    if (!region.empty() && !region.hasOneBlock() &&
        !mayHaveSSADominance(region))
      return op.emitOpError("expects graph region #")
             << region.getRegionNumber() << " to have 0 or 1 blocks";
  return success();
}

LogicalResult verifyExit(mlir::Operation &op) {
  return op.isRegistered() ? op.getName().verifyRegionInvariants(&op)
                           : success();
}

LogicalResult verifyBlockEnd(mlir::Block &block) {
  if (needsNoTerminator(block) ||
      (!block.empty() &&
       block.back().mightHaveTrait<mlir::OpTrait::IsTerminator>()))
    return success();
  return block.getParentOp()->emitOpError("has a block without a terminator");
}

/// Verifies `op` and the ops in it, but skips the blocks in `elsewhere` and the
/// region verifier of any op that owns one of them.
LogicalResult verifyNested(mlir::Operation &op, const BlockSet &elsewhere) {
  if (mlir::failed(verifyEntrance(op)))
    return failure();
  bool exitsLater = false;
  for (mlir::Region &region : op.getRegions()) {
    for (mlir::Block &block : region) {
      if (elsewhere.contains(&block)) {
        exitsLater = true;
        continue;
      }
      for (mlir::Operation &inner : block)
        if (mlir::failed(verifyNested(inner, elsewhere)))
          return failure();
      if (mlir::failed(verifyBlockEnd(block)))
        return failure();
    }
  }
  return exitsLater ? success() : verifyExit(op);
}

std::optional<MlirError> errorOf(mlir::Operation &op,
                                 function_ref<LogicalResult()> verifier) {
  bool failed = false;
  std::optional<MlirError> error =
      captureFirstError([&] { failed = mlir::failed(verifier()); });
  if (!failed || error)
    return failed ? error : std::nullopt;
  return MlirError{"MLIR's verifier rejects this op, and gives no reason",
                   op.getLoc(),
                   {},
                   false};
}

/// The types of these dialects are plain data, so verifiers do not care which
/// op produces a value of one.
constexpr StringLiteral dialectsOfData[] = {
    "amx", "builtin", "emitc", "llvm", "ptr", "quant", "shape", "smt", "spirv"};

/// Whether a verifier may ask which op produces a value of `type`. It may for
/// handles and tokens, which most other types are, and its message then cannot
/// be recognised by its words.
bool originMatters(mlir::Type type) {
  return !llvm::is_contained(dialectsOfData, type.getDialect().getNamespace());
}

/// Whether no verifier looks at the attribute's value.
bool isOnlyCarried(mlir::Operation &op, mlir::NamedAttribute attribute) {
  StringRef name = attribute.getName();
  if (name.contains('.'))
    return !attribute.getNameDialect();
  if (name == "arg_attrs" || name == "res_attrs")
    return true;
  // An op that is defined in IRDL does not list its attributes.
  return op.isRegistered() &&
         !llvm::isa<mlir::DynamicDialect>(op.getDialect()) &&
         !llvm::is_contained(op.getName().getAttributeNames(), name);
}

/// Whether a verifier cannot learn where `value` really comes from. An op that
/// is read from TableGen lacks the interfaces of the real one.
bool hasUnknownOrigin(mlir::Value value) {
  mlir::Operation *op = value.getDefiningOp();
  return isStandIn(value) ||
         (op && isFromTableGen(*op->getContext(),
                               op->getName().getDialectNamespace()));
}

/// Whether `value` may be computed from a value of unknown origin. The search
/// is bounded, and says yes if it is cut short.
bool mayStemFromUnknown(mlir::Value value) {
  constexpr size_t maxFollowedValues = 64;
  llvm::SmallSetVector<mlir::Value, 8> reached;
  reached.insert(value);
  for (size_t next = 0; next < reached.size(); ++next) {
    if (next == maxFollowedValues || hasUnknownOrigin(reached[next]))
      return true;
    if (mlir::Operation *op = reached[next].getDefiningOp())
      reached.insert(op->operand_begin(), op->operand_end());
  }
  return false;
}

bool isAffine(const Piece &piece) {
  return piece.op()->getName().getDialectNamespace() == "affine";
}

/// An affine op asks where its indices come from, and a constant is valid in
/// every place. So the doubtful indices explain the error only if it goes away
/// when they are constants.
bool isAboutDoubtfulIndex(mlir::Operation &op, StringRef message,
                          VerifyAgain verifyAgain) {
  SmallVector<std::pair<mlir::OpOperand *, mlir::Value>> doubtful;
  for (mlir::OpOperand &operand : op.getOpOperands())
    if (operand.get().getType().isIndex() && mayStemFromUnknown(operand.get()))
      doubtful.emplace_back(&operand, operand.get());
  if (doubtful.empty())
    return false;
  mlir::Builder builder(op.getContext());
  mlir::OperationState state(op.getLoc(), "arith.constant");
  state.addAttribute("value", builder.getIndexAttr(1));
  state.addTypes(builder.getIndexType());
  mlir::OwningOpRef<mlir::Operation *> constant =
      mlir::Operation::create(state);
  for (auto [operand, value] : doubtful)
    operand->set(constant.get()->getResult(0));
  std::optional<MlirError> again = verifyAgain();
  for (auto [operand, value] : doubtful)
    operand->set(value);
  return !again || again->message != message;
}

bool isAboutStandIn(const Piece &piece, StringRef message,
                    VerifyAgain verifyAgain) {
  // A stand-in cannot cause these errors: it has the type that the use writes,
  // and changes neither the op's attributes nor its position.
  if (says(message, Says::OnlyWrittenText))
    return false;
  if (isAffine(piece))
    return isAboutDoubtfulIndex(*piece.op(), message, verifyAgain);
  bool aboutOrigin = says(message, Says::OperandOrigin);
  return llvm::any_of(piece.uses, [&](const Use &use) {
    return use.operand && hasUnknownOrigin(use.operand->get()) &&
           (aboutOrigin || originMatters(use.type));
  });
}

/// Whether the error may be that an unknown op in the body lacks an interface,
/// which an op such as a list of patterns requires of its children.
bool isAboutUnknownChild(const Piece &piece, StringRef message) {
  return says(message, Says::ChildInterface) &&
         llvm::any_of(piece.statement->bodies, [](const Body *body) {
           return llvm::any_of(*body->scope->block, [](mlir::Operation &op) {
             return !op.isRegistered();
           });
         });
}

bool isAboutUnreadSurroundings(const Piece &piece, StringRef message) {
  if (says(message, Says::MisplacedTerminator))
    return false;
  // The verifier of a GPU container module looks up each launched kernel, which
  // may be among the statements that were not parsed.
  if (says(message, Says::UndefinedKernel) &&
      llvm::any_of(piece.statement->bodies,
                   [](const Body *body) { return body->scope->unread > 0; }))
    return true;
  // When an affine op says "cannot be used", it means one of its operands.
  bool aboutUsers = says(message, Says::Users) && !isAffine(piece);
  bool aboutParents = says(message, Says::Surroundings);
  for (const Scope *scope = piece.scope; scope; scope = scope->parent) {
    const Statement *owner = scope->body->owner;
    mlir::Operation *op = owner ? owner->piece->op() : nullptr;
    if (aboutParents && owner && !(op && op->isRegistered()))
      return true;
    if (aboutUsers && scope == piece.scope && scope->unread > 0)
      return true;
  }
  return false;
}

} // namespace

std::optional<MlirError> verifyOps(const Piece &piece) {
  BlockSet elsewhere = blocksOfBodies(piece);
  for (mlir::Operation *op : piece.ops)
    if (auto error = errorOf(*op, [&] { return verifyNested(*op, elsewhere); }))
      return error;
  return std::nullopt;
}

std::optional<MlirError> verifyRegions(const Piece &piece) {
  return errorOf(*piece.op(), [&] {
    llvm::SmallSetVector<mlir::Operation *, 1> owners;
    for (const Body *body : piece.statement->bodies) {
      mlir::Operation *implied = body->scope->impliedTerminator;
      if (implied && implied->getBlock() &&
          mlir::failed(verifyNested(*implied, {})))
        return failure();
      if (mlir::Operation *owner = body->scope->block->getParentOp())
        owners.insert(owner);
    }
    return success(llvm::all_of(owners, [](mlir::Operation *owner) {
      return mlir::succeeded(verifyExit(*owner));
    }));
  });
}

std::optional<MlirError> verifySymbolUses(const Piece &piece) {
  return errorOf(*piece.op(), [&] {
    return llvm::cast<mlir::SymbolUserOpInterface>(piece.op())
        .verifySymbolUses(piece.part->module().symbolTables());
  });
}

Piece &findCulprit(Piece &piece, const MlirError &error,
                   std::optional<MlirError> (*verifier)(const Piece &)) {
  if (piece.statement->bodies.empty() || piece.part->context()
                                             .profileOf(piece.op()->getName())
                                             .linkerVerifiesRegions)
    return piece;
  return findAccused(piece, error, verifier);
}

Piece &findAccused(Piece &piece, const MlirError &error,
                   std::optional<MlirError> (*verifier)(const Piece &)) {
  // Ops that were cloned from one cached op share a location. Give each a
  // location of its own, and run the verifier again to see which it means.
  SmallVector<std::pair<mlir::Operation *, mlir::Location>> moved;
  piece.op()->walk([&](mlir::Operation *op) {
    if (mlir::LocationAttr(op->getLoc()) != error.location)
      return;
    moved.emplace_back(op, op->getLoc());
    op->setLoc(
        mlir::FileLineColLoc::get(op->getContext(), "?", moved.size(), 0));
  });
  std::optional<MlirError> again = verifier(piece);
  Piece *culprit = nullptr;
  for (auto [op, location] : moved) {
    if (again && again->location == mlir::LocationAttr(op->getLoc()))
      culprit = pieceOf(*piece.part, op);
    op->setLoc(location);
  }
  return culprit ? *culprit : piece;
}

bool isExcused(const Piece &culprit, const MlirError &error,
               VerifyAgain verifyAgain) {
  StringRef message = error.message;
  mlir::Operation *op = culprit.op();
  return error.involvesUnknown || !op || involvesUnknown(*op) ||
         // mlird has its own checks for these, which report at the right
         // statement.
         says(message, Says::CheckedByLinker) ||
         isAboutStandIn(culprit, message, verifyAgain) ||
         isAboutUnknownChild(culprit, message) ||
         isAboutUnreadSurroundings(culprit, message);
}

bool involvesUnknown(mlir::Operation &op) {
  // Such a verifier's error names the two types that differ, so
  // `MlirError::involvesUnknown` decides.
  if (findOpModel(op.getName().getStringRef())
          .has(OpTraits::VerifierOnlyComparesTypes))
    return false;
  auto isUnknown = [](mlir::Type type) { return involvesUnknown(type); };
  if (llvm::any_of(op.getOperandTypes(), isUnknown) ||
      llvm::any_of(op.getResultTypes(), isUnknown))
    return true;
  return llvm::any_of(op.getAttrs(), [&](mlir::NamedAttribute attribute) {
    return !isOnlyCarried(op, attribute) &&
           involvesUnknown(attribute.getValue());
  });
}

} // namespace mlird
