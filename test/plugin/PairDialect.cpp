// A dialect plugin as mlir-opt loads it. `pair.of N` wants an even N.

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"

#include <cstdlib>
#include <thread>

namespace {

using namespace mlir;

/// Stands for the faults that take a dialect's own verifier down.
constexpr int64_t fatalCount = 666;
/// Makes a run long enough to show progress.
constexpr int64_t slowCount = 600;

class OfOp : public Op<OfOp, OpTrait::ZeroOperands, OpTrait::ZeroResults> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(OfOp)
  using Op::Op;

  static StringRef getOperationName() { return "pair.of"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }

  static ParseResult parse(OpAsmParser &parser, OperationState &state) {
    int64_t count = 0;
    if (parser.parseInteger(count))
      return failure();
    state.addAttribute("count", parser.getBuilder().getI64IntegerAttr(count));
    return success();
  }

  LogicalResult verify() {
    auto count = (*this)->getAttrOfType<IntegerAttr>("count");
    if (!count || count.getInt() % 2 != 0)
      return emitOpError("needs an even count");
    if (count.getInt() == fatalCount)
      std::abort();
    if (count.getInt() == slowCount)
      std::this_thread::sleep_for(std::chrono::milliseconds(slowCount));
    return success();
  }
};

class PairDialect : public Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PairDialect)

  explicit PairDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<PairDialect>()) {
    addOperations<OfOp>();
  }

  static StringRef getDialectNamespace() { return "pair"; }
};

} // namespace

extern "C" mlir::DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "pair", "1",
          [](DialectRegistry *registry) { registry->insert<PairDialect>(); }};
}
