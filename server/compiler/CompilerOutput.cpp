#include "server/compiler/CompilerOutput.h"

#include "checks/syntax/DumpText.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

constexpr size_t maxErrors = 1000;
constexpr size_t maxNotes = 8;
constexpr size_t maxMessageBytes = 2000;
/// Enough to tell two crashes apart. Outer frames vary with the input.
constexpr size_t comparedFrames = 2;

auto linesOf(StringRef output) { return llvm::split(output, '\n'); }

/// Without the escape sequences of a tool that was told to use colour.
std::string plain(StringRef line) {
  std::string text;
  line = line.rtrim().take_front(maxMessageBytes);
  while (!line.empty()) {
    auto [before, after] = line.split("\033[");
    text += before;
    line = after.split('m').second;
  }
  return text;
}

/// LLVM counts only LF as a line break, and columns in bytes.
class LineStarts {
public:
  explicit LineStarts(StringRef text) : text(text) {}

  std::optional<uint32_t> offsetOf(size_t line, size_t column) {
    if (lines.empty())
      llvm::append_range(lines, linesOf(text));
    if (line == 0 || line > lines.size())
      return std::nullopt;
    StringRef found = lines[line - 1];
    return found.substr(std::max<size_t>(column, 1) - 1).data() - text.data();
  }

private:
  StringRef text;
  std::vector<StringRef> lines;
};

/// `place` is `PATH:3:8`, or `within split at PATH:20 offset :3:8` before
/// MLIR 21.
std::optional<uint32_t> offsetOf(StringRef place, StringRef path,
                                 LineStarts &lines) {
  place = place.split(path).second;
  size_t line = 0;
  size_t column = 0;
  if (!place.consume_front(":") || place.consumeInteger(10, line))
    return std::nullopt;
  if (size_t inner = 0;
      place.consume_front(" offset :") && !place.consumeInteger(10, inner))
    line += inner - 1;
  if (place.consume_front(":"))
    place.consumeInteger(10, column);
  return lines.offsetOf(line, column);
}

/// Where `kind` starts a message, and does not stand in a quoted line of IR.
size_t findKind(StringRef line, StringRef kind) {
  size_t at = line.find(kind);
  if (at == StringRef::npos)
    return at;
  StringRef place = line.take_front(at);
  bool isQuoted = place.starts_with(" ") || place.contains("//") ||
                  place.contains(" = ") || place.contains(": note: ");
  return !isQuoted && (at == 0 || place.ends_with(": ")) ? at : StringRef::npos;
}

/// The function of a line of a stack trace, or else its place in its page,
/// which is the same in every run. Empty for any other line.
std::string frameOf(StringRef line) {
  line = line.ltrim(" #");
  if (line.empty() || !llvm::isDigit(line.front()) || !line.contains(" 0x"))
    return "";
  auto [address, name] = line.split(" 0x").second.split(' ');
  name = name.ltrim();
  return name.empty() || (name.starts_with("(") && !name.contains("::"))
             ? address.take_back(3).str()
             : name.rsplit(" + ").first.rsplit(" (/").first.str();
}

StringRef between(StringRef text, StringRef opener, StringRef closer) {
  StringRef rest = text.split(opener).second;
  return rest.contains(closer) ? rest.split(closer).first : StringRef();
}

/// For a frame such as `(anonymous
/// namespace)::Canonicalizer::runOnOperation()`.
StringRef passOfFrame(StringRef frame) {
  if (!frame.contains("::runOnOperation(") || frame.contains("PassAdaptor"))
    return {};
  StringRef owner = frame.split("::runOnOperation(").first.split('<').first;
  return owner.substr(owner.rfind(':') + 1);
}

} // namespace

std::vector<CompilerMessage> readErrors(StringRef output, StringRef path,
                                        StringRef text) {
  std::vector<CompilerMessage> errors;
  LineStarts lines(text);
  bool takesNotes = false;
  for (StringRef raw : linesOf(output)) {
    if (!raw.take_front(maxMessageBytes).contains(": "))
      continue;
    std::string whole = plain(raw);
    StringRef line = whole;
    auto read = [&](size_t at) {
      return CompilerMessage{line.drop_front(at).split(": ").second.str(),
                             offsetOf(line.take_front(at), path, lines)};
    };
    if (size_t at = findKind(line, "error: "); at != StringRef::npos) {
      if (errors.size() == maxErrors)
        break;
      errors.push_back(read(at));
      takesNotes = true;
    } else if (size_t note = findKind(line, "note: ");
               note != StringRef::npos) {
      if (takesNotes && line.contains("see current operation"))
        errors.back().isPastParser = true;
      else if (takesNotes && errors.back().notes.size() < maxNotes)
        errors.back().notes.push_back(read(note));
    } else if (line.contains(": warning: ") || line.contains(": remark: ")) {
      takesNotes = false;
    }
  }
  return errors;
}

CrashReport readCrash(StringRef output) {
  CrashReport report;
  std::string passOnStack;
  bool isInHandler = true;
  for (StringRef line : linesOf(output)) {
    line = line.take_front(maxMessageBytes);
    if (size_t at = std::min({line.find("Assertion"), line.find("LLVM ERROR: "),
                              line.find("UNREACHABLE executed"),
                              line.find("what(): ")});
        at != StringRef::npos && report.reason.empty())
      report.reason = plain(line.drop_front(at));
    if (StringRef title = dumpTitle(line); title.consume_front("Before "))
      report.pass = title.split(' ').first;
    for (StringRef pass : {between(line, "while executing [`", "`"),
                           between(line, "Running pass '", "'"),
                           between(line, "Running pass \"", "\"")})
      if (!pass.empty())
        report.pass = pass;

    std::string frame = frameOf(line);
    if (frame.empty())
      continue;
    report.wasRunningPasses |= line.contains("OpToOpPassAdaptor::run");
    if (passOnStack.empty())
      passOnStack = passOfFrame(frame);
    // LLVM's signal handler comes first, and ends at the C library's frames.
    if (line.contains("libc.so") || line.contains("libpthread")) {
      if (std::exchange(isInHandler, false))
        report.frames.clear();
    } else if (report.frames.size() < comparedFrames) {
      report.frames.push_back(std::move(frame));
    }
  }
  if (!passOnStack.empty())
    report.pass = passOnStack;
  return report;
}

StringRef readComplaint(StringRef output) {
  for (StringRef line : linesOf(output))
    if (line.contains_insensitive("error"))
      return line.trim().take_front(maxMessageBytes);
  return output.trim().split('\n').first.rtrim().take_front(maxMessageBytes);
}

} // namespace mlird
