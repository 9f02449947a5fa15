#include "checks/queries/Markup.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlird;

namespace {

constexpr size_t maxSpanBytes = 300;
constexpr size_t maxBlockBytes = 2000;

/// A run of backticks that is longer than any in `text`.
std::string fenceFor(StringRef text, size_t shortest) {
  std::string fence(shortest, '`');
  while (text.contains(fence))
    fence += '`';
  return fence;
}

} // namespace

std::string mlird::clip(StringRef text, size_t bytes) {
  if (text.size() <= bytes)
    return text.str();
  while (bytes > 0 && (text[bytes] & 0xC0) == 0x80)
    --bytes;
  return (text.take_front(bytes) + "...").str();
}

std::string Markup::code(StringRef text) const {
  std::string span = clip(text, maxSpanBytes);
  // A blank line would end the span.
  std::replace_if(
      span.begin(), span.end(), [](unsigned char c) { return c < ' '; }, ' ');
  if (!markdown)
    return span;
  std::string fence = fenceFor(span, 1);
  std::string padding = fence.size() > 1 ? " " : "";
  return fence + padding + span + padding + fence;
}

std::string Markup::prose(StringRef text) const {
  if (!markdown)
    return text.str();
  std::string escaped;
  while (!text.empty()) {
    size_t closer = text[0] == '`' ? text.find('`', 1) : StringRef::npos;
    if (closer != StringRef::npos && closer > 1) {
      escaped += code(text.slice(1, closer));
      text = text.drop_front(closer + 1);
      continue;
    }
    if (StringRef("\\`*_[]<>&#~!").contains(text[0]))
      escaped += '\\';
    escaped += text[0];
    text = text.drop_front();
  }
  return escaped;
}

void Markup::paragraph(const llvm::Twine &spans) {
  if (!written.empty())
    written += "\n\n";
  written += spans.str();
}

void Markup::codeBlock(StringRef text) {
  std::string block = clip(text, maxBlockBytes);
  std::string fence = fenceFor(block, 3);
  paragraph(markdown ? fence + "mlir\n" + block + "\n" + fence : block);
}

void Markup::list(StringRef title, ArrayRef<std::string> items) {
  if (items.empty())
    return;
  paragraph(markdown ? "**" + title + "**" : title + ":");
  for (const std::string &item : items)
    written += "\n- " + item;
}

void Markup::table(ArrayRef<Row> rows) {
  std::vector<size_t> widths(rows.front().size(), 3);
  for (const Row &row : rows)
    for (auto [width, cell] : llvm::zip(widths, row))
      width = std::max(width, cell.size());

  std::vector<std::string> lines;
  auto addLine = [&](Row cells, char fill) {
    for (auto [width, cell] : llvm::zip(widths, cells))
      cell.resize(width, fill);
    lines.push_back(markdown
                        ? "| " + llvm::join(cells, " | ") + " |"
                        : StringRef(llvm::join(cells, "  ")).rtrim().str());
  };
  addLine(rows.front(), ' ');
  addLine(Row(widths.size()), '-');
  for (const Row &row : rows.drop_front())
    addLine(row, ' ');
  // VS Code draws Markdown's own tables with the cells run together.
  std::string drawn = llvm::join(lines, "\n");
  paragraph(markdown ? "```text\n" + drawn + "\n```" : drawn);
}
