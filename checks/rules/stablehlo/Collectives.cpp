// Ops that exchange tensors between processes.

#include "checks/rules/RuleFamily.h"
#include "checks/rules/stablehlo/OpChecks.h"

#include "llvm/ADT/DenseSet.h"

using llvm::formatv;

namespace mlird::stablehlo {
namespace {

constexpr Rule collectiveRule{
    "stablehlo-collective", Severity::Error,
    "The groups, dimensions or results of a StableHLO collective do not fit",
    R"(`replica_groups` names each process once, from 0 on, and no process sends or
receives twice in `source_target_pairs`. A dimension that is split must divide
evenly, and all other dimensions keep their sizes. The channel type of `send`
and `recv` agrees with `is_host_transfer`.

```mlir
%y = "stablehlo.collective_permute"(%x)
    {source_target_pairs = dense<[[0, 1], [2, 1]]> : tensor<2x2xi64>}
    : (tensor<4xf32>) -> tensor<4xf32>
```

Process 1 would receive twice. Whether the groups cover all processes is not
checked, as the program does not say how many there are.
)"};

/// The first entry among `first`, `first + step`... that an earlier one equals.
std::optional<size_t> firstRepeat(const NumberList &ids, size_t first,
                                  size_t step) {
  llvm::DenseSet<uint64_t> seen;
  for (size_t i = first; i < ids.size(); i += step)
    if (ids[i] >= 0 && !seen.insert(*ids[i]).second)
      return i;
  return std::nullopt;
}

bool areDistinct(const Constraints &must, const NumberList &ids) {
  if (std::optional<size_t> repeat = firstRepeat(ids, 0, 1))
    return must.fail(
        ids, repeat,
        formatv("process {0} appears twice in replica_groups", *ids[*repeat]));
  return true;
}

/// Groups of unequal size are filled up with -1, where the op allows them.
bool groupsFit(const Constraints &must, bool mayDifferInSize) {
  NumberList ids = attributeList(must.ctx, "replica_groups");
  if (!areDistinct(must, ids))
    return false;
  int64_t count =
      llvm::count_if(ids.values(), [](Number id) { return id >= 0; });
  for (size_t i = 0; i < ids.size(); ++i)
    if (ids[i] >= count || ids[i] < (mayDifferInSize ? -1 : 0))
      return must.fail(ids, i,
                       formatv("replica_groups must number its {0} from 0, but "
                               "has {1}",
                               spellCount(count, "process", "processes"),
                               *ids[i]));
  if (!must.op->hasAttr("use_global_device_ids"))
    return true;
  if (ids.known() && ids.empty())
    return must.fail(ids, std::nullopt,
                     "use_global_device_ids needs replica groups");
  NumberList channel = fieldNumber(must.ctx, "channel_handle", "handle");
  // The verifier of all_gather alone takes the handle 0, which is the default.
  if (must.op->getName().stripDialect() == "all_gather" &&
      (!channel.known() || channel[0] == 0))
    return true;
  return (channel.known() && channel[0] > 0) ||
         must.fail(must.ctx.attributeRange("channel_handle"),
                   "use_global_device_ids needs a positive channel handle");
}

/// Whether the last operand is not data, but says which process is the root.
bool hasDynamicRoot(const Constraints &must) {
  mlir::Attribute flag = must.op->getAttr("has_dynamic_root");
  return flag && flag != mlir::BoolAttr::get(flag.getContext(), false);
}

bool rootFits(const Constraints &must) {
  if (!hasDynamicRoot(must))
    return true;
  unsigned last = must.op->getNumOperands() - 1;
  if (last == 0)
    return must.fail(must.ctx.operandRange(0),
                     "has_dynamic_root needs the data, and then the roots");
  mlir::Type given = must.op->getOperand(last).getType();
  mlir::Type wanted = mlir::RankedTensorType::get(
      {last}, mlir::IntegerType::get(must.ctx.mlirContext(), 32));
  return areCompatible(given, wanted) ||
         must.fail(must.ctx.operandRange(last),
                   formatv("{0} is {1}, but must be {2}: a root for each other "
                           "operand",
                           must.ctx.operandName(last), spell(given),
                           spell(wanted)));
}

bool hasResultPerOperand(const Constraints &must, unsigned operands) {
  return operands == must.op->getNumResults() ||
         must.fail(must.ctx.opNameRange(),
                   formatv("there must be a result for each of {0}, not {1}",
                           spellCount(operands, "operand"),
                           must.op->getNumResults()));
}

/// Each result is its operand, once `change` has been made to the sizes.
bool resultsAreOperands(
    const Constraints &must,
    function_ref<bool(const NumberList &, Numbers &)> change) {
  if (!hasResultPerOperand(must, must.op->getNumOperands() -
                                     (hasDynamicRoot(must) ? 1 : 0)))
    return false;
  for (unsigned i = 0; i < must.op->getNumResults(); ++i) {
    NumberList operand = must.operandShape(i);
    Numbers sizes = operand.values();
    auto cause = [&] { return "exchanging " + labelWithShape(operand); };
    if (operand.known() && !(change(operand, sizes) &&
                             must.hasShape(must.resultShape(i), sizes, cause)))
      return false;
    if (must.op->getNumRegions() == 0 &&
        !resultHasElement(must, i, must.operandElement(i), "the exchange"))
      return false;
  }
  return true;
}

/// `smaller` divides `larger`, at the axis of each that `axis` names.
bool dividesAt(const Constraints &must, size_t axis, const NumberList &smaller,
               const NumberList &larger) {
  if (axis >= smaller.size() || axis >= larger.size() || !smaller[axis] ||
      !larger[axis] || smaller[axis] == larger[axis] ||
      divideExactly(larger[axis], smaller[axis]) >= 0)
    return true;
  return must.fail(must.resultShape(), axis,
                   formatv("dimension {0} of {1} must be a multiple of that of "
                           "{2}",
                           axis, labelWithShape(larger),
                           labelWithShape(smaller)));
}

/// How many processes are in each group, if the op lists them.
Number groupSize(const Constraints &must) {
  auto groups = must.op->getAttrOfType<mlir::ElementsAttr>("replica_groups");
  return groups && !groups.empty()
             ? Number(groups.getShapedType().getShape().back())
             : Number();
}

/// The size along `attribute` changes by the number of processes in a group.
bool scalesAlong(const Constraints &must, StringRef attribute, bool grows) {
  NumberList axis = attributeList(must.ctx, attribute);
  auto forget = [&](const NumberList &operand, Numbers &sizes) {
    if (!must.areAxesOf(axis, operand))
      return false;
    NumberList result = must.resultShape(operand.position());
    // A group may span partitions too, so any multiple is valid. The group's
    // size is used only to suggest a size for a result of the wrong rank.
    Number &size = sizes[*axis[0]];
    if (result.size() != operand.size()) {
      size = grows ? Number(Checked(size) * groupSize(must))
                   : divideExactly(size, groupSize(must));
      return true;
    }
    size.reset();
    return grows ? dividesAt(must, *axis[0], operand, result)
                 : dividesAt(must, *axis[0], result, operand);
  };
  return !axis.known() || resultsAreOperands(must, forget);
}

bool checkAllGather(const Constraints &must) {
  return groupsFit(must, false) && scalesAlong(must, "all_gather_dim", true);
}

bool checkReduceScatter(const Constraints &must) {
  return groupsFit(must, false) &&
         scalesAlong(must, "scatter_dimension", false) && isReducer(must, 0, 1);
}

bool keepsShapes(const Constraints &must) {
  return resultsAreOperands(must,
                            [](const NumberList &, Numbers &) { return true; });
}

bool checkAllReduce(const Constraints &must) {
  return groupsFit(must, true) && keepsShapes(must) && isReducer(must, 0, 1);
}

/// A broadcast may leave processes out.
bool checkBroadcast(const Constraints &must) {
  return areDistinct(must, attributeList(must.ctx, "replica_groups")) &&
         rootFits(must) && keepsShapes(must);
}

bool checkCollectiveReduce(const Constraints &must) {
  return rootFits(must) && checkAllReduce(must);
}

bool checkAllToAll(const Constraints &must) {
  NumberList split = attributeList(must.ctx, "split_dimension");
  NumberList joined = attributeList(must.ctx, "concat_dimension");
  NumberList count = attributeList(must.ctx, "split_count");
  if (!split.known() || !joined.known() || !count.known())
    return true;
  if (Number size = groupSize(must); conflict(size, count[0]))
    return must.fail(count, 0,
                     formatv("split_count is {0}, but each group has {1}",
                             *count[0], *size));
  auto exchange = [&](const NumberList &operand, Numbers &sizes) {
    if (!must.areAxesOf(split, operand) || !must.areAxesOf(joined, operand))
      return false;
    Number whole = sizes[*split[0]];
    Number part = divideExactly(whole, count[0]);
    if (whole && !part)
      return must.fail(
          count, 0,
          formatv("cannot split {0} into {1} equal parts", *whole, *count[0]));
    sizes[*split[0]] = part;
    sizes[*joined[0]] = Checked(sizes[*joined[0]]) * count[0];
    return true;
  };
  return groupsFit(must, false) && resultsAreOperands(must, exchange);
}

bool checkPairs(const Constraints &must) {
  auto pairs =
      must.op->getAttrOfType<mlir::ElementsAttr>("source_target_pairs");
  NumberList ids = attributeList(must.ctx, "source_target_pairs");
  if (ids.empty())
    return true;
  if (pairs.getShapedType().getShape().back() != 2)
    return must.fail(ids, std::nullopt,
                     "each row must be a source and a target");
  for (size_t i = 0; i < ids.size(); ++i)
    if (ids[i] < 0)
      return must.fail(ids, i, "processes are numbered from 0");
  for (size_t column : {0, 1})
    if (std::optional<size_t> repeat = firstRepeat(ids, column, 2))
      return must.fail(ids, repeat,
                       formatv("process {0} {1} twice", *ids[*repeat],
                               column == 0 ? "sends" : "receives"));
  return true;
}

bool checkTransfer(const Constraints &must) {
  constexpr int64_t deviceToDevice = 1;
  constexpr int64_t deviceToHost = 2;
  constexpr int64_t hostToDevice = 3;
  auto flag = must.op->getAttrOfType<mlir::BoolAttr>("is_host_transfer");
  bool sends = must.op->getName().stripDialect() == "send";
  int64_t wanted = deviceToDevice;
  StringRef transfer = "between devices, without is_host_transfer,";
  if (flag && flag.getValue()) {
    wanted = sends ? deviceToHost : hostToDevice;
    transfer = sends ? "to the host" : "from the host";
  }
  NumberList type = fieldNumber(must.ctx, "channel_handle", "type");
  if (!type.known() || type[0] == wanted)
    return checkPairs(must);
  FixRanking ranking(must.ctx);
  ranking.propose(formatv("use {0}", wanted)).set(type, 0, wanted);
  ranking.report(
      collectiveRule, type.range(),
      formatv("the channel type is {0}, but a transfer {1} needs {2}", *type[0],
              transfer, wanted));
  return false;
}

constexpr const Rule *rules[] = {&collectiveRule};
constexpr OpCheck checks[] = {
    {"stablehlo.all_gather", &collectiveRule, checkAllGather},
    {"stablehlo.all_reduce", &collectiveRule, checkAllReduce},
    {"stablehlo.all_to_all", &collectiveRule, checkAllToAll},
    {"stablehlo.reduce_scatter", &collectiveRule, checkReduceScatter},
    {"stablehlo.collective_permute", &collectiveRule, checkPairs},
    {"stablehlo.collective_broadcast", &collectiveRule, checkBroadcast},
    {"stablehlo.collective_reduce", &collectiveRule, checkCollectiveReduce},
    {"stablehlo.send", &collectiveRule, checkTransfer},
    {"stablehlo.recv", &collectiveRule, checkTransfer},
};

} // namespace
} // namespace mlird::stablehlo

namespace mlird {
extern const RuleFamily stablehloCollectives =
    stablehlo::familyOf<stablehlo::checks>(stablehlo::rules);
} // namespace mlird
