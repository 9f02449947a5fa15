#include "checks/queries/SourceOrigins.h"

#include "checks/engine/Analysis.h"
#include "checks/queries/Markup.h"
#include "checks/queries/Spelling.h"
#include "checks/syntax/TokenCursor.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

/// How many places a hover lists.
constexpr size_t maxListed = 8;

/// The range of `loc(...)`, if that starts at `keyword`.
std::optional<Range> locationFrom(const StatementText &text,
                                  const Token &keyword) {
  if (!keyword.is("loc") || &keyword == &text.tokens().back())
    return std::nullopt;
  const Token &opener = (&keyword)[1];
  const Token *closer = opener.is('(') ? text.closerOf(opener) : nullptr;
  if (!closer)
    return std::nullopt;
  return Range{keyword.offset, closer->range().end};
}

/// For the `%name: type {attributes} loc(...)` whose name ends at `offset`.
SourceOrigin argumentOrigin(const Statement &statement, uint32_t offset) {
  StatementText text(statement);
  TokenCursor cursor(text, text.tokensIn({offset, statement.range().end}));
  if (!cursor.consume(':'))
    return {};
  for (; cursor && !cursor->is(',') && !cursor->is(')'); cursor.skip())
    if (std::optional<Range> location = locationFrom(text, *cursor))
      return readSourceOrigin(text, *location);
  return {};
}

} // namespace

SourceOrigin sourceOriginOf(const Statement &statement) {
  StatementText text(statement);
  std::optional<Range> location = text.location();
  return location ? readSourceOrigin(text, *location) : SourceOrigin();
}

SourceOrigin sourceOriginOf(const Entity &entity) {
  const Statement &statement = *entity.piece->statement;
  if (entity.kind == NameKind::Block)
    return {};
  if (entity.kind == NameKind::Value &&
      !(entity.definition && isResult(*entity.definition)))
    return argumentOrigin(statement, definitionRange(entity).end);
  return sourceOriginOf(statement);
}

std::optional<SourceLink> sourceLinkAt(Analysis &analysis, uint32_t offset) {
  if (std::optional<Mention> mention = mentionAt(analysis, offset)) {
    if (mention->range() != definitionRange(mention->entity))
      return std::nullopt;
    return SourceLink{mention->range(), sourceOriginOf(mention->entity)};
  }
  const Statement *statement = analysis.outline().statementAt(offset);
  if (!statement)
    return std::nullopt;
  StatementText text(*statement);
  if (text.opNameRange().touches({offset, offset}))
    return SourceLink{text.opNameRange(), sourceOriginOf(*statement)};
  for (const Token &token : text.tokens())
    if (std::optional<Range> location = locationFrom(text, token);
        location && location->contains(offset))
      return SourceLink{*location, readSourceOrigin(text, *location)};
  return std::nullopt;
}

std::string spellPlace(const SourcePlace &place) {
  return place.file + (place.line ? ":" + std::to_string(place.line) : "");
}

void describeSourceOrigin(Markup &markup, const SourceOrigin &origin) {
  auto names = llvm::map_to_vector(
      origin.names, [&](StringRef name) { return markup.code(name); });
  SmallVector<std::string> places;
  for (const SourcePlace &place : ArrayRef(origin.places).take_front(maxListed))
    places.push_back(
        markup.code(spellPlace(place)) +
        (place.function.empty() ? "" : " in " + markup.code(place.function)));
  if (origin.places.size() > maxListed)
    places.emplace_back("...");

  std::string from = llvm::join(names, ", ");
  if (places.size() == 1)
    from += (from.empty() ? "" : " at ") + places.pop_back_val();
  if (!from.empty())
    markup.paragraph("From " + from);
  markup.list("Source", places);
}

} // namespace mlird
