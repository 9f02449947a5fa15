// Reads an op whose dialect has no parser here, by putting the usual custom
// forms into generic form:
//
//     tt.reshape %x allow_reorder {...} : A -> B       operands and a signature
//     acme.flip %x, order = [1, 0] : A to B            with a loose attribute
//     torch.operator "onnx.Relu"(%x) : (A) -> B        an op that wraps another
//     onnx.Constant dense<1> : A                       a constant

#ifndef MLIRD_CHECKS_DIALECTS_GENERICFORM_H
#define MLIRD_CHECKS_DIALECTS_GENERICFORM_H

#include "checks/ops/OpModel.h"
#include "checks/syntax/StatementText.h"

namespace mlird {

/// The edits leave the names of values and any large constant in place. There
/// are none if `model` says nothing of the op, or the text has another form.
std::vector<Edit> toGenericForm(const StatementText &text,
                                const OpModel &model);

} // namespace mlird

#endif
