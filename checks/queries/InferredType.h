// The result type that belongs after a statement's `->`.

#ifndef MLIRD_CHECKS_QUERIES_INFERREDTYPE_H
#define MLIRD_CHECKS_QUERIES_INFERREDTYPE_H

#include "checks/syntax/Edit.h"

#include <optional>

namespace mlird {

class Document;

/// An edit that writes the inferred type in place of what follows the `->`
/// before `offset`. Nothing if `offset` is not in that place. This may edit the
/// document and restore it, which invalidates pointers into the document.
std::optional<Edit> inferTypeAt(Document &document, uint32_t offset);

} // namespace mlird

#endif
