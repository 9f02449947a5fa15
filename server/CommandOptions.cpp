#include "server/CommandOptions.h"

#include "llvm/ADT/StringExtras.h"

#include <getopt.h>

namespace mlird {
namespace {

using LogLevel = llvm::lsp::Logger::Level;

constexpr auto commandTable = std::to_array<CommandInfo>({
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

constexpr auto optionTable = std::to_array<Option>({
    {"format", "text|json|sarif|github", ofCheck,
     "The form of the report (default: text)", setFormat},
    {"fix", "", ofCheck, "Apply the safe fixes",
     [](CommandLine &line, StringRef) { line.lint.fix = true; }},
    {"check", "", ofFormat, "List the files that would change, and write none",
     [](CommandLine &line, StringRef) { line.checkLayout = true; }},
    {"diff", "", ofCheck | ofRefine | ofFormat,
     "Print the fixes or other changes as a patch; write no file",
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
     "Load dialects from a library; needs a build with shared MLIR",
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

} // namespace

constexpr ArrayRef<CommandInfo> commands = commandTable;
constexpr ArrayRef<Option> options = optionTable;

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

} // namespace mlird
