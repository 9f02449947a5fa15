#include "server/tablegen/ProjectDialects.h"

#include "server/tablegen/Cache.h"
#include "server/tablegen/Encoding.h"
#include "server/worker/Wire.h"

namespace mlird::tablegen {
namespace {

// The entries of the cache. The first is all that a check needs while no file
// changes. The second holds each file's part by the content that it was read
// from, so that a change costs only the files that it reaches.
constexpr StringLiteral tableEntry = "table";
constexpr StringLiteral unitsEntry = "units";

std::string encodeUnits(const ParsedUnits &units) {
  WireWriter writer;
  for (const auto &[hash, parsed] : units) {
    if (!parsed.isRepeatable)
      continue;
    writer.number(hash);
    writer.string(parsed.table);
    writer.string(parsed.problem);
  }
  return std::move(writer.bytes);
}

ParsedUnits decodeUnits(StringRef bytes) {
  ParsedUnits units;
  for (WireReader reader{bytes}; !reader.bytes.empty();) {
    Parsed &parsed = units[reader.number()];
    parsed.table = reader.string();
    parsed.problem = reader.string();
  }
  return units;
}

} // namespace

ProjectDialects::ProjectDialects(std::shared_ptr<const void> storage,
                                 StringRef bytes)
    : storage(std::move(storage)), whole(bytes) {
  WireReader reader{bytes};
  encodedTable = reader.string();
  encodedStamps = reader.bytes;
}

ProjectDialects ProjectDialects::fromBytes(std::string bytes) {
  auto storage = std::make_shared<const std::string>(std::move(bytes));
  return {storage, *storage};
}

ProjectDialects ProjectDialects::load(const Project &project,
                                      unsigned processes, Watch &watch) {
  auto showLife = [&] {
    if (watch.enter(1).empty())
      watch.leave();
  };
  Cache cache(project);
  auto readCurrent = [&]() -> std::optional<ProjectDialects> {
    auto [storage, bytes] = cache.read(tableEntry);
    ProjectDialects cached(storage, bytes);
    if (bytes.empty() || !cached.isCurrent())
      return std::nullopt;
    return cached;
  };
  if (std::optional<ProjectDialects> cached = readCurrent())
    return *cached;
  SourceTree tree(project, showLife);
  if (tree.isWorthCaching()) {
    // Another process may have done the work meanwhile.
    cache.lock(showLife);
    if (std::optional<ProjectDialects> cached = readCurrent())
      return *cached;
  }
  Reading reading = readProject(tree, decodeUnits(cache.read(unitsEntry).bytes),
                                processes, showLife);
  WireWriter writer;
  writer.string(reading.table);
  for (const Stamp &stamp : tree.stamps()) {
    writer.string(stamp.path);
    writer.number(stamp.state);
  }
  cache.write(unitsEntry, encodeUnits(reading.units));
  if (llvm::all_of(llvm::make_second_range(reading.units),
                   std::mem_fn(&Parsed::isRepeatable)))
    cache.write(tableEntry, writer.bytes);
  return fromBytes(std::move(writer.bytes));
}

bool ProjectDialects::isCurrent() const {
  for (WireReader reader{encodedStamps}; !reader.bytes.empty();)
    if (!Stamp{reader.string().str(), reader.number()}.isCurrent())
      return false;
  return true;
}

std::shared_ptr<const ods::Table> ProjectDialects::decodeTable() const {
  auto table = std::make_shared<ods::Table>(decode(encodedTable));
  table->storage = storage;
  return table->dialects.empty() && table->ops.empty() ? nullptr : table;
}

std::shared_ptr<const ods::Table>
DialectFinder::find(const std::optional<Project> &project, unsigned processes,
                    Watch &watch) {
  if (!project)
    return nullptr;
  auto [entry, isNew] = loaded.try_emplace(*project);
  if (isNew)
    entry->second =
        ProjectDialects::load(*project, processes, watch).decodeTable();
  return entry->second;
}

} // namespace mlird::tablegen
