#include "checks/dialects/ods/ClassSyntax.h"

#include "checks/dialects/ods/Classes.h"
#include "checks/dialects/ods/Tokens.h"
#include "checks/dialects/ods/TypeText.h"
#include "checks/syntax/Spelling.h"

#include "mlir/IR/BuiltinTypes.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace mlird::ods {
namespace {

using mlir::AsmParser;

/// A class whose format starts with a parameter of its own class would recurse
/// without taking a token.
constexpr unsigned maxShortFormDepth = 32;

enum class Progress : uint8_t {
  Read,
  Failed,
  /// The parser has reached syntax that only the dialect's C++ can read.
  Stopped,
};

Progress progressOf(mlir::ParseResult result) {
  return mlir::succeeded(result) ? Progress::Read : Progress::Failed;
}

constexpr StringLiteral integerClasses[] = {
    "bool",     "int",      "unsigned", "unsigned int", "size_t",
    "int8_t",   "int16_t",  "int32_t",  "int64_t",      "uint8_t",
    "uint16_t", "uint32_t", "uint64_t", "APInt"};

StringRef withoutLibrary(StringRef cppClass) {
  cppClass = cppClass.trim();
  cppClass.consume_front("::");
  for (StringRef library : {"std::", "llvm::", "mlir::"})
    if (cppClass.consume_front(library))
      break;
  return cppClass;
}

/// The `T` of `wrapper<T>`. Empty if the class is another.
StringRef argumentOf(StringRef cppClass, StringRef wrapper) {
  cppClass = withoutLibrary(cppClass);
  return cppClass.consume_front(wrapper) && cppClass.consume_front("<") &&
                 cppClass.consume_back(">")
             ? cppClass
             : StringRef();
}

template <typename Array>
Progress parseDenseArray(AsmParser &parser, mlir::Attribute &attribute) {
  Array array;
  Progress progress =
      progressOf(parser.parseCustomAttributeWithFallback(array));
  attribute = array;
  return progress;
}

class ClassReader {
public:
  ClassReader(const Dialect &scope, AsmParser &parser, unsigned depth = 0)
      : scope(scope), parser(parser), depth(depth) {}

  /// Reads what follows the mnemonic.
  Progress readBody(const ClassDef &defined) {
    definition = &defined;
    if (defined.format.empty() && !defined.hasCppParser)
      return Progress::Read;
    const Element *format = scope.format(defined.format);
    return format ? readAll(format->children) : Progress::Stopped;
  }

  Progress readType(const CppClass &cppClass, mlir::Type &type) {
    const ClassDef *defined = cppClass.definition();
    if (peek(parser).is(TokenKind::Bang) || cppClass.isBuiltin(Sort::Type) ||
        (defined && !hasShortForm(*defined)))
      return progressOf(parser.parseType(type));
    if (!defined)
      return Progress::Stopped;
    std::string text;
    Progress progress = readShortForm(*defined, text);
    type = mlir::OpaqueType::get(dialectNameOf(*defined), text);
    return progress;
  }

  Progress readAttribute(const CppClass &cppClass, mlir::Type valueType,
                         mlir::Attribute &attribute) {
    using ArrayParser = Progress (*)(AsmParser &, mlir::Attribute &);
    if (ArrayParser parseArray =
            llvm::StringSwitch<ArrayParser>(cppClass.builtinName())
                .Case("DenseBoolArrayAttr",
                      parseDenseArray<mlir::DenseBoolArrayAttr>)
                .Case("DenseI8ArrayAttr",
                      parseDenseArray<mlir::DenseI8ArrayAttr>)
                .Case("DenseI16ArrayAttr",
                      parseDenseArray<mlir::DenseI16ArrayAttr>)
                .Case("DenseI32ArrayAttr",
                      parseDenseArray<mlir::DenseI32ArrayAttr>)
                .Case("DenseI64ArrayAttr",
                      parseDenseArray<mlir::DenseI64ArrayAttr>)
                .Case("DenseF32ArrayAttr",
                      parseDenseArray<mlir::DenseF32ArrayAttr>)
                .Case("DenseF64ArrayAttr",
                      parseDenseArray<mlir::DenseF64ArrayAttr>)
                .Default(nullptr))
      return parseArray(parser, attribute);
    const ClassDef *defined = cppClass.definition();
    if (peek(parser).is(TokenKind::Hash) ||
        cppClass.isBuiltin(Sort::Attribute) ||
        (defined && !hasShortForm(*defined)))
      return progressOf(parser.parseAttribute(attribute, valueType));
    if (!defined)
      return Progress::Stopped;
    std::string text;
    Progress progress = readShortForm(*defined, text);
    const Dialect *owner = findDialect(*parser.getContext(), defined->dialect);
    attribute =
        owner ? owner->makeAttribute(text, {})
              : mlir::OpaqueAttr::get(dialectNameOf(*defined), text,
                                      mlir::NoneType::get(parser.getContext()));
    return progress;
  }

private:
  static bool hasShortForm(const ClassDef &defined) {
    // A parser may also be declared in C++ alone, or come with a base class.
    return !defined.format.empty() || defined.hasCppParser ||
           defined.mnemonic.empty() || !defined.cppBase.empty();
  }

