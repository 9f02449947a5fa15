// Finds the names, attributes, types and numbers in one statement's own text,
// without the statements in its regions. This works on any op, in custom or
// generic form, broken or not. Ranges are offsets in the document. A
// StatementText is built on demand, and is valid until the next edit.

#ifndef MLIRD_CHECKS_SYNTAX_STATEMENTTEXT_H
#define MLIRD_CHECKS_SYNTAX_STATEMENTTEXT_H

#include "checks/syntax/Lexer.h"
#include "checks/syntax/Statement.h"

#include <optional>

namespace mlird {

/// `name = value`, in a dictionary or loose in custom syntax. A unit
/// attribute's value is empty.
struct AttributeText {
  StringRef name;
  Range nameRange;
  /// With the type, as in `0 : i32`, when in a dictionary.
  Range value;
  bool inDictionary = false;

  Range range() const { return {nameRange.begin, value.end}; }
};

/// The types of `: (a, b) -> c`, or of a function's header.
struct SignatureText {
  SmallVector<Range> inputs;
  SmallVector<Range> results;
};

class StatementText {
public:
  explicit StatementText(const Statement &statement);

  const Statement &statement() const { return *source; }
  /// Without comments.
  ArrayRef<Token> tokens() const { return allTokens; }
  ArrayRef<Token> tokensIn(Range range) const;
  /// The token that holds `offset`, else one that ends there, else null.
  const Token *tokenAt(uint32_t offset) const;
  /// The bracket that closes `opener`, one of tokens(); null if there is none.
  const Token *closerOf(const Token &opener) const;
  /// `range` must lie in one segment.
  StringRef slice(Range range) const;

  /// The names before `=`.
  SmallVector<Token, 2> resultNames() const;
  /// As written, without quotes. Empty if there is none.
  StringRef opName() const { return name; }
  /// Without quotes. The first token, if there is no op name.
  Range opNameRange() const { return nameRange; }
  bool isGeneric() const { return generic; }
  /// The tokens after the op's name.
  ArrayRef<Token> arguments() const;
  /// The name in `func.func private @f` or `sym_name = "f"`, with its range.
  /// Any op that starts with a symbol looks like this, `call @f` too.
  std::optional<Token> leadingSymbol() const;

  /// The op's own attributes, not those of dictionaries within them.
  SmallVector<AttributeText> attributes() const;
  std::optional<AttributeText> attribute(StringRef name) const;
  /// The outermost `{...}` that are not regions, braces included.
  SmallVector<Range> dictionaries() const;
  /// The outermost `[...]` outside dictionaries and types.
  SmallVector<Range> lists() const;
  /// The comma-separated items between the brackets that begin `list`.
  SmallVector<Range> items(Range list) const;
  /// The integers of an attribute value or list, with their signs and without
  /// those of its type: three for `dense<[1, -1, 2]> : tensor<3xi32>`.
  SmallVector<Range> integers(Range value) const;

  /// The outermost types outside dictionaries and locations, in order.
  SmallVector<Range> types() const;
  std::optional<SignatureText> signature() const;
  /// `2`, `?` and `[4]` of `tensor<2x?x[4]xf32>`. Empty for an alias, `*` or
  /// rank 0.
  SmallVector<Range> dimensions(Range type) const;
  /// `f32` of `tensor<2xf32, #enc>`; the whole of a type that is not shaped.
  Range elementType(Range type) const;

  /// The inside of the trailing `loc(...)`.
  std::optional<Range> location() const;

  /// The line break and indentation that a new statement beside this one needs.
  std::string lineBreakAndIndent() const;

private:
  const Token *endOfType(const Token *first) const;

  const Statement *source;
  SmallVector<Token, 48> allTokens;
  /// For each token, the index of its closing bracket, or 0.
  SmallVector<uint32_t, 48> closers;
  StringRef name;
  Range nameRange;
  uint32_t firstArgument = 0;
  bool generic = false;
};

} // namespace mlird

#endif
