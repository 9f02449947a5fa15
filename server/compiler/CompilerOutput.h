// Reads what a tool that is built on MLIR writes to standard error.

#ifndef MLIRD_SERVER_COMPILER_COMPILEROUTPUT_H
#define MLIRD_SERVER_COMPILER_COMPILEROUTPUT_H

#include "checks/Llvm.h"

#include <optional>
#include <string>
#include <vector>

namespace mlird {

struct CompilerMessage {
  std::string text;
  /// In the text that the compiler read. Unset if it points elsewhere.
  std::optional<uint32_t> offset;
  std::vector<CompilerMessage> notes;
  /// A verifier or a pass has said it of an op, so the parser took the text.
  bool isPastParser = false;
};

/// The errors in `output`, of a run on the file `path` that held `text`.
std::vector<CompilerMessage> readErrors(StringRef output, StringRef path,
                                        StringRef text);

struct CrashReport {
  /// The failed assertion or its like. Empty if there is none.
  std::string reason;
  /// The innermost frames of the compiler's own code.
  std::vector<std::string> frames;
  /// Empty unless the output names it.
  std::string pass;
  /// The stack shows that the parser and the verifier had accepted the input.
  bool wasRunningPasses = false;
};

CrashReport readCrash(StringRef output);

/// The line that best says why a run failed that has no error and no crash.
StringRef readComplaint(StringRef output);

} // namespace mlird

#endif
