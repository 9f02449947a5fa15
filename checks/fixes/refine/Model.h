// A function and all that it calls, unfolded: each call has an instance of its
// callee, so that each may get other sizes.

#ifndef MLIRD_CHECKS_FIXES_REFINE_MODEL_H
#define MLIRD_CHECKS_FIXES_REFINE_MODEL_H

#include "checks/fixes/DerivedConstants.h"
#include "checks/fixes/refine/SizeGraph.h"
#include "checks/ops/SizeTies.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/TypeRange.h"

#include <deque>

namespace mlird {

using NodeId = uint32_t;
using InstanceId = uint32_t;

/// A value in one instance. A callee shares its arguments and results with the
/// call.
struct Node {
  /// As the model has it before the change. Null if nothing tells.
  mlir::Type type;
  SmallVector<SizeId, 4> sizes;
  /// Those of a tuple.
  SmallVector<NodeId, 0> members;
  /// It is computed from constants and unchanged arguments alone.
  bool isWeight = false;
  /// Its op could as well give it other sizes, as a broadcast could.
  bool isStretchable = false;
  /// It is computed from scalars and positions alone, as a mask or a random
  /// draw is, and so can be computed at any size.
  bool isGenerated = false;
  /// For an index that a loop's counter gives: how many rounds the loop has.
  std::optional<SizeId> rounds;
  /// For an argument of a region: the value that it always has, if any.
  std::optional<NodeId> sameAs;
};

struct Step {
  Piece *piece = nullptr;
  InstanceId instance = 0;
  /// The operands, and then the results, as an OpDimension counts them.
  SmallVector<NodeId, 4> values;
  unsigned operandCount = 0;
  std::optional<InstanceId> callee;
  /// It makes a tuple or takes one apart, and `unfold` has tied its sizes.
  bool passesTuple = false;

  ArrayRef<NodeId> operands() const {
    return ArrayRef(values).take_front(operandCount);
  }
  ArrayRef<NodeId> results() const {
    return ArrayRef(values).drop_front(operandCount);
  }
};

/// A use whose constant is a size, plus `offset`.
struct SizeConstant {
  const Use *use = nullptr;
  SizeId size = 0;
  int64_t offset = 0;
};

struct Instance {
  Piece *function = nullptr;
  /// By the definition, and the number within it.
  llvm::DenseMap<std::pair<const Definition *, unsigned>, NodeId> nodes;
  std::vector<StepId> steps;
  SmallVector<NodeId, 1> results;
  SmallVector<SizeConstant, 0> sizeConstants;
};

struct Model {
  SizeGraph graph;
  /// Stands for each size of 1 that a slice's type leaves out.
  SizeId omittedUnit = graph.add(1);
  std::vector<Node> nodes;
  /// The first is the header of the function that is refined.
  std::vector<Step> steps;
  /// The first is that function's. A callee comes after its caller.
  std::deque<Instance> instances;
  /// The sizes that the unranked values turn out to have.
  llvm::DenseMap<NodeId, Numbers> ranked;
  /// The new strides and offsets of memrefs.
  llvm::DenseMap<NodeId, mlir::StridedLayoutAttr> layouts;
  /// The start and limit of each slice that takes part of a dimension.
  llvm::DenseMap<SizeId, std::set<std::pair<int64_t, int64_t>>> cuts;
  /// An argument has a size of 1 that grows, as a batch does.
  bool growsUnit = false;
  /// A strided window is padded, but not as `SAME` would pad it.
  bool padsExplicitly = false;
  std::vector<Doubt> doubts;

  NodeId addNode(mlir::Type type);
  /// Nothing for an undefined name or a block.
  std::optional<NodeId> nodeOf(InstanceId instance, const Use &use) const;
  /// The node of an argument of one of the step's regions.
  std::optional<NodeId> nodeOf(const Step &step, mlir::Value argument) const;
  /// The use that gives the step an operand.
  static const Use *useOf(const Step &step, unsigned operand);
  ArrayRef<SizeId> sizesOf(const Step &step, unsigned value) const;
  /// Nothing if the step has no such dimension.
  std::optional<SizeId> sizeOf(const Step &step, OpDimension dimension) const;
  /// The sizes of the operand or result whose type `list` holds; else none.
  ArrayRef<SizeId> sizesOf(const Step &step, const NumberList &list) const;
  /// Nothing if it has no rank.
  std::optional<Numbers> sizesAfter(NodeId node) const;
  /// What becomes of `written`, which is a type that the text gives the node.
  mlir::Type typeAfter(NodeId node, mlir::Type written) const;
  bool changes(NodeId node) const;
  /// Requires the node to keep its sizes.
  void keep(NodeId node, StepId step);
  /// Ties each dimension of two values of one rank, or of two tuples.
  void tie(NodeId left, NodeId right, StepId step);
  /// Adds a doubt at the name of the step's op.
  void doubt(StepId step, const llvm::Twine &message);
  /// Does so during `solve`, if a written size among `sizes` changes.
  void doubtIfChanged(ArrayRef<SizeId> sizes, StepId step, StringRef message);
};

/// Makes the nodes and steps, and ties what control flow hands over. The
/// function's arguments had `argumentTypes`. Fails if there would be too many.
bool unfold(Model &model, Piece &function, mlir::TypeRange argumentTypes);

} // namespace mlird

#endif
