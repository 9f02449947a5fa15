#include "checks/dialects/ods/CustomDirective.h"

#include "checks/dialects/ods/Evaluation.h"
#include "checks/dialects/ods/Tokens.h"
#include "checks/syntax/SureOperands.h"
#include "checks/syntax/TypeKeywords.h"

#include "mlir/IR/SymbolTable.h"

namespace mlird::ods {
namespace {

const Slot *findSlot(ArrayRef<Slot> slots, const Element &argument) {
  const Slot *found = std::ranges::find(slots, argument.text, &Slot::name);
  return argument.kind == Element::Variable && found != slots.end() ? found
                                                                    : nullptr;
}

/// Tells whether the parser stands at the start of some element of a format.
class StartTest {
public:
  StartTest(KnownOp op, mlir::AsmParser &parser)
      : op(op), parser(parser), next(peek(parser)) {}

  /// Whether the next token starts the first of `elements` that is written.
  /// Nothing if all of them may be left out.
  std::optional<bool> startsAny(ArrayRef<Element> elements) const {
    for (const Element &element : elements)
      if (std::optional<bool> starts = this->starts(element))
        return starts;
    return std::nullopt;
  }

private:
  static std::optional<bool> ifOptional(bool starts) {
    return starts ? std::optional(true) : std::nullopt;
  }

  /// `{%size}` is neither a dictionary nor a region.
  bool isAtBrace() const {
    return next.is('{') && !peek(parser, 1).is(TokenKind::Value);
  }

  std::optional<bool> startsVariable(const Element &variable) const {
    if (const Slot *slot = findSlot(op->operands, variable))
      return slot->arity == Arity::One ? next.is(TokenKind::Value)
                                       : ifOptional(next.is(TokenKind::Value));
    if (findSlot(op->regions, variable))
      return isAtBrace();
    const AttributeDef *attribute = op->findAttribute(variable.text);
    if (attribute &&
        (attribute->syntax == AttributeSyntax::SymbolName ||
         attribute->constraint.cppClass.ends_with("SymbolRefAttr")))
      return next.is(TokenKind::Symbol);
    return true;
  }

  std::optional<bool> starts(const Element &element) const {
    switch (element.kind) {
    case Element::Literal:
      return next.is(element.text);
    case Element::Variable:
      return startsVariable(element);
    case Element::Group:
    case Element::Oilist:
      return ifOptional(
          llvm::any_of(element.children, [&](const Element &branch) {
            return startsAny(branch.children) == true;
          }));
    case Element::AttrDict:
      return ifOptional(isAtBrace());
    case Element::AttrDictWithKeyword:
      return ifOptional(next.is("attributes"));
    case Element::Custom:
    case Element::PropDict:
      return std::nullopt;
    default:
      return true;
    }
  }

  KnownOp op;
  mlir::AsmParser &parser;
  Token next;
};

bool startsRest(KnownOp op, ArrayRef<ArrayRef<Element>> following,
                mlir::AsmParser &parser) {
  StartTest test(op, parser);
  for (ArrayRef<Element> elements : llvm::reverse(following))
    if (std::optional<bool> starts = test.startsAny(elements))
      return *starts;
  return false;
}

/// The operand whose type is all that the directive gives, apart from
/// attributes that hold types. Null for any other directive.
const Slot *findSoleTypedOperand(KnownOp op, const Element &directive) {
  const Slot *typed = nullptr;
  for (const Element &argument : directive.children) {
    const AttributeDef *attribute = argument.kind == Element::Variable
                                        ? op->findAttribute(argument.text)
                                        : nullptr;
    if (attribute && attribute->constraint.cppClass.ends_with("::TypeAttr"))
      continue;
    if (typed || argument.kind != Element::Type)
      return nullptr;
    typed = findSlot(op->operands, argument.children.front());
    if (!typed || typed->arity != Arity::One)
      return nullptr;
  }
  return typed;
}

class DirectiveSkipper {
public:
  DirectiveSkipper(KnownOp op, mlir::OpAsmParser &parser, OpDraft &draft,
                   mlir::NamedAttrList &attributes)
      : op(op), parser(parser), draft(draft), attributes(attributes) {}

  mlir::ParseResult run(const Element &directive,
                        ArrayRef<ArrayRef<Element>> following) {
    if (!llvm::all_of(directive.children, [&](const Element &argument) {
          return noteArgument(argument);
        }))
      return mlir::failure();
    if (const Slot *slot = findSoleTypedOperand(op, directive);
        slot && isAtShapedType() && readOperandType(*slot, following))
      return mlir::failure();
    while (!isAtEnd(following))
      if (isAtRegion(parser) || readToken(peek(parser)))
        return mlir::failure();
    if (results && op->results.size() == 1 && !resultTypes.empty() &&
        resultTypes.size() == parser.getNumResults())
      results->types = resultTypes;
    return mlir::success();
  }

private:
  bool isAtEnd(ArrayRef<ArrayRef<Element>> following) const {
    return brackets.empty() &&
           (isAtEndOfOp(parser) || isAtBareOp(*op.dialect, parser) ||
            nestingOf(peek(parser)) < 0 || startsRest(op, following, parser));
  }

