// Gives the arguments of a function other sizes: `mlird refine`.

#ifndef MLIRD_CHECKS_REFINE_H
#define MLIRD_CHECKS_REFINE_H

#include "checks/CheckOptions.h"
#include "checks/base/Number.h"

#include "llvm/Support/Error.h"

namespace mlird {

class Document;

struct ArgumentSizes {
  /// Its number from 0, or its name with the `%`.
  std::string argument;
  /// An unknown size stays as it is.
  Numbers sizes;
};

/// Reads `0=8x32x?` or `%image=8x32`.
llvm::Expected<ArgumentSizes> parseArgumentSizes(StringRef text);

struct RefineRequest {
  /// With or without its `@`. If empty, `@main` or the only public function.
  std::string function;
  std::vector<ArgumentSizes> arguments;
};

struct RefineOutcome {
  /// Sorted. Nothing if the model has errors, or cannot take the sizes.
  std::optional<std::vector<Edit>> edits;
  /// Its ranges are those of the unedited text.
  Report report;
};

/// Checks the edited text with `options`, and leaves `document` as it is. Fails
/// if the request does not suit the document.
llvm::Expected<RefineOutcome> refine(Document &document,
                                     const CheckOptions &options,
                                     const RefineRequest &request);

} // namespace mlird

#endif
