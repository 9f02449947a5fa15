#include "checks/ir/Complaint.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Diagnostics.h"

#include "llvm/Support/SaveAndRestore.h"

namespace mlird {
namespace {

/// A context has one list of handlers for all threads.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
thread_local std::optional<Complaint> *listener = nullptr;

constexpr size_t maxMessageBytes = 2000;

template <typename Entity>
bool holdsOpaque(Entity entity) {
  return entity &&
         entity
             .walk(
                 [](mlir::OpaqueType) { return mlir::WalkResult::interrupt(); },
                 [](mlir::OpaqueAttr) { return mlir::WalkResult::interrupt(); })
             .wasInterrupted();
}

void absorb(const mlir::Diagnostic &diagnostic, Complaint &complaint) {
  using Kind = mlir::DiagnosticArgument::DiagnosticArgumentKind;
  for (const mlir::DiagnosticArgument &argument : diagnostic.getArguments()) {
    if (argument.getKind() == Kind::Type) {
      complaint.types.push_back(argument.getAsType());
      complaint.involvesUnknown |= involvesUnknown(argument.getAsType());
    } else if (argument.getKind() == Kind::Attribute) {
      complaint.involvesUnknown |= involvesUnknown(argument.getAsAttribute());
    }
  }
}

Complaint toComplaint(const mlir::Diagnostic &diagnostic) {
  Complaint complaint{diagnostic.str(), diagnostic.getLocation(), {}, false};
  absorb(diagnostic, complaint);
  for (const mlir::Diagnostic &note : diagnostic.getNotes()) {
    // A note without a place of its own continues the message.
    if (note.getLocation() == diagnostic.getLocation())
      complaint.message += "; " + note.str();
    absorb(note, complaint);
  }
  // Some of MLIR's messages take in the NUL that ends a C string.
  llvm::erase(complaint.message, '\0');
  // The list of all dialects helps nobody.
  complaint.message.resize(
      StringRef(complaint.message).split("; Available dialects").first.size());
  // What follows a line break is a dump of the op.
  StringRef line = StringRef(complaint.message).split('\n').first.rtrim();
  if (line.size() > maxMessageBytes)
    complaint.message =
        line.take_front(maxMessageBytes).rsplit(' ').first.str() + " ...";
  else
    complaint.message.resize(line.size());
  return complaint;
}

} // namespace

void listenForComplaints(mlir::MLIRContext &context) {
  context.printOpOnDiagnostic(false);
  context.getDiagEngine().registerHandler([](mlir::Diagnostic &diagnostic) {
    if (listener && !*listener &&
        diagnostic.getSeverity() == mlir::DiagnosticSeverity::Error)
      *listener = toComplaint(diagnostic);
  });
}

std::optional<Complaint> firstComplaint(function_ref<void()> action) {
  std::optional<Complaint> complaint;
  llvm::SaveAndRestore listening(listener, &complaint);
  action();
  return complaint;
}

bool involvesUnknown(mlir::Type type) { return holdsOpaque(type); }

bool involvesUnknown(mlir::Attribute attribute) {
  return holdsOpaque(attribute);
}

} // namespace mlird
