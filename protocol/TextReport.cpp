// The report that people read, in the form that compilers print.

#include "checks/ops/ShapedTypes.h"
#include "checks/syntax/Lexer.h"
#include "checks/syntax/Outline.h"
#include "protocol/LintReport.h"
#include "protocol/Terminal.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlird {
namespace {

/// The most bytes of a line that are quoted.
constexpr uint32_t excerptBytes = 110;
/// How many bytes are quoted before a range that is too long to show whole.
constexpr uint32_t leadBytes = 20;
/// A file with more warnings of outdated syntax than this has them grouped.
constexpr size_t ungroupedOutdated = 10;
constexpr size_t listedLines = 5;

Colour colourOf(Severity severity) {
  if (severity == Severity::Error)
    return Colour::Red;
  return severity == Severity::Warning ? Colour::Yellow : Colour::Cyan;
}

/// Whether `part` of a line is longer than the `...` that would replace it.
bool isWorthTrimming(const Outline &text, Range part) {
  constexpr uint32_t dots = 3;
  constexpr uint32_t maxCharacterBytes = 4;
  return part.size() > dots * maxCharacterBytes ||
         countColumns(text.text(part), ColumnUnit::CodePoint) > dots;
}

/// The part of `line` to quote for `range`, which lies in it.
Range excerptOf(const Outline &text, Range line, Range range) {
  if (line.size() <= excerptBytes)
    return line;
  uint32_t spare = excerptBytes - std::min(range.size(), excerptBytes);
  uint32_t lead = std::max(spare / 2, leadBytes);
  uint32_t begin = range.begin - std::min(lead, range.begin - line.begin);
  begin = std::min(begin, line.end - excerptBytes);
  auto startOfCharacter = [&](uint32_t offset) {
    while (offset > line.begin && offset < line.end &&
           (text.text({offset, offset + 1})[0] & 0xC0) == 0x80)
      --offset;
    return offset;
  };
  uint32_t end = startOfCharacter(begin + excerptBytes);
  begin = startOfCharacter(begin);
  return {isWorthTrimming(text, {line.begin, begin}) ? begin : line.begin,
          isWorthTrimming(text, {end, line.end}) ? end : line.end};
}

class EntryWriter {
public:
  EntryWriter(const CheckedFile &file, ReportStyle style)
      : file(file), style(style) {}

  void write(const Diagnostic &diagnostic) {
    Colour colour = colourOf(diagnostic.severity);
    heading(diagnostic.range, severityName(diagnostic.severity), colour);
    out += painted(printable(diagnostic.message), Colour::Bold) + " [" +
           diagnostic.rule + "]\n";
    quote(diagnostic.range, colour);
    for (const Note &note : diagnostic.related) {
      heading(note.range, "note", Colour::Cyan);
      out += printable(note.message) + "\n";
      if (note.range != diagnostic.range)
        quote(note.range, Colour::Cyan);
    }
    for (const Fix &fix : diagnostic.fixes)
      out += "  " + painted("fix:", Colour::Green) + " " +
             printable(fix.title) + (fix.safe ? " (safe)\n" : "\n");
    if (StringRef reason = whyUndecided(diagnostic); !reason.empty())
      out += "  " + reason.str() + ", so --fix applies none\n";
  }

  /// Writes one line that sums up `more` diagnostics like the one just written.
  void writeMore(ArrayRef<const Diagnostic *> more) {
    std::vector<std::string> lines;
    for (const Diagnostic *diagnostic : more.take_front(listedLines))
      lines.push_back(
          std::to_string(file.visiblePosition(diagnostic->range.begin).line));
    if (more.size() > listedLines)
      lines.emplace_back("...");
    out += llvm::formatv("  and {0} more like it, on {1} {2}\n", more.size(),
                         more.size() == 1 ? "line" : "lines",
                         llvm::join(lines, ", "));
  }

  std::string take() { return std::move(out); }

private:
  std::string painted(StringRef text, Colour colour) const {
    return paint(text, colour, style.colour);
  }

  void heading(Range range, StringRef label, Colour colour) {
    Position position = file.visiblePosition(range.begin);
    out += painted(llvm::formatv("{0}:{1}:{2}:", printable(file.path),
                                 position.line, position.column)
                       .str(),
                   Colour::Bold);
    out += " " + painted(label.str() + ":", colour) + " ";
  }

