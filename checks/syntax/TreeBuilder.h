// Builds the tree of statements and bodies over the list of segments. Nodes
// belong to the segments that start them, so they survive a rebuild.

#ifndef MLIRD_CHECKS_SYNTAX_TREEBUILDER_H
#define MLIRD_CHECKS_SYNTAX_TREEBUILDER_H

#include "checks/syntax/Statement.h"

namespace mlird {

/// How the new tree differs from the one that was there.
struct TreeChanges {
  std::vector<Body *> parts;
  bool balanced = true;
  /// The statements that are new, have moved, or have other segments or bodies.
  std::vector<Statement *> changedStatements;
  std::vector<Body *> movedBodies;
  std::vector<std::unique_ptr<Statement>> droppedStatements;
  std::vector<std::unique_ptr<Body>> droppedBodies;
};

TreeChanges buildTree(Segment &first, Body &firstPart);

/// Links `statement` into `body` after `previous`, or first if that is null.
void insertStatement(Statement &statement, Body &body, Statement *previous);
void unlinkStatement(Statement &statement);

} // namespace mlird

#endif
