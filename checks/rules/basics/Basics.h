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
/// Reports why the statement was not parsed, if the reason is a fault.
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

/// Reports an op that is missing from a dialect which is known in full.
void reportUnknownOp(RuleContext &ctx);
/// The same for an op within the statement's text, which is `written` there, at
/// the offset `from` or later.
void reportUnknownOp(RuleContext &ctx, StringRef written, uint32_t from = 0);
/// Warns if an unchecked op may be a typo of a known one.
void checkUnknownOp(RuleContext &ctx);
/// The hint that `dialect` is not checked. `first` is the first statement that
/// involves it, and `ops` the number of its unchecked ops. Nothing if the
/// project's TableGen files define all that the document uses of it.
std::optional<Diagnostic> noticeUnknownDialect(Piece &first, StringRef dialect,
                                               size_t ops);

// ValueNames.cpp

/// Reports values and blocks that are undefined, redefined or out of reach.
/// Returns false if a successor is undefined. Sets `dependsOnFunction` if the
/// verdict depends on more than the order of statements in one block.
bool checkNames(RuleContext &ctx, bool &dependsOnFunction);

// Dominance.cpp

/// Reports a use that its definition does not dominate, and returns whether it
/// did. The use must have a definition.
bool checkDominance(RuleContext &ctx, const Use &use, bool &dependsOnFunction);

// GlobalNames.cpp

void checkAliases(RuleContext &ctx);
void reportUndefinedAlias(RuleContext &ctx, StringRef alias);
/// Whether the piece is in a pass's IR dump that lacks the enclosing module, as
/// that of a function pass does. Symbols may then be defined elsewhere.
bool isInPartialDump(const Piece &piece);
void checkSymbolIsUnique(RuleContext &ctx);
/// Reports a reference to an undefined symbol. Returns whether it did.
bool reportUndefinedSymbol(RuleContext &ctx, const OpContext &culprit);

// Distincts.cpp

/// Reports a `distinct[id]` whose value differs from that of its first mention.
void checkDistincts(RuleContext &ctx);

// TypeMismatch.cpp

/// Reports and returns the uses that give a value another type than its
/// definition.
SmallVector<Use *, 0> checkOperandTypes(RuleContext &ctx);
/// Reports the type mismatches with the results of `definer` that were left out
/// as echoes of its error.
void reportMismatchesWith(RuleContext &ctx, const Piece &definer);

// Terminators.cpp

/// Reports the op's blocks that lack a terminator. Returns whether all its
/// blocks are known to end correctly.
bool checkTerminators(RuleContext &ctx);
/// Reports a terminator that is not last in its block. This is for unregistered
/// terminators, which MLIR does not check.
void checkTerminatorIsLast(RuleContext &ctx);

// Verifier.cpp

/// Reports an error of MLIR's verifier. `culprit` is the piece of `ctx`, or one
/// within it.
void reportMlirError(RuleContext &ctx, Piece &culprit, const MlirError &error);
void reportCrash(RuleContext &ctx, StringRef what);
/// Reports that the attribute `name` is missing. `isOwn` recognises the op's
/// other attributes, which must not be taken for misspellings of `name`.
void reportMissingAttribute(RuleContext &ctx, const OpContext &culprit,
                            StringRef name,
                            function_ref<bool(StringRef)> isOwn);
void reportMisspeltAttribute(RuleContext &ctx, const AttributeText &written,
                             StringRef meant);
/// Warns of attributes that seem misspelt, on an op that MLIR accepts.
void checkAttributeNames(RuleContext &ctx);

} // namespace mlird

#endif
