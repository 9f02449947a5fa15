// Times mlird beside mlir-lsp-server and mlir-opt, in one run on the same
// models. An answer counts only if it is right.

#include "test/bench/Model.h"
#include "test/server/LspClient.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Program.h"

#include <chrono>
#include <fstream>
#include <random>

namespace mlird::test {
namespace {

using llvm::StringRef;
using Clock = std::chrono::steady_clock;
/// The samples of each figure.
using Samples = llvm::MapVector<StringRef, std::vector<double>>;

struct Size {
  StringRef name;
  size_t ops;
  size_t weights;
  int runs;
};

constexpr std::array sizes{Size{"300", 300, 0, 21}, Size{"10k", 10'000, 0, 11},
                           Size{"100k", 100'000, 0, 3},
                           Size{"weights", 2'000, 50, 3}};

/// Text that is typed in front of an anchor on a line, and then deleted.
struct Keystroke {
  StringRef figure;
  StringRef anchor;
  StringRef text;
  bool breaksModel;
};

constexpr std::array keystrokes{
    Keystroke{"edit a size (ms)", "xf32>", "1", true},
    Keystroke{"rename a value (ms)", " = ", "s", true},
    Keystroke{"open a bracket (ms)", "tensor<", "(", true},
    Keystroke{"add a line (ms)", "  %", "\n", false}};

constexpr int burstLength = 11;
constexpr int soakEdits = 10'000;

double millisecondsSince(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start)
      .count();
}

double median(std::vector<double> samples) {
  llvm::sort(samples);
  return samples[samples.size() / 2];
}

/// The proportional set size, which counts shared pages once.
double megabytesOf(int process) {
  std::ifstream usage(llvm::formatv("/proc/{0}/smaps_rollup", process).str());
  std::string word;
  while (usage >> word && word != "Pss:") {
  }
  double kilobytes = 0;
  usage >> kilobytes;
  return kilobytes / 1024;
}

/// One server with the model open. Messages are encoded before the clock
/// starts.
class Editor {
public:
  Editor(const LspClient::Command &command, const Model &model,
         const std::string &path)
      : client(command), model(model), uri("file://" + path) {
    client.initialize();
    const Json &sync = client.serverCapabilities()["textDocumentSync"];
    incremental = (sync.is_object() ? sync["change"] : sync) == 2;
  }

  std::string opening() {
    Json document = nextVersion();
    document.update({{"languageId", "mlir"}, {"text", model.text()}});
    return encode("textDocument/didOpen", {{"textDocument", document}});
  }

  std::string typing(size_t line, const Keystroke &key) {
    size_t column = columnOf(line, key);
    return change(line, column, {{"line", line}, {"character", column}},
                  key.text);
  }

  std::string deleting(size_t line, const Keystroke &key) {
    size_t column = columnOf(line, key);
    Json end{{"line", line}, {"character", column + key.text.size()}};
    if (key.text == "\n")
      end = {{"line", line + 1}, {"character", 0}};
    return change(line, column, end, "");
  }

  /// The milliseconds until the newest version has its diagnostics.
  double send(const std::string &messages, bool expectError) {
    Clock::time_point start = Clock::now();
    client.sendBytes(messages);
    Json published;
    do
      published = client.notification("textDocument/publishDiagnostics");
    while (published["version"] != version);
    double elapsed = millisecondsSince(start);
    if (expectError !=
        llvm::any_of(published["diagnostics"], [](const Json &diagnostic) {
          return diagnostic["severity"] == 1;
        }))
      throw std::runtime_error("wrong diagnostics: " + published.dump());
    return elapsed;
  }

  void quit() {
    client.request("shutdown");
    client.notify("exit");
    client.exitCode();
  }

  double megabytes() const {
    double total = megabytesOf(client.pid());
    for (int worker : client.workers())
      total += megabytesOf(worker);
    return total;
  }

private:
  static std::string encode(const char *method, const Json &params) {
    return LspClient::frame(Json{
        {"jsonrpc", "2.0"},
        {"method", method},
        {"params", params}}.dump());
  }

  size_t columnOf(size_t line, const Keystroke &key) const {
    return StringRef(model.lines[line]).find(key.anchor);
  }

  Json nextVersion() { return {{"uri", uri}, {"version", ++version}}; }

  std::string change(size_t line, size_t column, const Json &end,
                     StringRef inserted) {
    Json item{{"text", inserted}};
    if (incremental) {
      item["range"] = {{"start", {{"line", line}, {"character", column}}},
                       {"end", end}};
    } else {
      Model edited = model;
      edited.lines[line].insert(column, inserted);
      item["text"] = edited.text();
    }
    return encode("textDocument/didChange",
                  {{"textDocument", nextVersion()},
                   {"contentChanges", Json::array({item})}});
  }

  LspClient client;
  const Model &model;
  std::string uri;
  bool incremental = false;
  int version = 0;
};

struct Tool {
  LspClient::Command server;
  /// The file's path follows.
  std::vector<StringRef> lint;
};

double timeLint(std::vector<StringRef> command, StringRef path) {
  command.push_back(path);
  const std::array<std::optional<StringRef>, 3> silence{"", "", ""};
  Clock::time_point start = Clock::now();
  if (llvm::sys::ExecuteAndWait(command[0], command, std::nullopt, silence))
    throw std::runtime_error(command[0].str() + " rejects the model");
  return millisecondsSince(start);
}

Samples measure(const Tool &tool, const Model &model, const std::string &path,
                int runs) {
  Samples samples;
  std::mt19937 random(model.lines.size());
  auto anyLine = [&] {
    return model.products[random() % model.products.size()];
  };
  for (int run = 0; run < runs; ++run) {
    samples["lint (ms)"].push_back(timeLint(tool.lint, path));
    Editor editor(tool.server, model, path);
    samples["open (ms)"].push_back(editor.send(editor.opening(), false));
    for (const Keystroke &key : keystrokes) {
      size_t line = anyLine();
      std::vector<double> &times = samples[key.figure];
      times.push_back(editor.send(editor.typing(line, key), key.breaksModel));
      times.push_back(editor.send(editor.deleting(line, key), false));
    }
    std::string burst;
    size_t line = anyLine();
    for (int index = 0; index < burstLength; ++index)
      burst += index % 2 == 0 ? editor.typing(line, keystrokes[0])
                              : editor.deleting(line, keystrokes[0]);
    samples["burst of 11 (ms)"].push_back(editor.send(burst, true));
    samples["memory (MiB)"].push_back(editor.megabytes());
    editor.quit();
  }
  return samples;
}

/// Every edit makes a type that the context has not seen.
void soak(const Tool &tool) {
  Model model(10'000, 0);
  Editor editor(tool.server, model, "/soak.mlir");
  editor.send(editor.opening(), false);
  llvm::outs() << "\nmlird's memory (MiB) at 10,000 ops, every 2,000 edits:";
  for (int edits = 0; edits <= soakEdits; edits += 2) {
    if (edits % 2'000 == 0)
      llvm::outs() << llvm::formatv(" {0:F0}", editor.megabytes());
    std::string digits = std::to_string(edits);
    Keystroke key{"", keystrokes[0].anchor, digits, true};
    size_t line = model.products[edits % model.products.size()];
    editor.send(editor.typing(line, key), true);
    editor.send(editor.deleting(line, key), false);
  }
  llvm::outs() << "\n";
}

void compare(const Tool &stock, const Tool &ours, const Size &size) {
  Model model(size.ops, size.weights);
  llvm::SmallString<128> file;
  if (auto error = llvm::sys::fs::createTemporaryFile("model", "mlir", file))
    throw std::system_error(error);
  llvm::FileRemover remover(file);
  std::string path(file);
  std::ofstream(path) << model.text();

  Samples theirs = measure(stock, model, path, size.runs);
  for (auto &[figure, samples] : measure(ours, model, path, size.runs))
    llvm::outs() << llvm::formatv("{0,-9}{1,-21}{2,10:F1}{3,10:F1}{4,9:F1}x\n",
                                  size.name, figure, median(theirs[figure]),
                                  median(samples),
                                  median(theirs[figure]) / median(samples));
  llvm::outs().flush();
}

void run(const std::vector<StringRef> &wanted) {
  // Bytecode is what mlir-opt spends the least time on after verifying.
  const Tool stock{
      {{MLIRD_LLVM_TOOLS_DIR "/mlir-lsp-server", "--log=error"}},
      {MLIRD_LLVM_TOOLS_DIR "/mlir-opt", "--emit-bytecode", "-o", "/dev/null"}};
  const Tool ours{LspClient::mlird(), {MLIRD_BINARY, "check"}};
  for (StringRef name : wanted)
    if (name != "soak" &&
        !llvm::is_contained(llvm::map_range(sizes, std::mem_fn(&Size::name)),
                            name))
      throw std::runtime_error(
          "usage: mlird_bench [300] [10k] [100k] [weights] [soak]");

  llvm::outs() << llvm::formatv("{0,-9}{1,-21}{2,10}{3,10}{4,10}\n", "model",
                                "median of", "stock", "mlird", "ratio");
  for (const Size &size : sizes)
    if (wanted.empty() || llvm::is_contained(wanted, size.name))
      compare(stock, ours, size);
  if (wanted.empty() || llvm::is_contained(wanted, "soak"))
    soak(ours);
}

} // namespace
} // namespace mlird::test

int main(int argc, char **argv) {
  try {
    mlird::test::run({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception &error) {
    llvm::errs() << error.what() << "\n";
    return 1;
  }
}
