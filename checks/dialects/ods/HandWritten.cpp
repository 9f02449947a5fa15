#include "checks/dialects/ods/HandWritten.h"

#include "checks/dialects/ods/Evaluation.h"
#include "checks/dialects/ods/Groups.h"
#include "checks/dialects/ods/Tokens.h"
#include "checks/dialects/ods/TypeText.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/SymbolTable.h"

namespace mlird::ods {
namespace {

using mlir::failure;
using mlir::OpAsmParser;
using mlir::ParseResult;
using mlir::success;
using Types = SmallVector<mlir::Type>;

/// Reads the header of an op that has nothing but one region. It takes each
/// `%name: type` in parentheses for an argument, and passes over the rest.
class HeaderReader {
public:
  HeaderReader(KnownOp op, OpAsmParser &parser, mlir::OperationState &state)
      : op(op), parser(parser), state(state) {}

  ParseResult run() {
    readName();
    while (nesting > 0 || !(isAtEndOfOp(parser) || isAtBody()))
      if (nesting < 0 || isAtRegion(parser) ||
          (nesting == 0 && isAtBareOp(*op.dialect, parser)) || readToken())
        return failure();
    mlir::Region &body = *state.addRegion();
    if (isAtBody() &&
        parser.parseRegion(body, arguments, op->has(Trait::Isolated)))
      return failure();
    if (isPlain && op->findAttribute(functionTypeName)) {
      Types inputs;
      for (const OpAsmParser::Argument &argument : arguments)
        inputs.push_back(argument.type);
      state.attributes.set(
          functionTypeName,
          mlir::TypeAttr::get(
              parser.getBuilder().getFunctionType(inputs, results)));
    }
    return success();
  }

private:
  bool isAtBody() const {
    return isAtRegion(parser) ||
           (peek(parser).is('{') && peek(parser, 1).is('}'));
  }

  void readName() {
    StringRef visibility;
    if (mlir::succeeded(parser.parseOptionalKeyword(
            &visibility, {"public", "private", "nested"})))
      state.attributes.set(mlir::SymbolTable::getVisibilityAttrName(),
                           parser.getBuilder().getStringAttr(visibility));
    StringRef attribute = mlir::SymbolTable::getSymbolAttrName();
    mlir::StringAttr name;
    if (mlir::succeeded(parser.parseOptionalSymbolName(name)) &&
        (op->has(Trait::Symbol) || op->findAttribute(attribute)))
      state.attributes.set(attribute, name);
  }

  ParseResult readArgument() {
    OpAsmParser::Argument &argument = arguments.emplace_back();
    if (parser.parseArgument(argument, /*allowType=*/true, /*allowAttrs=*/true))
      return failure();
    // Any word but a direction may change the type, as `inout` and `ref` do.
    if (previous.is(TokenKind::Word) && !previous.is("in") &&
        !previous.is("out"))
      argument.type = unknownType(*parser.getContext());
    return success();
  }

  /// Stops at the first result that is more than a type with attributes.
  ParseResult readResults() {
    hasResults = true;
    bool isList = consumeLiteral(parser, "(");
    nesting += isList ? 1 : 0;
    do {
      mlir::Type type;
      mlir::NamedAttrList attributes;
      mlir::OptionalParseResult read = parser.parseOptionalType(type);
      if (!read.has_value())
        break;
      if (*read || (isList && !peek(parser, 1).is(TokenKind::Value) &&
                    parser.parseOptionalAttrDict(attributes)))
        return failure();
      results.push_back(type);
    } while (isList && consumeLiteral(parser, ","));
    return success();
  }

  ParseResult readToken() {
    Token next = peek(parser);
    ParseResult result = success();
    if (next.is(TokenKind::Value) && nesting == 1 && peek(parser, 1).is(':')) {
      isPlain &= !hasResults;
      result = readArgument();
    } else if (next.is(TokenKind::Value)) {
      // A result may name the argument that it is tied to.
      OpAsmParser::UnresolvedOperand mention;
      isPlain = false;
      result = failure(!hasResults || parser.parseOperand(mention));
    } else if (nesting == 0 && consumeLiteral(parser, "->")) {
      result = readResults();
    } else if (nesting == 0 && next.is("attributes")) {
      result = parser.parseOptionalAttrDictWithKeyword(state.attributes);
    } else {
      isPlain &= next.is('(') || next.is(')') || next.is(',');
      nesting += nestingOf(next);
      result = skipToken(parser);
    }
    previous = next;
    return result;
  }

