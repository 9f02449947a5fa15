#include "checks/dialects/ods/OpSyntax.h"

#include "checks/dialects/ods/ClassSyntax.h"
#include "checks/dialects/ods/Classes.h"
#include "checks/dialects/ods/CustomDirective.h"
#include "checks/dialects/ods/Evaluation.h"
#include "checks/dialects/ods/HandWritten.h"
#include "checks/dialects/ods/OpDraft.h"
#include "checks/dialects/ods/Tokens.h"

#include "mlir/IR/Builders.h"

namespace mlird::ods {
namespace {

using mlir::failure;
using mlir::ParseResult;
using mlir::success;

ParseResult unlessAbsent(mlir::OptionalParseResult result) {
  return result.has_value() ? *result : ParseResult(success());
}

std::optional<size_t> indexOf(ArrayRef<Slot> slots, StringRef name) {
  const Slot *found = std::ranges::find(slots, name, &Slot::name);
  if (found == slots.end())
    return std::nullopt;
  return found - slots.begin();
}

/// Whether an attribute must be written where the format has its variable.
enum class Presence : uint8_t { AsDefined, Required, Optional };

class FormatInterpreter {
public:
  FormatInterpreter(KnownOp op, mlir::OpAsmParser &parser,
                    mlir::OperationState &state)
      : op(op), parser(parser), state(state), draft(*op.definition) {}

  ParseResult run(const Element &format) {
    if (readAll(format.children))
      return failure();

    for (const Element *branch : absent)
      noteAbsentTypes(*branch);
    return finishOp(op, draft, parser, state);
  }

private:
  const char *position() const {
    return parser.getCurrentLocation().getPointer();
  }

  ParseResult readAll(ArrayRef<Element> elements,
                      Presence presence = Presence::AsDefined) {
    while (!elements.empty()) {
      const Element &element = elements.consume_front();
      following.push_back(elements);
      ParseResult result = read(element, presence);
      following.pop_back();
      if (result)
        return failure();
    }
    return success();
  }

  ParseResult read(const Element &element, Presence presence) {
    switch (element.kind) {
    case Element::Literal:
      // The outline took these braces for a region and replaced their contents
      // by a stub, so they cannot be read.
      if (isAtRegion(parser) && element.text == "{")
        return giveUp();
      draft.followsArrow |= element.text == "->";
      return parseLiteral(parser, element.text);
    case Element::Variable:
      return readVariable(element, presence);
    case Element::Group:
      return readGroup(element);
    case Element::Oilist:
      return readOilist(element);
    case Element::AttrDict:
      return parser.parseOptionalAttrDict(state.attributes);
    case Element::AttrDictWithKeyword:
      return parser.parseOptionalAttrDictWithKeyword(state.attributes);
    case Element::PropDict:
      return readPropertyDictionary();
    case Element::Operands:
      return parser.parseOperandList(draft.allOperands.names);
    case Element::Regions:
      return op->regions.empty() ? ParseResult(success()) : readAllRegions();
    case Element::Successors:
      return draft.successors.empty() ? ParseResult(success())
                                      : readSuccessors(draft.successors[0]);
    case Element::Type:
      return readTypes(element);
    case Element::FunctionalType:
      return readFunctionalType(element);
    case Element::Custom:
      return skipCustomDirective(op, element, following, parser, draft,
                                 state.attributes);
    default:
      return giveUp();
    }
  }

  /// Whether the element is a flag, which only the text around it sets.
  bool isUnitVariable(const Element &element) const {
    const AttributeDef *attribute = element.kind == Element::Variable
                                        ? op->findAttribute(element.text)
                                        : nullptr;
    return attribute && attribute->syntax == AttributeSyntax::Unit;
  }

  void setUnit(const Element &element) {
    state.attributes.set(element.text, parser.getBuilder().getUnitAttr());
  }

  ParseResult readBranch(ArrayRef<Element> elements) {
    const Element *anchor = llvm::find_if(elements, [&](const Element &item) {
      return item.isAnchor && isUnitVariable(item);
    });
    if (anchor == elements.end())
      return readAll(elements, Presence::Required);
    setUnit(*anchor);
    return failure(readAll({elements.begin(), anchor}, Presence::Required) ||
                   readAll({anchor + 1, elements.end()}, Presence::Required));
  }

