#include "server/Help.h"

#include "server/CommandOptions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <getopt.h>

namespace mlird {
namespace {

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

std::string helpText(const CommandLine &line) {
  constexpr StringLiteral exitCodes = "\nThe exit code is 0 on success, 1 for "
                                      "faults in the input, and 2 if mlird "
                                      "could\nnot do its job.\n";
  if (line.named) {
    const CommandInfo &info = commands[static_cast<size_t>(line.command)];
    return llvm::formatv(
        "Usage: mlird {0}\n\n{1}.\n{2}{3}", info.usage, info.summary,
        helpSection(
            "Options",
            [&](unsigned set) { return (set & of(line.command)) != 0; }),
        (of(line.command) & (ofCheck | ofRefine | ofReduce | ofFormat)) != 0
            ? StringRef(exitCodes)
            : "");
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
