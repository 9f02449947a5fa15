#include "checks/dialects/outdated/Respelling.h"

#include "checks/dialects/outdated/ExpandShape.h"
#include "checks/dialects/tosa/Enums.h"
#include "checks/syntax/Spelling.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;

namespace mlird {
namespace {

using Respellings = SmallVector<Respelling, 1>;

struct RenamedOp {
  StringLiteral before;
  StringLiteral now;
  /// For linalg's transposed products: the axes of both operands.
  StringLiteral left = "";
  StringLiteral right = "";
};

constexpr RenamedOp renamedOps[] = {
    {"tosa.div", "tosa.intdiv"},
    {"tosa.int_div", "tosa.intdiv"},
    {"tosa.reduce_prod", "tosa.reduce_product"},
    {"tosa.variable.read", "tosa.variable_read"},
    {"tosa.variable.write", "tosa.variable_write"},
    {"arith.maxf", "arith.maximumf"},
    {"arith.minf", "arith.minimumf"},
    {"bufferization.to_memref", "bufferization.to_buffer"},
    {"linalg.matmul_transpose_a", "linalg.matmul", "k, m", "k, n"},
    {"linalg.matmul_transpose_b", "linalg.matmul", "m, k", "n, k"},
    {"linalg.batch_matmul_transpose_a", "linalg.batch_matmul", "k, m", "k, n"},
    {"linalg.batch_matmul_transpose_b", "linalg.batch_matmul", "m, k", "n, k"},
    {"tensor.pack", "linalg.pack"},
    {"tensor.unpack", "linalg.unpack"},
    {"vector.splat", "vector.broadcast"},
};

struct RenamedAttribute {
  StringLiteral op;
  StringLiteral before;
  StringLiteral now;
};

constexpr RenamedAttribute renamedAttributes[] = {
    {"tosa.const", "value", "values"},
    {"tosa.const_shape", "value", "values"},
    {"tosa.custom", "identifier", "operator_name"},
    {"tosa.custom", "config", "domain_name"},
    {"tosa.variable", "name", "sym_name"},
};

constexpr StringLiteral opsWithEnums[] = {
    "tosa.apply_scale", "tosa.argmax",  "tosa.clamp",      "tosa.max_pool2d",
    "tosa.maximum",     "tosa.minimum", "tosa.reduce_max", "tosa.reduce_min",
    "tosa.rescale",     "tosa.resize"};

constexpr StringLiteral integerLists[] = {
    "border",    "dilation", "kernel",  "multiples", "multiplier",
    "new_shape", "offset",   "out_pad", "out_shape", "pad",
    "scale",     "shift",    "size",    "start",     "stride"};

const RenamedOp *findRenamedOp(StringRef opName) {
  const RenamedOp *found = llvm::find_if(
      renamedOps, [&](const RenamedOp &op) { return op.before == opName; });
  return found == std::end(renamedOps) ? nullptr : found;
}

/// The tensor type with the sizes and elements of the memref at `type`.
std::optional<std::string> tensorLike(const StatementText &text, Range type) {
  StringRef shaped = text.slice({type.begin, text.elementType(type).end});
  if (!shaped.consume_front("memref"))
    return std::nullopt;
  return ("tensor" + shaped + ">").str();
}

std::string indexingMaps(const RenamedOp &op) {
  StringRef batch = op.now.contains("batch") ? "b, " : "";
  auto map = [&](StringRef axes) {
    return formatv("affine_map<({0}m, n, k) -> ({0}{1})>", batch, axes).str();
  };
  return formatv("indexing_maps = [{0}, {1}, {2}]", map(op.left), map(op.right),
                 map("m, n"));
}

void respellName(const StatementText &text, const RenamedOp &op,
                 Respellings &found) {
  Range name = text.opNameRange();
  Respelling respelling{
      name, ("it is now " + op.now).str(), {{name, op.now.str()}}};
  if (!op.left.empty()) {
    SmallVector<Range> dictionaries = text.dictionaries();
    respelling.change += " with indexing_maps";
    if (!text.isGeneric())
      respelling.edits[0].text += " " + indexingMaps(op);
    else if (dictionaries.empty())
      return;
    else
      respelling.edits.push_back(
          insertAt(dictionaries[0].begin + 1, indexingMaps(op) + ", "));
  }
  found.push_back(std::move(respelling));
}

/// For the custom forms that used to write one type, and now write both the
/// operand's and the result's.
void respellLoneType(const StatementText &text, Respellings &found) {
  StringRef name = text.opName();
  bool toTensor = name == "bufferization.to_tensor";
  if (text.isGeneric() || (!toTensor && name != "bufferization.to_memref" &&
                           name != "vector.splat"))
    return;
  SmallVector<Range> types = text.types();
  if (types.size() != 1 ||
      llvm::any_of(text.arguments(), [](const Token &t) { return t.is("to"); }))
    return;
  Range type = types.front();
  std::optional<std::string> other =
      name == "vector.splat" ? text.slice(text.elementType(type)).str()
                             : tensorLike(text, type);
  if (!other)
    return;
  found.push_back({type,
                   "both types are now written",
                   {toTensor ? insertAt(type.end, " to " + *other)
                             : insertAt(type.begin, *other + " to ")}});
}

void respellCondition(const StatementText &text, Respellings &found) {
  ArrayRef<Token> tokens = text.arguments();
  if (text.isGeneric() || tokens.size() < 2 ||
      !tokens[0].is(TokenKind::Value) ||
      (!tokens[1].is("->") && !tokens[1].is('{')))
    return;
  found.push_back({tokens[0].range(),
                   "the condition's type is now written",
                   {insertAt(tokens[0].range().end, " : tensor<i1>")}});
}

/// The tokens in the parentheses that follow `keyword`, as in `ins(...)`.
ArrayRef<Token> groupAfter(const StatementText &text, StringRef keyword) {
  ArrayRef<Token> rest = text.arguments().drop_until(
      [&](const Token &token) { return token.is(keyword); });
  const Token *closer =
      rest.size() > 1 && rest[1].is('(') ? text.closerOf(rest[1]) : nullptr;
  return closer ? ArrayRef(&rest[2], closer) : ArrayRef<Token>();
}

/// The body of `linalg.map` used to take no element of the destination.
void respellMapBody(const StatementText &text, Respellings &found) {
  const Segment &head = *text.statement().head;
  ArrayRef<Token> tokens = text.tokensIn(head.codeRange());
  ArrayRef<Token> output = groupAfter(text, "outs");
  if (text.isGeneric() || !head.opens || output.size() < 3 ||
      !output[0].is(TokenKind::Value) || !output[1].is(':'))
    return;
  const Token *opener = llvm::find_if(tokens, [&](const Token &token) {
    return &token > output.end() && token.is('(') &&
           text.closerOf(token) == tokens.end() - 2;
  });
  if (opener == tokens.end())
    return;
  Range arguments{opener->offset, tokens.end()[-2].range().end};
  Range type{output[2].offset, output.back().range().end};
  Range element = text.elementType(type);
  size_t inputs = llvm::count_if(groupAfter(text, "ins"), [](const Token &t) {
    return t.is(TokenKind::Value);
  });
  if (text.items(arguments).size() != inputs || element == type)
    return;
  found.push_back(
      {arguments,
       "the body now takes an element of the destination too",
       {insertAt(tokens.end()[-3].range().end,
                 formatv("{0}%init_{1}: {2}", inputs > 0 ? ", " : "",
                         output[0].name().drop_front(), text.slice(element))
                     .str())}});
}

/// Finds the respellings among the attributes of a TOSA op.
class AttributeRespeller {
public:
  AttributeRespeller(const StatementText &text, EnumSpelling enums,
                     Respellings &found)
      : text(text), found(found), opName(currentOpName(text.opName())),
        qualifies(enums == EnumSpelling::Qualified || text.isGeneric()) {}

