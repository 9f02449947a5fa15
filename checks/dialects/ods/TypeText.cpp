#include "checks/dialects/ods/TypeText.h"

#include "checks/dialects/ods/Dialect.h"
#include "checks/ir/MlirError.h"
#include "checks/ops/ShapedTypes.h"
#include "checks/syntax/Lexer.h"
#include "checks/syntax/TypeKeywords.h"

#include "mlir/IR/BuiltinTypes.h"

#include "mlir/AsmParser/AsmParser.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird::ods {
namespace {

/// The text of a type, cut into what has only one spelling and the rest.
struct Skeleton {
  /// The text without blanks, with a mark in place of each value.
  std::string frame;
  /// Numbers, lists of sizes and scalar types.
  SmallVector<std::string> values;
};

bool isSize(StringRef word) {
  return word == "?" || (llvm::all_of(word, llvm::isDigit) && !word.empty() &&
                         (word.size() == 1 || word.front() != '0'));
}

bool isWordCharacter(char c) {
  return llvm::isAlnum(c) || StringRef("_$.#!@").contains(c);
}

/// The first size, word, string or mark of `text`. `4x?xf32` has five.
StringRef firstAtom(StringRef text, bool followsSize) {
  if (text.front() == '"')
    return Lexer(text).next().text;
  if (StringRef digits = text.take_while(llvm::isDigit);
      !digits.empty() && text.drop_front(digits.size()).starts_with("x"))
    return digits;
  if (!isWordCharacter(text.front()) || (followsSize && text.front() == 'x'))
    return text.take_front();
  return text.take_while(isWordCharacter);
}

Skeleton skeletonOf(StringRef text) {
  constexpr char hole = '\n';
  Skeleton skeleton;
  std::string &frame = skeleton.frame;
  bool followsSize = false;
  for (text = text.ltrim(); !text.empty(); text = text.ltrim()) {
    StringRef atom = firstAtom(text, followsSize);
    text = text.drop_front(atom.size());
    followsSize = isSize(atom);
    // The sizes of `[2, 3]` and of `2x3` are one value, so that ranks compare.
    if (followsSize && (StringRef(frame).ends_with("[\n,") ||
                        StringRef(frame).ends_with("\nx"))) {
      frame.pop_back();
      skeleton.values.back() += "," + atom.str();
    } else if (followsSize || isScalarKeyword(atom)) {
      frame += hole;
      skeleton.values.push_back(atom.str());
    } else {
      frame += atom;
    }
  }
  return skeleton;
}

bool textsSurelyDiffer(StringRef left, StringRef right) {
  Skeleton first = skeletonOf(left);
  Skeleton second = skeletonOf(right);
  return first.frame == second.frame && first.values != second.values;
}

bool encodingsSurelyDiffer(mlir::Attribute left, mlir::Attribute right) {
  if (!left || !right)
    return left != right && definitionOf(left ? left : right);
  const ClassDef *first = definitionOf(left);
  const ClassDef *second = definitionOf(right);
  return first && second &&
         (first != second || textsSurelyDiffer(textOf(left).getAttrData(),
                                               textOf(right).getAttrData()));
}

bool shapedTypesSurelyDiffer(mlir::ShapedType left, mlir::ShapedType right) {
  if ((left.hasRank() && left.getShape() != right.getShape()) ||
      surelyDiffer(left.getElementType(), right.getElementType()))
    return true;
  auto tensor = llvm::dyn_cast<mlir::RankedTensorType>(left);
  return tensor && encodingsSurelyDiffer(
                       tensor.getEncoding(),
                       llvm::cast<mlir::RankedTensorType>(right).getEncoding());
}

const ClassDef *findMnemonic(mlir::StringAttr dialectName, Sort sort,
                             StringRef text) {
  const auto *dialect = llvm::dyn_cast_if_present<Dialect>(
      dialectName.getContext()->getLoadedDialect(dialectName));
  return dialect ? dialect->findMnemonic(sort, mnemonicOf(text)) : nullptr;
}

} // namespace

StringRef mnemonicOf(StringRef text) {
  return text.ltrim().take_while(isWordCharacter);
}

std::string onOneLine(StringRef text) {
  std::string line;
  Lexer lexer(text);
  uint32_t end = 0;
  for (Token token = lexer.next(); !token.is(TokenKind::End);
       token = lexer.next()) {
    if (!line.empty() && token.offset > end)
      line += ' ';
    line += token.text;
    end = token.range().end;
  }
  return line;
}

const ClassDef *definitionOf(mlir::Type type) {
  auto opaque = llvm::dyn_cast<mlir::OpaqueType>(type);
  return opaque ? findMnemonic(opaque.getDialectNamespace(), Sort::Type,
                               opaque.getTypeData())
                : nullptr;
}

const ClassDef *definitionOf(mlir::Attribute attribute) {
  mlir::OpaqueAttr opaque = textOf(attribute);
  return opaque ? findMnemonic(opaque.getDialectNamespace(), Sort::Attribute,
                               opaque.getAttrData())
                : nullptr;
}

mlir::Type wrappedType(mlir::Type type, StringRef method) {
  const ClassDef *defined = definitionOf(type);
  if (!defined || defined->parameters.size() != 1)
    return {};
  const Parameter &parameter = defined->parameters.front();
  std::string format = defined->format.str();
  llvm::erase_if(format, llvm::isSpace);
  StringRef text = llvm::cast<mlir::OpaqueType>(type).getTypeData();
  if (method !=
          "get" + llvm::convertToCamelFromSnakeCase(parameter.name, true) ||
      !llvm::is_contained({"Type", "mlir::Type"},
                          parameter.cppClass.ltrim(':')) ||
      parameter.hasCppParser || format != "`<`$" + parameter.name.str() + "`>`")
    return {};
  // Give up on an alias, which only the statement's own parse could resolve.
  Lexer lexer(text);
  for (Token token = lexer.next(); !token.is(TokenKind::End);
       token = lexer.next())
    if ((token.is(TokenKind::Bang) || token.is(TokenKind::Hash)) &&
        !token.text.contains('.'))
      return {};
  mlir::Type wrapped;
  captureFirstError([&] {
    wrapped =
        mlir::parseType(text.split('<').second.drop_back(), type.getContext());
  });
  return wrapped;
}

bool surelyDiffer(mlir::Type left, mlir::Type right) {
  if (left == right)
    return false;
  if (!involvesUnknown(left) && !involvesUnknown(right))
    return true;
  // The sizes and elements of a PyTorch tensor are known without a definition.
  if (isShaped(left) && isShaped(right) &&
      (sizesOf(left) != sizesOf(right) ||
       surelyDiffer(elementTypeOf(left), elementTypeOf(right))))
    return true;
  auto first = llvm::dyn_cast<mlir::OpaqueType>(left);
  auto second = llvm::dyn_cast<mlir::OpaqueType>(right);
  if (first && second &&
      first.getDialectNamespace() == second.getDialectNamespace() &&
      findDialect(*left.getContext(), first.getDialectNamespace()) &&
      textsSurelyDiffer(first.getTypeData(), second.getTypeData()))
    return true;
  if ((first && !definitionOf(left)) || (second && !definitionOf(right)))
    return false;
  if (first || second)
    return definitionOf(left) != definitionOf(right);
  if (left.getTypeID() != right.getTypeID())
    return true;
  auto shaped = llvm::dyn_cast<mlir::ShapedType>(left);
  return shaped &&
         shapedTypesSurelyDiffer(shaped, llvm::cast<mlir::ShapedType>(right));
}

} // namespace mlird::ods
