// The nodes of the outline. The text is a list of segments; statements and
// bodies are the tree over that list.
//
//     %r = scf.if %c -> f32 {     Head, opens a body
//       scf.yield %a : f32        Head of a statement in that body
//     } else {                    Tail of scf.if, opens a second body
//       scf.yield %b : f32
//     }                           Tail of scf.if

#ifndef MLIRD_CHECKS_SYNTAX_STATEMENT_H
#define MLIRD_CHECKS_SYNTAX_STATEMENT_H

#include "checks/syntax/Edit.h"

#include <memory>
#include <vector>

namespace mlird {

struct Body;
struct Piece;
struct Scope;
struct Segment;
struct Statement;

/// Brackets or regions nested deeper than this are refused.
constexpr unsigned maxNesting = 1000;

enum class SegmentKind : uint8_t {
  Head,      ///< Starts an op, an alias definition or `{-#`.
  Tail,      ///< Starts with the `}` that closes a region.
  Label,     ///< `^bb0(%a: i32):`
  Separator, ///< Starts a part: `// -----`, or `//--- a.txt` and its text.
  End,       ///< The blanks and comments that end the document.
};

/// What the scanner finds out about a segment.
struct SegmentShape {
  SegmentKind kind = SegmentKind::End;
  /// The segment ends with the `{` of a region.
  bool opens = false;
  bool tooDeep = false;
  /// A comment in it holds `expected-`, `mlird:` or `CHECK`.
  bool hasDirective = false;
  /// The `<` of a dialect's attribute or type has no partner. An edit up to
  /// `maxDialectBodyBytes` further on may give it one.
  bool hasOpenDialectBody = false;
  /// It is of a dump with pretty locations, which may stand in its code.
  bool hasPrettyLocations = false;
  /// The column of the first token, or -1 if that does not start its line.
  int32_t indent = -1;
  /// The bytes before the first token: blanks, comments, and in a dump also
  /// messages and the previous op's pretty location.
  uint32_t leading = 0;

  bool operator==(const SegmentShape &) const = default;
};

/// A run of segments, whose offsets are relative to the chunk's, so that an
/// edit has few offsets to update.
struct Chunk {
  std::vector<Segment *> segments;
  uint32_t offset = 0;
  uint32_t line = 0;
  uint32_t bytes = 0;
  uint32_t lineBreaks = 0;
};

/// A stretch of text, from the end of the previous segment's last token to the
/// end of its own.
struct Segment : SegmentShape {
  StringRef text;
  /// Holds `text` once it has been edited.
  std::unique_ptr<std::string> storage;
  Segment *previous = nullptr;
  Segment *next = nullptr;
  Chunk *chunk = nullptr;
  uint32_t offsetInChunk = 0;
  uint32_t lineInChunk = 0;
  uint32_t lineBreaks = 0;
  /// The statement that it is part of. Null for Separator and End.
  Statement *statement = nullptr;
  std::unique_ptr<Statement> startedStatement;
  std::unique_ptr<Body> startedBody;

  uint32_t offset() const { return chunk->offset + offsetInChunk; }
  /// The line on which `text` starts, blanks included.
  uint32_t line() const { return chunk->line + lineInChunk; }
  /// From the first token to the last.
  StringRef code() const { return text.drop_front(leading); }
  Range codeRange() const {
    return {offset() + leading, offset() + static_cast<uint32_t>(text.size())};
  }
};

/// The statements of one block, or of the top level of a `// -----` part. A
/// region that starts with a label has an empty body before the label's.
struct Body {
  /// Null at the top level.
  Statement *owner = nullptr;
  /// The first body of the same region.
  Body *region = nullptr;
  /// The segment that the body follows. Null for the first part, and where the
  /// whole line that opened the region is missing.
  Segment *start = nullptr;
  Statement *first = nullptr;
  Statement *last = nullptr;
  unsigned depth = 0;
  /// Braces that are missing, as the indentation shows. Set on a region's first
  /// body.
  bool lacksOpener = false;
  bool lacksCloser = false;
  /// Set and owned by the linker in checks/ir.
  Scope *scope = nullptr;
};

struct Statement {
  /// The first segment: a Head, or else a stray Tail or Label.
  Segment *head = nullptr;
  /// Its tails and labels, in order.
  std::vector<Segment *> rest;
  std::vector<Body *> bodies;
  /// Holds the first body, if the line that should start the statement is
  /// missing and `head` is its `}`.
  std::unique_ptr<Body> orphans;
  Body *parent = nullptr;
  Statement *previous = nullptr;
  Statement *next = nullptr;
  /// Set and owned by the linker in checks/ir.
  Piece *piece = nullptr;

  Statement *owner() const { return parent->owner; }
  /// Orders statements: an op comes before those in its regions.
  uint32_t offset() const { return head->offset() + head->leading; }
  /// From the first token to the last, regions included.
  Range range() const;
  /// The range of a slice of the text of one of its own segments.
  Range rangeOf(StringRef slice) const;
  /// The inverse of `rangeOf`: a pointer to `offset` in the statement's own
  /// text. Unlike the offset, it stays valid while other statements are edited.
  const char *pointerAt(uint32_t offset) const;
  /// The last of its own segments that starts at or before `offset`.
  const Segment &segmentAt(uint32_t offset) const;
  /// `head`, then `rest`.
  SmallVector<const Segment *, 4> segments() const;
};

/// Visits the statements of `body` and of all bodies within, in text order.
void walk(const Body &body, function_ref<void(Statement &)> visit);

} // namespace mlird

#endif
