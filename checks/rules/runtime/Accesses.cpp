// An element, a vector of elements or a slice lies within its source, in every
// iteration of the loops around the op.

#include "checks/fixes/ListEdits.h"
#include "checks/ops/AffineValues.h"
#include "checks/ops/ListReader.h"
#include "checks/ops/Provenance.h"
#include "checks/rules/layout/LayoutRules.h"
#include "checks/rules/runtime/Execution.h"

#include "mlir/Interfaces/VectorInterfaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {

namespace {

/// A number of an access: a constant, or an affine expression of operands.
AppliedMap termOf(const OpContext &ctx, const NumberList &list, size_t entry,
                  int64_t otherwise) {
  if (std::optional<unsigned> operand = list.operandOf(entry))
    return {AffineMap::getMultiDimIdentityMap(1, ctx.mlirContext()),
            {ctx.op()->getOperand(*operand)}};
  return {AffineMap::getConstantMap(entryOf(list, entry).value_or(otherwise),
                                    ctx.mlirContext()),
          {}};
}

/// What an op touches in one dimension of its source.
struct Span {
  unsigned dimension = 0;
  AppliedMap start;
  AppliedMap count;
  AppliedMap stride;
  /// The entry of `in_bounds` that promises that it fits.
  std::optional<unsigned> promise;
};

struct Access {
  NumberList source;
  /// Does not exist if the indices are the results of a map.
  NumberList indices;
  SmallVector<Span, 4> spans;

  /// Adds one element at each index.
  void addElements(const OpContext &ctx, size_t rank) {
    AppliedMap one = termOf(ctx, {}, 0, 1);
    for (unsigned i = 0; i < rank && i < source.size(); ++i)
      spans.push_back({i, termOf(ctx, indices, i, 0), one, one});
  }
};

Access readElementAccess(const OpContext &ctx) {
  const OpModel &model = ctx.model();
  Operation *op = ctx.op();
  Access access{readList(ctx, model.source), readList(ctx, model.start)};
  if (model.has(OpTraits::IndexesByMap)) {
    AffineMap map = op->getAttrOfType<AffineMapAttr>("map").getValue();
    access.indices = {};
    access.addElements(ctx, map.getNumResults());
    for (Span &span : access.spans)
      span.start = {map.getSubMap(span.dimension),
                    op->getOperands().drop_front(model.start.operand)};
  } else {
    access.addElements(ctx, access.indices.size());
  }
  if (!model.has(OpTraits::AccessesLanes) || access.spans.empty())
    return access;
  // Lanes may run on into the next row, so only those of the first dimension
  // are sure to leave the buffer.
  auto lanes =
      dyn_cast<VectorType>(op->getNumResults() ? op->getResult(0).getType()
                                               : op->getOperand(0).getType());
  if (lanes && lanes.getRank() == std::ssize(access.source) &&
      !isa<VectorType>(elementTypeOf(access.source.type())))
    access.spans.front().count = termOf(ctx, {}, 0, lanes.getDimSize(0));
  return access;
}

Access readTransfer(const OpContext &ctx, VectorTransferOpInterface transfer) {
  OperandRange indices = transfer.getIndices();
  if (indices.empty() || transfer.getMask() ||
      isa<VectorType>(transfer.getShapedType().getElementType()))
    return {};
  unsigned first = indices.getBeginOperandIndex();
  Access access{NumberList::ofOperandShape(ctx, first - 1),
                NumberList::ofScalars(ctx, first, indices.size(), "index")};
  access.addElements(ctx, indices.size());
  SmallVector<unsigned> padded;
  for (auto [lane, index] :
       llvm::enumerate(transfer.getPermutationMap().getResults())) {
    auto dimension = dyn_cast<AffineDimExpr>(index);
    if (!dimension || dimension.getPosition() >= access.spans.size())
      continue;
    Span &span = access.spans[dimension.getPosition()];
    span.count = termOf(ctx, {}, 0, transfer.getVectorType().getDimSize(lane));
    span.promise = lane;
    if (!transfer.isDimInBounds(lane))
      padded.push_back(span.dimension);
  }
  llvm::erase_if(access.spans, [&](const Span &span) {
    return llvm::is_contained(padded, span.dimension);
  });
  return access;
}

Access readSlice(const OpContext &ctx) {
  std::optional<SliceView> view = viewSlice(ctx);
  if (!view || view->start.size() != view->source.size() ||
      view->size.size() != view->source.size())
    return {};
  Access access{view->source, view->start};
  // The rule for slices has seen those whose bounds are all known.
  for (unsigned i = 0; i < view->source.size(); ++i)
    if (!view->start[i] || !view->size[i])
      access.spans.push_back({i, termOf(ctx, view->start, i, 0),
                              termOf(ctx, view->size, i, 1),
                              termOf(ctx, view->stride, i, 1)});
  return access;
}

Access readAccess(const OpContext &ctx) {
  if (auto transfer = dyn_cast<VectorTransferOpInterface>(ctx.op()))
    return readTransfer(ctx, transfer);
  if (ctx.model().kind == OpKind::ElementAccess)
    return readElementAccess(ctx);
  return ctx.model().kind == OpKind::Slice ? readSlice(ctx) : Access();
}

/// A span that leaves its dimension at one moment.
class Overrun {
public:
  Overrun(RuleContext &ctx, const Access &access, const Span &span,
          Execution &execution)
      : ctx(ctx), access(access), span(span),
        size(access.source[span.dimension]) {
    execution.forgetReads();
    start = execution.valuesOf(span.start).front();
    count = execution.valuesOf(span.count).front();
    last =
        (Checked(count) - 1) * execution.valuesOf(span.stride).front() + start;
    iterations = execution.readIterations();
    // A scalable vector may be longer than its type says.
    if (auto vector = dyn_cast<VectorType>(access.source.type());
        vector && vector.getScalableDims()[span.dimension])
      size.reset();
  }

