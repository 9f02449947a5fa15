#include "checks/syntax/RunLines.h"

#include "checks/syntax/Lexer.h"
#include "checks/syntax/TextLines.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

bool isLitComment(StringRef before) {
  before.consume_front(byteOrderMark);
  before = before.ltrim();
  return (before.starts_with("//") || before.starts_with("# ") ||
          before.starts_with(";")) &&
         !llvm::isAlnum(before.back());
}

/// What follows `keyword`, with a line for each line that is not continued.
std::string readScript(StringRef text, StringRef keyword) {
  std::string script;
  visitLinesWith(text, keyword, [&](StringRef before, StringRef after) {
    if (keyword == "DEFINE:")
      before.consume_back("RE");
    if (!isLitComment(before))
      return true;
    after = after.trim();
    bool continues = after.consume_back("\\");
    script += after;
    script += continues ? ' ' : '\n';
    return true;
  });
  return script;
}

/// Whether the next word is a script of its own, as after `bash -c`.
bool awaitsScript(const RunCommand &command) {
  return !command.words.empty() && command.words.back() == "-c" &&
         (command.runs("sh") || command.runs("bash"));
}

/// Splits as lit's shell does, as far as quotes, pipelines and redirections go.
void splitCommands(StringRef script, std::vector<RunCommand> &commands) {
  commands.emplace_back();
  std::string word;
  char quote = '\0';
  for (char c : script) {
    if (quote && c != '\n') {
      if (c == quote)
        quote = '\0';
      else
        word += c;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else if (bool endsCommand = StringRef("\n|;&").contains(c);
               endsCommand || StringRef(" \t()<>").contains(c)) {
      quote = '\0';
      if (awaitsScript(commands.back()))
        splitCommands(word + "\n", commands);
      else if (!word.empty())
        commands.back().words.push_back(word);
      word.clear();
      if (endsCommand && !commands.back().words.empty())
        commands.emplace_back();
    } else {
      word += c;
    }
  }
}

} // namespace

SmallVector<StringRef> RunCommand::option(StringRef name,
                                          bool takesValue) const {
  SmallVector<StringRef> values;
  for (size_t index = 0; index < words.size(); ++index) {
    StringRef word = words[index];
    if (!word.starts_with("-"))
      continue;
    auto [flag, value] = word.ltrim('-').split('=');
    // Some tools spell their flags with underscores.
    if (!std::ranges::equal(flag, name, [](char written, char wanted) {
          return (written == '_' ? '-' : written) == wanted;
        }))
      continue;
    bool isApart =
        takesValue && !word.contains('=') && index + 1 < words.size();
    values.push_back(isApart ? StringRef(words[++index]) : value);
  }
  return values;
}

bool RunCommand::runs(StringRef program) const {
  return llvm::any_of(words, [&](StringRef word) {
    word = word.substr(word.rfind('/') + 1).ltrim("%{").rtrim("}-0123456789");
    return word.equals_insensitive(program);
  });
}

std::vector<RunCommand> readRunLines(StringRef text) {
  std::vector<RunCommand> commands;
  if (std::string script = readScript(text, "RUN:"); !script.empty())
    splitCommands(script + "\n" + readScript(text, "DEFINE:") + "\n", commands);
  return commands;
}

bool mayHoldRunLine(StringRef text) {
  std::string_view view = text;
  return view.find("RUN:") != StringRef::npos ||
         view.find("INE:") != StringRef::npos;
}

} // namespace mlird
