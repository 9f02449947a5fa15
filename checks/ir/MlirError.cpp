#include "checks/ir/MlirError.h"

#include "checks/ir/MlirMessages.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"

#include "llvm/Support/SaveAndRestore.h"

namespace mlird {
namespace {

/// Where this thread's first error goes. It is thread-local because all threads
/// share the diagnostic handlers of a context.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
thread_local std::optional<MlirError> *listener = nullptr;

constexpr size_t maxMessageBytes = 2000;

/// MLIR's walk does not reach the type that a data layout's entry is about.
mlir::WalkResult visitKey(mlir::DataLayoutEntryInterface entry) {
  return involvesUnknown(llvm::dyn_cast_if_present<mlir::Type>(entry.getKey()))
             ? mlir::WalkResult::interrupt()
             : mlir::WalkResult::advance();
}

template <typename Entity>
bool holdsOpaque(Entity entity) {
  return entity &&
         entity
             .walk(
                 [](mlir::OpaqueType) { return mlir::WalkResult::interrupt(); },
                 [](mlir::OpaqueAttr) { return mlir::WalkResult::interrupt(); },
                 visitKey)
             .wasInterrupted();
}

void absorb(const mlir::Diagnostic &diagnostic, MlirError &error) {
  using Kind = mlir::DiagnosticArgument::DiagnosticArgumentKind;
  for (const mlir::DiagnosticArgument &argument : diagnostic.getArguments()) {
    if (argument.getKind() == Kind::Type) {
      error.types.push_back(argument.getAsType());
      error.involvesUnknown |= involvesUnknown(argument.getAsType());
    } else if (argument.getKind() == Kind::Attribute) {
      error.involvesUnknown |= involvesUnknown(argument.getAsAttribute());
    }
  }
}

MlirError toMlirError(const mlir::Diagnostic &diagnostic) {
  MlirError error{diagnostic.str(), diagnostic.getLocation(), {}, false};
  absorb(diagnostic, error);
  for (const mlir::Diagnostic &note : diagnostic.getNotes()) {
    // A note without a place of its own continues the message.
    if (note.getLocation() == diagnostic.getLocation())
      error.message += "; " + note.str();
    absorb(note, error);
  }
  // Some of MLIR's messages include the NUL that ends a C string.
  llvm::erase(error.message, '\0');
  // Drop MLIR's list of all dialects, which is long and does not help.
  if (auto start = textBefore(error.message, Says::AvailableDialects))
    error.message.resize(start->size());
  // What follows a line break is a dump of the op.
  StringRef line = StringRef(error.message).split('\n').first.rtrim();
  if (line.size() > maxMessageBytes)
    error.message =
        line.take_front(maxMessageBytes).rsplit(' ').first.str() + " ...";
  else
    error.message.resize(line.size());
  return error;
}

} // namespace

void installErrorHandler(mlir::MLIRContext &context) {
  context.printOpOnDiagnostic(false);
  context.getDiagEngine().registerHandler([](mlir::Diagnostic &diagnostic) {
    if (listener && !*listener &&
        diagnostic.getSeverity() == mlir::DiagnosticSeverity::Error)
      *listener = toMlirError(diagnostic);
  });
}

std::optional<MlirError> captureFirstError(function_ref<void()> action) {
  std::optional<MlirError> error;
  llvm::SaveAndRestore listening(listener, &error);
  action();
  return error;
}

bool involvesUnknown(mlir::Type type) {
  // Rules ask this of each element type, and setting up a walk is costly.
  return type && !type.isIntOrIndexOrFloat() && holdsOpaque(type);
}

bool involvesUnknown(mlir::Attribute attribute) {
  return holdsOpaque(attribute);
}

} // namespace mlird
