#include "server/tablegen/Records.h"

#include "server/tablegen/Encoding.h"
#include "server/tablegen/Fields.h"
#include "server/tablegen/SourceTree.h"
#include "server/tablegen/StandIns.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/StringSaver.h"

namespace mlird::tablegen {
namespace {

using namespace ods;

/// Substitution can double a predicate at each level.
constexpr size_t maxPredicateBytes = size_t{64} << 10;
constexpr StringLiteral unknownPredicate = "(?)";

/// By the C++ names of MLIR's traits and interfaces.
constexpr std::pair<StringLiteral, Trait> traitNames[] = {
    {"IsTerminator", Trait::Terminator},
    {"ReturnLike", Trait::ReturnLike},
    {"NoTerminator", Trait::NoTerminator},
    {"SingleBlockImplicitTerminator", Trait::ImplicitTerminator},
    {"SingleBlock", Trait::SingleBlock},
    {"NoRegionArguments", Trait::NoRegionArguments},
    {"IsIsolatedFromAbove", Trait::Isolated},
    {"RegionKindInterface", Trait::GraphRegions},
    {"HasOnlyGraphRegion", Trait::GraphRegions},
    {"SymbolOpInterface", Trait::Symbol},
    {"SymbolTable", Trait::SymbolTable},
    {"SymbolUserOpInterface", Trait::SymbolUser},
    {"FunctionOpInterface", Trait::Function},
    {"ConstantLike", Trait::Constant},
    {"AttrSizedOperandSegments", Trait::OperandSegments},
    {"AttrSizedResultSegments", Trait::ResultSegments},
    {"SameVariadicOperandSize", Trait::EqualOperandGroups},
    {"SameVariadicResultSize", Trait::EqualResultGroups},
    {"SameTypeOperands", Trait::SameOperandTypes},
    {"SameOperandsAndResultType", Trait::SameTypes},
    {"SameOperandsShape", Trait::SameOperandShapes},
    {"SameOperandsAndResultShape", Trait::SameShapes},
    {"SameOperandsElementType", Trait::SameOperandElements},
    {"SameOperandsAndResultElementType", Trait::SameElements},
    {"SameOperandsAndResultRank", Trait::SameRanks},
    {"ResultsBroadcastableShape", Trait::Broadcastable},
    {"Elementwise", Trait::Elementwise}};

StringRef withoutRoot(StringRef cppName) { return cppName.trim().ltrim(':'); }

void setTrait(OpDef &op, Trait trait) {
  op.traits |= uint32_t{1} << static_cast<unsigned>(trait);
}

/// What `Arg<...>` or `Res<...>` wraps, or else the record itself.
const Record *constraintIn(const llvm::Init *argument) {
  const Record *record = asRecord(argument);
  return isA(record, "OpVariable") ? recordOf(record, "constraint") : record;
}

/// What `OptionalAttr<...>` and the like wrap.
const Record *innermost(const Record *record, StringRef field) {
  while (const Record *base = recordOf(record, field))
    record = base;
  return record;
}

/// Visits the traits of an op, a type or an attribute, and those they bring.
void visitTraits(const Record *owner, StringRef field,
                 function_ref<void(const Record *)> visit) {
  for (const Record *trait : recordsOf(owner, field)) {
    visit(trait);
    for (StringRef inner : {"traits", "dependentTraits", "baseInterfaces"})
      visitTraits(trait, inner, visit);
  }
}

void noteDefaultDialect(OpDef &op, StringRef code) {
  StringRef after = code.split("getDefaultDialect").second;
  if (after.empty())
    return;
  StringRef body = after.take_until([](char c) { return c == ';'; });
  if (body.count('"') == 2)
    op.defaultDialect = body.split('"').second.split('"').first;
  else
    setTrait(op, Trait::DefaultDialectInCpp);
}

class Tabulator {
public:
  explicit Tabulator(const llvm::SourceMgr &sources) : sources(sources) {}

  std::string run(const llvm::RecordKeeper &records) {
    auto all = [&](StringRef className) {
      return records.getAllDerivedDefinitionsIfDefined(className);
    };
    for (const Record *dialect : all("Dialect"))
      if (!isMlirs(dialect))
        addDialect(dialect);
    for (const Record *op : all("Op"))
      noteTypes(op);
    for (const Record *op : all("Op"))
      if (!isMlirs(op) && recordOf(op, "opDialect") && knowsArgumentsOf(op))
        addOp(op);
    for (const Record *type : all("TypeDef"))
      addClass(type, Sort::Type);
    for (const Record *attribute : all("AttrDef"))
      addClass(attribute, Sort::Attribute);
    for (const Record *enumeration : all("EnumInfo"))
      addEnum(enumeration);
    table.sort();
    return encode(table);
  }

private:
  Place placeOf(const Record *record) const {
    llvm::SMLoc location =
        record->getLoc().empty() ? llvm::SMLoc() : record->getLoc().back();
    unsigned buffer = sources.FindBufferContainingLoc(location);
    if (buffer == 0)
      return {};
    auto [line, column] = sources.getLineAndColumn(location, buffer);
    return {sources.getMemoryBuffer(buffer)->getBufferIdentifier(), line - 1,
            column - 1};
  }

