// Built on getopt, because llvm::cl would mix in LLVM's own options.

#include "server/CommandLine.h"

#include "checks/dialects/tosa/Target.h"
#include "checks/rules/UnknownName.h"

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
using LogLevel = llvm::lsp::Logger::Level;

constexpr unsigned maxJobs = 1024;

struct CommandInfo {
  StringRef name;
  Command command;
  StringRef usage;
  StringRef summary;
};

constexpr auto commands = std::to_array<CommandInfo>({
    {"serve", Command::Serve, "[serve] [OPTION...]",
     "Run the language server on standard input and output"},
    {"check", Command::Check, "check [OPTION...] PATH...",
     "Check files and folders; - is standard input"},
    {"refine", Command::Refine, "refine FILE --arg N=SHAPE...",
     "Print the model with other sizes for its arguments"},
    {"reduce", Command::Reduce, "reduce FILE -- COMMAND...",
     "Print a small file on which COMMAND fails in the same way"},
    {"rules", Command::Rules, "rules", "List the rules"},
    {"explain", Command::Explain, "explain RULE", "Print a rule's page"},
    {"format", Command::Format, "format [OPTION...] PATH...",
     "Re-indent files in place, or standard input"},
});

constexpr unsigned of(Command command) {
  return 1U << static_cast<unsigned>(command);
}
constexpr unsigned ofCheck = of(Command::Check);
constexpr unsigned ofReduce = of(Command::Reduce);
constexpr unsigned ofServe = of(Command::Serve);
constexpr unsigned ofRefine = of(Command::Refine);
constexpr unsigned ofFormat = of(Command::Format);
constexpr unsigned ofAll = ~0U;

struct Option {
  const char *name;
  /// The value's name in the help, or empty for a flag. A name such as `a|b`
  /// lists the only values that are allowed.
  StringRef value;
  unsigned commands;
  StringRef help;
  void (*set)(CommandLine &line, StringRef value);
};

void setFormat(CommandLine &line, StringRef name) {
  for (const ReportFormat *format :
       {&textFormat, &jsonFormat, &sarifFormat, &githubFormat})
    if (format->name == name)
      line.lint.format = format;
}

void setLog(CommandLine &line, StringRef level) {
  line.serve.log = level == "error" ? LogLevel::Error : LogLevel::Info;
  if (level == "verbose")
    line.serve.log = LogLevel::Debug;
}

/// Marks a flag that may take `=true` or `=false`, as in LLVM's tools.
constexpr StringLiteral truthValues = "true|false|1|0|True|False|TRUE|FALSE";

bool isTrue(StringRef value) {
  return value != "0" && !value.equals_insensitive("false");
}

void setLitTest(CommandLine &line, StringRef value) {
  if (!isTrue(value))
    return;
  line.serve.delimited = true;
  line.serve.pretty = true;
  line.serve.log = LogLevel::Debug;
}

