#include "checks/dialects/stablehlo/OpSyntax.h"

#include "checks/dialects/stablehlo/AttributeSyntax.h"
#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/dialects/stablehlo/Storage.h"

#include "mlir/IR/Builders.h"

namespace mlird::stablehlo {
namespace {

using mlir::Attribute;
using mlir::failure;
using mlir::OpAsmParser;
using mlir::ParseResult;
using mlir::success;
using mlir::Type;
using Delimiter = OpAsmParser::Delimiter;

/// Reads one op. A ParseResult is true when it is a failure.
class OpReader {
public:
  OpReader(OpAsmParser &parser, mlir::OperationState &state)
      : parser(parser), builder(parser.getBuilder()), state(state),
        spec(*findOp(state.name.getStringRef())),
        dialect(state.name.getDialectNamespace()) {}

  ParseResult read();

private:
  ParseResult add(StringRef name, Attribute value) {
    if (value)
      state.addAttribute(name, value);
    return success(value != nullptr);
  }
  ParseResult key(StringRef keyword) {
    return failure(parser.parseKeyword(keyword) || parser.parseEqual());
  }
  ParseResult operand() { return parser.parseOperand(operands.emplace_back()); }
  ParseResult operandsInParentheses() {
    return parser.parseOperandList(operands, Delimiter::Paren);
  }

  ParseResult operandsAndComma();
  Attribute value(const AttributeSpec &attribute);
  ParseResult valueOf(StringRef name) {
    return add(name, value(*spec.attribute(name)));
  }
  ParseResult keywords();
  ParseResult dictionaryAndTypes();
  ParseResult types();
  ParseResult shortTypes(llvm::SMLoc place, SmallVectorImpl<Type> &written);
  ParseResult typeOfResult(llvm::SMLoc place, Type result);
  ParseResult resolve(llvm::SMLoc place, mlir::TypeRange inputs,
                      mlir::TypeRange results);

  ParseResult barrier();
  ParseResult compare();
  ParseResult composite();
  ParseResult constant();
  ParseResult convolution();
  ParseResult windowEntry();
  Attribute paddingPairs();
  Attribute flags();
  ParseResult customCall();
  ParseResult dotGeneral();
  ParseResult reduce();
  ParseResult reducer();
  ParseResult reducePrecision();
  ParseResult scan();
  ParseResult slice();
  ParseResult whileLoop();

