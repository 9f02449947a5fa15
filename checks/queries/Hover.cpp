#include "checks/queries/Hover.h"

#include "checks/dialects/stablehlo/Elements.h"
#include "checks/engine/Analysis.h"
#include "checks/ops/ShapedTypes.h"
#include "checks/queries/Explanations.h"
#include "checks/queries/Navigation.h"
#include "checks/queries/OpManual.h"
#include "checks/queries/ProjectDefinitions.h"
#include "checks/queries/SourceOrigins.h"
#include "checks/queries/Spelling.h"
#include "checks/syntax/TypeKeywords.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/OpDefinition.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlird;
using llvm::formatv;

namespace {

/// How many results of a group, or blocks beside a block, are listed.
constexpr unsigned maxListed = 16;

/// Unknown for `index`, whose width is the target's.
Number bitsOf(mlir::Type type) {
  // MLIR counts the 19 bits that matter, but a tf32 is stored as an f32.
  if (type.isTF32())
    return 32;
  if (auto complex = llvm::dyn_cast<mlir::ComplexType>(type))
    return Checked(bitsOf(complex.getElementType())) * 2;
  auto vector = llvm::dyn_cast<mlir::VectorType>(type);
  if (!vector || vector.isScalable())
    return stablehlo::bitsOf(type);
  return Checked(bitsOf(vector.getElementType())) * product(*sizesOf(vector));
}

Number parseNumber(StringRef digits) {
  int64_t number = 0;
  return digits.getAsInteger(10, number) || number < 0 ? Number() : number;
}

std::string spellBytes(int64_t bits, bool packed) {
  int64_t bytes = bits / 8 + (bits % 8 ? 1 : 0);
  std::string spelling = spellCount(bytes, "byte");
  auto scaled = static_cast<double>(bytes);
  StringRef unit;
  for (StringRef larger : {"KiB", "MiB", "GiB", "TiB"})
    if (scaled >= 1024) {
      scaled /= 1024;
      unit = larger;
    }
  if (!unit.empty())
    spelling += formatv(" ({0:F1} {1})", scaled, unit);
  return packed ? spelling + " when packed" : spelling;
}

void addSize(Markup &markup, ArrayRef<Number> sizes, Number elementBits) {
  Number count = product(sizes);
  if (!count)
    return;
  std::string line = spellCount(*count, "element");
  if (Number bits = Checked(count) * elementBits)
    line += ", " + spellBytes(*bits, *elementBits % 8 != 0);
  markup.paragraph(line);
}

void addSize(Markup &markup, mlir::Type type,
             const std::optional<Numbers> &sizes) {
  bool shaped = isShaped(type);
  auto vector = llvm::dyn_cast<mlir::VectorType>(type);
  if (shaped && sizes && !(vector && vector.isScalable()))
    addSize(markup, *sizes, bitsOf(elementTypeOf(type)));
  else if (Number bits = shaped ? Number() : bitsOf(type))
    addSize(markup, {}, bits);
}

/// Adds the size of a type that MLIR has not parsed, from its text.
void addWrittenSize(Markup &markup, const StatementText &text, Range type) {
  StringRef element = text.slice(text.elementType(type));
  bool shaped = text.elementType(type) != type;
  Number bits;
  if (isScalarKeyword(element))
    bits = parseNumber(
        element.drop_until(llvm::isDigit).take_while(llvm::isDigit));
  if (shaped ? text.slice(type).contains('*') : !bits)
    return;
  Numbers sizes;
  for (Range size : text.dimensions(type))
    sizes.push_back(parseNumber(text.slice(size)));
  addSize(markup, sizes, bits);
}

/// The value of a small constant, written or computed.
std::string spellConstant(const OpContext &ctx, mlir::Value value,
                          const std::optional<Fact> &fact) {
  mlir::Operation *op = ctx.op();
  bool isLiteral = value.getDefiningOp() == op && op->getNumOperands() == 0 &&
                   op->getName().getStringRef().contains("const");
  mlir::Attribute literal = op->getAttr("value");
  if (!literal)
    literal = op->getAttr("values");
  if (!isLiteral || !literal) {
    std::optional<Shape> elements = fact ? fact->elements : std::nullopt;
    if (!elements)
      return "";
    return isIntegerScalar(value.getType()) && elements->size() == 1
               ? spellSize(elements->front())
               : spellSizes(*elements);
  }
  auto elements = llvm::dyn_cast<mlir::ElementsAttr>(literal);
  bool large = elements && !elements.isSplat() &&
               elements.getNumElements() > maxKnownElements;
  const PieceExtras *extras = ctx.piece().extras.get();
  if (large || (extras && extras->weightsElided))
    return "";
  return spellBriefly(literal, /*withType=*/false);
}

StringRef labelOf(const Body &body) {
  if (!body.start || body.start->kind != SegmentKind::Label)
    return "";
  return Lexer(body.start->code()).next().text;
}

/// `@f`, or else the op's name.
std::string titleOf(const OpContext &ctx) {
  return definesSymbol(ctx.piece()) ? ctx.piece().extras->symbol
                                    : fullOpName(ctx);
}

void addOrigin(Markup &markup, const OpContext &ctx,
               const Definition &definition, mlir::Value value) {
  std::string role = isResult(definition) ? "Result" : "Argument";
  std::string owner = titleOf(ctx);
  if (auto argument = llvm::dyn_cast_if_present<mlir::BlockArgument>(value))
    role += " " + std::to_string(argument.getArgNumber());
  else if (value && ctx.op()->getNumResults() > 1)
    role += " " +
            std::to_string(llvm::cast<mlir::OpResult>(value).getResultNumber());
  Range name = ctx.statement().rangeOf(definition.name);
  for (const Body *body : ctx.statement().bodies)
    if (!labelOf(*body).empty() && body->start->codeRange().contains(name))
      owner = labelOf(*body);
  if (!owner.empty())
    markup.paragraph(role + " of " + markup.code(owner));
}

std::string spellDeclaration(const Definition &definition, unsigned number,
                             const ValueType &type) {
  return definition.name.str() +
         (definition.count > 1 ? "#" + std::to_string(number) : "") +
         (type.spelling.empty() ? "" : " : " + type.spelling);
}

void addTypeSource(Markup &markup, const ValueType &type) {
  if (type.source == ValueType::Uses)
    markup.paragraph("The type is the one that a use gives it.");
  else if (type.source == ValueType::Guess)
    markup.paragraph("The type is a guess from the text, since mlird does not "
                     "know all of the op's syntax.");
  else if (type.spelling.empty())
    markup.paragraph("Its type is not known.");
}

void describeGroup(Markup &markup, const Definition &definition) {
  SmallVector<std::string> lines;
  for (unsigned number = 0; number < std::min(definition.count, maxListed);
       ++number)
    lines.push_back(
        spellDeclaration(definition, number, typeOf(definition, number)));
  markup.codeBlock(llvm::join(lines, "\n"));
  addTypeSource(markup, typeOf(definition, 0));
  markup.paragraph(spellCount(definition.count, "result") + " of " +
                   markup.code(titleOf(OpContext(*definition.piece))));
}

void describeValue(Markup &markup, const Mention &mention) {
  const Definition &definition = *mention.entity.definition;
  unsigned number = 0;
  bool numbered =
      !mention.token.text.split('#').second.getAsInteger(10, number);
  if (definition.count > 1 && (!numbered || number >= definition.count)) {
    describeGroup(markup, definition);
    return;
  }
  OpContext ctx(*definition.piece);
  ValueType type = typeOf(definition, number);
  markup.codeBlock(spellDeclaration(definition, number, type));
  addTypeSource(markup, type);

  mlir::Value value = ctx.op() ? definition.valueAt(number) : nullptr;
  if (value && type.type == value.getType()) {
    std::optional<Fact> fact = factOf(definition, number);
    if (fact && fact->shape)
      markup.paragraph("Known shape: " + markup.code(spellShape(*fact->shape)));
    addSize(markup, type.type,
            fact && fact->shape ? constantsOf(fact->shape)
                                : sizesOf(type.type));
    if (std::string constant = spellConstant(ctx, value, fact);
        !constant.empty())
      markup.paragraph("Value: " + markup.code(constant));
  } else if (type.type) {
    addSize(markup, type.type, sizesOf(type.type));
  } else if (!type.spelling.empty()) {
    addWrittenSize(markup, ctx.text(), type.range);
  }
  addOrigin(markup, ctx, definition, value);
  if (isResult(definition))
    explainShapeOp(ctx, markup);
}

void describeLocal(Markup &markup, const Entity &entity) {
  OpContext ctx(*entity.piece);
  std::optional<Range> type = typeAfter(ctx.text(), entity.local);
  markup.codeBlock(entity.local.str() +
                   (type ? " : " + ctx.text().slice(*type).str() : ""));
  if (type)
    addWrittenSize(markup, ctx.text(), *type);
  markup.paragraph((type ? "Argument of " : "Defined within ") +
                   markup.code(titleOf(ctx)));
}

void describeBlock(Markup &markup, const Definition &block) {
  const Body *body = block.labelled;
  markup.codeBlock(body && body->start ? body->start->code() : block.name);
  markup.paragraph("Block of " + markup.code(titleOf(OpContext(*block.piece))));
  SmallVector<std::string> names;
  auto add = [&](StringRef label) {
    std::string name = label.empty() ? "the entry block" : markup.code(label);
    if (names.size() < maxListed && !llvm::is_contained(names, name))
      names.push_back(name);
  };
  auto flush = [&](StringRef title) {
    if (!names.empty())
      markup.paragraph(title + llvm::join(names, ", "));
    names.clear();
  };
  for (const Use *use : block.uses())
    add(labelOf(*use->piece->statement->parent));
  flush("Predecessors: ");
  if (body && body->last)
    for (const Use &use : body->last->piece->uses)
      if (use.isBlock())
        add(use.name);
  flush("Successors: ");
}

void describeName(Markup &markup, const Mention &mention) {
  const Entity &entity = mention.entity;
  if (!entity.local.empty()) {
    describeLocal(markup, entity);
  } else if (entity.kind == NameKind::Value) {
    describeValue(markup, mention);
  } else if (entity.kind == NameKind::Block) {
    describeBlock(markup, *entity.definition);
  } else {
    const Segment &head = *entity.piece->statement->head;
    markup.codeBlock(head.code().drop_back(head.opens ? 1 : 0).rtrim());
    if (mlir::Type type = entity.piece->extras->aliasedType)
      addSize(markup, type, sizesOf(type));
  }
}

std::string spellParameter(const Markup &markup, const OpParameter &parameter) {
  StringRef name = parameter.name;
  std::string constraint = describeConstraint(parameter);
  return (name.empty() ? "" : markup.code(name)) +
         (parameter.optional ? " (optional)" : "") +
         (name.empty() || constraint.empty() ? "" : ": ") +
         markup.prose(clip(constraint, 160));
}

void describeOp(Markup &markup, const OpContext &ctx,
                const std::optional<DefinedName> &defined) {
  std::string name = fullOpName(ctx);
  std::string summary = opSummary(*ctx.mlirContext(), name);
  markup.paragraph(markup.code(name) + (summary.empty() ? "" : ": ") +
                   markup.prose(summary));
  if (ctx.piece().isPartlyChecked())
    markup.paragraph(
        "Partly checked: it has syntax that only the dialect's C++ knows.");
  else if (ctx.piece().reading == Reading::Unchecked)
    markup.paragraph("Not checked: it involves something that mlird does not "
                     "know.");
  describeSourceOrigin(markup, sourceOriginOf(ctx.statement()));
  explainShapeOp(ctx, markup);

  std::array<std::vector<std::string>, 3> byKind;
  for (const OpParameter &parameter : opParameters(*ctx.mlirContext(), name))
    byKind[parameter.kind].push_back(spellParameter(markup, parameter));
  markup.list("Operands", byKind[OpParameter::Operand]);
  markup.list("Attributes", byKind[OpParameter::Attribute]);
  markup.list("Results", byKind[OpParameter::Result]);
  if (defined)
    describeDefinition(markup, *defined);
  if (ctx.op() && !ctx.piece().isPartlyChecked()) {
    markup.paragraph("Generic form:");
    markup.codeBlock(spellGenericForm(ctx));
  }
}

/// For a type or an attribute. Returns the range that it is about.
Range describeArgument(Markup &markup, const OpContext &ctx,
                       const Token &token) {
  const StatementText &text = ctx.text();
  for (Range type : text.types()) {
    if (!type.contains(token.range()))
      continue;
    markup.codeBlock(text.slice(type));
    for (const Definition &result : ctx.piece().definitions) {
      std::optional<Fact> fact = factOf(result, 0);
      if (fact && fact->shape && ctx.typeRangeOf(result, 0) == type)
        markup.paragraph("Known shape: " +
                         markup.code(spellShape(*fact->shape)));
    }
    addWrittenSize(markup, text, type);
    return type;
  }
  for (const OpParameter &parameter :
       opParameters(*ctx.mlirContext(), fullOpName(ctx)))
    if (parameter.kind == OpParameter::Attribute && token.is(parameter.name))
      markup.paragraph(spellParameter(markup, parameter));
  explainShapeOp(ctx, markup);
  return token.range();
}

} // namespace

std::optional<Hover> mlird::hoverAt(Analysis &analysis, uint32_t offset,
                                    MarkupKind kind) {
  Markup markup(kind);
  if (std::optional<Mention> mention = mentionAt(analysis, offset)) {
    describeName(markup, *mention);
    describeSourceOrigin(markup, sourceOriginOf(mention->entity));
    return Hover{mention->token.range(), markup.text()};
  }
  const Statement *statement = analysis.outline().statementAt(offset);
  if (!statement)
    return std::nullopt;
  OpContext ctx(*statement->piece);
  Range range = ctx.opNameRange();
  std::optional<DefinedName> defined = definedNameAt(analysis, offset);
  if (!ctx.text().opName().empty() && range.touches({offset, offset})) {
    describeOp(markup, ctx, defined);
  } else if (const Token *token = ctx.text().tokenAt(offset)) {
    range = describeArgument(markup, ctx, *token);
    if (defined && markup.text().empty())
      markup.codeBlock(token->text);
    if (defined)
      describeDefinition(markup, *defined);
  }
  if (markup.text().empty())
    return std::nullopt;
  return Hover{range, markup.text()};
}
