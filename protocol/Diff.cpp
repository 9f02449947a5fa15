#include "protocol/Diff.h"

#include "protocol/Terminal.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlird {
namespace {

constexpr size_t contextLines = 3;

/// Splits `text` into lines that keep their LF, which is the only line break
/// that `patch` knows.
std::vector<StringRef> splitLines(StringRef text) {
  std::vector<StringRef> lines;
  while (!text.empty()) {
    size_t end = text.find('\n');
    lines.push_back(end == StringRef::npos ? text : text.take_front(end + 1));
    text = text.drop_front(lines.back().size());
  }
  return lines;
}

/// The old lines [first, last) become `added`.
struct Block {
  size_t first;
  size_t last;
  std::vector<std::string> added;
};

std::vector<Block> blocksOf(StringRef text, ArrayRef<StringRef> lines,
                            ArrayRef<Edit> edits) {
  auto lineOf = [&](uint32_t offset) -> size_t {
    return llvm::partition_point(lines,
                                 [&](StringRef line) {
                                   return line.ends_with("\n") &&
                                          line.end() <= text.begin() + offset;
                                 }) -
           lines.begin();
  };
  auto startOf = [&](size_t line) -> size_t {
    return line < lines.size() ? lines[line].begin() - text.begin()
                               : text.size();
  };
  std::vector<Block> blocks;
  while (!edits.empty()) {
    size_t first = lineOf(edits.front().range.begin);
    size_t last = first;
    size_t count = 0;
    for (; count < edits.size() && lineOf(edits[count].range.begin) <= last;
         ++count)
      last = lineOf(edits[count].range.end);
    last = std::min(last + 1, lines.size());
    std::string edited = applyEdits(text.slice(startOf(first), startOf(last)),
                                    edits.take_front(count), startOf(first));
    edits = edits.drop_front(count);

    std::vector<StringRef> editedLines = splitLines(edited);
    ArrayRef<StringRef> added = editedLines;
    for (; first < last && !added.empty() && lines[first] == added.front();
         ++first)
      added = added.drop_front();
    for (; first < last && !added.empty() && lines[last - 1] == added.back();
         --last)
      added = added.drop_back();
    if (first < last || !added.empty())
      blocks.push_back({first, last, {added.begin(), added.end()}});
  }
  return blocks;
}

/// The name as `patch` reads it back.
std::string headerName(StringRef path) {
  if (printable(path) == path && !path.contains('"'))
    return path.str() + (path.contains(' ') ? "\t" : "");
  std::string quoted;
  llvm::raw_string_ostream out(quoted);
  out.write_escaped(path);
  return '"' + quoted + '"';
}

std::string diffLine(char sign, StringRef line, bool colour) {
  bool ended = line.consume_back("\n");
  std::string shown =
      sign + (colour ? printable(line.rtrim('\r')) : line.str());
  return paint(shown, sign == '-' ? Colour::Red : Colour::Green,
               colour && sign != ' ') +
         (ended ? "\n" : "\n\\ No newline at end of file\n");
}

/// The `start,count` of a hunk header. An empty span starts at the line before
/// it.
std::string span(size_t first, size_t count) {
  return llvm::formatv("{0},{1}", count == 0 ? first : first + 1, count);
}

} // namespace

std::string unifiedDiff(StringRef path, StringRef text, ArrayRef<Edit> edits,
                        bool colour) {
  if (edits.empty())
    return {};
  std::vector<StringRef> lines = splitLines(text);
  std::vector<Block> allBlocks = blocksOf(text, lines, edits);
  std::string name = headerName(path);
  std::string out =
      paint("--- " + name + "\n+++ " + name, Colour::Bold, colour) + "\n";
  size_t added = 0;
  size_t removed = 0;
  for (ArrayRef<Block> blocks = allBlocks; !blocks.empty();) {
    size_t first =
        blocks.front().first - std::min(blocks.front().first, contextLines);
    size_t newFirst = first + added - removed;
    size_t line = first;
    std::string hunk;
    auto copyUpTo = [&](size_t end, char sign) {
      for (; line < std::min(end, lines.size()); ++line)
        hunk += diffLine(sign, lines[line], colour);
    };
    while (!blocks.empty() && blocks.front().first <= line + 2 * contextLines) {
      const Block &block = blocks.consume_front();
      copyUpTo(block.first, ' ');
      copyUpTo(block.last, '-');
      for (const std::string &addedLine : block.added)
        hunk += diffLine('+', addedLine, colour);
      added += block.added.size();
      removed += block.last - block.first;
    }
    copyUpTo(line + contextLines, ' ');
    out += paint("@@ -" + span(first, line - first) + " +" +
                     span(newFirst, line + added - removed - newFirst) + " @@",
                 Colour::Cyan, colour);
    out += "\n" + hunk;
  }
  return out;
}

} // namespace mlird