  void visit(const AttributeText &attribute) {
    ArrayRef<Token> value = text.tokensIn(attribute.value);
    if (value.empty())
      return spellOutUnit(attribute);
    StringRef name = attribute.name;
    bool resizes = opName == "tosa.resize";
    bool scales = opName == "tosa.rescale" || opName == "tosa.apply_scale";
    if (name == "axis")
      narrowAxis(attribute, value);
    else if (name == nanModes.attribute)
      unquote(nanModes, value);
    else if (resizes && name == resizeModes.attribute)
      unquote(resizeModes, value);
    else if (scales && name == roundingModes.attribute)
      unquote(roundingModes, value);
    else if (scales && name == "double_round")
      nameRounding(attribute, value);
    else if (value[0].is('[') && llvm::is_contained(integerLists, name) &&
             !(resizes && name == "stride") && opName != "tosa.custom")
      densify(attribute, value);
    else if (opName == "tosa.variable" && name == "type")
      splitVariableType(attribute);
    else
      rename(attribute);
    if (opName == "tosa.const" && name.starts_with("value"))
      makeStorageUnsigned(attribute, value);
  }

private:
  std::string spell(const TosaEnum &kind, StringRef choice) const {
    return qualifies ? formatv("#tosa.{0}<{1}>", kind.mnemonic, choice).str()
                     : choice.str();
  }

