// The checks of Shardy's meshes and shardings, and what they share.

#ifndef MLIRD_CHECKS_RULES_SHARDY_SHARDY_H
#define MLIRD_CHECKS_RULES_SHARDY_SHARDY_H

#include "checks/dialects/shardy/Shardings.h"
#include "checks/ops/RuleContext.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"

namespace mlird::shardy {

extern const Rule meshRule;
extern const Rule axisRule;
extern const Rule rankRule;
extern const Rule localShapeRule;

/// Checks the mesh that a statement defines, or the shardings that it carries.
/// The statement need not have been parsed.
void checkStatement(RuleContext &ctx);

/// Reports a mesh that is malformed. Returns whether it is valid.
bool checkMesh(RuleContext &ctx, const Mesh &mesh);

/// Checks the shardings of one statement against their meshes.
class AxisChecker {
public:
  explicit AxisChecker(RuleContext &ctx);

  /// Null if the mesh is undefined, malformed or cannot be read.
  const Mesh *meshOf(const Sharding &sharding);
  /// Returns whether the sharding's mesh is known and its axes are valid.
  bool check(const Sharding &sharding);
  /// The same for the manual axes of a computation on the mesh of `sharding`.
  bool checkManualAxes(const AxisList &manual, const Sharding &sharding);

private:
  bool checkMeshName(const Token &name);
  bool checkExists(const AxisRef &axis, const Sharding &sharding);
  bool checkUnbound(const AxisRef &axis);

  RuleContext &ctx;
  llvm::StringMap<std::optional<Mesh>> meshes;
  /// The manual axes of the computations around the statement.
  SmallVector<AxisRef> boundAxes;
  /// The unknown names that were met, each of which is reported once.
  llvm::SmallDenseSet<uint64_t> unknownNames;
};

/// The sizes of the type that is written at `type`. Nothing unless it is a
/// ranked tensor.
std::optional<Numbers> sizesWrittenAt(const OpContext &ctx, Range type);

/// Checks the body's shapes in a manual computation whose shardings are valid.
void checkLocalShapes(RuleContext &ctx, AxisChecker &axes,
                      const ShardingGroup &group, const AxisList &manual);

} // namespace mlird::shardy

#endif