  void quote(Range range, Colour colour) {
    Range line = file.text.lineAt(range.begin);
    if (line.size() == 0)
      return;
    Range shown = excerptOf(
        file.text, line,
        {std::min(range.begin, line.end), std::min(range.end, line.end)});
    uint32_t begin = std::clamp(range.begin, shown.begin, shown.end);
    uint32_t end = std::clamp(range.end, begin, shown.end);
    std::string start = file.text.text({shown.begin, begin});
    if (shown.begin == 0 && start.starts_with(byteOrderMark))
      start.erase(0, byteOrderMark.size());
    std::string before =
        (shown.begin > line.begin ? "..." : "") + printable(start);
    std::string marked = printable(file.text.text({begin, end}));
    std::string after = printable(file.text.text({end, shown.end})) +
                        (shown.end < line.end ? "..." : "");

    std::string number =
        llvm::formatv("{0,5}", file.visiblePosition(range.begin).line);
    std::string underline(std::max<size_t>(displayWidth(marked), 1), '~');
    underline.front() = '^';
    out += painted(number + " |", Colour::Faint) + " " + before + marked +
           after + "\n";
    out += painted(std::string(number.size(), ' ') + " |", Colour::Faint) +
           std::string(displayWidth(before) + 1, ' ') +
           painted(underline, colour) + "\n";
  }

  const CheckedFile &file;
  ReportStyle style;
  std::string out;
};

bool isOutdated(const Diagnostic &diagnostic) {
  return diagnostic.rule.starts_with("outdated-");
}

std::string entries(const CheckedFile &file, ReportStyle style) {
  ArrayRef<Diagnostic> diagnostics = file.report.diagnostics;
  std::map<StringRef, std::vector<const Diagnostic *>> groups;
  if (static_cast<size_t>(llvm::count_if(diagnostics, isOutdated)) >
      ungroupedOutdated)
    for (const Diagnostic &diagnostic : diagnostics)
      if (isOutdated(diagnostic))
        groups[diagnostic.message].push_back(&diagnostic);

  EntryWriter writer(file, style);
  for (const Diagnostic &diagnostic : diagnostics) {
    if (diagnostic.severity == Severity::Hint && !style.hints)
      continue;
    auto group = groups.find(diagnostic.message);
    if (group != groups.end() && group->second.front() != &diagnostic)
      continue;
    writer.write(diagnostic);
    if (group != groups.end() && group->second.size() > 1)
      writer.writeMore(ArrayRef(group->second).drop_front());
  }
  return writer.take();
}

std::string describeFixes(const Totals &totals) {
  std::vector<std::string> ways;
  if (totals.safeFixes > 0)
    ways.push_back(llvm::formatv("{0} with --fix", totals.safeFixes));
  if (totals.unsafeFixes > 0)
    ways.push_back(
        llvm::formatv("{0} with --fix --unsafe-fixes", totals.unsafeFixes));
  if (totals.undecidedFixes > 0)
    ways.push_back(llvm::formatv("{0} to choose by hand, since no fix is "
                                 "clearly the one that was meant",
                                 totals.undecidedFixes));
  std::string text =
      spellCount(totals.safeFixes + totals.unsafeFixes + totals.undecidedFixes,
                 "fix", "fixes") +
      " available";
  return ways.empty() ? text : text + " (" + llvm::join(ways, ", ") + ")";
}

std::string listOps(StringRef title,
                    const std::map<std::string, size_t> &countByDialect) {
  std::vector<std::string> dialects;
  dialects.reserve(countByDialect.size());
  for (const auto &[dialect, count] : countByDialect)
    dialects.push_back(spellCount(count, "op") + " of " + printable(dialect));
  return dialects.empty()
             ? ""
             : title.str() + ": " + llvm::join(dialects, ", ") + ".\n";
}

std::string summary(const Totals &totals, ReportStyle style) {
  std::string out;
  if (totals.appliedFixes > 0) {
    out += "Applied " + spellCount(totals.appliedFixes, "fix", "fixes");
    if (totals.appliedHintFixes > 0)
      out += llvm::formatv(" ({0} for hints)", totals.appliedHintFixes);
    out += ".\n";
  }
  out += listOps("Partly checked", totals.partlyChecked);
  out += listOps("Not checked", totals.unchecked);
  out += "Checked " + spellCount(totals.files, "file") + ": " +
         paint(spellCount(totals.errors, "error"), Colour::Red,
               style.colour && totals.errors > 0) +
         ", " +
         paint(spellCount(totals.warnings, "warning"), Colour::Yellow,
               style.colour && totals.warnings > 0);
  if (totals.hints > 0)
    out += ", " + spellCount(totals.hints, "hint") +
           (style.hints ? "" : " (see --hints)");
  out += ", " + describeFixes(totals) + ".\n";
  if (!totals.failures.empty())
    out += "Failed on " + spellCount(totals.failures.size(), "path") + ".\n";
  return out;
}

} // namespace

const ReportFormat textFormat = {"text", "", entries, "", summary};

} // namespace mlird
