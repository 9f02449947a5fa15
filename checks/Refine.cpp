#include "checks/Refine.h"

#include "checks/Document.h"
#include "checks/engine/Analysis.h"
#include "checks/fixes/refine/Resizing.h"
#include "checks/flow/ControlFlow.h"
#include "checks/ir/Names.h"
#include "checks/report/Findings.h"
#include "checks/report/Suppression.h"
#include "checks/rules/Refining.h"

#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <set>

namespace mlird {

using llvm::createStringError;
using llvm::formatv;

namespace {

/// A longer list of functions or arguments hides the message.
constexpr size_t maxListedNames = 8;

std::string listNames(ArrayRef<std::string> names) {
  return llvm::join(names.take_front(maxListedNames), ", ") +
         (names.size() > maxListedNames ? ", ..." : "");
}

bool isPublic(const Piece &function) {
  auto visibility = function.op()->getAttrOfType<mlir::StringAttr>(
      mlir::SymbolTable::getVisibilityAttrName());
  return !visibility || visibility == "public";
}

llvm::Expected<Piece *> findFunction(Analysis &analysis, StringRef name) {
  std::vector<Piece *> functions;
  for (const Body *root : analysis.outline().parts())
    visitSymbolsAndAliases(analysis.partOf(*root), [&](Piece &piece) {
      if (isFunction(piece) && !piece.op()->getRegion(0).empty())
        functions.push_back(&piece);
    });
  if (functions.empty())
    return createStringError("there is no function with a body to refine");
  llvm::sort(functions, [](const Piece *left, const Piece *right) {
    return left->statement->offset() < right->statement->offset();
  });
  std::string symbol = name.empty() ? "@main" : symbolKey(name);
  auto found = llvm::filter_to_vector(functions, [&](const Piece *function) {
    return function->extras->symbol == symbol;
  });
  if (found.empty() && name.empty())
    found = llvm::filter_to_vector(
        functions, [](const Piece *function) { return isPublic(*function); });
  if (found.size() == 1)
    return found.front();
  auto names = llvm::map_to_vector(functions, [](const Piece *function) {
    return function->extras->symbol;
  });
  if (llvm::count(names, symbol) > 1)
    return createStringError("several functions are called " + symbol);
  return createStringError("there is no function " + symbol +
                           "; give --function one of " + listNames(names));
}

llvm::Expected<ResizedArgument> findArgument(const Piece &function,
                                             const ArgumentSizes &wanted) {
  mlir::ValueRange arguments = function.op()->getRegion(0).getArguments();
  const std::string &symbol = function.extras->symbol;
  unsigned number = 0;
  if (!llvm::to_integer(wanted.argument, number, 10)) {
    std::vector<std::string> names;
    for (mlir::Value argument : arguments) {
      const Definition *definition = definitionOf(*function.part, argument);
      names.push_back(definition ? definition->name.str() : "");
    }
    number = llvm::find(names, wanted.argument) - names.begin();
    if (number == names.size())
      return createStringError(
          symbol + " has no argument " + wanted.argument +
          (names.empty() ? "" : ", but " + listNames(names)));
  }
  if (number >= arguments.size())
    return createStringError(
        formatv("{0} has {1}, so there is no argument {2}; they count from 0",
                symbol, spellCount(std::ssize(arguments), "argument"), number)
            .str());
  mlir::Type type = arguments[number].getType();
  std::optional<Numbers> written = sizesOf(type);
  if ((written && written->size() != wanted.sizes.size()) ||
      !withSizes(type, wanted.sizes))
    return createStringError(
        formatv("argument {0} of {1} is {2}, so it cannot be {3}{4}",
                wanted.argument, symbol, spell(type), spellShape(wanted.sizes),
                written ? "; the rank must stay" : "")
            .str());
  return ResizedArgument{number, type, wanted.sizes};
}

/// Adds the doubt, unless the settings or a comment turn its rule off.
void addDoubt(Report &report, const Rule &rule, const Doubt &doubt,
              const CheckOptions &options, const Suppressions &suppressions) {
  Diagnostic diagnostic{rule.name.str(), rule.severity, doubt.message,
                        doubt.range, doubt.statement->range()};
  diagnostic.source = &rule;
  noteOrigin(diagnostic, *doubt.statement->piece);
  if (rule.severity != Severity::Error) {
    auto chosen = options.severities.find(diagnostic.rule);
    std::optional<Severity> severity =
        chosen == options.severities.end() ? rule.severity : chosen->second;
    if (!severity || suppressions.silences(diagnostic))
      return;
    diagnostic.severity = *severity;
  }
  report.diagnostics.push_back(std::move(diagnostic));
}

/// The first error or warning of the edited text that `before` lacks, with the
/// ranges of the unedited text.
std::optional<Diagnostic> findNewFault(const Document &document,
                                       const CheckOptions &options,
                                       ArrayRef<Edit> edits,
                                       const Report &before) {
  std::set<std::pair<uint32_t, std::string>> old;
  for (const Diagnostic &diagnostic : before.diagnostics)
    old.emplace(diagnostic.statement.begin, diagnostic.rule);
  auto restore = [&](Range &range) {
    range.begin = offsetBeforeEdits(range.begin, edits);
    range.end = std::max(offsetBeforeEdits(range.end, edits), range.begin);
  };
  Document edited(applyEdits(document.outline().text(), edits), options);
  for (Diagnostic &found : edited.report({.fixes = false}).diagnostics) {
    restore(found.statement);
    if (found.severity == Severity::Hint ||
        old.contains({found.statement.begin, found.rule}))
      continue;
    restore(found.range);
    for (Note &note : found.related)
      restore(note.range);
    found.severity = Severity::Error;
    found.message = "with the new sizes, " + found.message;
    return std::move(found);
  }
  return std::nullopt;
}

bool hasError(const Report &report) {
  return llvm::any_of(report.diagnostics, [](const Diagnostic &diagnostic) {
    return diagnostic.severity == Severity::Error;
  });
}

} // namespace

llvm::Expected<ArgumentSizes> parseArgumentSizes(StringRef text) {
  auto [argument, shape] = text.rsplit('=');
  ArgumentSizes parsed{argument.str(), {}};
  unsigned number = 0;
  bool isWellFormed =
      argument.starts_with("%") || llvm::to_integer(argument, number, 10);
  for (StringRef size : llvm::split(shape, 'x')) {
    uint32_t value = 0;
    isWellFormed &=
        size == "?" || (llvm::to_integer(size, value, 10) && value > 0);
    parsed.sizes.push_back(size == "?" ? Number() : value);
  }
  if (!isWellFormed)
    return createStringError(
        "--arg takes an argument and its positive sizes, as "
        "in 0=8x32x3 or %image=8x?x3, not '" +
        text + "'");
  return parsed;
}

llvm::Expected<RefineOutcome> refine(Document &document,
                                     const CheckOptions &options,
                                     const RefineRequest &request) {
  Report before = document.report({.fixes = false});
  RefineOutcome outcome;
  outcome.report.unchecked = before.unchecked;
  if (hasError(before))
    return RefineOutcome{std::nullopt, std::move(before)};
  llvm::Expected<Piece *> function =
      findFunction(document.analysis(), request.function);
  if (!function)
    return function.takeError();
  SmallVector<ResizedArgument> arguments;
  for (const ArgumentSizes &wanted : request.arguments) {
    llvm::Expected<ResizedArgument> argument = findArgument(**function, wanted);
    if (!argument)
      return argument.takeError();
    for (const ResizedArgument &earlier : arguments)
      if (earlier.number == argument->number)
        return createStringError("argument " + wanted.argument +
                                 " is given twice");
    arguments.push_back(std::move(*argument));
  }

  Resizing resizing = resizeArguments(**function, arguments);
  Suppressions suppressions(document.outline());
  Report &report = outcome.report;
  if (resizing.failure) {
    resizing.failure->message.insert(0, "with the new sizes, ");
    addDoubt(report, cannotRefine, *resizing.failure, options, suppressions);
    return outcome;
  }
  for (const Doubt &doubt : resizing.guesses)
    addDoubt(report, refineGuess, doubt, options, suppressions);
  // A wrong guess may be why an op fails, so the guesses are reported with it.
  if (std::optional<Diagnostic> fault =
          findNewFault(document, options, resizing.edits, before))
    report.diagnostics.push_back(std::move(*fault));
  else
    for (const Doubt &doubt : resizing.constants)
      addDoubt(report, derivedConstant, doubt, options, suppressions);
  llvm::stable_sort(report.diagnostics,
                    [](const Diagnostic &left, const Diagnostic &right) {
                      return left.range.begin < right.range.begin;
                    });
  if (!hasError(report))
    outcome.edits = std::move(resizing.edits);
  return outcome;
}

} // namespace mlird
