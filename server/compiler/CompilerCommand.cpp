#include "server/compiler/CompilerCommand.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/StringSaver.h"

namespace mlird {

namespace fs = llvm::sys::fs;

std::vector<std::string> CompilerCommand::split(StringRef command) {
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  SmallVector<const char *> words;
  llvm::cl::TokenizeGNUCommandLine(command, saver, words);
  return {words.begin(), words.end()};
}

llvm::Expected<std::string> CompilerCommand::findProgram() const {
  llvm::SmallString<128> program;
  fs::expand_tilde(words.front(), program);
  auto failure = [&](StringRef reason) {
    return llvm::createStringError("cannot run '" + words.front() +
                                   "': " + reason);
  };
  if (program.empty())
    return failure("the name is empty");
  llvm::ErrorOr<std::string> path = llvm::sys::findProgramByName(program);
  if (!path)
    return failure("the program was not found on the PATH");
  if (!fs::exists(*path))
    return failure("the program was not found");
  if (!fs::can_execute(*path))
    return failure("it is not executable");
  return *path;
}

std::vector<std::string> CompilerCommand::wordsFor(StringRef path) const {
  std::vector<std::string> result = words;
  bool isPlaced = false;
  for (std::string &word : llvm::drop_begin(result))
    for (size_t at = word.find("{}"); at != std::string::npos;
         at = word.find("{}", at)) {
      // The braces of `cse{}` hold the options of a pass.
      if (at > 0 && llvm::isAlnum(word[at - 1])) {
        ++at;
        continue;
      }
      word.replace(at, 2, path);
      at += path.size();
      isPlaced = true;
    }
  if (!isPlaced)
    result.push_back(path.str());
  return result;
}

bool CompilerCommand::hasFlag(StringRef name) const {
  return llvm::any_of(words, [&](StringRef word) {
    return word.ltrim('-').split('=').first == name;
  });
}

std::string CompilerCommand::name() const {
  return llvm::sys::path::filename(words.front()).str();
}

std::string CompilerCommand::summary() const {
  constexpr size_t maxBytes = 100;
  std::string text = name();
  for (const std::string &word : llvm::drop_begin(words)) {
    if (text.size() + word.size() > maxBytes)
      return text + " ...";
    text += " " + word;
  }
  return text;
}

} // namespace mlird
