#include "checks/ir/Module.h"

#include "checks/ir/PieceDialect.h"
#include "checks/ir/Scope.h"
#include "checks/ir/UnknownType.h"

namespace mlird {
namespace {

/// Where the ops of `statement` go: after those of the statements before it.
mlir::Block::iterator insertionPoint(const Statement &statement) {
  for (const Statement *before = statement.previous; before;
       before = before->previous)
    if (!before->piece->ops.empty())
      return std::next(before->piece->ops.back()->getIterator());
  return statement.parent->scope->block->begin();
}

/// Whether the op that gives `result` is written before the one that uses it.
bool comesBefore(mlir::Value result, const Use &use) {
  const Piece &definer = *use.definition->piece;
  if (&definer != use.piece)
    return definer.statement->offset() < use.piece->statement->offset();
  // One statement may hold several ops.
  return llvm::find(definer.ops, result.getDefiningOp()) <
         llvm::find_if(
             definer.ops,
             [&](mlir::Operation *op) {
               return op->isAncestor(use.operand->getOwner());
             });
}

void detach(Scope &scope) {
  if (mlir::Operation *implied =
          std::exchange(scope.impliedTerminator, nullptr))
    implied->erase();
  mlir::Block &block = *scope.block;
  if (mlir::Region *region = block.getParent())
    region->getBlocks().remove(block);
  block.eraseArguments(0, block.getNumArguments());
}

} // namespace

Module::Module(mlir::MLIRContext &context)
    : context(context), nowhere(createOpaqueOp(context, 1)),
      module(mlir::ModuleOp::create(mlir::UnknownLoc::get(&context))) {
  nowhere->getRegion(0).emplaceBlock();
}

Module::~Module() = default;

void Module::place(Piece &piece) {
  if (!piece.statement->bodies.empty()) {
    if (piece.reading == Reading::Parsed)
      adoptBlocks(piece);
    else
      makeOpaque(piece);
  }
  if (piece.ops.empty())
    return;
  mlir::Block::iterator place = insertionPoint(*piece.statement);
  for (mlir::Operation *op : piece.ops) {
    piece.scope->block->getOperations().insert(place, op);
    pieces[op] = &piece;
  }
}

void Module::adoptBlocks(Piece &piece) {
  llvm::SmallDenseMap<mlir::Block *, mlir::Block *> adopted;
  for (auto [scope, parsed, implied] : piece.extras->bodies) {
    if (!parsed)
      continue;
    scope->impliedTerminator = implied;
    mlir::Block *block = adopted[parsed] = scope->block;
    for (mlir::BlockArgument argument : parsed->getArguments())
      block->addArgument(argument.getType(), argument.getLoc());
    block->insertBefore(parsed);
  }
  for (Definition &definition : piece.definitions)
    if (auto argument =
            llvm::dyn_cast_if_present<mlir::BlockArgument>(definition.value))
      definition.value =
          adopted[argument.getOwner()]->getArgument(argument.getArgNumber());
  for (PieceBody &body : piece.extras->bodies)
    if (mlir::Block *parsed = std::exchange(body.parsedBlock, nullptr))
      parsed->erase();
}

void Module::makeOpaque(Piece &piece) {
  ArrayRef<Body *> bodies = piece.statement->bodies;
  mlir::Operation *op = createOpaqueOp(
      context,
      llvm::count_if(bodies, [](Body *body) { return body == body->region; }));
  piece.ops.push_back(op);
  unsigned regions = 0;
  for (Body *body : bodies) {
    regions += body == body->region ? 1 : 0;
    if (body->scope->wasBlock)
      op->getRegion(regions - 1).push_back(body->scope->block);
    piece.extra().bodies.push_back({body->scope});
  }
}

void Module::remove(Piece &piece) {
  if (piece.extras)
    for (const PieceBody &body : piece.extras->bodies)
      detach(*body.scope);
  for (mlir::Operation *op : piece.ops)
    op->dropAllReferences();
  for (mlir::Operation *op : piece.ops) {
    pieces.erase(op);
    op->erase();
  }
  piece.ops.clear();
}

void Module::settleTerminator(Scope &scope) {
  mlir::Operation *implied = scope.impliedTerminator;
  if (!implied)
    return;
  if (implied->getBlock())
    implied->remove();
  if (scope.block->empty() ||
      !scope.block->back().hasTrait<mlir::OpTrait::IsTerminator>())
    scope.block->push_back(implied);
}

void Module::connect(Use &use) {
  const Definition *definition = use.definition;
  if (use.isBlock()) {
    if (mlir::Operation *branch = branchOf(*use.piece))
      branch->setSuccessor(definition && definition->labelled
                               ? definition->labelled->scope->block
                               : &nowhere->getRegion(0).front(),
                           use.number);
    return;
  }
  if (!use.operand)
    return;
  mlir::Value value = definition ? definition->valueAt(use.number) : nullptr;
  // A result that is defined later in the text gets a stand-in, so that one
  // pass in text order can check everything.
  bool usable =
      value && (value.getType() == use.type || isUnknownType(use.type)) &&
      (llvm::isa<mlir::BlockArgument>(value) ||
       (definition->piece->checks.isValidOnEntry() && comesBefore(value, use)));
  use.operand->set(usable ? value : standIn(use.type));
}

mlir::Value Module::standIn(mlir::Type type) {
  mlir::Value &value = standIns[type];
  if (!value) {
    mlir::Operation *op = createStandIn(type);
    nowhere->getRegion(0).front().push_back(op);
    value = op->getResult(0);
  }
  return value;
}

mlir::Operation *branchOf(const Piece &piece) {
  for (mlir::Operation *op : piece.ops)
    if (op->getNumSuccessors() > 0)
      return op;
  return nullptr;
}

bool needsNoTerminator(mlir::Block &block) {
  return block.getParent()->hasOneBlock() &&
         block.getParentOp()->mightHaveTrait<mlir::OpTrait::NoTerminator>();
}

} // namespace mlird
