#include "checks/reduce/Reducer.h"

#include "checks/Document.h"
#include "checks/ir/Prescan.h"
#include "checks/reduce/Cut.h"
#include "checks/reduce/Trimmings.h"
#include "checks/syntax/Outline.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/xxhash.h"

namespace mlird {

namespace {

/// A program of this many statements is cut one statement at a time.
constexpr size_t fewStatements = 16;
/// Beyond these, trying each alone takes too many runs.
constexpr size_t maxSingleCuts = 200;
constexpr size_t maxSingleTrimmings = 16;

/// What the `needed` units use comes first, the nearest before the others. The
/// rest follows from the bottom up.
void orderByNearness(const Program &program, ArrayRef<unsigned> needed,
                     std::vector<unsigned> &units) {
  llvm::SetVector<unsigned> reached(needed.begin(), needed.end());
  for (size_t next = 0; next < reached.size(); ++next) {
    const ProgramNode &node = program.nodes[reached[next]];
    for (ValueRef operand : node.operands)
      reached.insert(operand.node);
    reached.insert_range(node.children);
  }
  std::vector<size_t> ranks(program.nodes.size(), SIZE_MAX);
  for (auto [rank, index] : llvm::enumerate(reached))
    ranks[index] = rank;
  llvm::sort(units, [&](unsigned left, unsigned right) {
    return std::pair(ranks[left], right) < std::pair(ranks[right], left);
  });
}

} // namespace

Reducer::Reducer(std::string text, const CheckOptions &options,
                 function_ref<Trial(const Candidate &)> test)
    : current(std::move(text)), options(options), test(test) {}

Reducer::~Reducer() = default;

const Program &Reducer::program() {
  if (!document)
    document = std::make_unique<Document>(current, options);
  if (!graph) {
    document->analysis();
    graph = std::make_unique<Program>(document->outline());
  }
  return *graph;
}

uint32_t Reducer::originOf(uint32_t offset) const {
  for (const std::vector<Edit> &edits : llvm::reverse(history))
    offset = offsetBeforeEdits(offset, edits);
  return offset;
}

bool Reducer::failsWith(ArrayRef<Edit> edits) {
  if (edits.empty())
    return true;
  std::string text = applyEdits(current, edits);
  uint64_t hash = llvm::xxh3_64bits(text);
  if (hasGivenUp || outcomes.contains(hash))
    return outcomes[hash];
  auto origin = [&](uint32_t offset) {
    return originOf(offsetBeforeEdits(offset, edits));
  };
  Trial trial = test({text, origin});
  hasGivenUp = trial == Trial::GiveUp;
  return outcomes[hash] = trial == Trial::FailsAlike;
}

bool Reducer::failsWith(const Cut &cut) {
  return failsWith(applyCut(program(), cut).edits);
}

void Reducer::commit(std::vector<Edit> edits) {
  if (edits.empty())
    return;
  graph.reset();
  document.reset();
  current = applyEdits(current, edits);
  history.push_back(std::move(edits));
}

void Reducer::trim(std::vector<Edit> (*find)(const Outline &), bool oneByOne) {
  if (hasGivenUp)
    return;
  if (!document)
    document = std::make_unique<Document>(current, options);
  std::vector<Edit> all = find(document->outline());
  if (normalizeEdits(all) && failsWith(all))
    return commit(std::move(all));
  std::vector<Edit> made;
  for (Edit &edit : all) {
    if (!oneByOne || all.size() > maxSingleTrimmings)
      break;
    made.push_back(std::move(edit));
    if (!normalizeEdits(made) || !failsWith(made))
      made.pop_back();
  }
  commit(std::move(made));
}

/// Lets the signatures of those `candidates` change that are functions, and
/// that nothing names.
void Reducer::freeFunctions(Cut &cut, ArrayRef<unsigned> candidates) {
  ArrayRef<ProgramNode> nodes = program().nodes;
  llvm::BitVector kept = applyCut(program(), cut).kept;
  llvm::BitVector free = kept;
  for (unsigned index : kept.set_bits())
    for (unsigned named : nodes[index].named)
      free.reset(named);
  Cut freed = cut;
  for (unsigned index : candidates)
    if (free[index] && nodes[index].asFunction) {
      freed.takesArguments.set(index);
      freed.returnsValues[index] = nodes[index].asFunction->exit.has_value();
    }
  if (freed.takesArguments == cut.takesArguments)
    return;
  if (!argumentsMayChange) {
    Cut probe = freed;
    probe.isProbe = true;
    resultsMayChange = failsWith(probe);
    probe.returnsValues.reset();
    argumentsMayChange = resultsMayChange || failsWith(probe);
  }
  if (!resultsMayChange)
    freed.returnsValues.reset();
  // A rewritten return has lost the arguments that it passed on.
  if (*argumentsMayChange && failsWith(freed))
    cut = std::move(freed);
}

Cut Reducer::startCut() {
  Cut cut(program());
  cut.isBold = true;
  freeFunctions(cut,
                llvm::to_vector(llvm::seq<unsigned>(program().nodes.size())));
  return cut;
}

/// Finds the shortest start of `units` that still fails. Its last unit is then
/// needed, and the search goes on among the others. So a few scattered ops cost
/// a few searches, however large the program is.
void Reducer::bisect(Cut &cut, std::vector<unsigned> units) {
  std::vector<unsigned> needed;
  while (!units.empty() && !hasGivenUp) {
    auto keepFirst = [&](size_t count) {
      for (auto [position, unit] : llvm::enumerate(units))
        cut.removed[unit] = position >= count;
    };
    size_t low = 0;
    size_t high = units.size();
    // Once the units are ordered by nearness, a short start is likely to do.
    for (size_t reach = needed.empty() ? SIZE_MAX : 0; low < high;
         reach = std::max(reach, 2 * reach + 1)) {
      size_t count = std::min((low + high) / 2, std::max(reach, low));
      keepFirst(count);
      if (failsWith(cut))
        high = count;
      else
        low = count + 1;
    }
    keepFirst(high);
    if (high == 0)
      return;
    needed.push_back(units[high - 1]);
    units.resize(high - 1);
    orderByNearness(program(), needed, units);
  }
}

void Reducer::cutLevelByLevel(bool isBold) {
  ArrayRef<ProgramNode> nodes = program().nodes;
  Cut cut(program());
  cut.isBold = isBold;
  for (std::vector<unsigned> level = program().roots;
       !level.empty() && !hasGivenUp;) {
    bisect(cut, level);
    freeFunctions(cut, level);
    llvm::BitVector kept = applyCut(program(), cut).kept;
    std::vector<unsigned> next;
    for (unsigned index : level)
      for (unsigned child : nodes[index].children)
        if (kept[index] && !nodes[child].isTerminator)
          next.push_back(child);
    level = std::move(next);
  }
  commit(applyCut(program(), cut).edits);
}

void Reducer::cutOneByOne() {
  Cut cut = startCut();
  for (unsigned index :
       llvm::reverse(llvm::seq<unsigned>(program().nodes.size()))) {
    if (program().nodes[index].isTerminator)
      continue;
    cut.removed.set(index);
    // A function that is still called stays, and must not go with that call.
    CutResult result = applyCut(program(), cut);
    cut.removed[index] = !result.kept[index] && failsWith(result.edits);
  }
  commit(applyCut(program(), cut).edits);
}

/// Puts the statements of a loop, a module or their like in its place.
bool Reducer::unwrapOne() {
  Cut cut = startCut();
  for (auto [index, node] : llvm::enumerate(program().nodes)) {
    bool isOutermost = node.parent == node.function;
    bool isFunction =
        node.asFunction || (node.definesSymbol && !node.values.empty());
    if (isFunction || !isOutermost ||
        llvm::all_of(node.children, [&](unsigned child) {
          return program().nodes[child].isTerminator;
        }))
      continue;
    cut.unwrapped.set(index);
    if (failsWith(cut)) {
      commit(applyCut(program(), cut).edits);
      return true;
    }
    cut.unwrapped.reset(index);
  }
  return false;
}

void Reducer::cutStatements() {
  for (auto find : {plainLayout, withoutLocations, withoutArgumentAttributes})
    trim(find, /*oneByOne=*/false);
  auto size = [&] { return hasGivenUp ? 0 : program().nodes.size(); };
  if (!hasGivenUp)
    cutLevelByLevel(/*isBold=*/false);
  trim(withMergedBlocks, /*oneByOne=*/false);
  for (size_t before = SIZE_MAX; size() > fewStatements && size() < before;) {
    before = size();
    cutLevelByLevel(/*isBold=*/true);
  }
  for (size_t before = maxSingleCuts; size() > 0 && size() < before;) {
    before = size();
    while (unwrapOne()) {
    }
    cutOneByOne();
  }
}

void Reducer::trimSignatures() {
  for (bool Cut::*drops : {&Cut::dropsResults, &Cut::dropsUnusedArguments}) {
    if (hasGivenUp)
      return;
    Cut cut = startCut();
    cut.*drops = true;
    if (failsWith(cut))
      commit(applyCut(program(), cut).edits);
  }
}

void Reducer::polish() {
  trimSignatures();
  for (auto find : {withoutSeparators, withoutDictionaries, withSplats,
                    withoutUnusedResources})
    trim(find, /*oneByOne=*/true);
  // Aliases and symbols may have lost their last mention.
  if (!hasGivenUp) {
    Cut cut(program());
    for (auto [index, node] : llvm::enumerate(program().nodes))
      cut.removed[index] =
          !node.isOp || (node.definesSymbol && node.children.empty());
    if (failsWith(cut))
      commit(applyCut(program(), cut).edits);
  }
  trim(plainLayout, /*oneByOne=*/false);
}

std::vector<uint32_t> Reducer::remainingOps() {
  std::vector<uint32_t> ops;
  std::vector<uint32_t> frames;
  for (const ProgramNode &node : program().nodes) {
    StringRef name = opSpellingOf(*node.statement).name;
    if (!node.isOp || (name == standInOp && node.isConstant))
      continue;
    bool isFrame = node.definesSymbol || name.ends_with("module");
    if (!node.isTerminator)
      (isFrame ? frames : ops).push_back(originOf(node.statement->offset()));
  }
  return ops.empty() ? frames : ops;
}

} // namespace mlird
