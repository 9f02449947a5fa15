#include "server/lsp/SymbolSearch.h"

namespace mlird {

namespace {

constexpr size_t maxMatches = 1000;

/// Best first.
enum class Match : uint8_t { Whole, Start, Inside, Scattered };

std::optional<Match> matchOf(StringRef name, StringRef query) {
  if (name.starts_with_insensitive(query))
    return name.size() == query.size() ? Match::Whole : Match::Start;
  if (name.contains_insensitive(query))
    return Match::Inside;
  for (char letter : query) {
    size_t at = name.find_insensitive(letter);
    if (at == StringRef::npos)
      return std::nullopt;
    name = name.drop_front(at + 1);
  }
  return Match::Scattered;
}

} // namespace

void writeMatchingSymbols(llvm::json::OStream &out, StringRef query,
                          ArrayRef<ArrayRef<ListedSymbol>> lists) {
  query = query.trim();
  query.consume_front("@");
  std::vector<std::pair<Match, StringRef>> found;
  for (ArrayRef<ListedSymbol> list : lists)
    for (const ListedSymbol &symbol : list)
      if (std::optional<Match> match = matchOf(symbol.name, query))
        found.emplace_back(*match, symbol.information);
  llvm::stable_sort(found, llvm::less_first());
  out.array([&] {
    for (const auto &entry : ArrayRef(found).take_front(maxMatches))
      out.rawValue(entry.second);
  });
}

} // namespace mlird