  bool isMlirs(const Record *record) const {
    return placeOf(record).file.starts_with(embeddedFolder);
  }

  /// Notes the constraints that `op` uses where only a type can stand.
  void noteTypes(const Record *op) {
    for (auto [name, result] : argumentsOf(op, "results"))
      types.insert(innermost(constraintIn(result), "baseType"));
    StringRef format = textOf(op, "assemblyFormat");
    for (auto [name, argument] : argumentsOf(op, "arguments")) {
      const Record *constraint = constraintIn(argument);
      if (recordOf(constraint, "baseType") ||
          format.contains(("type($" + name + ")").str()))
        types.insert(innermost(constraint, "baseType"));
    }
  }

  /// Whether an argument with this constraint is an operand. Nothing for a
  /// stand-in that may be a type as well as an attribute.
  std::optional<bool> isOperand(const Record *constraint) const {
    if (!isA(constraint, standInClass))
      return isA(constraint, "TypeConstraint");
    if (types.contains(constraint) || constraint->getName().ends_with("Tensor"))
      return true;
    if (constraint->getName().ends_with("Attr"))
      return false;
    return std::nullopt;
  }

  bool knowsArgumentsOf(const Record *op) const {
    return llvm::all_of(argumentsOf(op, "arguments"), [&](auto argument) {
      return isOperand(constraintIn(argument.second)).has_value();
    });
  }

  StringRef qualify(StringRef cppNamespace, StringRef name) {
    return withoutRoot(saver.save(cppNamespace + "::" + name));
  }

  /// The C++ that `mlir-tblgen` would write for a `Pred`.
  StringRef predicateOf(const Record *predicate) {
    if (!predicate)
      return {};
    if (auto known = predicates.find(predicate); known != predicates.end())
      return known->second;
    std::string code = spellPredicate(predicate);
    return predicates[predicate] = code.size() > maxPredicateBytes
                                       ? StringRef(unknownPredicate)
                                       : saver.save(code);
  }

  std::string spellPredicate(const Record *predicate) {
    if (isA(predicate, "CPred"))
      return textOf(predicate, "predExpr").str();
    SmallVector<StringRef> children;
    for (const Record *child : recordsOf(predicate, "children"))
      children.push_back(predicateOf(child));
    const Record *combiner = recordOf(predicate, "kind");
    StringRef kind = combiner ? combiner->getName() : "";
    if (kind == "PredCombinerAnd" || kind == "PredCombinerOr") {
      bool isAnd = kind == "PredCombinerAnd";
      if (children.empty())
        return isAnd ? "true" : "false";
      return "(" + llvm::join(children, isAnd ? " && " : " || ") + ")";
    }
    if (children.size() != 1)
      return unknownPredicate.str();
    if (kind == "PredCombinerNot")
      return ("!(" + children[0] + ")").str();
    if (kind == "PredCombinerConcat")
      return ("(" + textOf(predicate, "prefix") + children[0] +
              textOf(predicate, "suffix") + ")")
          .str();
    StringRef pattern = textOf(predicate, "pattern");
    if (pattern.empty())
      return unknownPredicate.str();
    return llvm::join(llvm::split(children[0], pattern),
                      textOf(predicate, "replacement"));
  }

  Constraint constraintOf(const Record *record, StringRef cppClass,
                          const Record *buildable) {
    return {textOf(record, "summary").trim(),
            predicateOf(recordOf(record, "predicate")), cppClass.trim(),
            textOf(buildable, "builderCall").trim()};
  }

  Slot slotOf(StringRef name, const Record *record) {
    Arity arity = Arity::One;
    if (isA(record, "VariadicOfVariadic"))
      arity = Arity::VariadicOfVariadic;
    else if (isA(record, "Variadic") || isA(record, "VariadicRegion") ||
             isA(record, "VariadicSuccessor"))
      arity = Arity::Variadic;
    else if (isA(record, "Optional"))
      arity = Arity::Optional;
    const Record *base =
        arity == Arity::One ? nullptr : recordOf(record, "baseType");
    const Record *each = base ? base : record;
    return {name, arity, constraintOf(each, textOf(each, "cppType"), each),
            textOf(record, "segmentAttrName")};
  }

