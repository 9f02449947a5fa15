#include "server/compiler/Reproducer.h"

#include "checks/syntax/Lexer.h"
#include "checks/syntax/Outline.h"
#include "server/compiler/PartCopy.h"
#include "server/worker/Wire.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

namespace mlird {

namespace {

size_t countLines(StringRef text) {
  text = text.trim();
  return text.empty() ? 0 : text.count('\n') + 1;
}

std::string quotedForShell(StringRef word) {
  auto isPlain = [](char c) {
    return llvm::isAlnum(c) || StringRef("-_=./%,:+@").contains(c);
  };
  if (!word.empty() && llvm::all_of(word, isPlain))
    return word.str();
  return "'" + llvm::join(llvm::split(word, '\''), "'\\''") + "'";
}

std::string header(const CompilerCommand &command, const CompilerRun &run) {
  std::string line =
      "// RUN: " +
      llvm::join(llvm::map_range(command.wordsFor("%s"), quotedForShell), " ");
  std::ranges::replace(line, '\n', ' ');
  return line + "\n// " + command.name() + " " + run.describe() + "\n";
}

struct Attempt {
  std::string text;
  CompilerRun run;
};

/// Runs the compiler on the text to reduce. The parts of a dump or a split test
/// are no valid file together, so of those it is the first that crashes the
/// compiler, or else the first that it rejects.
llvm::Expected<Attempt> findFailure(StringRef text, Compiler &compiler) {
  Outline outline(llvm::MemoryBuffer::getMemBufferCopy(text));
  llvm::Expected<CompilerRun> whole = compiler.run(text);
  if (!whole)
    return whole.takeError();
  Attempt chosen{text.str(), std::move(*whole)};
  const FileForm &form = outline.form();
  bool isSplitByCompiler = compiler.job().command.hasFlag("split-input-file") &&
                           !form.isDump && !form.holdsFiles;
  if (outline.parts().size() == 1 || isSplitByCompiler ||
      chosen.run.errors.empty())
    return chosen;
  // A dump as a whole fails only because it is a dump.
  if (form.isDump || form.holdsFiles)
    chosen.run = {};
  bool hasRejectedPart = false;
  for (auto [index, part] : llvm::enumerate(outline.parts())) {
    if (!part->first)
      continue;
    PartCopy copy(outline, index);
    llvm::Expected<CompilerRun> run = compiler.run(copy.text);
    if (!run)
      return run.takeError();
    if (run->signal != 0)
      return Attempt{std::move(copy.text), std::move(*run)};
    if (!run->isAccepted() && !std::exchange(hasRejectedPart, true))
      chosen = {std::move(copy.text), std::move(*run)};
  }
  return chosen;
}

} // namespace

llvm::Expected<Reproducer>
makeReproducer(StringRef file, const CompilerJob &job,
               function_ref<void(unsigned, size_t)> progress) {
  file.consume_front(byteOrderMark);
  llvm::Expected<Compiler> compiler = Compiler::start(job);
  if (!compiler)
    return compiler.takeError();
  llvm::Expected<Attempt> failure = findFailure(file, *compiler);
  if (!failure)
    return failure.takeError();
  StringRef text = failure->text;
  const CompilerRun &first = failure->run;
  std::string name = "'" + job.command.name() + "'";
  if (first.isAccepted())
    return llvm::createStringError(
        name + " does not fail on this file, so there is nothing to reduce");

  auto test = compiler->testFor(text, first, UINT_MAX);
  auto noOrigin = [](uint32_t) { return uint32_t{0}; };
  if (first.signal == 0 && !first.errors[0].offset &&
      test({"", noOrigin}) == Trial::FailsAlike)
    return llvm::createStringError(
        name + " fails on an empty file too: " + first.errors[0].text);
  size_t best = countLines(text);
  auto countingTest = [&](const Candidate &candidate) {
    Trial trial = test(candidate);
    if (trial == Trial::FailsAlike)
      best = std::min(best, countLines(candidate.text));
    if (progress)
      progress(compiler->runs(), best);
    return trial;
  };
  Reducer reducer(text.str(), job.options, countingTest);
  reducer.cutStatements();
  reducer.polish();
  std::string body =
      StringRef(reducer.text()).ltrim("\r\n").rtrim().str() + "\n";
  return Reproducer{
      header(job.command, first) + body,
      llvm::formatv("{0} from {1} lines to {2}, in {3} runs of {4}.",
                    job.isWanted() ? "Reduced" : "Interrupted; reduced so far",
                    countLines(file), countLines(body), compiler->runs(),
                    name)};
}

std::string encodeReproducer(llvm::Expected<Reproducer> reproducer) {
  WireWriter out;
  out.string(reproducer ? reproducer->text : "");
  out.string(reproducer ? reproducer->summary
                        : llvm::toString(reproducer.takeError()));
  return std::move(out.bytes);
}

llvm::Expected<Reproducer> decodeReproducer(StringRef bytes) {
  WireReader in{bytes};
  Reproducer reproducer{in.string().str(), in.string().str()};
  if (reproducer.text.empty())
    return llvm::createStringError(reproducer.summary);
  return reproducer;
}

} // namespace mlird
