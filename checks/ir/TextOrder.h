// Containers that keep statements in the order of the text.

#ifndef MLIRD_CHECKS_IR_TEXTORDER_H
#define MLIRD_CHECKS_IR_TEXTORDER_H

#include "checks/ir/Piece.h"

#include <deque>
#include <queue>
#include <set>

namespace mlird {

/// Orders pieces by position. Edits shift offsets but never reorder statements,
/// so a sorted container stays sorted.
struct ComesFirst {
  bool operator()(const Piece *left, const Piece *right) const {
    return left->statement->offset() < right->statement->offset();
  }
};

using OrderedPieces = std::set<Piece *, ComesFirst>;

/// A priority queue that pops the least key first. Keys that are pushed in
/// order, as those of a whole file are, need no sorting.
template <typename Node>
class OrderedQueue {
public:
  void push(uint32_t key, Node *node) {
    if (inOrder.empty() || inOrder.back().first <= key)
      inOrder.emplace_back(key, node);
    else
      others.emplace(key, node);
  }

  /// Null if it is empty.
  Node *pop() {
    Node *node = nullptr;
    if (!others.empty() &&
        (inOrder.empty() || others.top() < inOrder.front())) {
      node = others.top().second;
      others.pop();
    } else if (!inOrder.empty()) {
      node = inOrder.front().second;
      inOrder.pop_front();
    }
    return node;
  }

private:
  using Entry = std::pair<uint32_t, Node *>;

  std::deque<Entry> inOrder;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> others;
};

} // namespace mlird

#endif