  /// Gives an empty list of types to each slot whose types appear only in
  /// `branch`, which is not written.
  void noteAbsentTypes(const Element &branch) {
    branch.contains([&](const Element &element) {
      if (element.kind != Element::Type &&
          element.kind != Element::FunctionalType)
        return false;
      for (const Element &argument : element.children)
        if (auto [slot, values] = findValues(argument);
            values && !values->types && values->names.empty() &&
            (!slot || slot->arity != Arity::One))
          values->types.emplace();
      return false;
    });
  }

  ParseResult readGroup(const Element &group) {
    ArrayRef<Element> elements = group.children.front().children;
    const char *start = position();
    if (elements.front().kind == Element::Literal) {
      if (isAtRegion(parser) && elements.front().text == "{")
        return giveUp();
      draft.followsArrow |= consumeLiteral(parser, elements.front().text) &&
                            elements.front().text == "->";
    } else {
      following.push_back(elements.drop_front());
      ParseResult guard = read(elements.front(), Presence::Optional);
      following.pop_back();
      if (guard)
        return failure();
    }
    if (position() != start)
      return readBranch(elements.drop_front());
    if (group.children.size() > 1 && readBranch(group.children.back().children))
      return failure();
    absent.push_back(&group.children.front());
    return success();
  }

  ParseResult readOilist(const Element &list) {
    SmallVector<const Element *> seen;
    for (;;) {
      llvm::SMLoc place = parser.getCurrentLocation();
      auto clause = llvm::find_if(list.children, [&](const Element &other) {
        return consumeLiteral(parser, other.children.front().text);
      });
      if (clause == list.children.end())
        break;
      if (llvm::is_contained(seen, &*clause))
        return reject(parser, place,
                      "the clause '" + clause->children.front().text +
                          "' may be written only once");
      seen.push_back(&*clause);
      ArrayRef<Element> rest = ArrayRef(clause->children).drop_front();
      if (rest.size() == 1 && isUnitVariable(rest.front()))
        setUnit(rest.front());
      else if (readAll(rest))
        return failure();
    }
    for (const Element &clause : list.children)
      if (!llvm::is_contained(seen, &clause))
        absent.push_back(&clause);
    return success();
  }

  ParseResult readVariable(const Element &variable, Presence presence) {
    if (std::optional<size_t> index = indexOf(op->operands, variable.text))
      return readOperands(op->operands[*index].arity, draft.operands[*index]);
    if (std::optional<size_t> index = indexOf(op->regions, variable.text))
      return readRegions(op->regions[*index].arity == Arity::One
                             ? presence
                             : std::optional<Presence>(),
                         draft.regions[*index]);
    if (std::optional<size_t> index = indexOf(op->successors, variable.text))
      return op->successors[*index].arity == Arity::One
                 ? parser.parseSuccessor(
                       draft.successors[*index].emplace_back())
                 : readSuccessors(draft.successors[*index]);
    const AttributeDef *attribute = op->findAttribute(variable.text);
    if (!attribute)
      return giveUp();
    bool isOptional = presence == Presence::AsDefined
                          ? attribute->isOptional
                          : presence == Presence::Optional;
    mlir::Attribute value;
    if (readAttribute(*attribute, isOptional, variable.isQualified, value))
      return failure();
    if (value)
      state.attributes.append(attribute->name, value);
    return success();
  }

  ParseResult readOperands(Arity arity, ValueDraft &values) {
    switch (arity) {
    case Arity::One:
      return parser.parseOperand(values.names.emplace_back());
    case Arity::Optional: {
      mlir::OpAsmParser::UnresolvedOperand operand;
      mlir::OptionalParseResult read = parser.parseOptionalOperand(operand);
      if (read.has_value())
        values.names.push_back(operand);
      return unlessAbsent(read);
    }
    case Arity::Variadic:
      return parser.parseOperandList(values.names);
    case Arity::VariadicOfVariadic:
      break;
    }
    return readLists([&] {
      size_t before = values.names.size();
      ParseResult result = parser.parseOperandList(values.names);
      values.lengths.push_back(
          static_cast<int32_t>(values.names.size() - before));
      return result;
    });
  }

  /// `(...), (...)`, or nothing.
  ParseResult readLists(function_ref<ParseResult()> readContents) {
    while (consumeLiteral(parser, "(")) {
      if (readContents() || parseLiteral(parser, ")"))
        return failure();
      if (!consumeLiteral(parser, ","))
        break;
    }
    return success();
  }

