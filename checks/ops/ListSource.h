// Where an op keeps a list of numbers, such as its permutation, and where its
// custom syntax writes that list. The rows of the op tables are made of these.

#ifndef MLIRD_CHECKS_OPS_LISTSOURCE_H
#define MLIRD_CHECKS_OPS_LISTSOURCE_H

#include "checks/Llvm.h"

#include <optional>

namespace mlird {

class StatementText;
struct ListText;

struct ListSource {
  enum class From : uint8_t {
    Nowhere,
    OperandShape,
    ResultShape,
    Attribute,
    Constant,
    ConstantOrAttribute,
    Scalars,
    Mixed,
    TrailingMixed,
  };
  /// Finds the list in a syntax that is particular to the op.
  using Locator = std::optional<ListText> (*)(const StatementText &);

  From from = From::Nowhere;
  unsigned operand = 0;
  /// An op that lacks the list still has a view.
  bool isOptional = false;
  /// Which of the statement's bare `[...]` it is.
  std::optional<uint8_t> bracket;
  /// The attribute's name. For an operand, what messages call it.
  StringRef name;
  /// The attribute's name in the custom syntax, or in older releases.
  StringRef otherName;
  Locator locator = nullptr;

  constexpr explicit operator bool() const { return from != From::Nowhere; }
  /// Whether the elements of that operand are entries of the list.
  constexpr bool takesOperand(unsigned index) const {
    return from == From::Scalars
               ? index >= operand
               : index == operand && (from == From::Constant ||
                                      from == From::ConstantOrAttribute);
  }

  /// The custom syntax writes the attribute as `keyword = value`.
  constexpr ListSource writtenAs(StringRef keyword) const {
    ListSource source = *this;
    source.otherName = keyword;
    return source;
  }
  /// The custom syntax writes it as its bare `[...]` at `position`.
  constexpr ListSource writtenAsList(uint8_t position) const {
    ListSource source = *this;
    source.bracket = position;
    return source;
  }
  constexpr ListSource writtenAt(Locator customLocator) const {
    ListSource source = *this;
    source.locator = customLocator;
    return source;
  }
  constexpr ListSource ifPresent() const {
    ListSource source = *this;
    source.isOptional = true;
    return source;
  }
};

constexpr ListSource operandShape(unsigned operand) {
  return {.from = ListSource::From::OperandShape, .operand = operand};
}

constexpr ListSource resultShape() {
  return {.from = ListSource::From::ResultShape};
}

/// An integer, a dense array, an array of integers or an affine map.
constexpr ListSource attribute(StringRef name) {
  return {.from = ListSource::From::Attribute, .name = name};
}

/// The elements of one operand, as far as flow knows them.
constexpr ListSource constantOperand(unsigned operand, StringRef role) {
  return {.from = ListSource::From::Constant, .operand = operand, .name = role};
}

/// For a list that some releases keep in an operand, and others in an
/// attribute. The attribute is called `role`, unless it is named.
constexpr ListSource operandOrAttribute(unsigned operand, StringRef role,
                                        StringRef attributeName = {}) {
  return {.from = ListSource::From::ConstantOrAttribute,
          .operand = operand,
          .name = role,
          .otherName = attributeName};
}

/// One number from each operand, from `first` to the last.
constexpr ListSource scalarOperands(unsigned first, StringRef role) {
  return {.from = ListSource::From::Scalars, .operand = first, .name = role};
}

/// A list such as `[%n, 4]`: the attribute `name`, whose dynamic entries stand
/// for operands. Those start at `first`, or after those of the op's last mixed
/// list.
constexpr ListSource mixedList(StringRef name, unsigned first) {
  return {.from = ListSource::From::Mixed, .operand = first, .name = name};
}

/// The same, where those operands are the op's last.
constexpr ListSource trailingMixedList(StringRef name) {
  return {.from = ListSource::From::TrailingMixed, .name = name};
}

} // namespace mlird

#endif
