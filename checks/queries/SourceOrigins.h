// The way from an op or an argument back to the model's source.

#ifndef MLIRD_CHECKS_QUERIES_SOURCEORIGINS_H
#define MLIRD_CHECKS_QUERIES_SOURCEORIGINS_H

#include "checks/ir/SourceOrigin.h"
#include "checks/queries/Navigation.h"

namespace mlird {

class Markup;
struct Statement;

/// What the statement's trailing `loc(...)` says. Empty if it has none.
SourceOrigin sourceOriginOf(const Statement &statement);
/// An argument has a location of its own. Other names have their statement's.
SourceOrigin sourceOriginOf(const Entity &entity);

struct SourceLink {
  /// The text that leads to the source.
  Range range;
  SourceOrigin origin;
};

/// For an op's name, a name where it is defined, and the text of a `loc(...)`.
std::optional<SourceLink> sourceLinkAt(Analysis &analysis, uint32_t offset);

/// `model.py:22`.
std::string spellPlace(const SourcePlace &place);

/// Adds nothing if `origin` is empty.
void describeSourceOrigin(Markup &markup, const SourceOrigin &origin);

} // namespace mlird

#endif
