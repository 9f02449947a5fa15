#include "checks/queries/CheckMentions.h"

#include "checks/ir/Part.h"
#include "checks/queries/Navigation.h"
#include "checks/syntax/CheckLines.h"
#include "checks/syntax/CodeLines.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

bool isInSymbol(char character) {
  return llvm::isAlnum(character) || StringRef("_$.").contains(character);
}

const Body *bodyAround(const Outline &outline, uint32_t offset) {
  const Statement *next = outline.segmentAt(offset).statement;
  return next ? next->parent : outline.parts()[partAt(outline, offset)];
}

/// Whether a directive at `offset` that has the symbol's name means this one. A
/// test may keep its directives anywhere, so only a namesake makes that unsure.
bool speaksOf(const Piece &definer, uint32_t offset) {
  const Outline &outline = definer.part->outline();
  const std::string &symbol = definer.extras->symbol;
  const Body *body = bodyAround(outline, offset);
  if (const Piece *visible = findVisibleSymbol(*body, symbol))
    return visible == &definer;
  if (body->scope->part != definer.part)
    return llvm::none_of(outline.parts(), [&](const Body *root) {
      return root->scope->part != definer.part &&
             root->scope->part->definers().contains(symbol);
    });
  // Directives above a module speak of what is in it.
  const Piece *next = nullptr;
  for (const Piece *other : definer.part->definers().lookup(symbol))
    if (other->statement->offset() > offset &&
        (!next || other->statement->offset() < next->statement->offset()))
      next = other;
  return !next || next == &definer;
}

/// The replacement for the `name` between `before` and `after` in a pattern,
/// with the quotes around it if `isQuoted` is then set.
std::optional<std::string> replacement(const CheckLine &line, StringRef before,
                                       StringRef after, StringRef newName,
                                       bool &isQuoted) {
  isQuoted = before.ends_with("\"") && after.starts_with("\"");
  if (isQuoted) {
    before = before.drop_back();
    if (before.ends_with("@"))
      return newName.str();
    if (before.rtrim(" =").ends_with("sym_name"))
      return "\"" + newName.trim('"').str() + "\"";
    return std::nullopt;
  }
  if (!after.empty() && isInSymbol(after.front()))
    return std::nullopt;
  // Labels often leave out the sigil.
  bool isBareLabel = line.directive.ends_with("-LABEL") &&
                     !line.pattern.contains('@') &&
                     (before.empty() || llvm::isSpace(before.back())) &&
                     (after.trim().empty() || after.starts_with("("));
  if (isBareLabel || (before.ends_with("@") && !before.ends_with("[[@")))
    return newName.str();
  return std::nullopt;
}

} // namespace

std::vector<Edit> renameInCheckLines(const Piece &definer, StringRef newName) {
  const Outline &outline = definer.part->outline();
  StringRef name = StringRef(definer.extras->symbol).drop_front();
  if (name.empty() ||
      (!outline.form().hasRunLines && outline.directives().empty()))
    return {};
  std::string text = outline.text();
  CheckLines lines(text);
  std::vector<Edit> edits;
  visitLines(text, [&](StringRef written) {
    std::optional<CheckLine> line =
        written.contains(name) ? lines.read(written) : std::nullopt;
    if (!line || line->prefix.empty() ||
        !written.take_front(line->directive.begin() - written.begin())
             .contains("//"))
      return;
    StringRef pattern = line->pattern;
    auto base = static_cast<uint32_t>(pattern.data() - text.data());
    if (!speaksOf(definer, base))
      return;
    for (size_t at = pattern.find(name); at != StringRef::npos;
         at = pattern.find(name, at + name.size())) {
      bool isQuoted = false;
      std::optional<std::string> spelling =
          replacement(*line, pattern.take_front(at),
                      pattern.drop_front(at + name.size()), newName, isQuoted);
      uint32_t quote = isQuoted ? 1 : 0;
      auto begin = static_cast<uint32_t>(base + at);
      if (spelling)
        edits.push_back({{begin - quote,
                          begin + static_cast<uint32_t>(name.size()) + quote},
                         *spelling});
    }
  });
  return edits;
}

} // namespace mlird
