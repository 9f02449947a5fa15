#include "checks/syntax/CheckLines.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

bool isInName(char character) {
  return llvm::isAlnum(character) || character == '_' || character == '$';
}

void addLists(ArrayRef<StringRef> lists, std::vector<std::string> &names) {
  for (StringRef list : lists)
    for (StringRef name : llvm::split(list, ','))
      if (!name.empty() && !llvm::is_contained(names, name))
        names.push_back(name.str());
}

FileCheckRun readRun(const RunCommand &command) {
  FileCheckRun run;
  for (StringRef name : {"check-prefix", "check-prefixes"})
    addLists(command.option(name, /*takesValue=*/true), run.prefixes);
  run.isOpen = llvm::any_of(
      run.prefixes, [](StringRef prefix) { return prefix.contains('%'); });
  if (run.prefixes.empty())
    run.prefixes = {"CHECK"};
  for (auto [index, each] : llvm::enumerate(command.words)) {
    StringRef word = each;
    run.isOpen |= word.starts_with("%") && !word.starts_with("%t") &&
                  word != "%s" && !word.contains('/');
    if (!word.consume_front("-D") && !word.consume_front("--D"))
      continue;
    if (word.empty() && index + 1 < command.words.size())
      word = command.words[index + 1];
    // A numeric one is `-D#NAME=1` or `-D#%x,NAME=1`.
    word = word.split('=').first;
    run.defined.push_back(word.substr(word.find_last_of("#,") + 1).str());
  }
  return run;
}

/// The size of what is in a `[[...]]`, whose regular expression may have
/// brackets of its own.
size_t sizeOfSubstitution(StringRef text) {
  int depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (depth == 0 && text.drop_front(at).starts_with("]]"))
      return at;
    depth += (text[at] == '[' ? 1 : 0) - (text[at] == ']' ? 1 : 0);
    at += text[at] == '\\' ? 1 : 0;
  }
  return StringRef::npos;
}

/// `text` is `%x, NAME: EXPRESSION`, of which each part is optional.
void visitNumeric(StringRef text, function_ref<void(StringRef, bool)> visit) {
  if (text.ltrim().starts_with("%"))
    text = text.split(',').second;
  StringRef defined;
  if (text.contains(':'))
    std::tie(defined, text) = text.split(':');
  while (!text.empty()) {
    StringRef name = text.take_while(isInName);
    bool isBuiltIn = text.starts_with("@");
    text = text.drop_front(std::max<size_t>(name.size(), 1));
    if (isBuiltIn)
      text = text.drop_while(isInName);
    else if (!name.empty() && !llvm::isDigit(name[0]) && !text.starts_with("("))
      visit(name, false);
  }
  if (!defined.trim().empty())
    visit(defined.trim(), true);
}

} // namespace

bool isInCheckWord(char character) {
  return llvm::isAlnum(character) || character == '-' || character == '_';
}

bool isCheckSuffix(StringRef suffix) {
  if (suffix.consume_front("COUNT-"))
    return !suffix.empty() && llvm::all_of(suffix, llvm::isDigit);
  return llvm::is_contained(checkSuffixes, suffix);
}

CheckLines::CheckLines(StringRef text) {
  std::vector<RunCommand> commands = readRunLines(text);
  if (commands.empty())
    calls.push_back({.prefixes = {"CHECK"}, .isOpen = true});
  for (const RunCommand &command : commands) {
    if (!command.runs("FileCheck"))
      continue;
    calls.push_back(readRun(command));
    addLists(command.option("comment-prefixes", /*takesValue=*/true),
             commentPrefixes);
  }
  for (const FileCheckRun &run : calls)
    for (const std::string &prefix : run.prefixes)
      addLists(StringRef(prefix), allPrefixes);
  std::ranges::stable_sort(allPrefixes, std::greater(), &std::string::size);
}

std::optional<CheckLine> CheckLines::read(StringRef line) const {
  for (StringRef rest = line.drop_until(isInCheckWord); !rest.empty();
       rest = rest.drop_until(isInCheckWord)) {
    StringRef word = rest.take_while(isInCheckWord);
    rest = rest.drop_front(word.size());
    bool isLiteral = rest.consume_front("{LITERAL}");
    if (!rest.consume_front(":"))
      continue;
    if (llvm::is_contained(commentPrefixes, word))
      return CheckLine{line, word, {}, rest};
    for (const std::string &prefix : allPrefixes)
      if (StringRef suffix = word;
          suffix.consume_front(prefix) &&
          (suffix.empty() ||
           (suffix.consume_front("-") && isCheckSuffix(suffix))))
        return CheckLine{line, word, word.take_front(prefix.size()), rest,
                         isLiteral};
  }
  return std::nullopt;
}

void visitLines(StringRef text, function_ref<void(StringRef)> visit) {
  for (StringRef line : llvm::split(text, '\n'))
    for (StringRef part : llvm::split(line, '\r'))
      if (!part.empty())
        visit(part);
}

void visitCheckVariables(StringRef pattern,
                         function_ref<void(StringRef, bool)> visit) {
  while (!pattern.empty()) {
    if (pattern.consume_front("{{")) {
      pattern = pattern.split("}}").second;
      continue;
    }
    if (!pattern.starts_with("[[") || pattern.starts_with("[[[")) {
      pattern = pattern.drop_front();
      continue;
    }
    pattern = pattern.drop_front(2);
    StringRef inside = pattern.take_front(sizeOfSubstitution(pattern));
    pattern = pattern.drop_front(inside.size());
    StringRef name = inside.take_while(isInName);
    if (inside.consume_front("#"))
      visitNumeric(inside, visit);
    else if (!name.empty() && !llvm::isDigit(name[0]) && !pattern.empty() &&
             (name == inside || inside[name.size()] == ':'))
      visit(name, name != inside);
  }
}

} // namespace mlird