  mlir::StringAttr dialectNameOf(const ClassDef &defined) const {
    return mlir::StringAttr::get(parser.getContext(), defined.dialect);
  }

  const char *position() const {
    return parser.getCurrentLocation().getPointer();
  }

  /// Where the `<...>` that comes next ends. Null if none does.
  const char *endOfAngles() const {
    if (!peek(parser).is('<'))
      return nullptr;
    Lexer lexer(position());
    int nesting = 0;
    for (Token token = lexer.next(); !token.is(TokenKind::End);
         token = lexer.next()) {
      nesting += nestingOf(token);
      if (nesting == 0)
        return token.text.end();
    }
    return nullptr;
  }

  /// Reads a value that is written without its dialect and mnemonic. Sets
  /// `text` to what its full form has after the dialect's name.
  Progress readShortForm(const ClassDef &defined, std::string &text) {
    if (depth == maxShortFormDepth || defined.mnemonic.empty() ||
        (defined.format.empty() && !defined.hasCppParser))
      return Progress::Stopped;
    const char *start = position();
    const char *end = endOfAngles();
    const Dialect *owner = findDialect(*parser.getContext(), defined.dialect);
    Progress progress = ClassReader(owner ? *owner : scope, parser, depth + 1)
                            .readBody(defined);
    if (progress == Progress::Stopped && end) {
      while (position() < end)
        if (skipToken(parser))
          return Progress::Stopped;
      progress = Progress::Read;
    }
    text = defined.mnemonic.str() + (*start == '<' ? "" : " ") +
           onOneLine({start, static_cast<size_t>(position() - start)});
    return progress;
  }

  Progress readAll(ArrayRef<Element> elements) {
    for (const Element &element : elements)
      if (Progress progress = read(element); progress != Progress::Read)
        return progress;
    return Progress::Read;
  }

  Progress read(const Element &element) {
    switch (element.kind) {
    case Element::Literal:
      return progressOf(parseLiteral(parser, element.text));
    case Element::Variable:
      return readParameter(findParameter(element.text));
    case Element::Params:
      return readParams();
    case Element::Struct:
      return readStruct(element);
    case Element::Group:
      return readGroup(element);
    default:
      return Progress::Stopped;
    }
  }

  Progress readGroup(const Element &group) {
    ArrayRef<Element> elements = group.children.front().children;
    const char *start = position();
    if (elements.front().kind == Element::Literal)
      consumeLiteral(parser, elements.front().text);
    else if (Progress first = read(elements.front()); first != Progress::Read)
      return first;
    if (position() != start)
      return readAll(elements.drop_front());
    return group.children.size() > 1 ? readAll(group.children.back().children)
                                     : Progress::Read;
  }

  const Parameter *findParameter(StringRef name) const {
    auto found =
        std::ranges::find(definition->parameters, name, &Parameter::name);
    return found == definition->parameters.end() ? nullptr : &*found;
  }

  SmallVector<const Parameter *> writtenParameters() const {
    SmallVector<const Parameter *> written;
    for (const Parameter &parameter : definition->parameters)
      if (!parameter.isSelfType)
        written.push_back(&parameter);
    return written;
  }

  Progress readParams() {
    SmallVector<const Parameter *> all = writtenParameters();
    for (ArrayRef<const Parameter *> left = all; !left.empty();) {
      const char *start = position();
      if (Progress progress = readParameter(left.consume_front());
          progress != Progress::Read || left.empty())
        return progress;
      if (position() == start || consumeLiteral(parser, ","))
        continue;
      if (llvm::all_of(left, std::mem_fn(&Parameter::isOptional)))
        break;
      return progressOf(parseLiteral(parser, ","));
    }
    return Progress::Read;
  }

