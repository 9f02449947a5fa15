// Fixes for an attribute that holds the right thing in the wrong form.

#ifndef MLIRD_CHECKS_FIXES_ATTRIBUTEFORMS_H
#define MLIRD_CHECKS_FIXES_ATTRIBUTEFORMS_H

#include "checks/ops/RuleContext.h"

namespace mlird {

/// Proposes to rewrite `attribute` in the form that MLIR's `message` asks for.
void proposeAttributeForm(Finding &finding, const OpContext &ctx,
                          const AttributeText &attribute, StringRef message);

/// If `word` is the value of one of TOSA's mode attributes, proposes the valid
/// cases, nearest first.
void proposeTosaModes(Finding &finding, const OpContext &ctx, Range word);

} // namespace mlird

#endif
