#include "checks/ops/RegroupView.h"

#include "checks/ops/ListReader.h"

#include "mlir/IR/Operation.h"

namespace mlird {

namespace {

/// The rank from whose end a negative axis counts.
Number rankOfAxes(const RegroupView &view) {
  Number rank = view.source.length();
  if (view.kind == OpKind::Unsqueeze)
    return rank ? Number(Checked(rank) + view.axes.length())
                : view.result.length();
  // PyTorch takes a scalar for a vector here.
  if (rank == 0 && (view.kind == OpKind::Flatten || view.isTolerant))
    return 1;
  return rank;
}

} // namespace

bool regroups(const OpModel &op) {
  return llvm::is_contained({OpKind::Squeeze, OpKind::Unsqueeze,
                             OpKind::Flatten, OpKind::FlattenToMatrix,
                             OpKind::Unflatten},
                            op.kind);
}

std::optional<RegroupView> viewRegroup(const OpContext &ctx) {
  const OpModel &model = ctx.model();
  if (!regroups(model))
    return std::nullopt;
  ListReader lists(ctx);
  RegroupView view{.kind = model.kind,
                   .source = lists.read(model.source),
                   .axes = lists.read(model.axes),
                   .sizes = lists.read(model.sizes),
                   .result = lists.read(model.result),
                   .isTolerant = model.has(OpTraits::SqueezesIfPossible)};
  view.axisCount = rankOfAxes(view);
  view.axes = lists.readAxes(model.axes, view.axisCount);
  view.lastAxis = lists.readAxes(model.lastAxis, view.axisCount);
  if (model.kind == OpKind::FlattenToMatrix) {
    // Its axis is a place between two dimensions, or at either end.
    view.axisCount = Checked(view.axisCount) + 1;
    if (!view.axes.exists())
      view.axes = NumberList::implied(ctx, {1}, "the default axis");
  }
  bool takesList =
      model.kind == OpKind::Squeeze || model.kind == OpKind::Unsqueeze;
  if (!lists.foundAll() || !isShaped(view.source.type()) ||
      !isShaped(view.result.type()) || (!takesList && view.axes.size() != 1) ||
      (model.kind == OpKind::Flatten && view.lastAxis.size() != 1))
    return std::nullopt;
  // Runtimes disagree on whether an empty list squeezes nothing or everything.
  if (model.kind == OpKind::Squeeze && view.axes.length() == 0)
    return std::nullopt;
  return view;
}

} // namespace mlird
