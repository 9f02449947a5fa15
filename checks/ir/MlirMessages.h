// MLIR explains its errors only in English. This is the one place that matches
// those messages.

#ifndef MLIRD_CHECKS_IR_MLIRMESSAGES_H
#define MLIRD_CHECKS_IR_MLIRMESSAGES_H

#include "checks/Llvm.h"

#include <optional>

namespace mlird {

/// The topics that a message may have. MlirMessages.def has their phrases.
enum class Says : uint8_t {
  // The parser, on names.
  UndefinedAlias,
  CustomOp,
  IsUnknown,
  /// An op's name lacks a dialect, and no dialect is the default.
  NoDefaultDialect,
  DialectNotFound,
  AvailableDialects,
  UseOfValue,
  ResourceKey,
  ResourceSection,
  UnknownBytecodeDialect,

  // The parser, on syntax.
  Expected,
  StartsWithExpected,
  BadToken,
  BadStorageType,
  AttributeDictionary,
  NoResults,
  /// The number of the op's results follows.
  ResultCount,
  /// A list has more or fewer types than values.
  TypeCount,
  MixedElements,
  /// The number of operands that a named linalg op takes follows.
  NamedOperandCount,
  /// The words that may stand there follow.
  Choices,
  /// The parser has started on a further op.
  NextOp,
  NextOpName,
  /// An unknown type or attribute cannot cause the error.
  FaultOfText,
  /// An unknown type or attribute can cause the error only if the error points
  /// at it.
  FaultOfToken,

  // Attributes.
  Attribute,
  RequiresAttribute,
  DenseArray,
  IndexElements,
  IntegerWidth,

  // The verifier, on what is at fault.
  OpPrefix,
  Operand,
  Argument,
  RegionArguments,
  Result,
  ResultType,

  /// The first type in the message is the one that the result should have.
  RightResultType,
  Same,
  SameShape,
  ElementType,
  MisplacedTerminator,
  UnregisteredOp,
  Symbol,
  Parent,
  Module,

  // The verifier, on faults that mlird may excuse or has its own checks for.
  CheckedByLinker,
  /// The error is about the op's own text, so a stand-in cannot have caused it.
  OnlyWrittenText,
  OperandOrigin,
  Users,
  ChildInterface,
  UndefinedKernel,
  Surroundings,
};

/// Where in a message a phrase counts.
enum class PhrasePlace : uint8_t { Start, Anywhere };

bool says(StringRef message, Says topic);

// The text before or after the topic's phrase. Nothing if the message has no
// such phrase.

std::optional<StringRef> textBefore(StringRef message, Says topic);
std::optional<StringRef> textAfter(StringRef message, Says topic);
/// For a phrase that ends in an opening quote: the name in the quotes. Empty if
/// the message does not say it.
StringRef quotedAfter(StringRef message, Says topic);

} // namespace mlird

#endif
