// `distinct[7]<value>` has one value throughout a `// -----` part.

#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/ir/Prescan.h"
#include "checks/rules/basics/Basics.h"
#include "checks/rules/basics/Redefinition.h"

namespace mlird {
namespace {

/// The places at which the statement writes the attribute, in order.
SmallVector<Range> placesOf(const Statement &statement, uint64_t id) {
  StatementText text(statement);
  Prescan prescan(statement);
  SmallVector<Range> places;
  for (const DistinctMention &mention : prescan.distincts) {
    if (mention.id != id)
      continue;
    const Token *closer = text.closerOf(text.tokensIn(mention.range).back());
    places.push_back({mention.range.begin,
                      closer ? closer->range().end : mention.range.end});
  }
  if (places.empty())
    places.push_back(text.opNameRange());
  return places;
}

const Piece &firstToMention(Part &part, StringRef name) {
  return *part.group(llvm::hash_value(name),
                     [&] { return findMentions(part, name); })
              .front();
}

} // namespace

void checkDistincts(RuleContext &ctx) {
  llvm::SmallDenseMap<StringRef, size_t> timesSeen;
  for (const DistinctUse &own : ctx.piece().extras->distincts) {
    size_t ordinal = timesSeen[own.name]++;
    const Piece &first = firstToMention(ctx.part(), own.name);
    const DistinctUse &original =
        *llvm::find_if(first.extras->distincts, [&](const DistinctUse &other) {
          return other.id == own.id;
        });
    if (original.value == own.value)
      continue;
    SmallVector<Range> places = placesOf(ctx.statement(), own.id);
    ctx.report(redefinition, places[std::min(ordinal, places.size() - 1)],
               own.name + " is given two different values")
        .note(placesOf(*first.statement, own.id).front(),
              "it is first given a value here");
    return;
  }
}

} // namespace mlird
