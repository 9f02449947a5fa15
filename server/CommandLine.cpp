// Built on getopt, because llvm::cl would mix in LLVM's own options.

#include "server/CommandLine.h"

#include "checks/dialects/tosa/Target.h"
#include "checks/rules/UnknownName.h"
#include "server/CommandOptions.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Threading.h"

#include <getopt.h>

namespace mlird {
namespace {

using llvm::createStringError;
using llvm::Error;

constexpr unsigned maxJobs = 1024;

const Option *findOption(int code) {
  const auto *found = std::ranges::find(options, code, codeOf);
  return found == options.end() ? nullptr : found;
}

/// The message for a `word` that getopt refused.
std::string refusal(StringRef word) {
  if (const Option *option = findOption(optopt))
    return llvm::formatv(option->value.empty() ? "--{0} takes no value{1}"
                                               : "--{0} needs a value: {1}",
                         option->name, option->value);
  auto names = llvm::map_to_vector(options, [](const Option &option) {
    return "--" + std::string(option.name);
  });
  return unknownName("option", word.split('=').first,
                     SmallVector<StringRef>(names.begin(), names.end()));
}

/// Returns the options that were given.
llvm::Expected<std::vector<const Option *>> readOptions(int argc, char **argv,
                                                        CommandLine &line) {
  std::vector<option> table;
  table.reserve(options.size() + 1);
  for (const Option &known : options)
    table.push_back({known.name, argumentOf(known), nullptr, codeOf(known)});
  table.push_back({});

  std::vector<const Option *> given;
  // One dash will do for a long option, as in LLVM's tools.
  for (int code = 0; (code = getopt_long_only(argc, argv, "-:hj:", table.data(),
                                              nullptr)) != -1;) {
    if (code == 1) {
      line.operands.emplace_back(optarg);
      continue;
    }
    const Option *option = findOption(code);
    if (!option)
      return createStringError(refusal(argv[optind - 1]));
    StringRef value = optarg ? optarg : "";
    if (optarg && option->value.contains('|') &&
        !llvm::is_contained(llvm::split(option->value, '|'), value))
      return createStringError(llvm::formatv("--{0} takes {1}, not '{2}'",
                                             option->name, option->value, value)
                                   .str());
    option->set(line, value);
    given.push_back(option);
  }
  line.operands.insert(line.operands.end(), argv + optind, argv + argc);
  line.operandsAfterDashes = argc - optind;
  return given;
}

/// Takes the command from the front of the operands.
Error readCommand(CommandLine &line) {
  if (line.operands.empty())
    return Error::success();
  std::string word = line.operands.front();
  line.operands.erase(line.operands.begin());
  if (word == "help") {
    line.help = true;
    return readCommand(line);
  }
  const auto *found =
      std::ranges::find(commands, StringRef(word), &CommandInfo::name);
  if (found != commands.end()) {
    line.command = found->command;
    line.named = true;
    return Error::success();
  }
  if (StringRef(word).find_first_of("./") != StringRef::npos)
    return createStringError("'" + word +
                             "' is no command; did you mean 'mlird check " +
                             word + "'?");
  return createStringError(
      unknownName("command", word,
                  llvm::map_to_vector(commands, [](const CommandInfo &info) {
                    return info.name;
                  })));
}

/// Takes the compiler of `reduce` from the end of the operands.
void readCompiler(CommandLine &line) {
  std::vector<std::string> &words = line.lint.compiler.words;
  size_t count = std::min(line.operandsAfterDashes, line.operands.size());
  words.assign(line.operands.end() - count, line.operands.end());
  line.operands.resize(line.operands.size() - count);
  // It may be quoted as a whole, as it is for --with.
  if (count == 1 && !llvm::sys::fs::exists(words.front()))
    words = CompilerCommand::split(words.front());
}

Error validatePaths(const CommandLine &line, StringRef command) {
  const LintOptions &lint = line.lint;
  if (line.operands.empty())
    return createStringError(
        command + " needs a file, a folder, or - for standard input");
  if (lint.unsafeFixes && !lint.fix && !lint.diff)
    return createStringError("--unsafe-fixes needs --fix or --diff");
  if (lint.diff && lint.format != &textFormat)
    return createStringError("--diff prints a diff, and cannot print " +
                             lint.format->name + " too");
  if (lint.stdinName && !llvm::is_contained(line.operands, "-"))
    return createStringError("--stdin-filename needs - among the paths");
  return Error::success();
}

Error readRefineRequest(CommandLine &line) {
  if (line.operands.size() != 1 || line.argumentSizes.empty() ||
      llvm::sys::fs::is_directory(line.operands.front()))
    return createStringError("refine needs one file and new sizes, as in "
                             "'mlird refine model.mlir --arg 0=8x224x224x3'");
  if (line.lint.inPlace && (line.lint.diff || line.operands.front() == "-"))
    return createStringError(
        line.lint.diff ? "--diff writes no file, so it excludes --in-place"
                       : "--in-place needs a file, and not standard input");
  RefineRequest &request =
      line.lint.refine.emplace(RefineRequest{line.function});
  for (StringRef text : line.argumentSizes) {
    llvm::Expected<ArgumentSizes> sizes = parseArgumentSizes(text);
    if (!sizes)
      return sizes.takeError();
    request.arguments.push_back(std::move(*sizes));
  }
  return Error::success();
}

Error validate(CommandLine &line, ArrayRef<const Option *> given) {
  StringRef command = commands[static_cast<size_t>(line.command)].name;
  for (const Option *option : given)
    for (const CommandInfo &owner : commands)
      if ((option->commands & of(line.command)) == 0 &&
          (option->commands & of(owner.command)) != 0)
        return createStringError(
            llvm::formatv("--{0} is an option of 'mlird {1}', not of '{2}'",
                          option->name, owner.name, command)
                .str());
  if (line.check.threads == 0 || line.check.threads > maxJobs)
    return createStringError("-j takes a number from 1 to " +
                             std::to_string(maxJobs));
  if (!line.check.tosaTarget.empty())
    if (Error error = parseTosaTarget(line.check.tosaTarget).takeError())
      return createStringError("--tosa-target: " +
                               llvm::toString(std::move(error)));
  const CompilerCommand &compiler = line.lint.compiler;
  if (compiler.timeout.count() == 0)
    return createStringError(
        "--timeout takes a whole number of seconds, from 1");
  if (line.command == Command::Reduce &&
      (line.operands.size() != 1 || compiler.words.empty()))
    return createStringError("reduce needs one file and a command, as in "
                             "'mlird reduce model.mlir -- mlir-opt --cse'");
  if (!compiler.words.empty())
    if (Error error = compiler.findProgram().takeError())
      return error;
  if (line.command == Command::Reduce)
    return Error::success();
  if (line.command == Command::Check || line.command == Command::Format)
    return validatePaths(line, command);
  if (line.command == Command::Refine)
    return readRefineRequest(line);
  size_t wanted = line.command == Command::Explain ? 1 : 0;
  if (line.operands.size() < wanted)
    return createStringError("explain needs a rule; 'mlird rules' lists them");
  if (line.operands.size() > wanted)
    return createStringError("unexpected argument '" + line.operands[wanted] +
                             "' to " + command);
  return Error::success();
}

} // namespace

llvm::Expected<CommandLine> parseCommandLine(int argc, char **argv) {
  CommandLine line;
  line.check.threads =
      std::min(llvm::hardware_concurrency().compute_thread_count(), maxJobs);
  auto given = readOptions(argc, argv, line);
  if (!given)
    return given.takeError();
  if (Error error = readCommand(line))
    return error;
  if (line.command == Command::Reduce)
    readCompiler(line);
  if (!line.help && !line.version)
    if (Error error = validate(line, *given))
      return error;
  return line;
}

} // namespace mlird