  std::vector<Slot> slotsOf(const Record *op, StringRef field) {
    std::vector<Slot> slots;
    for (auto [name, argument] : argumentsOf(op, field))
      slots.push_back(slotOf(name, constraintIn(argument)));
    return slots;
  }

  StringRef enumClassOf(const Record *enumeration) {
    return qualify(textOf(enumeration, "cppNamespace"),
                   textOf(enumeration, "className"));
  }

  AttributeDef attributeOf(StringRef name, const Record *record) {
    const Record *base = innermost(record, "baseAttr");
    StringRef cppClass = textOf(record, "storageType").trim();
    AttributeDef attribute{
        name,
        constraintOf(record, cppClass.empty() ? "::mlir::Attribute" : cppClass,
                     recordOf(record, "valueType"))};
    attribute.isOptional = flagOf(record, "isOptional");
    attribute.hasDefault = !textOf(record, "defaultValue").empty();
    if (isA(base, standInClass)) {
      attribute.hasCppSyntax = attribute.hasDefault = true;
    } else if (isA(base, "EnumInfo")) {
      attribute.syntax = AttributeSyntax::Enum;
      attribute.enumClass = enumClassOf(base);
    } else if (base->getName() == "UnitAttr") {
      attribute.syntax = AttributeSyntax::Unit;
    } else if (base->getName() == "SymbolNameAttr") {
      attribute.syntax = AttributeSyntax::SymbolName;
    }
    return attribute;
  }

  AttributeDef propertyOf(StringRef name, const Record *record) {
    const Record *base = innermost(record, "baseProperty");
    AttributeDef property{name, {textOf(record, "summary").trim()}};
    property.hasCppSyntax = property.hasDefault = true;
    if (isA(base, "EnumProp") && textOf(base, "mnemonic").empty()) {
      property.syntax = AttributeSyntax::Enum;
      property.enumClass = enumClassOf(recordOf(base, "enum"));
    } else if (base->getName().starts_with("UnitProp")) {
      property.syntax = AttributeSyntax::Unit;
    }
    return property;
  }

  void addNativeTrait(OpDef &op, const Record *trait) {
    StringRef cppNamespace = withoutRoot(textOf(trait, "cppNamespace"));
    StringRef spelling = textOf(trait, "cppInterfaceName");
    if (spelling.empty())
      spelling = textOf(trait, "trait");
    auto [name, parameters] = spelling.split('<');
    name.consume_front("::mlir::OpTrait::");
    if (!cppNamespace.empty() && cppNamespace != "mlir" &&
        cppNamespace != "mlir::OpTrait")
      return;
    for (auto [known, meaning] : traitNames)
      if (name == known)
        setTrait(op, meaning);
    if (name == "HasParent")
      for (StringRef parent : llvm::split(parameters.rsplit('>').first, ','))
        op.parents.push_back(parent.trim());
    if (llvm::is_contained(textsOf(trait, "alwaysOverriddenMethods"),
                           "getDefaultDialect"))
      setTrait(op, Trait::DefaultDialectInCpp);
  }

  void addTrait(OpDef &op, const Record *trait) {
    // A trait that is missing may lift the rules for the op's regions.
    if (isA(trait, standInClass)) {
      setTrait(op, Trait::NoTerminator);
      return setTrait(op, Trait::GraphRegions);
    }
    if (!isA(trait, "PredTrait"))
      return addNativeTrait(op, trait);
    op.relations.push_back(
        {textOf(trait, "summary"), predicateOf(recordOf(trait, "predicate"))});
    if (isA(trait, "TypesMatchWith"))
      op.ties.push_back({textOf(trait, "lhs"), textOf(trait, "rhs"),
                         textOf(trait, "transformer")});
    if (!isA(trait, "AllTypesMatch"))
      return;
    for (StringRef from : textsOf(trait, "values"))
      for (StringRef to : textsOf(trait, "values"))
        if (from != to)
          op.ties.push_back({from, to, "$_self"});
  }

