#include "checks/rules/basics/Compiler.h"

#include "checks/rules/RuleFamily.h"

#include <array>

namespace mlird {

constexpr Rule compilerError = {
    "compiler-error", Severity::Error, "Your own compiler rejects the op",
    R"(The message is that of the command that `mlird check --with` or the editor's
`mlird.compiler.command` names. Where mlird finds a fault on the same statement,
its own diagnostic is shown, with the compiler's message as a note.)"};

constexpr Rule compilerCrash = {
    "compiler-crash", Severity::Error, "Your own compiler crashes on the op",
    R"(The command that `mlird check --with` or the editor's `mlird.compiler.command`
names has crashed. mlird then ran it on smaller and smaller pieces of the file.
The error is on the last op that the crash needs, and its notes are on the
others.

`mlird reduce FILE -- COMMAND` prints those ops as a file for a bug report.)"};

namespace {
constexpr std::array rules = {&compilerError, &compilerCrash};
} // namespace

extern const RuleFamily compilerRules = {rules};

extern const RuleFamily fileRules, syntaxRules, opNameRules, valueNameRules,
    dominanceRules, globalNameRules, typeMismatchRules, terminatorRules,
    verifierRules, linalgListRules, odsStructureRules, odsAttributeRules,
    odsTypeRules, outdatedForms;

bool standsForMlir(const Diagnostic &diagnostic) {
  constexpr std::array families{
      &fileRules,      &syntaxRules,     &opNameRules,       &valueNameRules,
      &dominanceRules, &globalNameRules, &typeMismatchRules, &terminatorRules,
      &verifierRules,  &linalgListRules, &odsStructureRules, &odsAttributeRules,
      &odsTypeRules};
  const Rule *found = diagnostic.source;
  // Outdated syntax is only a warning, but MLIR's parser rejects it too.
  if (llvm::is_contained(outdatedForms.rules, found))
    return true;
  return found && found->severity == Severity::Error &&
         llvm::any_of(ruleFamilies(), [&](const RuleFamily *family) {
           return (family->stage == Stage::OnRejection ||
                   llvm::is_contained(families, family)) &&
                  llvm::is_contained(family->rules, found);
         });
}

} // namespace mlird
