#include "server/MlirdMain.h"

#include "checks/ir/Context.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/UnknownName.h"
#include "protocol/RulePages.h"
#include "protocol/Version.h"
#include "server/CommandLine.h"
#include "server/Help.h"
#include "server/compiler/Reduce.h"
#include "server/lint/Format.h"
#include "server/worker/MemoryLimit.h"

#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"

#include <csignal>

#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

namespace mlird {
namespace {

llvm::Error loadPlugin(const std::string &path,
                       mlir::DialectRegistry &registry) {
  // A plugin needs the shared MLIR library, and would load a second MLIR into a
  // statically linked program.
  if (!dlopen(MLIRD_SHARED_MLIR, RTLD_LAZY | RTLD_NOLOAD))
    return llvm::createStringError(
        "this mlird links MLIR statically, so it cannot load dialect plugins; "
        "build it with -DMLIRD_STATIC_MLIR=OFF");
  // The loader looks for a bare name only among the system's libraries.
  bool isBare = !StringRef(path).contains('/') && llvm::sys::fs::exists(path);
  auto plugin = mlir::DialectPlugin::load(isBare ? "./" + path : path);
  if (!plugin)
    return plugin.takeError();
  plugin->registerDialectRegistryCallbacks(registry);
  return llvm::Error::success();
}

/// Completes the options of a command that reads and writes files.
const LintOptions &lintOptionsOf(CommandLine &line) {
  // A write beyond the limit on file sizes then fails like any other.
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
  line.lint.paths = line.operands;
  line.lint.check = line.check;
  line.lint.configurationPath = line.configurationPath;
  return line.lint;
}

llvm::Expected<int> serveOrCheck(CommandLine &line) {
  mlir::DialectRegistry extended;
  if (!line.plugins.empty()) {
    extended = mlirDialects(line.check);
    for (const std::string &path : line.plugins)
      if (llvm::Error error = loadPlugin(path, extended))
        return error;
    line.check.registry = &extended;
  }
  if (line.command == Command::Reduce)
    return reduce(lintOptionsOf(line));
  if (line.command != Command::Serve)
    return lint(lintOptionsOf(line));
  line.serve.check = line.check;
  line.serve.check.threads = threadsWithinMemoryLimit(line.check.threads);
  line.serve.configurationPath = line.configurationPath;
  return serve(line.serve);
}

llvm::Expected<int> run(CommandLine &line) {
  if (line.help) {
    llvm::outs() << helpText(line);
  } else if (line.version) {
    llvm::outs() << "mlird " << version()
                 << " (MLIR " LLVM_VERSION_STRING ")\n";
  } else if (line.command == Command::Rules) {
    llvm::outs() << (line.markdown ? ruleManual() : ruleList());
  } else if (line.command == Command::Explain) {
    const Rule *rule = findRule(line.operands.front());
    if (!rule)
      return llvm::createStringError(unknownRule(line.operands.front()));
    llvm::outs() << rulePage(*rule);
  } else if (line.command == Command::Format) {
    line.lint.fix = !line.checkLayout && !line.lint.diff;
    return formatFiles(lintOptionsOf(line));
  } else {
    return serveOrCheck(line);
  }
  return 0;
}

/// Opens `/dev/null` on each standard stream that is closed. Otherwise the next
/// file or socket would take the stream's descriptor, and receive its output.
/// The mode is reversed, so that reading or writing still fails.
void holdClosedStreams() {
  for (int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    if (fcntl(stream, F_GETFD) < 0)
      std::ignore =
          open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

/// Flushes standard output and returns any write error, on which LLVM would
/// abort at exit. A reader such as `head` may close the pipe early on a report,
/// but doing so on fixed text or a patch is an error.
llvm::Error flushOutput(const LintOptions &lint) {
  llvm::outs().flush();
  std::error_code code = llvm::outs().error();
  llvm::outs().clear_error();
  if (!code || (code == std::errc::broken_pipe && !lint.fix && !lint.diff &&
                !lint.refine))
    return llvm::Error::success();
  return llvm::createStringError("cannot write to standard output: " +
                                 code.message());
}

int fail(llvm::Error error) {
  llvm::errs() << failureLine(llvm::toString(std::move(error)));
  return failureExitCode;
}

} // namespace

int mlirdMain(int argc, char **argv, const mlir::DialectRegistry *registry) {
  holdClosedStreams();
  // There is nowhere to report that standard error cannot be written.
  llvm::scope_exit forgetErrors([] { llvm::errs().clear_error(); });
  llvm::Expected<CommandLine> line = parseCommandLine(argc, argv);
  if (!line)
    return fail(line.takeError());
  line->check.registry = registry;
  llvm::Expected<int> exitCode = run(*line);
  if (!exitCode)
    return fail(exitCode.takeError());
  if (llvm::Error error = flushOutput(line->lint))
    return fail(std::move(error));
  return *exitCode;
}

} // namespace mlird