  bool isAtShapedType() const {
    return isShapedKeyword(peek(parser).text) && peek(parser, 1).is('<');
  }

  /// A type that stands alone, and surely suits the operand, is the operand's.
  /// The parser may well build the operand's type from any other.
  mlir::ParseResult readOperandType(const Slot &slot,
                                    ArrayRef<ArrayRef<Element>> following) {
    mlir::Type type;
    if (parser.parseType(type))
      return mlir::failure();
    if (isAtEnd(following) &&
        evaluateOn(*op.dialect, slot.constraint.predicate, type).truth() ==
            true) {
      ValueDraft &own = draft.operands[&slot - op->operands.data()];
      own.types = {type};
      own.isGuessed = false;
    }
    return mlir::success();
  }

  /// Fails if the directive cannot be passed over.
  bool noteArgument(const Element &argument) {
    bool isType = argument.kind == Element::Type;
    const Element &named = isType ? argument.children.front() : argument;
    if (const Slot *slot = findSlot(op->operands, named)) {
      ValueDraft &own = draft.operands[slot - op->operands.data()];
      own.isGuessed = true;
      operands = isType ? operands : &own;
    } else if (const Slot *result = findSlot(op->results, named)) {
      results = &draft.results[result - op->results.data()];
    }
    readsName |= argument.text == mlir::SymbolTable::getSymbolAttrName();
    return !findSlot(op->regions, argument) &&
           !findSlot(op->successors, argument);
  }

  mlir::ParseResult readValue(const Token &name) {
    Token follower = peek(parser, 1);
    bool isOperand = !namesTiedOperand(follower);
    mlir::OpAsmParser::UnresolvedOperand operand;
    if ((isOperand && !operands) || runsOnFromName(name, follower) ||
        parser.parseOperand(operand))
      return mlir::failure();
    if (isOperand)
      operands->names.push_back(operand);
    return mlir::success();
  }

  /// By convention, the types after an arrow are those of the results.
  bool isAtResultType(const Token &next) const {
    return draft.followsArrow && (brackets.empty() || brackets == "(") &&
           (next.is(TokenKind::Bang) || isAtShapedType());
  }

  mlir::ParseResult readToken(const Token &next) {
    if (next.is(TokenKind::Value))
      return readValue(next);
    if (isAtResultType(next))
      return parser.parseType(resultTypes.emplace_back());
    if (mlir::StringAttr name;
        readsName && mlir::succeeded(parser.parseOptionalSymbolName(name))) {
      readsName = false;
      attributes.set(mlir::SymbolTable::getSymbolAttrName(), name);
      return mlir::success();
    }
    // In `-> A in B`, either type may be the result's.
    if (!resultTypes.empty() && next.is(TokenKind::Word))
      results = nullptr;
    draft.followsArrow |= brackets.empty() && next.is("->");
    if (nestingOf(next) > 0)
      brackets += next.text;
    else if (nestingOf(next) < 0)
      brackets.pop_back();
    return skipToken(parser);
  }

  KnownOp op;
  mlir::OpAsmParser &parser;
  OpDraft &draft;
  mlir::NamedAttrList &attributes;
  /// The slots that take what the directive reads, if any do.
  ValueDraft *operands = nullptr;
  ValueDraft *results = nullptr;
  bool readsName = false;
  /// The brackets that are open.
  std::string brackets;
  SmallVector<mlir::Type, 1> resultTypes;
};

} // namespace

bool readsValues(KnownOp op, const Element &directive) {
  return llvm::any_of(directive.children, [&](const Element &argument) {
    if (argument.kind != Element::Type)
      return findSlot(op->operands, argument) != nullptr;
    const Slot *result = findSlot(op->results, argument.children.front());
    return result && result->arity != Arity::One;
  });
}

mlir::ParseResult skipCustomDirective(KnownOp op, const Element &directive,
                                      ArrayRef<ArrayRef<Element>> following,
                                      mlir::OpAsmParser &parser, OpDraft &draft,
                                      mlir::NamedAttrList &attributes) {
  startGuessing();
  return DirectiveSkipper(op, parser, draft, attributes)
      .run(directive, following);
}

} // namespace mlird::ods
