#include "checks/fixes/refine/Model.h"

#include "checks/ir/Names.h"

#include "mlir/IR/BuiltinTypes.h"

namespace mlird {

NodeId Model::addNode(mlir::Type type) {
  Node node{.type = type};
  if (auto tuple = llvm::dyn_cast_if_present<mlir::TupleType>(type))
    for (mlir::Type member : tuple)
      node.members.push_back(addNode(member));
  for (Number size : mlird::sizesOf(type).value_or(Numbers()))
    node.sizes.push_back(graph.add(size));
  nodes.push_back(std::move(node));
  return nodes.size() - 1;
}

std::optional<NodeId> Model::nodeOf(InstanceId instance, const Use &use) const {
  const auto &known = instances[instance].nodes;
  auto found = known.find({use.definition, use.number});
  return found == known.end() ? std::nullopt : std::optional(found->second);
}

std::optional<NodeId> Model::nodeOf(const Step &step,
                                    mlir::Value argument) const {
  return nodeOf(step.instance,
                Use{.definition = definitionOf(*step.piece->part, argument)});
}

const Use *Model::useOf(const Step &step, unsigned operand) {
  ArrayRef<Use> uses = step.piece->uses;
  const mlir::OpOperand *slot = &step.piece->op()->getOpOperand(operand);
  if (operand < uses.size() && uses[operand].operand == slot)
    return &uses[operand];
  const Use *use = llvm::find_if(
      uses, [&](const Use &other) { return other.operand == slot; });
  return use == uses.end() ? nullptr : use;
}

ArrayRef<SizeId> Model::sizesOf(const Step &step, unsigned value) const {
  return value < step.values.size() ? nodes[step.values[value]].sizes
                                    : ArrayRef<SizeId>();
}

std::optional<SizeId> Model::sizeOf(const Step &step,
                                    OpDimension dimension) const {
  ArrayRef<SizeId> sizes = sizesOf(step, dimension.value);
  return isIndex(dimension.axis, sizes.size())
             ? std::optional(sizes[dimension.axis])
             : std::nullopt;
}

ArrayRef<SizeId> Model::sizesOf(const Step &step,
                                const NumberList &list) const {
  if (list.origin() == NumberList::Origin::OperandType)
    return sizesOf(step, list.position());
  if (list.origin() == NumberList::Origin::ResultType)
    return sizesOf(step, step.operandCount + list.position());
  return {};
}

std::optional<Numbers> Model::sizesAfter(NodeId node) const {
  if (nodes[node].sizes.empty()) {
    auto found = ranked.find(node);
    return found == ranked.end() ? mlird::sizesOf(nodes[node].type)
                                 : found->second;
  }
  Numbers sizes;
  for (SizeId id : nodes[node].sizes)
    sizes.push_back(graph.after(id));
  return sizes;
}

mlir::Type Model::typeAfter(NodeId node, mlir::Type written) const {
  if (auto tuple = llvm::dyn_cast_if_present<mlir::TupleType>(written);
      tuple && tuple.size() == nodes[node].members.size()) {
    SmallVector<mlir::Type> types;
    for (auto [member, type] : llvm::zip(nodes[node].members, tuple))
      types.push_back(typeAfter(member, type));
    return mlir::TupleType::get(tuple.getContext(), types);
  }
  std::optional<Numbers> sizes = sizesAfter(node);
  mlir::Type resized = written && sizes && sizes != mlird::sizesOf(written)
                           ? withSizes(written, *sizes)
                           : nullptr;
  mlir::Type type = resized ? resized : written;
  if (auto memref = llvm::dyn_cast_if_present<mlir::MemRefType>(type);
      memref && layouts.contains(node))
    return mlir::MemRefType::get(memref.getShape(), memref.getElementType(),
                                 layouts.at(node), memref.getMemorySpace());
  return type;
}

void Model::keep(NodeId node, StepId step) {
  for (SizeId size : nodes[node].sizes)
    graph.require(size, graph.before(size), step);
  for (NodeId member : nodes[node].members)
    keep(member, step);
}

bool Model::changes(NodeId node) const {
  return ranked.contains(node) || layouts.contains(node) ||
         llvm::any_of(nodes[node].members,
                      [&](NodeId member) { return changes(member); }) ||
         llvm::any_of(nodes[node].sizes, [&](SizeId id) {
           return graph.after(id) != graph.before(id);
         });
}

void Model::tie(NodeId left, NodeId right, StepId step) {
  if (nodes[left].sizes.size() == nodes[right].sizes.size())
    for (auto [one, other] : llvm::zip(nodes[left].sizes, nodes[right].sizes))
      graph.tie(one, other, step);
  for (auto [one, other] : llvm::zip(nodes[left].members, nodes[right].members))
    tie(one, other, step);
}

void Model::doubt(StepId step, const llvm::Twine &message) {
  Piece &piece = *steps[step].piece;
  doubts.push_back(
      {piece.statement, OpContext(piece).opNameRange(), message.str()});
}

void Model::doubtIfChanged(ArrayRef<SizeId> sizes, StepId step,
                           StringRef message) {
  for (SizeId size : sizes)
    graph.relate(size, {}, [this, size, step, message](Direction) {
      if (graph.changes(size))
        doubt(step, message);
    });
}

} // namespace mlird