  void rename(const AttributeText &attribute) {
    for (const RenamedAttribute &renamed : renamedAttributes)
      if (renamed.op == opName && renamed.before == attribute.name &&
          !text.attribute(renamed.now))
        found.push_back({attribute.nameRange,
                         formatv("{0} is now {1}", renamed.before, renamed.now),
                         {{attribute.nameRange, renamed.now.str()}}});
  }

  /// Writes `name = unit` for a unit attribute, since the parsers that take
  /// bare enumerations need a value for each attribute.
  void spellOutUnit(const AttributeText &attribute) {
    if (!text.isGeneric() && attribute.inDictionary &&
        attribute.range() == attribute.nameRange &&
        attribute.name != nanModes.attribute &&
        llvm::is_contained(opsWithEnums, opName))
      found.push_back({attribute.nameRange,
                       "a unit attribute now needs its value",
                       {insertAt(attribute.nameRange.end, " = unit")}});
  }

  void narrowAxis(const AttributeText &attribute, ArrayRef<Token> value) {
    bool takesAxis =
        opName.starts_with("tosa.reduce_") ||
        llvm::is_contained({"tosa.argmax", "tosa.concat", "tosa.reverse"},
                           opName);
    if (value[0].is('-'))
      value = value.drop_front();
    int32_t axis = 0;
    if (!takesAxis || value.empty() || value[0].text.getAsInteger(10, axis))
      return;
    StringLiteral change = "axis is now an i32";
    if (value.size() == 1)
      found.push_back({attribute.value,
                       change.str(),
                       {insertAt(attribute.value.end, " : i32")}});
    else if (value.size() == 3 && value[1].is(':') && value[2].is("i64"))
      found.push_back(
          {attribute.value, change.str(), {{value[2].range(), "i32"}}});
  }

  void unquote(const TosaEnum &kind, ArrayRef<Token> value) {
    StringRef choice = value[0].text.trim('"');
    bool bare = !value[0].is(TokenKind::String);
    if (value.size() != 1 || (bare && (!qualifies || text.isGeneric())))
      return;
    Range range = value[0].range();
    if (llvm::is_contained(kind.cases(), choice)) {
      found.push_back({range,
                       (kind.attribute + " is no longer a string").str(),
                       {{range, spell(kind, choice)}}});
    } else if (!bare && llvm::is_contained(opsWithEnums, opName)) {
      SmallVector<StringRef> modes = rankChoices(choice, kind.cases());
      found.push_back(
          {range,
           formatv("there is no {0} {1}: it must be {2}", kind.attribute,
                   value[0].text, llvm::join(modes, " or ")),
           {{range, spell(kind, modes.front())}},
           modes});
    }
  }

  void nameRounding(const AttributeText &attribute, ArrayRef<Token> value) {
    bool doubles = value[0].is("true");
    if (value.size() != 1 || (!doubles && !value[0].is("false")) ||
        text.attribute(roundingModes.attribute))
      return;
    found.push_back(
        {attribute.nameRange,
         "double_round is now rounding_mode",
         {{attribute.nameRange, roundingModes.attribute.str()},
          {attribute.value,
           spell(roundingModes, doubles ? "DOUBLE_ROUND" : "SINGLE_ROUND")}}});
  }