  Progress readStruct(const Element &directive) {
    SmallVector<const Parameter *> left;
    for (const Element &field : directive.children) {
      if (field.kind == Element::Params)
        llvm::append_range(left, writtenParameters());
      else if (field.kind == Element::Variable && findParameter(field.text))
        left.push_back(findParameter(field.text));
      else
        return Progress::Stopped;
    }
    auto isRequired = [](const Parameter *field) { return !field->isOptional; };
    bool goesOn =
        llvm::any_of(left, isRequired) || peek(parser).is(TokenKind::Word);
    for (; goesOn; goesOn = !left.empty() && consumeLiteral(parser, ",")) {
      auto names = llvm::map_to_vector(
          left, [](const Parameter *field) { return field->name; });
      StringRef name;
      if (mlir::failed(parser.parseOptionalKeyword(&name, names)))
        return progressOf(reject(parser, parser.getCurrentLocation(),
                                 expectedOneOf(peek(parser).text, names)));
      if (parseLiteral(parser, "="))
        return Progress::Failed;
      const Parameter *field = findParameter(name);
      llvm::erase(left, field);
      if (Progress progress = readParameter(field); progress != Progress::Read)
        return progress;
    }
    const auto *missing = llvm::find_if(left, isRequired);
    if (missing == left.end())
      return Progress::Read;
    return progressOf(reject(parser, parser.getCurrentLocation(),
                             "the field " + (*missing)->name + " of " +
                                 definition->dialect + "." +
                                 definition->mnemonic + " is missing"));
  }

  Progress readParameter(const Parameter *parameter) {
    if (!parameter || parameter->hasCppParser)
      return Progress::Stopped;
    StringRef cppClass = parameter->cppClass;
    StringRef optional = argumentOf(cppClass, "optional");
    Token next = peek(parser);
    if ((parameter->isOptional || !optional.empty()) &&
        (nestingOf(next) < 0 || next.is(',')))
      return Progress::Read;
    // Whether such a parameter is there depends on its class.
    if (!optional.empty() && !next.is(TokenKind::Number) &&
        !next.is(TokenKind::Hash))
      return Progress::Stopped;
    return readValue(optional.empty() ? cppClass : optional);
  }

  Progress readList(StringRef itemClass) {
    // Releases after MLIR 22 put brackets around some lists.
    if (peek(parser).is('['))
      return Progress::Stopped;
    auto isAtNextField = [&] {
      return findParameter(peek(parser, 1).text) && peek(parser, 2).is('=');
    };
    Progress progress = Progress::Read;
    do
      progress = readValue(itemClass);
    while (progress == Progress::Read && !isAtNextField() &&
           consumeLiteral(parser, ","));
    return progress;
  }

  /// Reads a parameter of the C++ class `name`, as `mlir::FieldParser` does.
  Progress readValue(StringRef name) {
    for (StringRef list : {"ArrayRef", "SmallVector", "vector"})
      if (StringRef item = argumentOf(name, list); !item.empty())
        return readList(item);
    StringRef plain = withoutLibrary(name);
    if (llvm::is_contained(integerClasses, plain)) {
      llvm::APInt value;
      mlir::OptionalParseResult read = parser.parseOptionalInteger(value);
      return progressOf(read.has_value()
                            ? *read
                            : reject(parser, parser.getCurrentLocation(),
                                     "expected an integer"));
    }
    if (plain == "StringRef" || plain == "string") {
      std::string text;
      return progressOf(parser.parseString(&text));
    }
    if (plain == "AffineMap") {
      mlir::AffineMap map;
      return progressOf(parser.parseAffineMap(map));
    }
    if (const EnumDef *enumeration = scope.table().findEnum(
            name.trim(), scope.definition().cppNamespace)) {
      int64_t value = 0;
      return progressOf(parseEnum(parser, *enumeration, value));
    }
    CppClass cppClass(scope, name);
    const ClassDef *defined = cppClass.definition();
    mlir::Type type;
    mlir::Attribute attribute;
    if (defined ? defined->sort == Sort::Type : cppClass.isBuiltin(Sort::Type))
      return readType(cppClass, type);
    if (defined || cppClass.isBuiltin(Sort::Attribute))
      return readAttribute(cppClass, {}, attribute);
    return Progress::Stopped;
  }