  /// `single` is nothing for a list of regions.
  ParseResult
  readRegions(std::optional<Presence> single,
              SmallVectorImpl<std::unique_ptr<mlir::Region>> &regions) {
    if (single.value_or(Presence::Optional) == Presence::Optional &&
        !peek(parser).is('{'))
      return success();
    do {
      // MLIR does not learn the op's default dialect from a parser hook.
      if (!isAtRegion(parser) &&
          (op->has(Trait::DefaultDialectInCpp) || !op->defaultDialect.empty()))
        startGuessing();
      mlir::Region &region =
          *regions.emplace_back(std::make_unique<mlir::Region>());
      if (parser.parseRegion(region))
        return failure();
      if (region.empty() && op->has(Trait::SingleBlock))
        region.emplaceBlock();
    } while (!single && consumeLiteral(parser, ","));
    return success();
  }

  ParseResult readAllRegions() {
    SmallVector<std::unique_ptr<mlir::Region>> regions;
    ParseResult result = readRegions(std::nullopt, regions);
    // The last slot takes what is left over.
    for (auto [index, region] : llvm::enumerate(regions))
      draft.regions[std::min(index, draft.regions.size() - 1)].push_back(
          std::move(region));
    return result;
  }

  ParseResult readSuccessors(SmallVectorImpl<mlir::Block *> &blocks) {
    // A label on a later line starts the next block.
    if (!peek(parser).is(TokenKind::Block) || peek(parser, 1).is(':'))
      return success();
    return parser.parseCommaSeparatedList(
        [&] { return parser.parseSuccessor(blocks.emplace_back()); });
  }

  ParseResult readPropertyDictionary() {
    if (!consumeLiteral(parser, "<"))
      return success();
    // Later releases have another syntax between the brackets.
    if (!peek(parser).is('{'))
      return giveUp();
    return failure(parser.parseOptionalAttrDict(state.attributes) ||
                   parseLiteral(parser, ">"));
  }

  ParseResult readEnum(const AttributeDef &attribute, bool isOptional,
                       mlir::Attribute &value) {
    const EnumDef *enumeration =
        op.dialect->table().findEnum(attribute.enumClass, {});
    if (!enumeration)
      return giveUp();
    Token next = peek(parser);
    if (isOptional && !next.is(TokenKind::String) && !next.is(TokenKind::End) &&
        std::ranges::count(enumeration->cases, next.text,
                           &EnumCase::spelling) == 0)
      return success();
    int64_t number = 0;
    if (parseEnum(parser, *enumeration, number))
      return failure();
    value = mlir::IntegerAttr::get(
        parser.getBuilder().getIntegerType(enumeration->width),
        llvm::APInt(enumeration->width, number, /*isSigned=*/false,
                    /*implicitTrunc=*/true));
    return success();
  }

  ParseResult readOptionalAttribute(const CppClass &cppClass, mlir::Type type,
                                    mlir::Attribute &value) {
    StringRef name = cppClass.builtinName();
    Token next = peek(parser);
    if ((name == "ArrayAttr" && !next.is('[')) ||
        (name == "StringAttr" && !next.is(TokenKind::String)) ||
        (name.ends_with("SymbolRefAttr") && !next.is(TokenKind::Symbol)))
      return success();
    return unlessAbsent(parser.parseOptionalAttribute(value, type));
  }

  ParseResult readAttribute(const AttributeDef &attribute, bool isOptional,
                            bool isQualified, mlir::Attribute &value) {
    if (attribute.hasCppSyntax)
      startGuessing();
    if (attribute.syntax == AttributeSyntax::Enum)
      return readEnum(attribute, isOptional, value);
    if (attribute.syntax == AttributeSyntax::SymbolName) {
      mlir::StringAttr name;
      if (isOptional || attribute.isOptional)
        std::ignore = parser.parseOptionalSymbolName(name);
      else if (parser.parseSymbolName(name))
        return failure();
      value = name;
      return success();
    }
    const Constraint &constraint = attribute.constraint;
    mlir::Type type = builtType(*op.dialect, constraint);
    if (!type && !constraint.typeBuilder.empty())
      startGuessing();
    CppClass cppClass(*op.dialect, constraint.cppClass);
    bool isShort =
        !isQualified && (cppClass.definition()
                             ? peek(parser).is('<')
                             : peek(parser).is('[') &&
                                   cppClass.builtinName().starts_with("Dense"));
    if (isOptional && !isShort)
      return readOptionalAttribute(cppClass, type, value);
    if (isQualified || attribute.hasCppSyntax)
      return parser.parseAttribute(value, type);
    return parseAttributeOfClass(*op.dialect, constraint.cppClass, parser, type,
                                 value);
  }

