#include "checks/reduce/Trimmings.h"

#include "checks/ir/Prescan.h"
#include "checks/reduce/Cut.h"
#include "checks/syntax/Outline.h"
#include "checks/syntax/StatementText.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace mlird {

namespace {

constexpr uint32_t longElementList = 100;

std::vector<Edit> editStatements(
    const Outline &outline,
    function_ref<void(const StatementText &, std::vector<Edit> &)> edit) {
  std::vector<Edit> edits;
  for (const Body *part : outline.parts())
    walk(*part, [&](Statement &each) { edit(StatementText(each), edits); });
  return edits;
}

/// The token before `offset`, which is that of another token than the first.
const Token &tokenBefore(const StatementText &text, uint32_t offset) {
  return text.tokenAt(offset)[-1];
}

/// Visits each `word` with the bracket that closes the one after it.
void visitCalls(const StatementText &text, StringRef word, char opener,
                function_ref<void(const Token &, const Token &)> visit) {
  ArrayRef<Token> tokens = text.tokens();
  for (const Token *at = tokens.begin() + 1; at + 1 < tokens.end(); ++at)
    if (const Token *closer =
            at->is(word) && at[1].is(opener) ? text.closerOf(at[1]) : nullptr) {
      visit(*at, *closer);
      at = closer;
    }
}

bool startsResource(ArrayRef<Token> tokens) {
  return tokens.size() > 2 && tokens[1].is(':') &&
         tokens[2].text.starts_with("\"0x");
}

bool endsWithoutBranch(const Body *block) {
  return block->last && llvm::none_of(StatementText(*block->last).tokens(),
                                      [](const Token &token) {
                                        return token.is(TokenKind::Block);
                                      });
}

/// A statement for each `%name: type` of the label.
std::string standInsFor(const StatementText &text, const Segment &label) {
  ArrayRef<Token> tokens = text.tokensIn(label.codeRange());
  const Token *closer = tokens.size() > 1 ? text.closerOf(tokens[1]) : nullptr;
  if (!closer)
    return "";
  std::string standIns;
  for (Range item : text.items({tokens[1].offset, closer->range().end})) {
    auto [name, type] = text.slice(item).split(':');
    standIns +=
        ("\n" + name.trim() + " = " + standInOp + " to " + type.trim()).str();
  }
  return standIns;
}

/// `blocks` are those of one region of the statement.
void mergeBlocks(const Outline &outline, const StatementText &text,
                 ArrayRef<const Body *> blocks, std::vector<Edit> &edits) {
  auto exit = llvm::find_if(llvm::reverse(blocks), endsWithoutBranch);
  if (blocks.size() < 2 || exit == blocks.rend())
    return;
  for (const Body *block : blocks) {
    if (block != blocks.front())
      edits.push_back({{block->start->offset(), block->start->codeRange().end},
                       standInsFor(text, *block->start)});
    edits.push_back({{block->last->head->offset(), block->last->range().end},
                     block == blocks.back()
                         ? "\n" + outline.text((*exit)->last->range())
                         : ""});
  }
}

} // namespace

std::vector<Edit> plainLayout(const Outline &outline) {
  std::vector<Edit> edits;
  for (const Segment *segment = &outline.firstSegment(); segment;
       segment = segment->next) {
    std::string blanks = segment->previous ? "\n" : "";
    if (segment->statement && segment->previous && segment->indent < 0)
      continue;
    if (segment->statement)
      blanks.append(2 * size_t{segment->statement->parent->depth}, ' ');
    if (blanks != segment->text.take_front(segment->leading))
      edits.push_back(
          {{segment->offset(), segment->codeRange().begin}, blanks});
  }
  return edits;
}

