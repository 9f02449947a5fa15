#include "checks/fixes/LayoutMixUp.h"

#include "checks/fixes/PermutationSearch.h"
#include "checks/fixes/TransposeEdits.h"
#include "checks/ops/Views.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird {
namespace {

/// A tensor that is taken to have a foreign layout.
struct MislaidTensor {
  const LaidOutTensor *tensor;
  StringRef layout;

  const NumberList &sizes() const { return *tensor->sizes; }
  Numbers toNative() const {
    return permutationOfLayouts(layout, tensor->native);
  }
  bool isResult() const {
    return sizes().origin() == NumberList::Origin::ResultType;
  }
};
using MixUp = SmallVector<MislaidTensor, 3>;

/// Tries every layout of each tensor.
struct Search {
  ArrayRef<LaidOutTensor> tensors;
  SizesFit fit;
  SmallVector<Numbers, 3> sizes;
  MixUp current;
  SmallVector<MixUp> found;

  void extend();
};

void Search::extend() {
  if (sizes.size() == tensors.size()) {
    if (fit(sizes))
      found.push_back(current);
    return;
  }
  const LaidOutTensor &tensor = tensors[sizes.size()];
  const Numbers &written = tensor.sizes->values();
  sizes.push_back(written);
  extend();
  for (StringRef layout : tensor.foreign) {
    Numbers axes = permutationOfLayouts(layout, tensor.native);
    sizes.back() = permute(written, axes);
    if (sizes.back() == written && !movesElements(written, axes))
      continue;
    current.push_back({&tensor, layout});
    extend();
    current.pop_back();
  }
  sizes.pop_back();
}

std::vector<Edit> transposeStranger(const OpContext &ctx,
                                    const MislaidTensor &mislaid) {
  std::string stem = mislaid.tensor->native.lower();
  if (mislaid.isResult())
    return transposeResult(ctx, mislaid.toNative(), stem + "_result");
  for (const Use &use : ctx.piece().uses)
    if (use.operand == &ctx.op()->getOpOperand(mislaid.sizes().position()))
      return transposeOperand(use, use.type, mislaid.toNative(), stem);
  return {};
}

void proposeTransposes(FixRanking &ranking, const OpContext &ctx,
                       const MixUp &mixUp) {
  std::vector<Edit> edits;
  SmallVector<std::string> steps;
  for (const MislaidTensor &mislaid : mixUp) {
    std::vector<Edit> more = transposeStranger(ctx, mislaid);
    if (more.empty())
      return;
    llvm::append_range(edits, more);
    StringRef from = mislaid.layout;
    StringRef to = mislaid.tensor->native;
    if (mislaid.isResult())
      std::swap(from, to);
    steps.push_back(
        (mislaid.sizes().label() + " from " + from + " to " + to).str());
  }
  ranking.propose("transpose " + llvm::join(steps, " and "))
      .edit(std::move(edits))
      .rate(Likelihood::Typical);
}

std::string describe(const MixUp &mixUp, StringRef taker) {
  SmallVector<std::string> seen;
  SmallVector<StringRef> natives;
  for (const MislaidTensor &mislaid : mixUp) {
    seen.push_back(mislaid.sizes().label() +
                   (seen.empty() ? " looks like " : " like ") +
                   mislaid.layout.str());
    if (!llvm::is_contained(natives, mislaid.tensor->native))
      natives.push_back(mislaid.tensor->native);
  }
  if (mixUp.size() == 2 && mixUp[0].layout == mixUp[1].layout)
    seen = {mixUp[0].sizes().label(),
            mixUp[1].sizes().label() + " look like " + mixUp[1].layout.str()};
  return llvm::join(seen, " and ") + ", but " + taker.str() + " takes " +
         llvm::join(natives, " and ");
}

} // namespace

LaidOutTensor channelsLastImage(const NumberList &sizes) {
  if (sizes.size() == 5)
    return {&sizes, "NDHWC", {"NCDHW"}};
  return {&sizes, "NHWC", {"NCHW"}};
}

Numbers permutationOfLayouts(StringRef from, StringRef to) {
  Numbers axes;
  for (char letter : to)
    axes.emplace_back(from.find(letter));
  return axes;
}

bool showsLayout(const NumberList &sizes) {
  return !sizes.empty() && allKnown(ArrayRef(sizes.values()).drop_front());
}

bool explainLayoutMixUp(RuleContext &ctx, StringRef taker,
                        ArrayRef<LaidOutTensor> tensors, SizesFit fit) {
  // Uses that contradict the result show that its type is a mere typo.
  if (ctx.detail() == Detail::Verdict || typeWantedByUses(ctx) ||
      llvm::any_of(tensors, [](const LaidOutTensor &tensor) {
        return tensor.sizes->size() != tensor.native.size() ||
               !showsLayout(*tensor.sizes);
      }))
    return false;
  Search search{tensors, fit};
  search.extend();
  SmallVector<MixUp> &mixUps = search.found;
  llvm::stable_sort(mixUps, [](const MixUp &left, const MixUp &right) {
    return left.size() < right.size();
  });
  if (mixUps.empty() || mixUps.front().empty())
    return false;

  Diagnostic &diagnostic = ctx.diagnostics().back();
  diagnostic.message += "; " + describe(mixUps.front(), taker);

  diagnostic.range = mixUps.front().front().sizes().range();
  FixRanking ranking(ctx);
  if (ctx.detail() == Detail::Fixes)
    for (const MixUp &mixUp : mixUps)
      proposeTransposes(ranking, ctx, mixUp);
  ranking.amend();
  return true;
}

} // namespace mlird