  bool exists() const {
    if (!start || count < 1 ||
        (start == -1 && ctx.model().has(OpTraits::AllowsPoisonIndex)))
      return false;
    return isOutside(start) || isOutside(last);
  }

  void report() const {
    if (ctx.detail() == Detail::Verdict) {
      ctx.report(undefinedAtRunTime, {}, "");
      return;
    }
    Finding finding = ctx.report(undefinedAtRunTime, place(), describe());
    if (size)
      finding.note(
          access.source.range(span.dimension),
          formatv("dimension {0} has size {1}", span.dimension, *size));
    for (const Execution::Iteration &iteration : iterations)
      if (const Definition *variable =
              ctx.definitionOf(iteration.loop.variable))
        finding.note(rangeOf(*variable),
                     formatv("{0} is {1} in the {2} iteration", variable->name,
                             spellNumber(iteration.value),
                             iteration.isLast ? "last" : "first"));
    access.indices.explain(finding, span.dimension);
    noteProvenance(ctx, finding);
    if (!finding.wantsFixes())
      return;
    FixRanking ranking(ctx);
    if (span.promise)
      proposeNoPromise(ranking);
    if (iterations.empty())
      proposeIndex(ranking);
    else if (iterations.size() == 1 && iterations.front().isLast &&
             last >= size)
      proposeEarlierEnd(ranking, iterations.front());
    ranking.amend();
  }

private:
  bool isOutside(Number index) const {
    return index && (*index < 0 || (size && index >= size));
  }

  Range place() const {
    if (access.indices.exists())
      return access.indices.range(span.dimension);
    SmallVector<Range> lists = ctx.text().lists();
    SmallVector<Range> items =
        lists.empty() ? lists : ctx.text().items(lists.front());
    return items.size() == access.source.size() ? items[span.dimension]
                                                : ctx.opNameRange();
  }

