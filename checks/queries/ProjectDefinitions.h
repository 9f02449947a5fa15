// What the project's TableGen files say of a name in the text.

#ifndef MLIRD_CHECKS_QUERIES_PROJECTDEFINITIONS_H
#define MLIRD_CHECKS_QUERIES_PROJECTDEFINITIONS_H

#include "checks/dialects/ods/Table.h"
#include "checks/syntax/Edit.h"

#include <optional>

namespace mlird {

class Analysis;
class Markup;

/// The name of an op, a type or an attribute that the project defines.
struct DefinedName {
  Range range;
  /// One of the two is set.
  const ods::OpDef *op = nullptr;
  const ods::ClassDef *typeOrAttribute = nullptr;

  const ods::Place &place() const {
    return op ? op->place : typeOrAttribute->place;
  }
};

std::optional<DefinedName> definedNameAt(Analysis &analysis, uint32_t offset);

/// Adds the definition's description and its syntax.
void describeDefinition(Markup &markup, const DefinedName &name);

} // namespace mlird

#endif