  OpAsmParser &parser;
  mlir::Builder &builder;
  mlir::OperationState &state;
  const OpSpec &spec;
  StringRef dialect;
  SmallVector<OpAsmParser::UnresolvedOperand, 4> operands;
  /// A comma has been read, and what must follow it has not.
  bool afterComma = false;
};

ParseResult OpReader::read() {
  switch (spec.syntax) {
  case Syntax::GenericOnly:
    return parser.emitError(parser.getNameLoc())
           << "this op has only the generic form, \"" << state.name
           << "\"(...)";
  case Syntax::Keywords:
    return failure(operandsAndComma() || keywords() || dictionaryAndTypes());
  case Syntax::Barrier:
    return barrier();
  case Syntax::Compare:
    return compare();
  case Syntax::Composite:
    return composite();
  case Syntax::Constant:
    return constant();
  case Syntax::Convolution:
    return convolution();
  case Syntax::CustomCall:
    return customCall();
  case Syntax::DotGeneral:
    return dotGeneral();
  case Syntax::Reduce:
    return reduce();
  case Syntax::ReducePrecision:
    return reducePrecision();
  case Syntax::Scan:
    return scan();
  case Syntax::Slice:
    return slice();
  case Syntax::TopK:
    return failure(parser.parseLParen() || operandsAndComma() || keywords() ||
                   parser.parseRParen() || dictionaryAndTypes());
  case Syntax::TupleElement:
    return failure(operand() || parser.parseLSquare() || valueOf("index") ||
                   parser.parseRSquare() || dictionaryAndTypes());
  case Syntax::While:
    return whileLoop();
  }
  return failure();
}

ParseResult OpReader::operandsAndComma() {
  // The first releases put the operands in parentheses.
  if (!parser.parseOptionalLParen())
    return failure(parser.parseOperandList(operands) || parser.parseRParen());
  do {
    OpAsmParser::UnresolvedOperand next;
    mlir::OptionalParseResult parsed = parser.parseOptionalOperand(next);
    if (!parsed.has_value())
      break;
    if (mlir::failed(*parsed))
      return failure();
    operands.push_back(next);
    afterComma = !parser.parseOptionalComma();
  } while (afterComma);
  if (!operands.empty() && *parser.getCurrentLocation().getPointer() == '%')
    return parser.parseComma();
  return success();
}

Attribute OpReader::value(const AttributeSpec &attribute) {
  Attribute parsed;
  switch (attribute.kind) {
  case AttributeKind::Integer:
  case AttributeKind::NonNegative:
  case AttributeKind::Positive:
    if (int64_t number = 0; !parser.parseInteger(number))
      return builder.getI64IntegerAttr(number);
    return {};
  case AttributeKind::Integers:
    if (*parser.getCurrentLocation().getPointer() == '[')
      return parseIntegerList(parser);
    break;
  case AttributeKind::Named:
    if (*parser.getCurrentLocation().getPointer() != '#')
      return parseBare(parser, dialect, attribute.mnemonic);
    break;
  case AttributeKind::Precisions: {
    SmallVector<Attribute> entries;
    if (parser.parseCommaSeparatedList(Delimiter::Square, [&] {
          entries.push_back(parseBare(parser, dialect, "precision"));
          return success(entries.back() != nullptr);
        }))
      return {};
    return builder.getArrayAttr(entries);
  }
  case AttributeKind::String:
    // `parseAttribute` would take the op's `: types` for the string's type.
    if (std::string text; !parser.parseString(&text))
      return builder.getStringAttr(text);
    return {};
  default:
    break;
  }
  return parser.parseAttribute(parsed) ? Attribute() : parsed;
}

/// `, keyword = value` for each attribute that has a keyword, in their order.
ParseResult OpReader::keywords() {
  bool needsComma = !operands.empty();
  for (const AttributeSpec &attribute : spec.attributes) {
    if (attribute.keyword.empty())
      continue;
    afterComma = afterComma || !parser.parseOptionalComma();
    bool mayFollow = afterComma || !needsComma;
    if (!mayFollow || parser.parseOptionalKeyword(attribute.keyword)) {
      if (!attribute.required)
        continue;
      return parser.emitError(parser.getCurrentLocation())
             << "expected `" << (mayFollow ? "" : ", ") << attribute.keyword
             << " = ...`";
    }
    if (parser.parseEqual() || add(attribute.name, value(attribute)))
      return failure();
    afterComma = false;
    needsComma = true;
  }
  if (afterComma)
    return parser.emitError(parser.getCurrentLocation(),
                            "expected an operand or a keyword after the comma");
  return success();
}

ParseResult OpReader::dictionaryAndTypes() {
  if (parser.parseOptionalAttrDict(state.attributes))
    return failure();
  if (operands.empty() && spec.types == Types::Operands)
    return success();
  return types();
}

ParseResult OpReader::types() {
  if (parser.parseColon())
    return failure();
  llvm::SMLoc place = parser.getCurrentLocation();
  SmallVector<Type> written;
  if (parser.parseTypeList(written))
    return failure();
  auto function = llvm::dyn_cast<mlir::FunctionType>(written.front());
  if (function && written.size() == 1)
    return resolve(place, function.getInputs(), function.getResults());
  return shortTypes(place, written);
}

ParseResult OpReader::shortTypes(llvm::SMLoc place,
                                 SmallVectorImpl<Type> &written) {
  SmallVector<Type> inputs(operands.size(), written.back());
  switch (spec.types) {
  case Types::Arrow: {
    SmallVector<Type> results;
    return failure(parser.parseArrowTypeList(results) ||
                   resolve(place, written, results));
  }
  case Types::Operands:
    return resolve(place, written, {});
  case Types::Pairwise:
    return resolve(place, written, written);
  case Types::Select:
    if (written.size() != 2 || inputs.empty())
      return parser.emitError(place, "expected the type of the predicate and "
                                     "that of the result, or `(...) -> ...`");
    inputs.front() = written.front();
    return resolve(place, inputs, written.back());
  case Types::Shared:
  case Types::OfResult:
    if (written.size() != 1)
      return parser.emitError(place, "expected one type, or `(...) -> ...`");
    return spec.types == Types::Shared ? resolve(place, inputs, written)
                                       : typeOfResult(place, written.front());
  case Types::Function:
    break;
  }
  return parser.emitError(place,
                          "expected `(operand types) -> result type` here");
}

ParseResult OpReader::typeOfResult(llvm::SMLoc place, Type result) {
  if (spec.results.front().has(Tuple)) {
    if (auto tuple = llvm::dyn_cast<mlir::TupleType>(result))
      return resolve(place, tuple.getTypes(), result);
    return parser.emitError(place, "expected a tuple type");
  }
  auto tensor = llvm::dyn_cast<mlir::TensorType>(result);
  auto element =
      tensor ? llvm::dyn_cast<mlir::ComplexType>(tensor.getElementType())
             : nullptr;
  if (!element)
    return parser.emitError(place, "expected a tensor of complex numbers");
  SmallVector<Type> inputs(
      operands.size(),
      tensor.cloneWith(std::nullopt, element.getElementType()));
  return resolve(place, inputs, result);
}

ParseResult OpReader::resolve(llvm::SMLoc place, mlir::TypeRange inputs,
                              mlir::TypeRange results) {
  llvm::append_range(state.types, results);
  return parser.resolveOperands(operands, inputs, place, state.operands);
}

/// `{attributes} %a, %b : A, B`, or `{attributes} ()`
ParseResult OpReader::barrier() {
  return failure(parser.parseOptionalAttrDict(state.attributes) ||
                 operandsAndComma() || keywords() ||
                 (!operands.empty() && types()));
}

/// `GT, %a, %b, FLOAT`
ParseResult OpReader::compare() {
  return failure(valueOf("comparison_direction") || parser.parseComma() ||
                 operandsAndComma() ||
                 (afterComma && valueOf("compare_type")) ||
                 dictionaryAndTypes());
}

/// `"name" %a, %b ({regions})`
ParseResult OpReader::composite() {
  return failure(valueOf("name") || parser.parseOperandList(operands) ||
                 parser.parseCommaSeparatedList(
                     Delimiter::OptionalParen,
                     [&] { return parser.parseRegion(*state.addRegion()); }) ||
                 dictionaryAndTypes());
}

/// `dense<1> : T`, or `() {value = ...} : () -> T` where the two types differ.
ParseResult OpReader::constant() {
  if (!parser.parseOptionalLParen()) {
    if (parser.parseRParen())
      return failure();
    if (!parser.parseOptionalLess() &&
        (parser.parseOptionalAttrDict(state.attributes) ||
         parser.parseGreater()))
      return failure();
    return dictionaryAndTypes();
  }
  if (parser.parseOptionalAttrDict(state.attributes))
    return failure();
  llvm::SMLoc place = parser.getCurrentLocation();
  Attribute content;
  if (parser.parseAttribute(content))
    return failure();
  auto typed = llvm::dyn_cast<mlir::TypedAttr>(content);
  if (!typed)
    return parser.emitError(place, "expected `dense<...> : tensor<...>`");
  state.addTypes(typed.getType());
  return add("value", content);
}

/// `(%a, %b) dim_numbers = [...]x[...]->[...], window = {stride = [1], ...}`
ParseResult OpReader::convolution() {
  if (operandsInParentheses() || key("dim_numbers") ||
      add("dimension_numbers", parseConvolutionLayout(parser, dialect)) ||
      parser.parseComma() || key("window") || parser.parseLBrace())
    return failure();
  while (parser.parseOptionalRBrace()) {
    if (windowEntry())
      return failure();
    if (parser.parseOptionalComma())
      return failure(parser.parseRBrace() || dictionaryAndTypes());
  }
  return dictionaryAndTypes();
}

ParseResult OpReader::windowEntry() {
  llvm::SMLoc place = parser.getCurrentLocation();
  for (const AttributeSpec &attribute : spec.attributes) {
    if (attribute.required || attribute.keyword.empty() ||
        parser.parseOptionalKeyword(attribute.keyword))
      continue;
    if (state.attributes.get(attribute.name))
      return parser.emitError(place)
             << "`" << attribute.keyword << "` is given twice";
    if (parser.parseEqual())
      return failure();
    if (attribute.kind == AttributeKind::IntegerRows)
      return add(attribute.name, paddingPairs());
    if (attribute.kind == AttributeKind::Booleans)
      return add(attribute.name, flags());
    return add(attribute.name, parseIntegerList(parser));
  }
  return parser.emitError(
      place, "expected stride, pad, lhs_dilate, rhs_dilate or reverse");
}

/// `[[0, 1], [0, 1]]`
Attribute OpReader::paddingPairs() {
  SmallVector<int64_t> amounts;
  auto pair = [&]() -> ParseResult {
    llvm::SMLoc place = parser.getCurrentLocation();
    auto list = llvm::cast_if_present<mlir::DenseI64ArrayAttr>(
        parseIntegerList(parser));
    if (!list)
      return failure();
    if (list.size() != 2)
      return parser.emitError(place) << "expected [low, high], but there are "
                                     << list.size() << " amounts";
    llvm::append_range(amounts, list.asArrayRef());
    return success();
  };
  if (parser.parseCommaSeparatedList(Delimiter::Square, pair))
    return {};
  auto type = mlir::RankedTensorType::get(
      {static_cast<int64_t>(amounts.size() / 2), 2}, builder.getI64Type());
  return mlir::DenseIntElementsAttr::get(type, amounts);
}

/// `[false, true]`, or the older `[0, 1]`.
Attribute OpReader::flags() {
  SmallVector<bool> entries;
  auto flag = [&]() -> ParseResult {
    StringRef word;
    int64_t number = 0;
    if (parser.parseOptionalKeyword(&word, {"false", "true"}) &&
        parser.parseInteger(number))
      return failure();
    entries.push_back(word == "true" || number != 0);
    return success();
  };
  if (parser.parseCommaSeparatedList(Delimiter::Square, flag))
    return {};
  return builder.getDenseBoolArrayAttr(entries);
}

/// `@target(%a, %b)`. The target does not refer to a symbol of the module.
ParseResult OpReader::customCall() {
  mlir::StringAttr target;
  return failure(parser.parseSymbolName(target) ||
                 add("call_target_name", target) || operandsInParentheses() ||
                 dictionaryAndTypes());
}

/// `%a, %b, batching_dims = [0] x [0], contracting_dims = [2] x [1]`
ParseResult OpReader::dotGeneral() {
  mlir::NamedAttrList fields;
  auto side = [&](StringRef field) -> ParseResult {
    Attribute list = parseIntegerList(parser);
    if (list)
      fields.append(field, list);
    return success(list != nullptr);
  };
  if (operand() || parser.parseComma() || operand() || parser.parseComma())
    return failure();
  if (!parser.parseOptionalKeyword("batching_dims") &&
      (parser.parseEqual() || side("lhs_batching_dimensions") ||
       parser.parseKeyword("x") || side("rhs_batching_dimensions") ||
       parser.parseComma()))
    return failure();
  if (key("contracting_dims") || side("lhs_contracting_dimensions") ||
      parser.parseKeyword("x") || side("rhs_contracting_dimensions"))
    return failure();
  state.addAttribute(
      "dot_dimension_numbers",
      makeNamed(dialect, "dot", fields.getDictionary(parser.getContext())));
  return failure(keywords() || dictionaryAndTypes());
}

/// `(%a init: %z), ... [applies op] across dimensions = [1] : types [reducer]`
ParseResult OpReader::reduce() {
  SmallVector<OpAsmParser::UnresolvedOperand> initial;
  while (!parser.parseOptionalLParen()) {
    if (operand() || parser.parseKeyword("init") || parser.parseColon() ||
        parser.parseOperand(initial.emplace_back()) || parser.parseRParen())
      return failure();
    (void)parser.parseOptionalComma();
  }
  operands.append(initial);
  StringRef applied;
  if ((!parser.parseOptionalKeyword("applies") &&
       parser.parseKeyword(&applied)) ||
      parser.parseKeyword("across") || key("dimensions") ||
      valueOf("dimensions") || dictionaryAndTypes())
    return failure();
  if (applied.empty())
    return reducer();
  return add(appliedOpAttribute, builder.getStringAttr(applied));
}

/// `reducer(%a: T, %b: T) (%c: U, %d: U) {...}`. The block's arguments are the
/// first of each pair, then the second of each.
ParseResult OpReader::reducer() {
  SmallVector<OpAsmParser::Argument> firsts;
  SmallVector<OpAsmParser::Argument> seconds;
  if (parser.parseKeyword("reducer"))
    return failure();
  while (!parser.parseOptionalLParen())
    if (parser.parseArgument(firsts.emplace_back(), /*allowType=*/true) ||
        parser.parseComma() ||
        parser.parseArgument(seconds.emplace_back(), /*allowType=*/true) ||
        parser.parseRParen())
      return failure();
  firsts.append(seconds);
  return parser.parseRegion(*state.addRegion(), firsts);
}

/// `%a, format = e5m10`
ParseResult OpReader::reducePrecision() {
  if (operand() || parser.parseComma() || key("format"))
    return failure();
  llvm::SMLoc place = parser.getCurrentLocation();
  StringRef format;
  int32_t exponent = 0;
  int32_t mantissa = 0;
  if (parser.parseOptionalKeyword(&format) || !format.consume_front("e") ||
      format.consumeInteger(10, exponent) || !format.consume_front("m") ||
      format.getAsInteger(10, mantissa))
    return parser.emitError(
        place, "expected the bits of exponent and mantissa, as in `e5m10`");
  state.addAttribute("exponent_bits", builder.getI32IntegerAttr(exponent));
  state.addAttribute("mantissa_bits", builder.getI32IntegerAttr(mantissa));
  return dictionaryAndTypes();
}

/// `(%a) inits (%z) dimension = 0 attributes {...} {...} : types`
ParseResult OpReader::scan() {
  if (operandsInParentheses())
    return failure();
  auto inputs = static_cast<int32_t>(operands.size());
  if (parser.parseKeyword("inits") || operandsInParentheses() ||
      key("dimension") || valueOf("dimension") ||
      parser.parseOptionalAttrDictWithKeyword(state.attributes))
    return failure();
  auto initial = static_cast<int32_t>(operands.size()) - inputs;
  state.attributes.set(scanSegmentsAttribute,
                       builder.getDenseI32ArrayAttr({inputs, initial}));
  return failure(parser.parseRegion(*state.addRegion()) || types());
}

/// `%a [0:4, 1:9:2]`
ParseResult OpReader::slice() {
  SmallVector<int64_t> starts;
  SmallVector<int64_t> limits;
  SmallVector<int64_t> strides;
  auto range = [&]() -> ParseResult {
    strides.push_back(1);
    return failure(
        parser.parseInteger(starts.emplace_back()) || parser.parseColon() ||
        parser.parseInteger(limits.emplace_back()) ||
        (!parser.parseOptionalColon() && parser.parseInteger(strides.back())));
  };
  if (operand() || parser.parseCommaSeparatedList(Delimiter::Square, range))
    return failure();
  state.addAttribute("start_indices", builder.getDenseI64ArrayAttr(starts));
  state.addAttribute("limit_indices", builder.getDenseI64ArrayAttr(limits));
  state.addAttribute("strides", builder.getDenseI64ArrayAttr(strides));
  return dictionaryAndTypes();
}

/// `(%i = %a, ...) : T, ... attributes {...} cond {...} do {...}`
ParseResult OpReader::whileLoop() {
  SmallVector<OpAsmParser::Argument> carried;
  if (parser.parseAssignmentList(carried, operands))
    return failure();
  llvm::SMLoc place = parser.getCurrentLocation();
  SmallVector<Type> written;
  if ((!operands.empty() && parser.parseColonTypeList(written)) ||
      resolve(place, written, written))
    return failure();
  for (auto [argument, type] : llvm::zip(carried, written))
    argument.type = type;
  return failure(parser.parseOptionalAttrDictWithKeyword(state.attributes) ||
                 parser.parseKeyword("cond") ||
                 parser.parseRegion(*state.addRegion(), carried) ||
                 parser.parseKeyword("do") ||
                 parser.parseRegion(*state.addRegion(), carried));
}

} // namespace

ParseResult parseCustomOp(OpAsmParser &parser, mlir::OperationState &state) {
  return OpReader(parser, state).read();
}

} // namespace mlird::stablehlo
