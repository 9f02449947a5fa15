#include "checks/base/Size.h"

#include "checks/base/Polynomial.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

/// A heavier expression helps nobody, and is shown as `?`.
constexpr unsigned maxSpelledWeight = 32;

/// In parentheses, unless it is one number, symbol or call.
std::string spellOperand(Size size) {
  const Atom *atom = atomOf(size);
  std::string text = spellSize(size);
  bool isCompound = size.isSymbolic() && text != "?" &&
                    (!atom || atom->function == SizeFunction::DivideDown ||
                     atom->function == SizeFunction::Modulo);
  return isCompound ? "(" + text + ")" : text;
}

std::string spellAtom(const Atom &atom) {
  auto call = [&](StringRef name) {
    return name.str() + "(" +
           llvm::join(llvm::map_range(atom.arguments, spellSize), ", ") + ")";
  };
  auto infix = [&](StringRef sign) {
    return llvm::join(llvm::map_range(atom.arguments, spellOperand), sign);
  };
  switch (atom.function) {
  case SizeFunction::DivideDown:
    return infix("/");
  case SizeFunction::Modulo:
    return infix("%");
  case SizeFunction::DivideTowardZero:
    return call("div");
  case SizeFunction::Maximum:
    return call("max");
  case SizeFunction::Minimum:
    return call("min");
  case SizeFunction::Stretch:
    return call("broadcast");
  case SizeFunction::IsZero:
    return "(" + infix("") + " == 0)";
  case SizeFunction::IsNegative:
    return "(" + infix("") + " < 0)";
  case SizeFunction::Select:
    return call("select");
  case SizeFunction::None:
    break;
  }
  return atom.symbol.name;
}

/// Without its sign.
std::string spellTerm(const Term &term, SizePool &pool) {
  int64_t magnitude = std::abs(term.coefficient);
  if (magnitude == 1 && term.factors.size() == 1)
    return spellAtom(*term.factors.front());
  SmallVector<std::string> parts;
  if (magnitude != 1 || term.factors.empty())
    parts.push_back(std::to_string(magnitude));
  for (const Atom *factor : term.factors)
    parts.push_back(spellOperand(pool.sum({{1, {factor}}})));
  return llvm::join(parts, "*");
}

} // namespace

bool Size::isNegative() const { return rangeOf(*this).high < 0; }

Shape toShape(ArrayRef<Number> constants) { return Shape(constants); }

Numbers constantsOf(const Shape &shape) {
  return llvm::map_to_vector<4>(shape, std::mem_fn(&Size::constant));
}

std::optional<Numbers> constantsOf(const std::optional<Shape> &shape) {
  return shape ? std::optional(constantsOf(*shape)) : std::nullopt;
}

bool anySymbolic(ArrayRef<Size> sizes) {
  return llvm::any_of(sizes, std::mem_fn(&Size::isSymbolic));
}

Size elementCount(const Shape &shape) {
  if (llvm::is_contained(shape, 0))
    return 0;
  Size count = 1;
  for (Size size : shape)
    count = count * size;
  return count;
}

void solveForCount(Shape &shape, Size count) {
  if (llvm::count(shape, Size()) != 1)
    return;
  Size &unknown = *llvm::find(shape, Size());
  unknown = 1;
  unknown = divideExactly(count, elementCount(shape));
}

bool compatible(ArrayRef<Size> left, ArrayRef<Size> right) {
  return llvm::equal(
      left, right, [](Size one, Size other) { return !conflict(one, other); });
}

Size moreExact(Size preferred, Size other) {
  return preferred.isUnknown() || (!preferred.isKnown() && other.isKnown())
             ? other
             : preferred;
}

Shape fillUnknown(ArrayRef<Size> preferred, ArrayRef<Size> other) {
  Shape filled(preferred);
  if (preferred.size() == other.size())
    for (auto [size, spare] : llvm::zip(filled, other))
      size = moreExact(size, spare);
  return filled;
}

std::string spellSize(Size size) {
  const Polynomial *expression = size.expression();
  if (!expression || expression->weight > maxSpelledWeight)
    return spellNumber(size.constant());
  std::string text;
  for (const Term &term : expression->terms) {
    if (term.coefficient < 0 || !text.empty())
      text += term.coefficient < 0 ? '-' : '+';
    text += spellTerm(term, *expression->pool);
  }
  return text;
}

std::string spellShape(const Shape &shape) {
  if (!anySymbolic(shape))
    return spellShape(constantsOf(shape));
  // An `x` would run into the names.
  return shape.size() == 1
             ? spellSize(shape.front())
             : llvm::join(llvm::map_range(shape, spellOperand), "×");
}

std::string spellSizes(ArrayRef<Size> sizes) {
  return "[" + llvm::join(llvm::map_range(sizes, spellSize), ", ") + "]";
}

} // namespace mlird
