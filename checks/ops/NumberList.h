// A list of numbers that an op states: the sizes of a type, an attribute, or a
// constant operand. Reading the values is cheap, since the text is searched
// only when a range is asked for. `Repair::set` edits the numbers.

#ifndef MLIRD_CHECKS_OPS_NUMBERLIST_H
#define MLIRD_CHECKS_OPS_NUMBERLIST_H

#include "checks/ops/ListText.h"
#include "checks/ops/RuleContext.h"
#include "checks/ops/ShapedTypes.h"

#include <functional>

namespace mlird {

/// The context and all names that are passed in must outlive the list. An index
/// or a name that the op lacks gives a list that is not known.
class NumberList {
public:
  enum class Origin : uint8_t {
    None,
    OperandType,
    ResultType,
    Attribute,
    Constant,
    Scalars,
    /// The type of an item of a list operand.
    ItemType,
    /// The op does not write the list, but it follows from what the op writes.
    Implied,
  };
  using Locator = std::function<std::optional<ListText>(const StatementText &)>;

  NumberList() = default;

  /// The sizes of an operand, from its type and the facts.
  static NumberList ofOperandShape(const OpContext &ctx, unsigned operand);
  /// The sizes of a result, as written.
  static NumberList ofResultShape(const OpContext &ctx, unsigned result = 0);
  /// An integer, a dense array, an array of integers or dense elements.
  static NumberList ofAttribute(const OpContext &ctx, StringRef name);
  /// The same for a `value` that lies within one of the op's attributes.
  static NumberList ofAttribute(const OpContext &ctx, StringRef name,
                                mlir::Attribute value);
  /// The elements of a `!tosa.shape`, an integer tensor or a scalar, as far as
  /// they are known. If a fix copies the constant, `role` names the copy.
  static NumberList ofConstant(const OpContext &ctx, unsigned operand,
                               StringRef role);

  /// One number from each of `count` scalar operands.
  static NumberList ofScalars(const OpContext &ctx, unsigned firstOperand,
                              unsigned count, StringRef role);
  /// As in `[%n, 4]`: the attribute `name`, whose dynamic entries stand for the
  /// operands from `firstOperand` on.
  static NumberList ofMixed(const OpContext &ctx, StringRef name,
                            unsigned firstOperand);

  /// The sizes of an item of an operand for which `findListOf` gives an op.
  static NumberList ofItemShape(const OpContext &ctx, unsigned operand,
                                unsigned item);
  static NumberList implied(const OpContext &ctx, Numbers values,
                            StringRef role);

  // How the custom syntax writes an attribute, if not as `name = value`.

  /// As `keyword = value`, at any depth of brackets.
  NumberList writtenAs(StringRef keyword) &&;
  /// As one of the statement's bare `[...]`.
  NumberList writtenAsList(unsigned position) &&;
  NumberList writtenAt(Locator locator) &&;

  /// With only the numbers that the op's own types and attributes state.
  NumberList withoutFacts() &&;

  // Some entries stand for another number, as the axis -1 does for the last.
  // Rules see that number. A fix keeps the entry as it is written, unless its
  // meaning must change.

  /// Resolves each negative axis that is in range by adding `rank`. If the rank
  /// is unknown, so are those axes.
  NumberList wrapped(Number rank) &&;
  /// Makes `entry` stand for `sizes[dimension]`, or for an unknown number if
  /// there is no such size.
  void copyEntry(size_t entry, const NumberList &sizes, size_t dimension);
  /// The entries as they are written.
  ArrayRef<Number> written() const {
    return literal.empty() ? ArrayRef(numbers) : literal;
  }
  /// `[0, 2]` or `[-3, 2]`: what an entry may be, as one of `count` axes.
  std::string spellAxisRange(int64_t count) const;

  /// Whether the length is known, and small enough for the entries to be
  /// stored. If not, the list is empty. A known list may have unknown entries.
  bool known() const { return isKnown; }
  /// Whether every number is known.
  bool complete() const { return isKnown && allKnown(numbers); }
  /// The length, even of a constant that is too long to be stored.
  Number length() const { return count; }
  /// The rank of a constant operand that should be a flat list, and is not.
  Number unfitRank() const;
  size_t size() const { return numbers.size(); }
  bool empty() const { return numbers.empty(); }
  Number operator[](size_t index) const { return numbers[index]; }
  const Numbers &values() const { return numbers; }
  /// An entry as the size of a dimension, which may be an expression. Unknown
  /// past the end of the list.
  Size sizeAt(size_t index) const;
  /// The entries as sizes. Nothing if the list is not known.
  std::optional<Shape> shape() const;

  Origin origin() const { return from; }
  bool exists() const { return from != Origin::None; }
  /// The index of the operand or result that the list comes from; the first, if
  /// there are several.
  unsigned position() const { return index; }
  /// The attribute's name, or the constant's role.
  StringRef role() const { return name; }
  /// The type of that operand or result.
  mlir::Type type() const;
  /// For messages: `%src`, `the result`, or an attribute's name as written.
  std::string label() const;

  // Where a diagnostic about the list or one entry should point. This is always
  // within the op: for a constant, it is the operand's name. Both fall back on
  // the nearest thing that can be found.

  Range range() const;
  Range range(size_t entry) const;
  /// From the first to the last entry that `other` contradicts; the whole list
  /// if the lengths differ.
  Range rangeOfChange(ArrayRef<Number> other) const;

  /// Adds a note on where the numbers come from, if that is another statement:
  /// the element inside a constant or an alias, or the definition that gives a
  /// size.
  void explain(Finding &finding,
               std::optional<size_t> entry = std::nullopt) const;
  /// Reports at the list or at one entry, and adds the notes of `explain`.
  Finding report(RuleContext &reporter, const Rule &rule,
                 std::optional<size_t> entry, const llvm::Twine &message) const;

  /// Where the op writes the list in a type or an attribute. Unlike `range`,
  /// this is exact or nothing.
  std::optional<ListText> text() const;
  /// The operand that gives an entry of a constant, scalar or mixed list.
  std::optional<unsigned> operandOf(size_t entry) const;

private:
  NumberList(const OpContext &ctx, Origin from, unsigned index, StringRef name);
  void hold(std::optional<Numbers> values);
  void holdSizes(const std::optional<Shape> &sizes);
  std::optional<ListText> attributeText() const;
  void explainAlias(Finding &finding, std::optional<size_t> entry) const;

  /// Empty unless some entry is an expression.
  SmallVector<Size, 0> expressions;
  const OpContext *ctx = nullptr;
  Numbers numbers;
  /// The entries as written. Empty unless they may differ from `numbers`.
  SmallVector<Number, 0> literal;
  Number count;
  StringRef name;
  StringRef keyword;
  Locator locator;
  std::optional<unsigned> listPosition;
  unsigned index = 0;
  unsigned item = 0;
  Origin from = Origin::None;
  bool isKnown = false;
  bool mixed = false;
  bool wraps = false;
};

/// An entry of a list that may be shorter, or not known at all.
inline Number entryOf(const NumberList &list, size_t index) {
  return index < list.size() ? list[index] : std::nullopt;
}

} // namespace mlird

#endif
