// Block arguments and results whose types follow from something else.

#ifndef MLIRD_CHECKS_RULES_CONTROL_DECLARATIONS_H
#define MLIRD_CHECKS_RULES_CONTROL_DECLARATIONS_H

#include "checks/ops/RuleContext.h"
#include "checks/rules/control/Handover.h"

namespace mlird {

extern const Rule declaredTypes;

void reportDeclaration(RuleContext &ctx, const Declaration &declaration);
/// Reports only the values whose element types differ.
void reportDeclaredElements(RuleContext &ctx, const Declaration &declaration);

/// For each of `wanted`, its position in `given`, which has the same types in
/// another order. Those that are in the right place stay there.
SmallVector<size_t> findOrder(ArrayRef<mlir::Type> given,
                              ArrayRef<mlir::Type> wanted);

/// Points out what the other side expects.
void noteReceiver(Finding &finding, const Receiver &receiver);
/// `(f32, index)`
std::string listTypes(ArrayRef<mlir::Type> types);
/// `2 values (f32, index)`, or `no value`.
std::string countTypes(ArrayRef<mlir::Type> types, StringRef noun = "value");

/// Writes `types` after the arrow of a function's header or of an op. The arrow
/// is added or removed as needed.
std::vector<Edit> changeResults(const StatementText &text,
                                ArrayRef<std::string> types);

} // namespace mlird

#endif
