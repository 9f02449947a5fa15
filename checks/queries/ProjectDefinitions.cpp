#include "checks/queries/ProjectDefinitions.h"

#include "checks/dialects/ods/Dialect.h"
#include "checks/dialects/ods/TypeText.h"
#include "checks/engine/Analysis.h"
#include "checks/ops/OpContext.h"
#include "checks/queries/Markup.h"
#include "checks/queries/OpManual.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

constexpr size_t maxDescriptionBytes = 4000;

/// The lines of `text`, without the indentation that they share.
SmallVector<StringRef> dedentedLines(StringRef text) {
  SmallVector<StringRef> lines;
  size_t indent = StringRef::npos;
  for (StringRef line : llvm::split(text, '\n')) {
    // The first line starts right after TableGen's `[{`.
    if (!lines.empty())
      indent = std::min(indent, line.rtrim().find_first_not_of(" \t"));
    lines.push_back(line.rtrim());
  }
  for (StringRef &line : llvm::drop_begin(lines))
    line = line.substr(indent);
  lines.front() = lines.front().ltrim();
  return lines;
}

/// Adds a description, which is Markdown by convention. Only its paragraphs and
/// code blocks are kept as markup, so that it can load no image and hide no
/// link.
void addDescription(Markup &markup, StringRef description) {
  std::string clipped = clip(description, maxDescriptionBytes);
  SmallVector<StringRef> block;
  bool isCode = false;
  auto flush = [&] {
    if (std::string text = llvm::join(block, "\n"); text.empty())
      block.clear();
    else if (isCode)
      markup.codeBlock(text);
    else
      markup.paragraph(markup.prose(text));
    block.clear();
  };
  for (StringRef line : dedentedLines(clipped)) {
    bool isFence = line.ltrim().starts_with("```");
    if (isFence || (line.empty() && !isCode))
      flush();
    else
      block.push_back(isCode ? line : line.ltrim());
    isCode ^= isFence;
  }
  flush();
}

const ods::ClassDef *findClass(const OpContext &ctx, const Token &token) {
  if ((!token.is(TokenKind::Bang) && !token.is(TokenKind::Hash)) ||
      &token == ctx.text().tokens().begin())
    return nullptr;
  auto [prefix, mnemonic] = token.text.drop_front().split('.');
  // As in `#acme<mode fast>`.
  if (ArrayRef<Token> after(&token + 1, ctx.text().tokens().end());
      mnemonic.empty() && after.size() > 1 && after[0].is('<'))
    mnemonic = after[1].text;
  const ods::Dialect *dialect = ods::findDialect(*ctx.mlirContext(), prefix);
  return dialect ? dialect->findMnemonic(token.is(TokenKind::Bang)
                                             ? ods::Sort::Type
                                             : ods::Sort::Attribute,
                                         mnemonic)
                 : nullptr;
}

} // namespace

std::optional<DefinedName> definedNameAt(Analysis &analysis, uint32_t offset) {
  const Statement *statement = analysis.outline().statementAt(offset);
  if (!statement)
    return std::nullopt;
  OpContext ctx(*statement->piece);
  if (Range name = ctx.opNameRange(); name.touches({offset, offset}))
    if (ods::KnownOp op = ods::findOp(*ctx.mlirContext(), fullOpName(ctx)))
      return DefinedName{name, op.definition};
  const Token *token = ctx.text().tokenAt(offset);
  if (const ods::ClassDef *defined = token ? findClass(ctx, *token) : nullptr)
    return DefinedName{token->range(), nullptr, defined};
  return std::nullopt;
}

void describeDefinition(Markup &markup, const DefinedName &name) {
  const ods::ClassDef *defined = name.typeOrAttribute;
  if (defined && !defined->summary.empty())
    markup.paragraph(markup.prose(defined->summary));
  addDescription(markup, defined ? defined->description : name.op->description);
  SmallVector<StringRef> words;
  llvm::SplitString(defined ? defined->format : name.op->format, words);
  if (!words.empty())
    markup.paragraph("Syntax: " + markup.code(llvm::join(words, " ")));
}

} // namespace mlird
