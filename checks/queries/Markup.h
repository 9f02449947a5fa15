// Builds Markdown, or the same as plain text for clients that show none.

#ifndef MLIRD_CHECKS_QUERIES_MARKUP_H
#define MLIRD_CHECKS_QUERIES_MARKUP_H

#include "checks/Llvm.h"

#include "llvm/ADT/Twine.h"

#include <vector>

namespace mlird {

enum class MarkupKind : uint8_t { PlainText, Markdown };

/// `text`, cut at a character with `...` if it has more than `bytes`.
std::string clip(StringRef text, size_t bytes);

/// What comes from the user's file must go through `code` or `codeBlock`.
class Markup {
public:
  using Row = std::vector<std::string>;

  explicit Markup(MarkupKind kind) : markdown(kind == MarkupKind::Markdown) {}

  // Spans, for the blocks below.

  std::string code(StringRef text) const;
  /// Escapes `text`, so that only its `code spans` are markup.
  std::string prose(StringRef text) const;

  // Blocks.

  void paragraph(const llvm::Twine &spans);
  void codeBlock(StringRef text);
  /// Adds nothing if there are no items.
  void list(StringRef title, ArrayRef<std::string> items);
  /// The first row is the heading. Cells are ASCII, and not the user's text.
  void table(ArrayRef<Row> rows);

  const std::string &text() const { return written; }

private:
  bool markdown;
  std::string written;
};

} // namespace mlird

#endif
