// Reads Shardy's meshes and shardings from a statement's tokens, since MLIR
// holds them only as text:
//
//     sdy.mesh @mesh = <["x"=4, "y"=2]>
//     #sdy.sharding<@mesh, [{"x":(1)2, ?}p1, {}], replicated={"y"}>
//
// Text of another form, as a later release may write, is passed over.

#ifndef MLIRD_CHECKS_DIALECTS_SHARDY_SHARDINGS_H
#define MLIRD_CHECKS_DIALECTS_SHARDY_SHARDINGS_H

#include "checks/base/Number.h"
#include "checks/syntax/StatementText.h"

namespace mlird::shardy {

struct MeshAxis {
  /// With its quotes.
  Token name;
  int64_t size = 0;
  Range sizeRange;
};

struct Mesh {
  SmallVector<MeshAxis> axes;
  SmallVector<int64_t> deviceIds;
  Range deviceIdsRange;

  /// Null if there is none.
  const MeshAxis *findAxis(StringRef name) const;
  /// Whether the mesh is a single device, which holds every value whole.
  bool isMaximal() const { return axes.empty() && deviceIds.size() == 1; }
};

/// A mesh's axis, or with `"x":(2)4` the factor 4 that follows a factor 2.
struct AxisRef {
  Token name;
  Range range;
  int64_t preSize = 1;
  /// Unknown for a whole axis.
  Number size;
};

/// `{"x", "y"}`, and in a dimension's sharding also `{"x", ?}p1`.
struct AxisList {
  Range range;
  SmallVector<AxisRef, 2> axes;
  bool isOpen = false;
  std::optional<Range> priority;
};

struct Sharding {
  /// One of these two exists.
  std::optional<Token> meshName;
  std::optional<Mesh> inlineMesh;
  /// With the brackets.
  Range dimensionsRange;
  SmallVector<AxisList, 4> dimensions;
  /// The replicated axes and the unreduced ones, where they are written.
  SmallVector<AxisList, 0> others;

  /// Those of `dimensions`, and then those of `others`.
  SmallVector<const AxisRef *> allAxes() const;
};

/// Which values a group of shardings is for.
enum class Sharded : uint8_t {
  /// An argument or a result of a function, whose type precedes the dictionary.
  Parameter,
  /// The one value of an op such as `sdy.sharding_constraint`.
  OwnValue,
  Operands,
  Results,
};

struct ShardingGroup {
  Sharded values = Sharded::Results;
  /// The first token: the attribute's name, if that is written.
  const Token *start = nullptr;
  Range range;
  SmallVector<Sharding, 1> shardings;
};

std::vector<ShardingGroup> readShardings(const StatementText &text);

bool definesMesh(const StatementText &text);
/// The mesh that the statement defines.
std::optional<Mesh> readMesh(const StatementText &text);

/// Nothing unless the statement is an `sdy.manual_computation`.
std::optional<AxisList> readManualAxes(const StatementText &text);
/// Whether the statement ends the body of a manual computation.
bool returnsLocalValues(const StatementText &text);

} // namespace mlird::shardy

#endif
