#include "checks/ir/AdoptOps.h"

#include "checks/ir/OpCatalog.h"
#include "checks/ir/PieceDialect.h"
#include "checks/ir/PieceNames.h"

#include "mlir/AsmParser/AsmParserState.h"
#include "mlir/IR/Operation.h"

#include "llvm/ADT/MapVector.h"

namespace mlird {
namespace {

bool isForwardReference(mlir::Value value) {
  mlir::Operation *op = value.getDefiningOp();
  return op && !op->getBlock();
}

/// Moves the properties of an op from an OpTable into its attributes, so that
/// rules find an attribute whether it is written in `<{...}>` or `{...}`.
void mergeProperties(mlir::Operation &op) {
  if (op.isRegistered() ||
      !opTableOf(*op.getContext(), op.getName().getStringRef()))
    return;
  if (auto properties = llvm::dyn_cast_if_present<mlir::DictionaryAttr>(
          op.getPropertiesAsAttribute()))
    for (mlir::NamedAttribute property : properties)
      op.setDiscardableAttr(property.getName(), property.getValue());
  // Clear the properties, or a clone of the op would move the attributes back
  // into them.
  *op.getPropertiesStorage().as<mlir::Attribute *>() = {};
}

class OpAdopter {
public:
  OpAdopter(Piece &piece, mlir::Region &region, const Prescan &prescan,
            const ParserInput &input, const mlir::AsmParserState &state)
      : piece(piece), region(region), prescan(prescan), input(input),
        state(state), taken(prescan.values.size()) {}

  bool run() {
    if (region.empty() || region.front().empty() ||
        region.getBlocks().size() != 1 + input.successors().size() ||
        !findStubs() || !findOperands())
      return false;
    defineResults(piece, prescan, &region.front().front());
    for (mlir::Operation &op : llvm::drop_begin(region.front()))
      takeLaterOp(op);
    takeBodies();
    takeOperands();
    for (mlir::Operation &op : llvm::make_early_inc_range(region.front())) {
      takeSuccessors(op);
      op.walk([](mlir::Operation *inner) { mergeProperties(*inner); });
      op.remove();
      piece.ops.push_back(&op);
    }
    return true;
  }

private:
  const ValueMention *valueAt(uint32_t offset) const {
    const auto *found =
        llvm::partition_point(prescan.values, [&](const ValueMention &value) {
          return value.token.offset < offset;
        });
    return found != prescan.values.end() && found->token.offset == offset
               ? found
               : nullptr;
  }

  /// Marks the name at `place` as a definition, so that it is not taken for a
  /// use, and returns it.
  const ValueMention *take(llvm::SMLoc place) {
    const ValueMention *value =
        place.isValid() ? valueAt(input.offsetOf(place)) : nullptr;
    if (value)
      taken[value - prescan.values.begin()] = true;
    return value;
  }

  bool findStubs() {
    llvm::SmallPtrSet<mlir::Operation *, 4> alive;
    region.walk([&](mlir::Operation *op) {
      if (isStub(*op))
        alive.insert(op);
    });
    // The parser's records are in the order of the text; regions need not be.
    for (const auto &record : state.getOpDefs())
      if (alive.erase(record.op))
        stubs.push_back(record.op);
    auto blocks = llvm::count_if(piece.statement->bodies,
                                 [](Body *body) { return isBlock(*body); });
    return stubs.size() == static_cast<size_t>(blocks) &&
           llvm::all_of(stubs, [&](mlir::Operation *stub) {
             mlir::Block &block = *stub->getBlock();
             return stub == &block.front() && block.getParent() != &region &&
                    block.hasNoPredecessors() &&
                    llvm::all_of(block.getArguments(), [](mlir::Value value) {
                      return value.use_empty();
                    });
           });
  }

  bool findOperands() {
    bool placed = true;
    region.walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation *op) {
      for (mlir::OpOperand &operand : op->getOpOperands()) {
        if (!isForwardReference(operand.get()))
          continue;
        std::optional<uint32_t> offset = input.offsetOf(operand.get().getLoc());
        const ValueMention *value = offset ? valueAt(*offset) : nullptr;
        placed &= value != nullptr;
        if (value)
          operandsByName[{value->token.name(), value->number}].push_back(
              &operand);
      }
    });
    auto branches = llvm::count_if(region.front(), [](mlir::Operation &op) {
      return op.getNumSuccessors() > 0;
    });
    return placed && branches <= 1;
  }

