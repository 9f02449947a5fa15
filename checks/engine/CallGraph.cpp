#include "checks/engine/CallGraph.h"

#include "checks/flow/ControlFlow.h"
#include "checks/flow/Symbols.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/SCCIterator.h"

#include <deque>

namespace mlird {
namespace {

struct Node {
  const Piece *function = nullptr;
  SmallVector<Node *> callees;
  /// The first node of the cycle that it lies in; else itself.
  const Node *cycle = nullptr;
};

} // namespace
} // namespace mlird

template <>
struct llvm::GraphTraits<mlird::Node *> {
  using NodeRef = mlird::Node *;
  using ChildIteratorType = NodeRef *;

  static NodeRef getEntryNode(NodeRef node) { return node; }
  // NOLINTBEGIN(readability-identifier-naming): GraphTraits names them.
  static NodeRef *child_begin(NodeRef node) { return node->callees.begin(); }
  static NodeRef *child_end(NodeRef node) { return node->callees.end(); }
  // NOLINTEND(readability-identifier-naming)
};

namespace mlird {
namespace {

bool definesSymbol(const Piece &piece) {
  return piece.extras && !piece.extras->symbol.empty();
}

} // namespace

void CallGraph::add(Piece &piece) {
  if (!piece.extras)
    return;
  mlir::Operation *op = piece.op();
  isStale |= definesSymbol(piece);
  if (OpContext(piece).model().control == Control::Call &&
      (llvm::any_of(op->getOperandTypes(), takesSymbols) ||
       llvm::any_of(op->getResultTypes(), takesSymbols)))
    isStale |= calls.insert(&piece).second;
}

void CallGraph::remove(Piece &piece) {
  isStale |= calls.erase(&piece) || definesSymbol(piece);
}

void CallGraph::update(function_ref<void(Piece &)> visit) {
  if (!std::exchange(isStale, false))
    return;
  Node root;
  std::deque<Node> nodes;
  llvm::DenseMap<const Piece *, Node *> byFunction;
  auto nodeOf = [&](const Piece *function) {
    Node *&node = byFunction[function];
    if (!node)
      root.callees.push_back(node = &nodes.emplace_back(Node{function, {}}));
    return node;
  };
  std::vector<std::tuple<Piece *, Node *, Node *>> edges;
  for (Piece *call : calls) {
    const Piece *callee = findCallee(OpContext(*call));
    Node *from = nodeOf(functionAround(*call->scope));
    Node *to = callee ? nodeOf(callee) : nullptr;
    if (to)
      from->callees.push_back(to);
    edges.emplace_back(call, from, to);
  }

  heights.clear();
  // Callees come before their callers.
  for (auto cycle = llvm::scc_begin(&root); !cycle.isAtEnd(); ++cycle) {
    unsigned height = 0;
    for (Node *node : *cycle) {
      node->cycle = cycle->front();
      for (const Node *callee : node->callees)
        height = std::max(height, heightOf(callee->function) + 1);
    }
    for (const Node *node : *cycle)
      if (node->function)
        heights[node->function] = height;
  }
  for (auto [call, from, to] : edges) {
    bool isRecursive = to && to->cycle == from->cycle;
    if (std::exchange(call->checks.isRecursiveCall, isRecursive) != isRecursive)
      visit(*call);
  }
}

} // namespace mlird
