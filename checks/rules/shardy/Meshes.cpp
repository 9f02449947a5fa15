// A sharding names a mesh that exists, and uses each of its axes at most once.

#include "checks/fixes/Ranking.h"
#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/rules/basics/Basics.h"
#include "checks/rules/shardy/Shardy.h"
#include "checks/syntax/Spelling.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;

namespace mlird::shardy {

constexpr Rule meshRule{
    "sharding-mesh", Severity::Error,
    "A sharding names no mesh, or a mesh is malformed",
    R"(A Shardy sharding names an `sdy.mesh` of its module. A mesh's axes have different
names and sizes of at least 1, and its `device_ids` name each device once.

```mlir
sdy.mesh @mesh = <["x"=4]>
func.func private @f(tensor<8xf32> {sdy.sharding = #sdy.sharding<@mehs, [{"x"}]>})
```

A name that several shardings get wrong is reported once, and the fix changes all
of them.)"};

constexpr Rule axisRule{
    "sharding-axis", Severity::Error,
    "A sharding names an axis that its mesh lacks, or that is taken",
    R"(Each axis of a Shardy sharding is one of its mesh, and is used once. A part of an
axis, as in `"x":(1)2`, divides it. Within an `sdy.manual_computation`, the manual
axes are taken; in its own shardings they come before the others.

```mlir
sdy.mesh @mesh = <["data"=4, "model"=2]>
func.func private @f(tensor<8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"modle"}]>})
```

The fixes write the nearest name, or remove an axis that is taken.)"};

namespace {

/// Gives the places at which a statement makes one particular mistake.
using FindPlaces = function_ref<SmallVector<Range>(const OpContext &ctx)>;

/// The places of the mistake in all statements that name `symbol`. None unless
/// the statement of `ctx` is the first of them, which reports for all.
SmallVector<Range> findAllPlaces(RuleContext &ctx, StringRef symbol,
                                 uint64_t mistake, FindPlaces find) {
  ArrayRef<Piece *> pieces = ctx.part().group(mistake, [&] {
    std::vector<Piece *> found = findMentions(ctx.part(), symbol);
    llvm::erase_if(found, [&](Piece *piece) {
      return piece->reading == Reading::Broken ||
             find(OpContext(*piece)).empty();
    });
    return found;
  });
  SmallVector<Range> places;
  if (!pieces.empty() && pieces.front() == &ctx.piece())
    for (Piece *piece : pieces)
      places.append(find(OpContext(*piece)));
  return places;
}

void reportUnknownName(RuleContext &ctx, const Rule &rule,
                       ArrayRef<Range> places, const llvm::Twine &message,
                       StringRef written, ArrayRef<StringRef> known) {
  NearNames near(written);
  for (StringRef name : known)
    near.consider(name);
  std::vector<std::string> guesses = near.best();
  if (guesses.empty() && known.size() == 1)
    guesses.push_back(known.front().str());
  Finding finding =
      ctx.report(rule, places.front(), message + didYouMean(guesses));
  for (Range place : places.drop_front().take_front(maxRelatedUses))
    finding.note(place, written + " is named here too");
  for (const std::string &guess : guesses) {
    std::vector<Edit> edits;
    for (Range place : places)
      edits.push_back({place, guess});
    offerRanked(ctx, {.title = "write " + guess,
                      .edits = std::move(edits),
                      .cost = costOf(1)});
  }
}

Piece *findMesh(const OpContext &ctx, const Token &name) {
  return findSymbol(ctx.part(), *ctx.statement().parent, symbolKey(name.text));
}

template <typename Visit>
void visitShardings(const OpContext &ctx, Visit visit) {
  for (const ShardingGroup &group : readShardings(ctx.text()))
    llvm::for_each(group.shardings, visit);
}

/// Where the statement names `axis` of the mesh `meshName`, in text order.
SmallVector<Range> findAxisUses(const OpContext &ctx, StringRef meshName,
                                StringRef axis) {
  SmallVector<Range> found;
  auto add = [&](const AxisRef &used) {
    if (used.name.is(axis))
      found.push_back(used.name.range());
  };
  visitShardings(ctx, [&](const Sharding &sharding) {
    if (sharding.meshName && sharding.meshName->is(meshName))
      llvm::for_each(llvm::make_pointee_range(sharding.allAxes()), add);
  });
  if (std::optional<AxisList> manual = readManualAxes(ctx.text()))
    llvm::for_each(manual->axes, add);
  llvm::sort(found);
  return found;
}

/// The first fault of a mesh, and its place.
std::optional<std::pair<Range, std::string>> findFault(const Mesh &mesh) {
  Checked devices = 1;
  for (const MeshAxis &axis : mesh.axes) {
    if (mesh.findAxis(axis.name.text) != &axis)
      return {{axis.name.range(),
               formatv("the mesh has two axes named {0}", axis.name.text)}};
    if (axis.size < 1)
      return {{axis.sizeRange,
               formatv("the axis {0} has size {1}, but needs at least 1",
                       axis.name.text, axis.size)}};
    devices = devices * axis.size;
  }
  int64_t count = std::ssize(mesh.deviceIds);
  if (count > 0 && conflict(devices, count))
    return {{mesh.deviceIdsRange,
             formatv("the mesh's axes make {0}, but it lists {1}",
                     spellCount(*devices.value, "device"), count)}};
  llvm::SmallDenseSet<int64_t> seen;
  for (int64_t id : mesh.deviceIds)
    if (id < 0 ||
        (!mesh.isMaximal() && (id >= count || !seen.insert(id).second)))
      return {{mesh.deviceIdsRange,
               id < 0 ? formatv("the device id {0} is negative", id).str()
                      : formatv("the device ids must name each of 0 to {0} "
                                "once, and {1} is {2}",
                                count - 1, id,
                                id >= count ? "too large" : "repeated")
                            .str()}};
  return std::nullopt;
}

/// Why `axis` is no part of an axis of `whole` devices. Empty if it is one.
std::string describePartFault(const AxisRef &axis, int64_t whole) {
  if (!axis.size)
    return {};
  if (axis.preSize < 1 || *axis.size < 2)
    return "a part of an axis needs a size of at least 2, after one of at "
           "least 1";
  if (*axis.size == whole)
    return formatv("this part is all of the axis {0}", axis.name.text);
  if (divideExactly(whole, Checked(axis.preSize) * axis.size))
    return {};
  return formatv("{0} * {1} does not divide {2}, the size of the axis {3}",
                 axis.preSize, *axis.size, whole, axis.name.text);
}

bool overlap(const AxisRef &left, const AxisRef &right) {
  if (!left.name.is(right.name.text))
    return false;
  return !left.size || !right.size ||
         (left.preSize < right.preSize * *right.size &&
          right.preSize < left.preSize * *left.size);
}

/// The edit that takes `axis` out of the one of the sharding's lists that has
/// it.
std::vector<Edit> removeAxis(const Sharding &sharding, const AxisRef &axis) {
  for (const AxisList &list : sharding.dimensions) {
    if (!list.range.contains(axis.range))
      continue;
    if (&axis != &list.axes.front())
      return {{{(&axis - 1)->range.end, axis.range.end}, ""}};
    if (list.axes.size() > 1)
      return {{{axis.range.begin, list.axes[1].range.begin}, ""}};
    return {{list.range, list.isOpen ? "{?}" : "{}"}};
  }
  return {};
}

bool checkUsedOnce(RuleContext &ctx, const Sharding &sharding) {
  SmallVector<const AxisRef *> axes = sharding.allAxes();
  for (auto [index, axis] : llvm::enumerate(axes))
    for (const AxisRef *earlier : ArrayRef(axes).take_front(index)) {
      if (!overlap(*earlier, *axis))
        continue;
      // Either use may be the wrong one, so neither fix is preferred.
      Finding finding =
          ctx.report(axisRule, axis->range,
                     "the sharding uses the axis " + axis->name.text + " twice")
              .note(earlier->range, "it is first used here");
      for (const AxisRef *removed : {axis, earlier})
        if (std::vector<Edit> edits = removeAxis(sharding, *removed);
            !edits.empty() && finding.wantsFixes())
          offerRanked(ctx, {.title = removed == axis ? "remove this use"
                                                     : "remove the first use",
                            .edits = std::move(edits),
                            .cost = costOf(1)});
      return false;
    }
  return true;
}

/// Checks that the sharding is in the canonical form that Shardy requires, such
/// as the order of its replicated axes.
bool checkCanonical(RuleContext &ctx, const Sharding &sharding,
                    const Mesh &mesh) {
  for (const AxisList &list : sharding.dimensions)
    if (list.priority && list.axes.empty() && !list.isOpen) {
      ctx.report(axisRule, *list.priority,
                 "a dimension that is closed and has no axis takes no priority")
          .fix("remove the priority", {{*list.priority, ""}});
      return false;
    }
  auto comesFirst = [&](const AxisRef &left, const AxisRef &right) {
    return std::pair(mesh.findAxis(left.name.text), left.preSize) <
           std::pair(mesh.findAxis(right.name.text), right.preSize);
  };
  for (const AxisList &list : sharding.others) {
    if (llvm::is_sorted(list.axes, comesFirst))
      continue;
    SmallVector<AxisRef, 2> sorted = list.axes;
    llvm::stable_sort(sorted, comesFirst);
    std::vector<Edit> edits;
    for (auto [old, axis] : llvm::zip_equal(list.axes, sorted))
      edits.push_back({old.range, ctx.text().slice(axis.range).str()});
    ctx.report(axisRule, list.range,
               "these axes must be in the order that the mesh has them in")
        .safeFix("sort the axes", std::move(edits));
    return false;
  }
  return true;
}

} // namespace

bool checkMesh(RuleContext &ctx, const Mesh &mesh) {
  std::optional<std::pair<Range, std::string>> fault = findFault(mesh);
  if (fault)
    ctx.report(meshRule, fault->first, fault->second);
  return !fault;
}

AxisChecker::AxisChecker(RuleContext &ctx) : ctx(ctx) {
  for (const Statement *owner = ctx.statement().owner(); owner;
       owner = owner->owner())
    // The header of a function can be long, and binds no axis.
    if (owner->head->code().contains("manual_computation"))
      if (std::optional<AxisList> manual =
              readManualAxes(StatementText(*owner)))
        boundAxes.append(manual->axes);
}

const Mesh *AxisChecker::meshOf(const Sharding &sharding) {
  if (sharding.inlineMesh)
    return findFault(*sharding.inlineMesh) ? nullptr : &*sharding.inlineMesh;
  auto [entry, isNew] = meshes.try_emplace(sharding.meshName->text);
  std::optional<Mesh> &mesh = entry->second;
  if (const Piece *definer =
          isNew ? findMesh(ctx, *sharding.meshName) : nullptr)
    mesh = readMesh(StatementText(*definer->statement));
  if (isNew && mesh && findFault(*mesh))
    mesh.reset();
  return mesh ? &*mesh : nullptr;
}

bool AxisChecker::checkMeshName(const Token &name) {
  if (findMesh(ctx, name))
    return true;
  std::string symbol = symbolKey(name.text);
  uint64_t mistake = llvm::hash_combine(&meshRule, symbol);
  if (!unknownNames.insert(mistake).second)
    return false;
  if (ctx.detail() == Detail::Verdict) {
    ctx.report(meshRule, {}, "");
    return false;
  }
  SmallVector<Range> places =
      findAllPlaces(ctx, symbol, mistake, [&](const OpContext &user) {
        SmallVector<Range> found;
        visitShardings(user, [&](const Sharding &sharding) {
          if (sharding.meshName && sharding.meshName->is(name.text) &&
              !findMesh(user, name))
            found.push_back(sharding.meshName->range());
        });
        return found;
      });
  if (places.empty())
    return false;
  SmallVector<StringRef> known;
  visitSymbolsAndAliases(ctx.part(), [&](Piece &piece) {
    if (!piece.extras->symbol.empty() && piece.statement->bodies.empty() &&
        definesMesh(StatementText(*piece.statement)))
      known.push_back(piece.extras->symbol);
  });
  llvm::sort(known);
  known.erase(llvm::unique(known), known.end());
  reportUnknownName(ctx, meshRule, places, "there is no mesh " + name.text,
                    name.text, known);
  return false;
}

bool AxisChecker::checkExists(const AxisRef &axis, const Sharding &sharding) {
  const Mesh &mesh = *meshOf(sharding);
  StringRef name = axis.name.text;
  if (mesh.findAxis(name))
    return true;
  SmallVector<Range> places{axis.name.range()};
  if (sharding.meshName && ctx.detail() != Detail::Verdict) {
    const Token &meshName = *sharding.meshName;
    const Piece *definer = findMesh(ctx, meshName);
    uint64_t mistake = llvm::hash_combine(definer, name);
    if (!unknownNames.insert(mistake).second)
      return false;
    places = findAllPlaces(
        ctx, symbolKey(meshName.text), mistake, [&](const OpContext &user) {
          return findMesh(user, meshName) == definer
                     ? findAxisUses(user, meshName.text, name)
                     : SmallVector<Range>();
        });
    if (places.empty())
      return false;
  }
  SmallVector<StringRef> known;
  for (const MeshAxis &other : mesh.axes)
    known.push_back(other.name.text);
  std::string message =
      formatv("{0} has no axis {1}",
              sharding.meshName ? "the mesh " + sharding.meshName->text.str()
                                : "the mesh",
              name);
  if (!known.empty())
    message += ", only " + llvm::join(known, ", ");
  reportUnknownName(ctx, axisRule, places, message, name, known);
  return false;
}

bool AxisChecker::checkUnbound(const AxisRef &axis) {
  const AxisRef *bound = llvm::find_if(boundAxes, [&](const AxisRef &other) {
    return other.name.is(axis.name.text);
  });
  if (bound == boundAxes.end())
    return true;
  ctx.report(
         axisRule, axis.range,
         "the axis " + axis.name.text +
             " is taken: a manual computation around this op splits along it")
      .note(bound->range, "it is a manual axis here");
  return false;
}

bool AxisChecker::check(const Sharding &sharding) {
  if (sharding.inlineMesh ? !checkMesh(ctx, *sharding.inlineMesh)
                          : !checkMeshName(*sharding.meshName))
    return false;
  const Mesh *mesh = meshOf(sharding);
  if (!mesh)
    return false;
  bool isValid = true;
  for (const AxisRef *axis : sharding.allAxes()) {
    if (!checkExists(*axis, sharding) || !checkUnbound(*axis)) {
      isValid = false;
      continue;
    }
    std::string fault =
        describePartFault(*axis, mesh->findAxis(axis->name.text)->size);
    if (!fault.empty())
      ctx.report(axisRule, axis->range, fault);
    isValid &= fault.empty();
  }
  return isValid && checkUsedOnce(ctx, sharding) &&
         checkCanonical(ctx, sharding, *mesh);
}

bool AxisChecker::checkManualAxes(const AxisList &manual,
                                  const Sharding &sharding) {
  return meshOf(sharding) &&
         llvm::all_of(manual.axes, [&](const AxisRef &axis) {
           return checkExists(axis, sharding) && checkUnbound(axis);
         });
}

} // namespace mlird::shardy