  void takeLaterOp(mlir::Operation &op) {
    piece.extra().laterOpNames.push_back(nullptr);
    const auto *record = state.getOpDef(&op);
    if (!record)
      return;
    piece.extras->laterOpNames.back() =
        piece.statement->pointerAt(input.offsetOf(record->loc.Start));
    unsigned end = op.getNumResults();
    for (const auto &group : llvm::reverse(record->resultGroups)) {
      if (const ValueMention *value = take(group.definition.loc.Start)) {
        Definition &definition =
            addDefinition(piece, value->token.name(), *piece.statement->parent);
        definition.value = op.getResult(group.startIndex);
        definition.count = end - group.startIndex;
      }
      end = group.startIndex;
    }
  }

  void takeBodies() {
    defineLabels(piece);
    ArrayRef<mlir::Operation *> left = stubs;
    for (Body *body : piece.statement->bodies) {
      mlir::Block *block =
          isBlock(*body) ? left.consume_front()->getBlock() : nullptr;
      mlir::Operation *implied = nullptr;
      if (block) {
        defineArguments(*block, *body);
        implied = block->front().getNextNode();
        piece.extra().hidesOuterNames |= outerNamesWereHidden(block->front());
      }
      if (implied)
        implied->remove();
      piece.extra().bodies.push_back({body->scope, block, implied});
    }
  }

  void defineArguments(mlir::Block &block, Body &body) {
    const auto *record = state.getBlockDef(&block);
    if (!record)
      return;
    for (auto [argument, place] :
         llvm::zip(block.getArguments(), record->arguments))
      if (const ValueMention *value = take(place.loc.Start))
        addDefinition(piece, value->token.name(), body).value = argument;
  }

  /// Records the uses by pairing, in order, the mentions of each name in the
  /// text with its operands. An affine map turns several mentions into one
  /// operand.
  void takeOperands() {
    llvm::SmallDenseMap<std::pair<StringRef, unsigned>, unsigned> paired;
    for (auto [value, isTaken] : llvm::zip_equal(prescan.values, taken)) {
      std::pair name{value.token.name(), value.number};
      auto *operands = operandsByName.find(name);
      if (isTaken || operands == operandsByName.end())
        continue;
      unsigned index = paired[name]++;
      Use &added = addUse(piece, name.first, name.second);
      if (index < operands->second.size())
        added.operand = operands->second[index];
    }
    for (auto &[name, operands] : operandsByName)
      for (size_t index = paired[name]; index < operands.size(); ++index)
        addUse(piece, name.first, name.second).operand = operands[index];
    for (Use &added : piece.uses) {
      if (!added.operand)
        continue;
      added.type = added.operand->get().getType();
      added.operand->drop();
    }
  }

  void takeSuccessors(mlir::Operation &op) {
    if (op.getNumSuccessors() == 0)
      return;
    llvm::DenseMap<mlir::Block *, StringRef> names;
    for (auto [block, name] :
         llvm::zip_equal(llvm::drop_begin(region), input.successors()))
      names[&block] = name;
    for (mlir::BlockOperand &successor : op.getBlockOperands()) {
      unsigned index = successor.getOperandNumber();
      StringRef name = names.lookup(successor.get());
      // Prefer the successor's own place in the text, since an op may name one
      // block twice.
      if (index < prescan.successors.size() &&
          prescan.successors[index].is(name))
        name = prescan.successors[index].text;
      addUse(piece, name, index);
      successor.drop();
    }
  }

  Piece &piece;
  mlir::Region &region;
  const Prescan &prescan;
  const ParserInput &input;
  const mlir::AsmParserState &state;
  /// For each of the prescan's values, whether it is a definition.
  SmallVector<bool> taken;
  SmallVector<mlir::Operation *, 2> stubs;
  llvm::SmallMapVector<std::pair<StringRef, unsigned>,
                       SmallVector<mlir::OpOperand *, 1>, 4>
      operandsByName;
};

} // namespace

bool adoptOps(Piece &piece, mlir::Region &region, const Prescan &prescan,
              const ParserInput &input, const mlir::AsmParserState &state) {
  return OpAdopter(piece, region, prescan, input, state).run();
}

} // namespace mlird
