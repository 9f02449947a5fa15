// Fixes for an attribute that holds the right thing in the wrong form.

#ifndef MLIRD_CHECKS_FIXES_ATTRIBUTEFORMS_H
#define MLIRD_CHECKS_FIXES_ATTRIBUTEFORMS_H

#include "checks/ops/RuleContext.h"

namespace mlird {

/// `message` is MLIR's, and says what kind the context's attribute must be.
void proposeAttributeForm(Finding &finding, const OpContext &ctx,
                          const AttributeText &attribute, StringRef message);

/// If `word` is the value of one of TOSA's modes: the cases, nearest first.
void proposeTosaModes(Finding &finding, const OpContext &ctx, Range word);

} // namespace mlird

#endif