  const Dialect &scope;
  AsmParser &parser;
  unsigned depth;
  const ClassDef *definition = nullptr;
};

/// Whether the dialect has no other mnemonics than the table's.
bool listsAll(const Dialect &dialect, Sort sort) {
  const DialectDef &own = dialect.definition();
  return (sort == Sort::Type ? own.listsAllTypes : own.listsAllAttributes) &&
         own.problem.empty() && !dialect.mnemonics(sort).empty();
}

std::string describeUnknown(const Dialect &dialect, Sort sort,
                            StringRef written) {
  return ("the dialect " + dialect.getNamespace() + " has no " +
          (sort == Sort::Type ? "type " : "attribute ") + written + ": " +
          expectedOneOf(written, dialect.mnemonics(sort)))
      .str();
}

} // namespace

std::optional<UnknownMnemonic> findUnknownMnemonic(mlir::MLIRContext &context,
                                                   StringRef text,
                                                   uint32_t offset) {
  Lexer lexer(text, offset);
  for (Token token = lexer.next(); !token.is(TokenKind::End);
       token = lexer.next()) {
    if (!token.is(TokenKind::Bang) && !token.is(TokenKind::Hash))
      continue;
    Sort sort = token.is(TokenKind::Bang) ? Sort::Type : Sort::Attribute;
    auto [prefix, mnemonic] = token.text.split('.');
    const Dialect *dialect =
        mnemonic.empty() ? nullptr : findDialect(context, prefix.drop_front());
    if (!dialect || dialect->findMnemonic(sort, mnemonic) ||
        !listsAll(*dialect, sort))
      continue;
    NearNames near(mnemonic);
    for (StringRef known : dialect->mnemonics(sort))
      near.consider(known);
    UnknownMnemonic found{token, describeUnknown(*dialect, sort, mnemonic)};
    for (const std::string &known : near.best())
      found.suggestions.push_back(prefix.str() + "." + known);
    return found;
  }
  return std::nullopt;
}

mlir::ParseResult parseFullForm(const Dialect &dialect, Sort sort,
                                AsmParser &parser, StringRef text) {
  StringRef mnemonic;
  if (mlir::failed(
          parser.parseOptionalKeyword(&mnemonic, dialect.mnemonics(sort)))) {
    if (!listsAll(dialect, sort))
      return mlir::success();
    return reject(parser, parser.getCurrentLocation(),
                  describeUnknown(dialect, sort, peek(parser).text));
  }
  Progress progress = ClassReader(dialect, parser)
                          .readBody(*dialect.findMnemonic(sort, mnemonic));
  if (progress != Progress::Stopped)
    return mlir::failure(progress == Progress::Failed);
  std::optional<UnknownMnemonic> inner =
      findUnknownMnemonic(*parser.getContext(), text);
  if (!inner)
    return mlir::success();
  const char *place = inner->token.text.split('.').second.data();
  return reject(parser, llvm::SMLoc::getFromPointer(place), inner->message);
}

mlir::ParseResult parseTypeOfClass(const Dialect &scope, StringRef cppClass,
                                   AsmParser &parser, mlir::Type &type) {
  const char *start = parser.getCurrentLocation().getPointer();
  Progress progress =
      ClassReader(scope, parser).readType(CppClass(scope, cppClass), type);
  if (progress != Progress::Stopped)
    return mlir::failure(progress == Progress::Failed);
  // An interface has no parser of its own.
  if (cppClass.ends_with("Interface"))
    return parser.parseType(type);
  startGuessing();
  if (parser.getCurrentLocation().getPointer() != start ||
      parser.parseType(type))
    return mlir::failure();
  // To the class's own parser, `i32` may be short for `!acme.i32`.
  if (!llvm::isa<mlir::ShapedType>(type))
    type = unknownType(*parser.getContext());
  return mlir::success();
}

mlir::ParseResult parseAttributeOfClass(const Dialect &scope,
                                        StringRef cppClass, AsmParser &parser,
                                        mlir::Type valueType,
                                        mlir::Attribute &attribute) {
  const char *start = parser.getCurrentLocation().getPointer();
  CppClass named(scope, cppClass);
  Progress progress =
      ClassReader(scope, parser).readAttribute(named, valueType, attribute);
  if (progress != Progress::Stopped)
    return mlir::failure(progress == Progress::Failed);
  startGuessing();
  return mlir::failure(named.definition() ||
                       parser.getCurrentLocation().getPointer() != start ||
                       parser.parseAttribute(attribute, valueType));
}

} // namespace mlird::ods
