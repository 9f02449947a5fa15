// What dot products and convolutions both ask of quantized types.

#ifndef MLIRD_CHECKS_RULES_STABLEHLO_QUANTIZATION_H
#define MLIRD_CHECKS_RULES_STABLEHLO_QUANTIZATION_H

#include "checks/rules/stablehlo/OpChecks.h"

namespace mlird::stablehlo {

/// Either nothing is quantized, or the rhs alone, or everything.
bool productQuantizationFits(const Constraints &must);

} // namespace mlird::stablehlo

#endif
