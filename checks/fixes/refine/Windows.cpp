#include "checks/fixes/refine/Windows.h"

#include "llvm/Support/FormatVariadic.h"

namespace mlird {

namespace {

/// The padding of a window this small is 1 less than it by chance.
constexpr int64_t maxPlainKernel = 3;

/// The numbers of one dimension of a window.
struct Fit {
  int64_t kernel = 1;
  int64_t low = 0;
  int64_t high = 0;
  /// Only the look of the padding says that it is `SAME`.
  bool isGuess = false;
};

std::optional<Fit> writtenFit(const WindowTie &window) {
  Number kernel = entryOf(window.kernel, window.kernelEntry);
  Number low = window.paddingAt(0).constant();
  Number high = window.paddingAt(1).constant();
  // Numbers within 32 bits keep the arithmetic below from overflowing.
  auto isModest = [](Number number) {
    return number && llvm::isInt<32>(*number);
  };
  if (!llvm::all_of(Numbers{kernel, low, high, window.stride, window.dilation},
                    isModest))
    return std::nullopt;
  return Fit{*kernel, *low, *high};
}

/// The padding that gives one place for each `stride` elements, rounded up.
Fit padSame(const WindowTie &window, int64_t kernel, int64_t input) {
  int64_t lastStart = (input - 1) / window.stride * window.stride;
  int64_t total = std::max<int64_t>(
      lastStart + *window.extent(kernel).constant() - input, 0);
  return {kernel, total / 2, total - (total / 2)};
}

bool isPaddedSame(const WindowTie &window, const Fit &fit, int64_t input) {
  Fit same = padSame(window, fit.kernel, input);
  return fit.high > 0 && fit.low == same.low && fit.high == same.high;
}

bool isPlain(const WindowTie &window) {
  return !window.isTransposed && window.inputDilation == 1;
}

/// The numbers for an input of `after` elements, where it had `before`.
Fit refit(const Model &model, const WindowTie &window, Fit fit, int64_t before,
          int64_t after, bool kernelIsFree) {
  if (!isPlain(window))
    return fit;
  if (kernelIsFree && fit.kernel == before && window.dilation == 1) {
    // A global pool has no padding, and a running sum has it on one side.
    if (fit.low == 0 && fit.high == 0)
      return {after};
    if (window.stride == 1 && fit.low + fit.high == before - 1 &&
        (fit.low == 0 || fit.high == 0) && before > 2)
      return {after, fit.low == 0 ? 0 : after - 1,
              fit.low == 0 ? after - 1 : 0};
  }
  if (isPaddedSame(window, fit, before) &&
      (fit.low != fit.high || !model.padsExplicitly)) {
    Fit same = padSame(window, fit.kernel, after);
    same.isGuess = fit.low == fit.high && same.low != same.high;
    return same;
  }
  if (window.leavesNothing) {
    // The exporter has cut an even padding short, to leave nothing over.
    if (fit.high < fit.low && fit.low - fit.high < window.stride)
      fit.high = fit.low;
    int64_t travel =
        after + fit.low + fit.high - *window.extent(fit.kernel).constant();
    if (travel > 0 && travel % window.stride <= fit.high)
      fit.high -= travel % window.stride;
  }
  return fit;
}

/// The operand dimension that gives the window's size, if one does.
std::optional<SizeId> kernelSizeOf(const Model &model, const Step &step,
                                   const WindowTie &window) {
  ArrayRef<SizeId> sizes = model.sizesOf(step, window.kernel);
  return window.kernelEntry < sizes.size()
             ? std::optional(sizes[window.kernelEntry])
             : std::nullopt;
}

/// linalg gives a pool its size by an empty tensor.
bool isKernelFree(const Model &model, const Step &step,
                  const WindowTie &window) {
  return window.kernel.origin() != NumberList::Origin::OperandType ||
         model.nodes[step.values[window.kernel.position()]].isStretchable;
}

Number outputOf(const WindowTie &window, const Fit &fit, Number input) {
  return window.outputFor(input, fit.kernel, fit.low + fit.high).constant();
}

} // namespace

void relateWindow(Model &model, StepId id, const WindowTie &window) {
  SizeGraph &graph = model.graph;
  const Step &step = model.steps[id];
  std::optional<SizeId> input = model.sizeOf(step, window.input);
  std::optional<SizeId> output = model.sizeOf(step, window.output);
  std::optional<SizeId> kernel = kernelSizeOf(model, step, window);
  std::optional<Fit> written = writtenFit(window);
  if (!input || !output || !written)
    return;
  if (Number size = graph.before(*input); size > 0 && isPlain(window) &&
                                          window.stride > 1 &&
                                          written->low + written->high > 0)
    model.padsExplicitly |= !isPaddedSame(window, *written, *size);

  SmallVector<SizeId, 2> inputs{*input};
  if (kernel)
    inputs.push_back(*kernel);
  bool kernelIsFree = isKernelFree(model, step, window);
  // The lists would not outlive the op's context.
  WindowTie numbers = window;
  numbers.kernel = numbers.padding = {};
  graph.relate(inputs, {}, [=, &model, &graph](Direction) {
    Number before = graph.before(*input);
    Number after = graph.after(*input);
    Fit fit = *written;
    if (kernel && graph.changes(*kernel))
      fit.kernel = *graph.after(*kernel);
    else if (before > 0 && graph.changes(*input))
      fit = refit(model, numbers, fit, *before, *after, kernelIsFree);
    if (kernel && graph.changes(*kernel) && written->kernel > maxPlainKernel &&
        std::max(written->low, written->high) == written->kernel - 1)
      model.doubt(id, "the padding is 1 less than the kernel, whose size "
                      "changes, but is left as it is");
    if (kernel && fit.kernel != written->kernel)
      graph.require(*kernel, fit.kernel, id);
    Number size = outputOf(numbers, fit, after);
    if (size != graph.before(*output) || graph.isDecided(*output))
      graph.require(*output, size < 0 && size ? 0 : size, id);
    if (fit.isGuess)
      model.doubt(id, llvm::formatv("the padding [{0}, {1}] is taken to be "
                                    "`SAME`, and becomes [{2}, {3}]",
                                    written->low, written->high, fit.low,
                                    fit.high));
  });
}

void restateWindows(const Restatement &op, ArrayRef<WindowTie> windows) {
  if (windows.empty())
    return;
  const SizeGraph &graph = op.model.graph;
  Numbers kernels(windows.front().kernel.size());
  Numbers padding(windows.front().padding.size());
  for (const WindowTie &window : windows) {
    std::optional<SizeId> input = op.model.sizeOf(op.step(), window.input);
    std::optional<SizeId> kernel = kernelSizeOf(op.model, op.step(), window);
    std::optional<Fit> written = writtenFit(window);
    bool kernelIsFree = isKernelFree(op.model, op.step(), window);
    if (!input || !written || !graph.changes(*input) ||
        graph.before(*input) < 1 ||
        (kernel && graph.changes(*kernel) && !kernelIsFree))
      continue;
    Fit fit = refit(op.model, window, *written, *graph.before(*input),
                    *graph.after(*input), kernelIsFree);
    if (!kernel)
      kernels[window.kernelEntry] = fit.kernel;
    if (window.paddingEntry + 1 < padding.size()) {
      padding[window.paddingEntry] = fit.low;
      padding[window.paddingEntry + 1] = fit.high;
    }
  }
  op.set(windows.front().kernel, kernels);
  op.set(windows.front().padding, padding);
}

} // namespace mlird