std::vector<Edit> withoutLocations(const Outline &outline) {
  return editStatements(outline, [](const StatementText &text, auto &edits) {
    visitCalls(text, "loc", '(', [&](const Token &word, const Token &closer) {
      // After these it is the value of an attribute or an alias.
      if (const Token &before = (&word)[-1]; !before.is('=') &&
                                             !before.is(',') &&
                                             !before.is('[') && !before.is('<'))
        edits.push_back({{before.range().end, closer.range().end}, ""});
    });
  });
}

std::vector<Edit> withoutSeparators(const Outline &outline) {
  std::vector<Edit> edits;
  for (const Body *part : outline.parts().drop_front())
    edits.push_back({part->start->codeRange(), ""});
  return edits;
}

std::vector<Edit> withoutArgumentAttributes(const Outline &outline) {
  return editStatements(outline, [](const StatementText &text, auto &edits) {
    if (!text.isGeneric() || text.statement().bodies.empty())
      return;
    // The names are sorted, so `sym_name` follows both.
    for (StringRef name : {"arg_attrs", "res_attrs"})
      if (std::optional<AttributeText> list = text.attribute(name))
        if (const Token *comma = text.tokenAt(list->value.end);
            comma->is(',') && comma + 1 < text.tokens().end())
          edits.push_back({{list->nameRange.begin, comma[1].offset}, ""});
  });
}

std::vector<Edit> withoutDictionaries(const Outline &outline) {
  return editStatements(outline, [](const StatementText &text, auto &edits) {
    if (kindOf(text.statement()) != StatementKind::Op)
      return;
    for (Range dictionary : text.dictionaries()) {
      const Token *before = &tokenBefore(text, dictionary.begin);
      if (before->is("attributes") && before != text.tokens().begin())
        --before;
      if (!before->is('<'))
        edits.push_back({{before->range().end, dictionary.end}, ""});
    }
  });
}

std::vector<Edit> withoutUnusedResources(const Outline &outline) {
  llvm::StringSet<> used;
  editStatements(outline, [&](const StatementText &text, auto &) {
    visitCalls(text, "dense_resource", '<',
               [&](const Token &, const Token &closer) {
                 used.insert((&closer)[-1].text);
               });
  });
  return editStatements(outline, [&](const StatementText &text, auto &edits) {
    if (kindOf(text.statement()) != StatementKind::Metadata)
      return;
    for (ArrayRef<Token> rest = text.tokens(); !rest.empty();
         rest = rest.drop_front()) {
      Range list{rest[0].offset, rest[0].offset};
      SmallVector<StringRef> kept;
      bool dropsAny = false;
      for (; startsResource(rest);
           rest = rest.drop_front(rest.size() > 4 && rest[3].is(',') ? 4 : 2)) {
        list.end = rest[2].range().end;
        if (used.contains(rest[0].text))
          kept.push_back(text.slice({rest[0].offset, list.end}));
        else
          dropsAny = true;
      }
      if (dropsAny)
        edits.push_back({list, llvm::join(kept, ",\n      ")});
    }
  });
}

std::vector<Edit> withSplats(const Outline &outline) {
  return editStatements(outline, [](const StatementText &text, auto &edits) {
    visitCalls(text, "dense", '<', [&](const Token &word, const Token &closer) {
      Range elements{(&word)[1].range().end, closer.offset};
      if (elements.size() < longElementList)
        return;
      StringRef type =
          text.slice({closer.range().end, text.tokens().back().range().end})
              .split('>')
              .first;
      bool isFloat = type.contains("xf") || type.contains("xbf");
      edits.push_back({elements, isFloat ? "1.0" : "1"});
    });
  });
}

std::vector<Edit> withMergedBlocks(const Outline &outline) {
  return editStatements(outline, [&](const StatementText &text, auto &edits) {
    llvm::MapVector<const Body *, SmallVector<const Body *>> regions;
    for (const Body *block : text.statement().bodies)
      if (block->last)
        regions[block->region].push_back(block);
    for (const auto &[region, blocks] : regions)
      mergeBlocks(outline, text, blocks, edits);
  });
}

} // namespace mlird