  void splitVariableType(const AttributeText &attribute) {
    Range element = text.elementType(attribute.value);
    if (!attribute.inDictionary || element == attribute.value ||
        text.slice(attribute.value).contains('*') ||
        text.attribute("var_shape"))
      return;
    SmallVector<StringRef> sizes;
    for (Range size : text.dimensions(attribute.value))
      sizes.push_back(text.slice(size) == "?" ? "-1" : text.slice(size));
    found.push_back(
        {attribute.value,
         "the sizes are now in var_shape",
         {{attribute.value,
           formatv("{0}, var_shape = dense<[{1}]> : tensor<{2}xindex>",
                   text.slice(element), llvm::join(sizes, ", "),
                   sizes.size())}}});
  }

  /// The elements of a `!quant.uniform<u8:...>` constant were written as i8.
  void makeStorageUnsigned(const AttributeText &attribute,
                           ArrayRef<Token> value) {
    ArrayRef<Token> after(value.end(), text.tokens().end());
    if (llvm::none_of(after, [](const Token &token) { return token.is("u8"); }))
      return;
    const Token *type = llvm::find_if(
        value, [](const Token &token) { return token.is("tensor"); });
    if (type == value.end())
      return;
    Range element = text.elementType({type->offset, attribute.value.end});
    if (text.slice(element) != "i8")
      return;
    std::vector<Edit> edits = {{element, "ui8"}};
    for (Range number : text.integers(attribute.value))
      if (int8_t byte = 0;
          !text.slice(number).getAsInteger(10, byte) && byte < 0)
        edits.push_back({number, std::to_string(byte + 256)});
    found.push_back(
        {element, "unsigned storage is now written as ui8", std::move(edits)});
  }

  /// `[1, 2 : i32]` becomes `array<i64: 1, 2>`.
  void densify(const AttributeText &attribute, ArrayRef<Token> value) {
    SmallVector<Range> items = text.items(attribute.value);
    if (text.closerOf(value.front()) != &value.back())
      return;
    std::vector<Edit> edits = {
        {value.front().range(), items.empty() ? "array<i64" : "array<i64: "}};
    for (Range item : items) {
      SmallVector<Range> numbers = text.integers(item);
      if (numbers.size() != 1 || numbers[0].begin != item.begin)
        return;
      if (numbers[0] != item)
        edits.push_back({{numbers[0].end, item.end}, ""});
    }
    edits.push_back({value.back().range(), ">"});
    found.push_back(
        {attribute.value, "lists are now dense arrays", std::move(edits)});
  }

  const StatementText &text;
  Respellings &found;
  StringRef opName;
  bool qualifies;
};

} // namespace

SmallVector<Respelling, 1> findRespellings(const StatementText &text,
                                           EnumSpelling enums) {
  Respellings found;
  StringRef name = text.opName();
  if (const RenamedOp *renamed = findRenamedOp(name))
    respellName(text, *renamed, found);
  if (name == "tosa.cond_if") {
    respellCondition(text, found);
  } else if (name == "linalg.map") {
    respellMapBody(text, found);
  } else if (name.starts_with("tosa.")) {
    AttributeRespeller respeller(text, enums, found);
    for (const AttributeText &attribute : text.attributes())
      respeller.visit(attribute);
  } else if (std::optional<Respelling> sizes = respellExpandShape(text)) {
    found.push_back(std::move(*sizes));
  } else {
    respellLoneType(text, found);
  }
  return found;
}

StringRef currentOpName(StringRef opName) {
  const RenamedOp *renamed = findRenamedOp(opName);
  return renamed ? StringRef(renamed->now) : opName;
}

bool mayBeRespelled(StringRef opName) {
  return opName.starts_with("tosa.") || opName.ends_with(".expand_shape") ||
         opName == "bufferization.to_tensor" || opName == "linalg.map" ||
         llvm::any_of(renamedOps,
                      [&](const RenamedOp &op) { return op.now == opName; });
}

} // namespace mlird
