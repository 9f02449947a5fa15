#include "checks/rules/basics/Keywords.h"

#include "checks/fixes/Ranking.h"
#include "checks/ir/MlirMessages.h"
#include "checks/ir/Prescan.h"
#include "checks/ir/Scope.h"
#include "checks/ops/OpReference.h"
#include "checks/rules/basics/BasicRules.h"
#include "checks/syntax/Spelling.h"
#include "checks/syntax/TypeKeywords.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

// MLIR's parser says only that a type or an attribute may come, and not which.
constexpr StringLiteral typeWords[] = {"tensor",  "memref", "vector", "index",
                                       "complex", "tuple",  "none"};
constexpr StringLiteral attributeWords[] = {
    "affine_map", "affine_set", "array",   "dense", "dense_resource",
    "false",      "sparse",     "strided", "true",  "unit"};
constexpr StringLiteral affineWords[] = {"floordiv", "ceildiv", "mod",
                                         "symbol"};

using Words = std::vector<std::string>;

/// The range of a word that is no type, or of a string without its quotes.
std::optional<Range> wordAt(const Token &token) {
  Range range = token.range();
  if (token.is(TokenKind::String) && token.text.size() > 2)
    return Range{range.begin + 1, range.end - 1};
  return token.is(TokenKind::Word) && !isScalarKeyword(token.text)
             ? std::optional(range)
             : std::nullopt;
}

/// Whether `typed` is the start of `word`, or its start and its last letter, as
/// `maxf` is of `maximumf`.
bool shortens(StringRef typed, StringRef word) {
  return (typed.size() >= 3 && word.starts_with_insensitive(typed)) ||
         (typed.size() >= 4 && word.starts_with(typed.drop_back()) &&
          word.back() == typed.back());
}

/// The choices that `typed` is likeliest to be meant for: the same but for
/// case, then those with a typo or two, and then those that it shortens.
Words nearest(StringRef typed, const Words &choices) {
  if (llvm::is_contained(choices, typed))
    return {};
  NearNames near(typed);
  Words longer;
  for (StringRef choice : choices) {
    if (choice.equals_insensitive(typed))
      return {choice.str()};
    near.consider(choice);
    if (shortens(typed, choice) && !llvm::is_contained(longer, choice))
      longer.push_back(choice.str());
  }
  return near.best().empty() ? longer : near.best();
}

void addList(StringRef list, Words &words) {
  for (StringRef word : llvm::split(list, ','))
    if (word = word.trim(" []'\""); !word.empty())
      words.push_back(word.str());
}

std::string fullName(const OpContext &ctx) {
  return qualifiedName(opSpellingOf(ctx.statement()), *ctx.piece().scope);
}

Words enumCasesOf(const OpContext &ctx) {
  Words cases;
  if (const OpReference *reference = findOpReference(fullName(ctx)))
    for (const OpParameter &parameter : reference->parameters)
      addList(parameter.cases, cases);
  return cases;
}

/// The words that the parser takes in the place of `token`.
Words keywordsFor(const OpContext &ctx, const Token &token) {
  Continuations next = continuationsAt(ctx, token.offset);
  Words words = std::move(next.tokens);
  llvm::erase_if(words, [](StringRef word) {
    return word.empty() || !llvm::isAlpha(word.front());
  });
  if (!token.is(TokenKind::Word))
    return words;
  if (next.type || next.attribute)
    words.insert(words.end(), std::begin(typeWords), std::end(typeWords));
  if (next.attribute)
    words.insert(words.end(), std::begin(attributeWords),
                 std::end(attributeWords));
  if (token.text.size() > 2 && ctx.statement().head->code().contains("affine"))
    words.insert(words.end(), std::begin(affineWords), std::end(affineWords));
  return words;
}

