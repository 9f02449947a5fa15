#include "server/compiler/Reproducer.h"

#include "checks/syntax/Lexer.h"
#include "server/worker/Wire.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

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

} // namespace

llvm::Expected<Reproducer>
makeReproducer(StringRef text, const CompilerJob &job,
               function_ref<void(unsigned, size_t)> progress) {
  text.consume_front(byteOrderMark);
  llvm::Expected<Compiler> compiler = Compiler::start(job);
  if (!compiler)
    return compiler.takeError();
  llvm::Expected<CompilerRun> first = compiler->run(text);
  if (!first)
    return first.takeError();
  std::string name = "'" + job.command.name() + "'";
  if (first->isAccepted())
    return llvm::createStringError(
        name + " does not fail on this file, so there is nothing to reduce");

  auto test = compiler->testFor(text, *first, UINT_MAX);
  auto noOrigin = [](uint32_t) { return uint32_t{0}; };
  if (first->signal == 0 && !first->errors[0].offset &&
      test({"", noOrigin}) == Trial::FailsAlike)
    return llvm::createStringError(
        name + " fails on an empty file too: " + first->errors[0].text);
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
      header(job.command, *first) + body,
      llvm::formatv("{0} from {1} lines to {2}, in {3} runs of {4}.",
                    job.isWanted() ? "Reduced" : "Interrupted; reduced so far",
                    countLines(text), countLines(body), compiler->runs(),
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