  void addOp(const Record *record) {
    OpDef &op = table.ops.emplace_back();
    op.name = saver.save(textOf(recordOf(record, "opDialect"), "name") + "." +
                         textOf(record, "opName"));
    // The class is named as the record, without a prefix such as `Acme_`.
    auto [prefix, rest] = record->getName().split('_');
    op.cppClass =
        qualify(textOf(record, "cppNamespace"),
                rest.empty() || prefix.empty() ? record->getName() : rest);
    op.summary = textOf(record, "summary").trim();
    op.description = textOf(record, "description");
    op.place = placeOf(record);
    for (auto [name, argument] : argumentsOf(record, "arguments")) {
      const Record *constraint = constraintIn(argument);
      if (isOperand(constraint) == true)
        op.operands.push_back(slotOf(name, constraint));
      else if (isA(constraint, "Attr"))
        op.attributes.push_back(attributeOf(name, constraint));
      else if (constraint)
        op.attributes.push_back(propertyOf(name, constraint));
    }
    op.results = slotsOf(record, "results");
    op.regions = slotsOf(record, "regions");
    op.successors = slotsOf(record, "successors");
    op.hasCppParser = flagOf(record, "hasCustomAssemblyFormat");
    if (flagOf(record, "hasVerifier"))
      setTrait(op, Trait::CppVerifier);
    // A format may be empty, and is then still a format.
    if (fieldOf<llvm::StringInit>(record, "assemblyFormat"))
      op.format = saver.save(textOf(record, "assemblyFormat") + " ");
    llvm::SmallPtrSet<const Record *, 16> seen;
    visitTraits(record, "traits", [&](const Record *trait) {
      if (seen.insert(trait).second)
        addTrait(op, trait);
    });
    noteDefaultDialect(op, textOf(record, "extraClassDeclaration"));
  }

  static Parameter parameterOf(StringRef name, const llvm::Init *argument) {
    if (const auto *cppClass = llvm::dyn_cast<llvm::StringInit>(argument))
      return {name, cppClass->getValue()};
    const Record *record = asRecord(argument);
    StringRef cppClass = textOf(record, "cppStorageType");
    return {name, cppClass.empty() ? textOf(record, "cppType") : cppClass,
            !textOf(record, "defaultValue").empty() ||
                isA(record, standInClass),
            !textOf(record, "parser").empty() && !isA(record, "EnumParameter"),
            isA(record, "AttributeSelfTypeParameter")};
  }

  void addClass(const Record *record, Sort sort) {
    const Record *dialect = recordOf(record, "dialect");
    ClassDef &defined = table.classes.emplace_back();
    defined.sort = sort;
    defined.dialect = textOf(dialect, "name");
    defined.mnemonic = textOf(record, "mnemonic");
    defined.cppClass = qualify(textOf(dialect, "cppNamespace"),
                               textOf(record, "cppClassName"));
    defined.cppBase = withoutRoot(textOf(record, "cppBaseClassName"));
    if (defined.cppBase == "mlir::Type" || defined.cppBase == "mlir::Attribute")
      defined.cppBase = {};
    if (!isMlirs(record)) {
      defined.summary = textOf(record, "summary").trim();
      defined.description = textOf(record, "description");
      defined.place = placeOf(record);
    }
    for (auto [name, argument] : argumentsOf(record, "parameters"))
      defined.parameters.push_back(parameterOf(name, argument));
    visitTraits(record, "traits", [&](const Record *trait) {
      if (StringRef name = textOf(trait, "cppInterfaceName"); !name.empty())
        defined.interfaces.push_back(name);
    });
    defined.hasCppParser = flagOf(record, "hasCustomAssemblyFormat");
    if (!defined.hasCppParser)
      defined.format = textOf(record, "assemblyFormat");
    defined.hasCppClassof =
        textOf(record, "extraClassDeclaration").contains("classof");
  }

  void addEnum(const Record *record) {
    EnumDef &enumeration = table.enums.emplace_back();
    enumeration.cppClass = enumClassOf(record);
    if (flagOf(record, "genSpecializedAttr"))
      enumeration.attributeClass = withoutRoot(textOf(record, "storageType"));
    for (const Record *known : recordsOf(record, "enumerants"))
      enumeration.cases.push_back(
          {textOf(known, "str"), numberOf(known, "value")});
    enumeration.width =
        std::clamp<int64_t>(numberOf(record, "bitwidth"), 1, 64);
    enumeration.separator = textOf(record, "separator").trim();
  }

  void addDialect(const Record *record) {
    std::string cppClass = record->getName().str();
    llvm::erase(cppClass, '_');
    bool isClosed = !flagOf(record, "isExtensible");
    table.dialects.push_back(
        {textOf(record, "name"), withoutRoot(textOf(record, "cppNamespace")),
         saver.save(cppClass),
         isClosed && flagOf(record, "useDefaultTypePrinterParser"),
         isClosed && flagOf(record, "useDefaultAttributePrinterParser"),
         !isClosed});
  }

  const llvm::SourceMgr &sources;
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver{allocator};
  llvm::DenseMap<const Record *, StringRef> predicates;
  /// The constraints that are known to be types.
  llvm::SmallPtrSet<const Record *, 32> types;
  Table table;
};

} // namespace

std::string tabulate(const llvm::RecordKeeper &records,
                     const llvm::SourceMgr &sources) {
  return Tabulator(sources).run(records);
}

} // namespace mlird::tablegen
