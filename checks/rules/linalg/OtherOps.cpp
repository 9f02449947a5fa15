#include "checks/rules/linalg/OtherOps.h"

#include "checks/ir/OpCatalog.h"

#include "mlir/Interfaces/IndexingMapOpInterface.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace mlird {

namespace {

/// The matrix products, which differ only in the ranks of their operands.
constexpr StringLiteral products[] = {
    "linalg.dot",         "linalg.matvec",       "linalg.vecmat",
    "linalg.matmul",      "linalg.batch_matvec", "linalg.batch_vecmat",
    "linalg.batch_matmul"};

/// Whether the names differ only in the order of the letters within words, as
/// `conv_2d_nhwc_hwcf` and `conv_2d_nchw_fchw` do.
bool differInLayout(StringRef left, StringRef right) {
  return left != right && left.contains('_') &&
         llvm::equal(llvm::split(left, '_'), llvm::split(right, '_'),
                     [](StringRef one, StringRef other) {
                       return std::ranges::is_permutation(one, other);
                     });
}

/// The maps that the op `name` would have, with the attributes of `op`.
SmallVector<AffineMap> mapsOfSibling(Operation *op, StringRef name) {
  OperationState state(op->getLoc(), name);
  for (StringRef window : {"strides", "dilations"})
    if (Attribute value = op->getAttr(window))
      state.addAttribute(window, value);
  OwningOpRef<Operation *> sibling = Operation::create(state);
  auto mapped = dyn_cast<IndexingMapOpInterface>(sibling.get());
  return mapped ? mapped.getIndexingMapsArray() : SmallVector<AffineMap>();
}

} // namespace

SmallVector<StringRef> findFittingOps(const OpContext &ctx,
                                      const LoopNest &nest) {
  OperationName own = ctx.op()->getName();
  bool isProduct = llvm::is_contained(products, own.getStringRef());
  SmallVector<StringRef> fitting;
  for (StringRef name :
       opsOfDialect(*ctx.mlirContext(), own.getDialectNamespace())) {
    if (isProduct ? !llvm::is_contained(products, name)
                  : !differInLayout(own.getStringRef(), name))
      continue;
    LoopNest other = nest;
    other.maps = mapsOfSibling(ctx.op(), name);
    if (name != own.getStringRef() && !other.maps.empty() &&
        other.fitsTightly())
      fitting.push_back(name);
  }
  return fitting;
}

} // namespace mlird
