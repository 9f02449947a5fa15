// Fixes for an attribute that holds the right thing in the wrong form.

#ifndef MLIRD_CHECKS_FIXES_ATTRIBUTEFORMS_H
#define MLIRD_CHECKS_FIXES_ATTRIBUTEFORMS_H

#include "checks/ir/Site.h"

namespace mlird {

/// `message` is MLIR's, and says what kind the site's attribute must be.
void proposeAttributeForm(Finding &finding, const Site &site,
                          const AttributeText &attribute, StringRef message);

/// If `word` is the value of one of TOSA's modes: the cases, nearest first.
void proposeTosaModes(Finding &finding, const Site &site, Range word);

} // namespace mlird

#endif