  KnownOp op;
  OpAsmParser &parser;
  mlir::OperationState &state;
  SmallVector<OpAsmParser::Argument> arguments;
  Types results;
  Token previous;
  int nesting = 0;
  bool hasResults = false;
  /// The header has only what that of `func.func` has, so its type is known.
  bool isPlain = true;
};

ParseResult parseConstant(KnownOp op, OpAsmParser &parser,
                          mlir::OperationState &state) {
  if (parser.parseOptionalAttrDict(state.attributes))
    return failure();
  const char *start = parser.getCurrentLocation().getPointer();
  mlir::Attribute value;
  mlir::OptionalParseResult read = parser.parseOptionalAttribute(value);
  StringRef literal(start, parser.getCurrentLocation().getPointer() - start);
  mlir::Type written;
  if ((read.has_value() && *read) ||
      parser.parseOptionalAttrDict(state.attributes) ||
      (consumeLiteral(parser, ":") && parser.parseType(written)))
    return failure();
  if (value)
    state.attributes.set("value", value);
  if (auto typed = llvm::dyn_cast_if_present<mlir::TypedAttr>(value);
      typed && !written &&
      (literal.contains(':') || llvm::isa<mlir::BoolAttr>(value)))
    written = typed.getType();
  const Constraint &constraint = op->results.front().constraint;
  mlir::Type type = builtType(*op.dialect, constraint);
  if (!type && written && !violates(*op.dialect, constraint, written))
    type = written;
  state.addTypes(type ? type : unknownType(*parser.getContext()));
  return success();
}

/// Whether `types` can be those of `slots`.
bool suit(KnownOp op, ArrayRef<Slot> slots, ArrayRef<mlir::Type> types) {
  std::optional<Groups> groups = groupByCount(slots, types.size());
  if (!groups)
    return false;
  for (auto [slot, group] : llvm::zip_equal(slots, *groups))
    for (mlir::Type type : types.slice(group.first, group.count))
      if (violates(*op.dialect, slot.constraint, type))
        return false;
  return true;
}

/// Without an arrow, only the definition tells what the types belong to.
ParseResult assignTypes(KnownOp op, size_t operands, Types &inputs,
                        Types &results) {
  if (operands == 0) {
    std::swap(inputs, results);
  } else if (op->has(Trait::SameTypes) && inputs.size() == 1) {
    results.assign(op->results.size(), inputs.front());
    inputs.resize(operands, inputs.front());
  } else if (operands == 1 && !op->has(Trait::Terminator)) {
    // The one type may be that of an element, or of what is pointed to.
    return failure();
  }
  return success(suit(op, op->operands, inputs) &&
                 suit(op, op->results, results));
}

ParseResult parseSignature(KnownOp op, OpAsmParser &parser,
                           mlir::OperationState &state) {
  mlir::Attribute callee;
  if (peek(parser).is(TokenKind::Symbol) && op->findAttribute("callee")) {
    if (parser.parseAttribute(callee))
      return failure();
    state.attributes.set("callee", callee);
  }
  SmallVector<OpAsmParser::UnresolvedOperand> operands;
  Types inputs;
  Types results;
  if (parser.parseOperandList(operands, peek(parser).is('(')
                                            ? OpAsmParser::Delimiter::Paren
                                            : OpAsmParser::Delimiter::None) ||
      parser.parseOptionalAttrDict(state.attributes) ||
      parser.parseOptionalColonTypeList(inputs))
    return failure();
  auto function = inputs.size() == 1
                      ? llvm::dyn_cast<mlir::FunctionType>(inputs.front())
                      : nullptr;
  if (consumeLiteral(parser, "->")) {
    bool isList = consumeLiteral(parser, "(");
    if (parser.parseTypeList(results) || (isList && parser.parseRParen()))
      return failure();
  } else if (function && !op->has(Trait::Terminator)) {
    // An op without operands may give a value of this type.
    if (operands.empty() && !callee)
      return failure();
    inputs.assign(function.getInputs().begin(), function.getInputs().end());
    llvm::append_range(results, function.getResults());
  } else if (assignTypes(op, operands.size(), inputs, results)) {
    return failure();
  }
  state.addTypes(results);
  return parser.resolveOperands(operands, inputs, parser.getNameLoc(),
                                state.operands);
}

} // namespace

ParseResult parseHandWritten(KnownOp op, OpAsmParser &parser,
                             mlir::OperationState &state) {
  startGuessing();
  bool hasOneResult =
      op->results.size() == 1 && op->results.front().arity == Arity::One;
  ParseResult result = failure();
  if (!op->successors.empty())
    return result;
  if (op->regions.size() == 1 && op->operands.empty() && op->results.empty())
    result = HeaderReader(op, parser, state).run();
  else if (!op->regions.empty())
    return result;
  else if (op->operands.empty() && hasOneResult && op->findAttribute("value"))
    result = parseConstant(op, parser, state);
  else
    result = parseSignature(op, parser, state);
  return failure(result || !isAtEndOfOp(parser));
}

} // namespace mlird::ods
