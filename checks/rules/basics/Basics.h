// The rules that hold for every statement of every dialect. The checker calls
// these itself, in place of what MLIR's parser and verifier do for a whole
// file.

#ifndef MLIRD_CHECKS_RULES_BASICS_BASICS_H
#define MLIRD_CHECKS_RULES_BASICS_BASICS_H

#include "checks/rules/basics/BasicRules.h"

#include <optional>

namespace mlird {

class Outline;
class OpContext;
class RuleContext;
struct AttributeText;
struct MlirError;
struct Piece;
struct Segment;
struct Statement;
struct Use;

/// How many uses one finding points out.
constexpr size_t maxRelatedUses = 8;

// Syntax.cpp

std::optional<Diagnostic> checkByteOrderMark(const Outline &outline);
/// Runs the families that must pass before the op may go to MLIR's parser.
void checkBeforeParser(RuleContext &ctx, StringRef opName);
/// Says why the statement was not read, if that is a fault.
void explainUnread(RuleContext &ctx);

// StrayText.cpp

/// Explains a failed parse if text that does not belong to the op caused it: a
/// letter after a numbered name, words after the op's end, or a region where
/// the op takes none. `at` is where MLIR points. Returns whether it reported.
bool reportStrayText(RuleContext &ctx, uint32_t at);

// Braces.cpp

void checkBraces(RuleContext &ctx);
/// The segment that starts with a `}` for which the statement has no `{`.
const Segment *findStrayCloser(const Statement &statement);

// OpNames.cpp

/// The op is missing from a dialect that is known in full.
void reportUnknownOp(RuleContext &ctx);
/// The same for an op within the statement's text, which is `written` there, at
/// the offset `from` or later.
void reportUnknownOp(RuleContext &ctx, StringRef written, uint32_t from = 0);
/// The op is unchecked, but may be a known one misspelt.
void checkUnknownOp(RuleContext &ctx);
/// `first` is the first statement that involves the dialect. Nothing if the
/// project's TableGen files define all that the document uses of it.
std::optional<Diagnostic> noticeUnknownDialect(Piece &first, StringRef dialect,
                                               size_t ops);

// ValueNames.cpp

/// Fails if the op lacks a successor. Sets `contextual` if the verdict rests on
/// more than the order of statements in one block.
bool checkNames(RuleContext &ctx, bool &contextual);

// Dominance.cpp

/// For a use that has a definition. Returns whether it has reported a fault.
bool checkDominance(RuleContext &ctx, const Use &use, bool &contextual);

// GlobalNames.cpp

void checkAliases(RuleContext &ctx);
void reportUndefinedAlias(RuleContext &ctx, StringRef alias);
/// A pass on a function dumps that function without the module around it.
bool isInPartialDump(const Piece &piece);
void checkSymbolIsUnique(RuleContext &ctx);
/// Reports a reference to an undefined symbol. Returns whether it did.
bool reportUndefinedSymbol(RuleContext &ctx, const OpContext &culprit);

// Distincts.cpp

/// Reports a `distinct[id]` whose value differs from that of its first mention.
void checkDistincts(RuleContext &ctx);

// TypeMismatch.cpp

/// Returns the uses that give their value another type than it has.
SmallVector<Use *, 0> checkOperandTypes(RuleContext &ctx);
/// Reports a mismatch with a result of `definer` that was taken for an echo.
void reportMismatchesWith(RuleContext &ctx, const Piece &definer);

// Terminators.cpp

/// Fails if a block of the op is not known to end as it must.
bool checkTerminators(RuleContext &ctx);
/// For the terminators that MLIR does not know.
void checkTerminatorIsLast(RuleContext &ctx);

// Verifier.cpp

/// `culprit` is the piece of `ctx`, or one within it.
void reportMlirError(RuleContext &ctx, Piece &culprit, const MlirError &error);
void reportCrash(RuleContext &ctx, StringRef what);
/// `isOwn` tells the op's other attributes, which are no misspellings of
/// `name`.
void reportMissingAttribute(RuleContext &ctx, const OpContext &culprit,
                            StringRef name,
                            function_ref<bool(StringRef)> isOwn);
void reportMisspeltAttribute(RuleContext &ctx, const AttributeText &written,
                             StringRef meant);
/// For an op that MLIR accepts.
void checkAttributeNames(RuleContext &ctx);

} // namespace mlird

#endif
