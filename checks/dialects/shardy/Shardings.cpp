#include "checks/dialects/shardy/Shardings.h"

#include "checks/syntax/TokenCursor.h"

namespace mlird::shardy {

namespace {

bool readInteger(TokenCursor &cursor, int64_t &value) {
  bool isNegative = cursor.consume('-');
  if (!cursor->is(TokenKind::Number) || cursor->text.getAsInteger(10, value))
    return false;
  value = isNegative ? -value : value;
  cursor.step();
  return true;
}

bool readList(TokenCursor &cursor, char opener, char closer,
              function_ref<bool()> readItem) {
  if (!cursor.consume(opener))
    return false;
  if (cursor.consume(closer))
    return true;
  do {
    if (!readItem())
      return false;
  } while (cursor.consume(','));
  return cursor.consume(closer);
}

bool readName(TokenCursor &cursor, Token &name) {
  name = *cursor;
  cursor.step();
  return name.is(TokenKind::String);
}

bool readMeshAxis(TokenCursor &cursor, MeshAxis &axis) {
  if (!readName(cursor, axis.name) || !cursor.consume('='))
    return false;
  const Token *first = cursor.position();
  bool isRead = readInteger(cursor, axis.size);
  axis.sizeRange = cursor.since(first);
  return isRead;
}

std::optional<Mesh> readMeshAt(TokenCursor &cursor) {
  Mesh mesh;
  if (!cursor.consume('<') || !readList(cursor, '[', ']', [&] {
        return readMeshAxis(cursor, mesh.axes.emplace_back());
      }))
    return std::nullopt;
  if (cursor.consume(',')) {
    if (!cursor.consume("device_ids") || !cursor.consume('='))
      return std::nullopt;
    const Token *first = cursor.position();
    if (!readList(cursor, '[', ']', [&] {
          return readInteger(cursor, mesh.deviceIds.emplace_back());
        }))
      return std::nullopt;
    mesh.deviceIdsRange = cursor.since(first);
  }
  return cursor.consume('>') ? std::optional(mesh) : std::nullopt;
}

bool readAxisRef(TokenCursor &cursor, AxisRef &axis) {
  const Token *first = cursor.position();
  if (!readName(cursor, axis.name))
    return false;
  if (cursor.consume(':') &&
      !(cursor.consume('(') && readInteger(cursor, axis.preSize) &&
        cursor.consume(')') && readInteger(cursor, axis.size.emplace())))
    return false;
  axis.range = cursor.since(first);
  return true;
}

bool readAxisList(TokenCursor &cursor, AxisList &list) {
  const Token *first = cursor.position();
  if (!readList(cursor, '{', '}', [&] {
        list.isOpen = cursor.consume('?');
        return list.isOpen || readAxisRef(cursor, list.axes.emplace_back());
      }))
    return false;
  list.range = cursor.since(first);
  return true;
}

bool readDimension(TokenCursor &cursor, AxisList &dimension) {
  if (!readAxisList(cursor, dimension))
    return false;
  if (cursor->is(TokenKind::Word) && cursor->text.starts_with("p")) {
    dimension.priority = cursor->range();
    cursor.step();
  }
  return true;
}

bool readSharding(TokenCursor &cursor, Sharding &sharding) {
  if (!cursor.consume('<'))
    return false;
  if (cursor->is(TokenKind::Symbol)) {
    sharding.meshName = *cursor;
    cursor.step();
  } else if (cursor.consume("mesh")) {
    sharding.inlineMesh = readMeshAt(cursor);
  }
  if ((!sharding.meshName && !sharding.inlineMesh) || !cursor.consume(','))
    return false;
  const Token *first = cursor.position();
  if (!readList(cursor, '[', ']', [&] {
        return readDimension(cursor, sharding.dimensions.emplace_back());
      }))
    return false;
  sharding.dimensionsRange = cursor.since(first);
  while (cursor.consume(',')) {
    if ((!cursor.consume("replicated") && !cursor.consume("unreduced")) ||
        !cursor.consume('='))
      return false;
    // Unreduced axes may name their reduction, as in `max{"x"}`.
    if (cursor->is(TokenKind::Word))
      cursor.step();
    if (!readAxisList(cursor, sharding.others.emplace_back()))
      return false;
  }
  return cursor.consume('>');
}

/// Skips `name =`, and returns which values its shardings would be for.
std::optional<Sharded> readKey(TokenCursor &cursor, bool isShardyOp) {
  if (isShardyOp && cursor->is(TokenKind::Value) && cursor.peek(1).is('<')) {
    cursor.step();
    return Sharded::OwnValue;
  }
  if (!cursor.peek(1).is('='))
    return std::nullopt;
  StringRef key = cursor->text.trim('"');
  cursor.moveTo(cursor.position() + 2);
  if (key == "sdy.sharding")
    return cursor->is("#sdy.sharding") ? Sharded::Parameter : Sharded::Results;
  if (!isShardyOp)
    return std::nullopt;
  if (key == "sharding" || key == "out_sharding")
    return Sharded::OwnValue;
  if (key == "in_shardings")
    return Sharded::Operands;
  return key == "out_shardings" ? std::optional(Sharded::Results)
                                : std::nullopt;
}

bool readGroup(TokenCursor &cursor, ShardingGroup &group) {
  auto readOne = [&] {
    return readSharding(cursor, group.shardings.emplace_back());
  };
  if (group.values == Sharded::Parameter || group.values == Sharded::OwnValue)
    cursor.consume("#sdy.sharding");
  else if (cursor.consume("#sdy.sharding_per_value"))
    cursor.consume('<');
  const Token *first = cursor.position();
  bool isRead =
      group.values == Sharded::Operands || group.values == Sharded::Results
          ? readList(cursor, '[', ']', readOne)
          : readOne();
  group.range = cursor.since(first);
  return isRead;
}

} // namespace

const MeshAxis *Mesh::findAxis(StringRef name) const {
  const MeshAxis *found = llvm::find_if(
      axes, [&](const MeshAxis &axis) { return axis.name.is(name); });
  return found == axes.end() ? nullptr : found;
}

SmallVector<const AxisRef *> Sharding::allAxes() const {
  SmallVector<const AxisRef *> all;
  for (const AxisList &list : llvm::concat<const AxisList>(dimensions, others))
    llvm::append_range(all, llvm::make_pointer_range(list.axes));
  return all;
}

std::vector<ShardingGroup> readShardings(const StatementText &text) {
  bool isShardyOp = text.opName().starts_with("sdy.");
  std::vector<ShardingGroup> groups;
  for (TokenCursor start(text, text.arguments()); start; start.step()) {
    TokenCursor cursor = start;
    std::optional<Sharded> values = readKey(cursor, isShardyOp);
    if (!values)
      continue;
    ShardingGroup group{.values = *values, .start = start.position()};
    if (readGroup(cursor, group))
      groups.push_back(std::move(group));
  }
  return groups;
}

bool definesMesh(const StatementText &text) {
  return text.opName() == "sdy.mesh";
}

std::optional<Mesh> readMesh(const StatementText &text) {
  if (!definesMesh(text))
    return std::nullopt;
  TokenCursor cursor(text, text.arguments());
  while (cursor && !(cursor->is('<') && cursor.peek(1).is('[')))
    cursor.step();
  return readMeshAt(cursor);
}

std::optional<AxisList> readManualAxes(const StatementText &text) {
  if (text.opName() != "sdy.manual_computation")
    return std::nullopt;
  // In generic form it is `manual_axes = #sdy<manual_axes{"x"}>`.
  TokenCursor cursor(text, text.arguments());
  while (cursor && !cursor.consume("manual_axes"))
    cursor.step();
  while (cursor && !cursor->is('{'))
    cursor.step();
  AxisList list;
  return readAxisList(cursor, list) ? std::optional(list) : std::nullopt;
}

bool returnsLocalValues(const StatementText &text) {
  return text.opName() == "sdy.return";
}

} // namespace mlird::shardy