  std::string describe() const {
    std::string dimension = formatv("dimension {0} of {1}", span.dimension,
                                    labelWithShape(access.source));
    std::string message =
        count == 1
            ? formatv("the index {0} is outside {1}", *start, dimension).str()
            : formatv("{0} elements from index {1} on do not fit in {2}",
                      *count, *start, dimension)
                  .str();
    SmallVector<std::string> moments;
    for (const Execution::Iteration &iteration : iterations)
      if (const Definition *variable =
              ctx.definitionOf(iteration.loop.variable))
        moments.push_back(
            (variable->name + " is " + spellNumber(iteration.value)).str());
    if (!moments.empty())
      message += " when " + llvm::join(moments, " and ");
    if (span.promise)
      message += ", though in_bounds says so";
    return message + "; this is undefined at run time";
  }

  void proposeNoPromise(FixRanking &ranking) const {
    SmallVector<Range> promises =
        ctx.text().items(ctx.attributeRange("in_bounds"));
    if (*span.promise < promises.size() && start >= 0)
      ranking.propose("set in_bounds to false")
          .edit({{promises[*span.promise], "false"}})
          .rate(Likelihood::Typical);
  }

  void proposeIndex(FixRanking &ranking) const {
    Number better = *start < 0
                        ? Number(0)
                        : Number(Checked(start) - (Checked(last) - size + 1));
    if (better < 0)
      return;
    Repair &repair =
        ranking.propose(formatv("change {0} to {1}", *start, *better));
    if (access.indices.exists())
      repair.set(access.indices, span.dimension, better);
    else if (writtenNumbers(ctx.text(), place()).front() == start)
      repair.edit({{place(), spellNumber(better)}});
  }

  /// Takes the index to move as fast as the loop's variable.
  void proposeEarlierEnd(FixRanking &ranking,
                         const Execution::Iteration &iteration) const {
    const Definition *variable = ctx.definitionOf(iteration.loop.variable);
    Number end = Checked(iteration.value) - (Checked(last) - size);
    // To stop before a partial tile would leave its elements out.
    if (!variable || end < 1 || count != 1)
      return;
    OpContext loop(*variable->piece);
    const AppliedMap &upper = iteration.loop.upper;
    Repair &repair =
        ranking.propose(formatv("end the loop at {0}", *end)).risky();
    if (upper.map.isSingleConstant()) {
      ArrayRef<Token> tokens = loop.text().arguments().drop_until(
          [](const Token &token) { return token.is("to"); });
      if (tokens.size() > 1 && tokens[1].is(TokenKind::Number))
        repair.edit({{tokens[1].range(), spellNumber(end)}});
    } else if (upper.map.isIdentity() && upper.operands.size() == 1) {
      OperandRange operands = loop.op()->getOperands();
      NumberList bound = NumberList::ofScalars(
          loop, llvm::find(operands, upper.operands[0]) - operands.begin(), 1,
          "end");
      repair.edit(changeList(loop, bound, end).value_or(std::vector<Edit>()));
    }
  }

  RuleContext &ctx;
  const Access &access;
  const Span &span;
  Number size;
  Number start;
  Number count;
  Number last;
  SmallVector<Execution::Iteration> iterations;
};

void checkAccess(RuleContext &ctx) {
  Access access = readAccess(ctx);
  if (access.spans.empty() || !ctx.diagnostics().empty())
    return;
  Execution::visitAll(ctx, [&](Execution &execution) {
    llvm::erase_if(access.spans, [&](const Span &span) {
      Overrun overrun(ctx, access, span, execution);
      if (overrun.exists())
        overrun.report();
      return overrun.exists();
    });
    return access.spans.empty();
  });
}

constexpr const Rule *rules[] = {&undefinedAtRunTime};

} // namespace

extern const RuleFamily accessRules = {
    rules, Stage::AfterVerifier,
    [](const OpModel &op) {
      return op.kind == OpKind::ElementAccess ||
             op.has(OpTraits::AccessesLanes) ||
             (op.kind == OpKind::Slice && op.leavesSizesToRunTime());
    },
    checkAccess};

} // namespace mlird