constexpr auto options = std::to_array<Option>({
    {"format", "text|json|sarif|github", ofCheck,
     "The form of the report (default: text)", setFormat},
    {"fix", "", ofCheck, "Apply the safe fixes",
     [](CommandLine &line, StringRef) { line.lint.fix = true; }},
    {"check", "", ofFormat, "List the files that would change, and write none",
     [](CommandLine &line, StringRef) { line.checkLayout = true; }},
    {"diff", "", ofCheck | ofRefine | ofFormat,
     "Print the changes as a patch, and write no file",
     [](CommandLine &line, StringRef) { line.lint.diff = true; }},
    {"unsafe-fixes", "", ofCheck,
     "With --fix or --diff: also guess what was meant",
     [](CommandLine &line, StringRef) { line.lint.unsafeFixes = true; }},
    {"hints", "", ofCheck, "Show hints in text and GitHub reports",
     [](CommandLine &line, StringRef) { line.lint.hints = true; }},
    {"warnings-as-errors", "", ofCheck | ofRefine, "Report warnings as errors",
     [](CommandLine &line, StringRef) { line.lint.warningsAsErrors = true; }},
    {"with", "COMMAND", ofCheck,
     "Also run your compiler; the file replaces {}, or comes last",
     [](CommandLine &line, StringRef command) {
       line.lint.compiler.words = CompilerCommand::split(command);
       if (line.lint.compiler.words.empty())
         line.lint.compiler.words.emplace_back();
     }},
    {"timeout", "SECONDS", ofCheck | ofReduce,
     "The time for one run of your compiler (default: 60)",
     [](CommandLine &line, StringRef text) {
       uint32_t seconds = 0;
       line.lint.compiler.timeout = std::chrono::seconds(
           llvm::to_integer(text, seconds, 10) ? seconds : 0);
     }},
    {"stdin-filename", "PATH", ofCheck | ofRefine | ofFormat,
     "The path that standard input stands for",
     [](CommandLine &line, StringRef path) { line.lint.stdinName = path; }},
    {"force-exclude", "", ofCheck | ofFormat,
     "Leave out excluded paths even when named",
     [](CommandLine &line, StringRef) { line.lint.forceExclude = true; }},
    {"color", "auto|always|never", ofCheck | ofRefine | ofFormat,
     "When to use colour (default: auto)",
     [](CommandLine &line, StringRef when) {
       line.lint.colour =
           when == "auto" ? std::nullopt : std::optional(when == "always");
     }},
    {"stdio", "", ofServe, "Accepted for editors; there is no other transport",
     [](CommandLine &, StringRef) {}},
    {"clientProcessId", "PID", ofServe,
     "Accepted for editors; the server ends with its input",
     [](CommandLine &, StringRef) {}},
    {"log", "error|info|verbose", ofServe,
     "What to log to standard error (default: info)", setLog},
    {"pretty", truthValues, ofServe, "Indent the JSON that is sent",
     [](CommandLine &line, StringRef value) {
       line.serve.pretty = isTrue(value);
     }},
    {"input-style", "standard|delimited", ofServe,
     "Messages have headers, or `// -----` between them",
     [](CommandLine &line, StringRef style) {
       line.serve.delimited = style == "delimited";
     }},
    {"lit-test", truthValues, ofServe,
     "--input-style=delimited --pretty --log=verbose", setLitTest},
    {"arg", "N=SHAPE", ofRefine,
     "New sizes for an argument: 0=8x32x24x3, or %image=8x?x?x3",
     [](CommandLine &line, StringRef sizes) {
       line.argumentSizes.emplace_back(sizes);
     }},
    {"function", "NAME", ofRefine,
     "The function (default: @main, or the only public one)",
     [](CommandLine &line, StringRef name) { line.function = name; }},
    {"in-place", "", ofRefine, "Write the new text to the file",
     [](CommandLine &line, StringRef) { line.lint.inPlace = true; }},
    {"markdown", "", of(Command::Rules), "Print every rule's page",
     [](CommandLine &line, StringRef) { line.markdown = true; }},
    {"config", "FILE", ofCheck | ofServe | ofRefine | ofFormat,
     "Use these settings, not the nearest .mlird.json",
     [](CommandLine &line, StringRef path) { line.configurationPath = path; }},
    {"tosa-target", "TARGET", ofCheck | ofServe | ofRefine,
     "Apply a target's limits: \"profiles=pro_int level=8k\"",
     [](CommandLine &line, StringRef target) {
       line.check.tosaTarget = target;
     }},
    {"load-dialect-plugin", "FILE", ofCheck | ofServe | ofRefine,
     "Load dialects from a shared library, as mlir-opt does",
     [](CommandLine &line, StringRef path) {
       line.plugins.emplace_back(path);
     }},
    {"jobs", "N", ofCheck | ofServe | ofRefine, "Use N cores (default: all)",
     [](CommandLine &line, StringRef count) {
       if (!llvm::to_integer(count, line.check.threads, 10))
         line.check.threads = 0;
     }},
    {"help", "", ofAll, "Print this help",
     [](CommandLine &line, StringRef) { line.help = true; }},
    {"version", "", ofAll, "Print the versions of mlird and its MLIR",
     [](CommandLine &line, StringRef) { line.version = true; }},
});

/// What getopt returns for the option: its short form, if it has one.
int codeOf(const Option &option) {
  StringRef name = option.name;
  if (name == "jobs" || name == "help")
    return name.front();
  return 256 + static_cast<int>(&option - options.data());
}

int argumentOf(const Option &option) {
  if (option.value == truthValues)
    return optional_argument;
  return option.value.empty() ? no_argument : required_argument;
}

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
  StringRef command = commands.at(static_cast<size_t>(line.command)).name;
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

std::string helpRow(StringRef left, StringRef right) {
  constexpr size_t width = 24;
  std::string gap = left.size() + 2 > width
                        ? "\n" + std::string(width + 2, ' ')
                        : std::string(width - left.size(), ' ');
  return ("  " + left + gap + right + "\n").str();
}

/// For the options that exactly the commands of `set` take.
std::string sectionTitle(unsigned set) {
  SmallVector<StringRef> names;
  for (const CommandInfo &info : commands)
    if ((set & of(info.command)) != 0)
      names.push_back(info.name);
  return set == ofAll ? "Other options"
                      : "Options of " + llvm::join(names, ", ");
}

std::string helpSection(StringRef title, function_ref<bool(unsigned)> holds) {
  std::string out = "\n" + title.str() + ":\n";
  for (const Option &option : options) {
    if (!holds(option.commands))
      continue;
    std::string left = llvm::formatv(
        "--{0} {1}", option.name,
        argumentOf(option) == required_argument ? option.value : "");
    if (int code = codeOf(option); code < 256)
      left.insert(0, llvm::formatv("-{0}, ", static_cast<char>(code)));
    out += helpRow(left, option.help);
  }
  return out;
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

std::string helpText(const CommandLine &line) {
  constexpr StringLiteral exitCodes =
      "\ncheck exits with 0 if there is no error, 1 if there are errors, and 2 "
      "if it\ncould not do its job.\n";
  if (line.named) {
    const CommandInfo &info = commands.at(static_cast<size_t>(line.command));
    return llvm::formatv(
        "Usage: mlird {0}\n\n{1}.\n{2}{3}", info.usage, info.summary,
        helpSection(
            "Options",
            [&](unsigned set) { return (set & of(line.command)) != 0; }),
        line.command == Command::Check ? StringRef(exitCodes) : "");
  }
  std::string out =
      "mlird is a language server and linter for MLIR.\n\nUsage:\n";
  for (const CommandInfo &info : commands)
    out += helpRow("mlird " + info.usage.str(), info.summary);
  SmallVector<unsigned> listed;
  for (const Option &option : options) {
    if (llvm::is_contained(listed, option.commands))
      continue;
    listed.push_back(option.commands);
    out += helpSection(sectionTitle(option.commands),
                       [&](unsigned set) { return set == option.commands; });
  }
  return out + exitCodes.str();
}

} // namespace mlird