bool suggest(RuleContext &ctx, StringRef message, Range word,
             const Words &choices) {
  StringRef typed = ctx.text().slice(word);
  Words meant = nearest(typed, choices);
  if (meant.empty())
    return false;
  std::string fault = "cannot stand here";
  for (const AttributeText &attribute : ctx.text().attributes())
    if (attribute.value.contains(word))
      fault = ("cannot stand in " + attribute.name).str();
  ctx.report(syntaxError, word,
             "'" + typed + "' " + fault + didYouMean(meant, "'"))
      .quotesMlir(message);
  for (const std::string &choice : meant)
    offerRanked(ctx, {.title = "write '" + choice + "'",
                      .edits = {{word, choice}},
                      .cost = costOf(1)});
  return true;
}

/// For a parser that reads a whole dictionary, and then misses an attribute.
bool suggestAttributeName(RuleContext &ctx, StringRef message) {
  Words missing;
  if (const OpReference *reference = findOpReference(fullName(ctx)))
    for (const OpParameter &parameter : reference->parameters)
      if (parameter.kind == OpParameter::Attribute &&
          message.contains(parameter.name) &&
          !ctx.text().attribute(parameter.name))
        missing.push_back(parameter.name.str());
  return llvm::any_of(
      ctx.text().attributes(), [&](const AttributeText &written) {
        return suggest(ctx, message, written.nameRange, missing);
      });
}

} // namespace

Continuations continuationsAt(const OpContext &ctx, uint32_t offset) {
  const StatementText &text = ctx.text();
  bool isCustom = !text.opName().empty() && !text.isGeneric();
  std::string start = isCustom ? fullName(ctx) : "";
  uint32_t from = isCustom ? text.opNameRange().end : 0;
  // Under its own name, a broken alias would be parsed before the probe.
  if (StringRef alias = ctx.piece().extras ? ctx.piece().extras->alias : "";
      !alias.empty()) {
    start = alias.take_front().str() + "probed";
    from = ctx.statement().rangeOf(alias).end;
  }
  for (const Segment *segment : ctx.statement().segments()) {
    Range code = segment->codeRange();
    Range kept{std::max(from, code.begin), std::min(offset, code.end)};
    if (kept.begin < kept.end && segment->kind != SegmentKind::Label)
      start += text.slice(kept);
  }
  return probeParser(ctx, start + " ");
}

bool reportMisspeltKeyword(RuleContext &ctx, StringRef message, uint32_t at) {
  ArrayRef<Token> tokens = ctx.text().arguments();
  if (ctx.detail() == Detail::Verdict)
    return false;
  // A parser complains at the word, or once it has passed it.
  const Token *found = llvm::partition_point(
      tokens, [&](const Token &token) { return token.range().end <= at; });
  SmallVector<const Token *, 2> suspects;
  if (found != tokens.end() && wordAt(*found))
    suspects.push_back(found);
  if (found != tokens.begin() && wordAt(found[-1]))
    suspects.push_back(found - 1);

  Words listed;
  if (std::optional<StringRef> list = textAfter(message, Says::Choices))
    addList(list->contains('[') ? list->split('[').second
                                : list->split(';').first,
            listed);
  // The parser of a list of flags complains at the first of them.
  for (const Token *flag = found;
       !listed.empty() && tokens.end() - flag > 2 && wordAt(*flag) &&
       llvm::is_contained(listed, flag->text) &&
       (flag[1].is(',') || flag[1].is('|')) && wordAt(flag[2]);
       flag += 2)
    suspects.insert(suspects.begin(), flag + 2);
  for (const Token *token : suspects)
    if (suggest(ctx, message, *wordAt(*token),
                listed.empty() ? keywordsFor(ctx, *token) : listed))
      return true;
  // Others read a whole list first, and then name the word.
  for (const Token &token : tokens) {
    std::optional<Range> word = wordAt(token);
    if (word &&
        ((token.is(TokenKind::String) &&
          message.contains(ctx.text().slice(*word))) ||
         (llvm::is_contained(suspects, &token) && listed.empty() &&
          says(message, Says::BadToken))) &&
        suggest(ctx, message, *word, enumCasesOf(ctx)))
      return true;
  }
  return suggestAttributeName(ctx, message);
}

} // namespace mlird
