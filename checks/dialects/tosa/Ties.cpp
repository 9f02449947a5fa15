#include "checks/dialects/tosa/Ties.h"

#include "checks/dialects/tosa/Ops.h"
#include "checks/dialects/tosa/Window.h"
#include "checks/ops/SizeTies.h"

namespace mlird::tosa {

namespace {

struct Letters {
  StringRef op;
  StringRef operands[3];
  StringRef result;
};

constexpr Letters lettersByOp[] = {
    {"conv2d", {"N..I", "O..I"}, "N..O"},
    {"conv3d", {"N...I", "O...I"}, "N...O"},
    {"transpose_conv2d", {"N..I", "O..I"}, "N..O"},
    {"depthwise_conv2d", {"N..I", "..I."}, "N..."},
    {"fully_connected", {"NI", "OI"}, "NO"},
    {"avg_pool2d", {"N..C"}, "N..C"},
    {"max_pool2d", {"N..C"}, "N..C"},
    {"matmul", {"NHK", "NKW"}, "NHW"},
    {"gather", {"N.C", "NW"}, "NWC"},
    {"scatter", {"NKC", "NW", "NWC"}, "NKC"},
    {"rfft2d", {"NH."}, "NH."},
};

} // namespace

void tieSizes(SizeTies &ties) {
  const OpContext &ctx = ties.context();
  StringRef name = tosaMnemonic(ctx.model().name);
  for (const Letters &letters : lettersByOp)
    if (letters.op == name)
      ties.byLetters(letters.operands, letters.result);

  bool pools = name.ends_with("pool2d");
  for (auto [index, axis] : llvm::enumerate(windowAxes(ctx))) {
    auto place = static_cast<int64_t>(index + 1);
    ties.add(WindowTie{
        .input = {0, place},
        .output = {ties.result(), place},
        .kernel = pools ? NumberList::ofAttribute(ctx, "kernel")
                        : NumberList::ofOperandShape(ctx, 1),
        .kernelEntry = pools || name == "depthwise_conv2d" ? index : index + 1,
        .padding =
            NumberList::ofAttribute(ctx, axis.transposed ? "out_pad" : "pad"),
        .paddingEntry = 2 * index,
        .stride = axis.stride,
        .dilation = axis.dilation,
        .isTransposed = axis.transposed,
        .leavesNothing = !axis.transposed && !ctx.piece().outdated});
  }
}

} // namespace mlird::tosa