  /// The argument of a directive on types. The slot is null for `operands` and
  /// `results`.
  std::pair<const Slot *, ValueDraft *> findValues(const Element &argument) {
    if (argument.kind == Element::Operands)
      return {nullptr, &draft.allOperands};
    if (argument.kind == Element::Results)
      return {nullptr, &draft.allResults};
    if (std::optional<size_t> index = indexOf(op->operands, argument.text))
      return {&op->operands[*index], &draft.operands[*index]};
    if (std::optional<size_t> index = indexOf(op->results, argument.text))
      return {&op->results[*index], &draft.results[*index]};
    return {};
  }

  ParseResult readOptionalTypes(SmallVectorImpl<mlir::Type> &types,
                                bool several) {
    mlir::Type first;
    if (unlessAbsent(parser.parseOptionalType(first)))
      return failure();
    if (!first)
      return success();
    types.push_back(first);
    return failure(several && consumeLiteral(parser, ",") &&
                   parser.parseTypeList(types));
  }

  ParseResult readTypes(const Element &directive) {
    auto [slot, values] = findValues(directive.children.front());
    if (!values)
      return giveUp();
    SmallVectorImpl<mlir::Type> &types = values->types.emplace();
    switch (slot ? slot->arity : Arity::Variadic) {
    case Arity::One:
      if (directive.isQualified)
        return parser.parseType(types.emplace_back());
      return parseTypeOfClass(*op.dialect, slot->constraint.cppClass, parser,
                              types.emplace_back());
    case Arity::Optional:
      return readOptionalTypes(types, /*several=*/false);
    case Arity::Variadic:
      return readOptionalTypes(types, /*several=*/true);
    case Arity::VariadicOfVariadic:
      break;
    }
    return readLists(
        [&] { return readOptionalTypes(types, /*several=*/true); });
  }

  ParseResult readFunctionalType(const Element &directive) {
    ValueDraft *inputs = findValues(directive.children.front()).second;
    ValueDraft *results = findValues(directive.children.back()).second;
    if (!inputs || !results)
      return giveUp();
    llvm::SMLoc place = parser.getCurrentLocation();
    mlir::Type type;
    if (parser.parseType(type))
      return failure();
    auto function = llvm::dyn_cast<mlir::FunctionType>(type);
    if (!function)
      return reject(parser, place,
                    "expected a function type, as in (i32) -> i32");
    inputs->types.emplace(function.getInputs());
    results->types.emplace(function.getResults());
    return success();
  }

  KnownOp op;
  mlir::OpAsmParser &parser;
  mlir::OperationState &state;
  OpDraft draft;
  /// The elements that are still to be read, the innermost sequence last.
  SmallVector<ArrayRef<Element>> following;
  /// The branches and clauses that are not written.
  SmallVector<const Element *> absent;
};

} // namespace

ParseResult parseOp(mlir::OpAsmParser &parser, mlir::OperationState &state) {
  KnownOp op = findOp(*parser.getContext(), state.name.getStringRef());
  if (const Element *format = op.dialect->format(op->format))
    return FormatInterpreter(op, parser, state).run(*format);
  if (op->hasCppParser || !op->format.empty())
    return parseHandWritten(op, parser, state);
  return reject(parser, parser.getNameLoc(),
                "'" + op->name + "' has only the generic form, as in \"" +
                    op->name + "\"(%a) : (i32) -> i32");
}

bool leavesValuesToCpp(KnownOp op) {
  const Element *format = op.dialect->format(op->format);
  return format && format->contains([&](const Element &element) {
    return element.kind == Element::Custom && readsValues(op, element);
  });
}

bool mayHoldListItems(KnownOp op) {
  const Element *format = op.dialect->format(op->format);
  if (!format)
    return !op->has(Trait::Function);
  return format->contains([](const Element &element) {
    return element.kind == Element::Custom ||
           (element.kind == Element::Literal && element.text == "{");
  });
}

} // namespace mlird::ods
