// What a project's TableGen files say of its dialects, as plain data. Formats
// and C++ predicates stay text here, and are compiled when an op first needs
// them. server/tablegen reads the files and fills the table.

#ifndef MLIRD_CHECKS_DIALECTS_ODS_TABLE_H
#define MLIRD_CHECKS_DIALECTS_ODS_TABLE_H

#include "checks/Llvm.h"

#include <memory>
#include <vector>

namespace mlird::ods {

/// Where a definition is written. Lines and columns count from 0.
struct Place {
  StringRef file;
  uint32_t line = 0;
  uint32_t column = 0;
};

/// What an operand, a result, a region or an attribute accepts.
struct Constraint {
  /// In words, as MLIR's own messages give it.
  StringRef summary;
  /// A C++ condition on `$_self`. Empty if there is none.
  StringRef predicate;
  /// The C++ class. Its parser may read a short form, without the dialect.
  StringRef cppClass;
  /// C++ that builds the only type that fits, or the type of an attribute's
  /// value. Empty if the type must be written.
  StringRef typeBuilder;
};

enum class Arity : uint8_t { One, Optional, Variadic, VariadicOfVariadic };

/// A named group of operands, results, regions or successors.
struct Slot {
  StringRef name;
  Arity arity = Arity::One;
  Constraint constraint;
  /// For VariadicOfVariadic: the attribute that holds the lists' lengths.
  StringRef lengthsAttribute;
};

enum class AttributeSyntax : uint8_t { Plain, Unit, SymbolName, Enum };

struct AttributeDef {
  StringRef name;
  Constraint constraint;
  AttributeSyntax syntax = AttributeSyntax::Plain;
  /// The C++ name of the enumeration, for AttributeSyntax::Enum.
  StringRef enumClass;
  bool isOptional = false;
  bool hasDefault = false;
  /// Only C++ knows how it is written: it is a property, or the definition of
  /// its constraint is missing.
  bool hasCppSyntax = false;
};

/// A condition on several of an op's operands, results and attributes.
struct Relation {
  StringRef summary;
  /// C++ in which `$name` stands for the operand, result or attribute.
  StringRef predicate;
};

/// The type of `to` follows from that of `from`.
struct TypeTie {
  StringRef from;
  StringRef to;
  /// C++ in which `$_self` is the type of `from`.
  StringRef transform;
};

/// The traits and interfaces of MLIR that mlird acts on.
enum class Trait : uint8_t {
  Terminator,
  ReturnLike,
  NoTerminator,
  ImplicitTerminator,
  SingleBlock,
  NoRegionArguments,
  Isolated,
  /// The op's regions may be graphs, in which the order of ops does not matter.
  GraphRegions,
  Symbol,
  SymbolTable,
  /// It verifies that the symbols which it names exist.
  SymbolUser,
  Function,
  Constant,
  OperandSegments,
  ResultSegments,
  EqualOperandGroups,
  EqualResultGroups,
  SameOperandTypes,
  SameTypes,
  SameOperandShapes,
  SameShapes,
  SameOperandElements,
  SameElements,
  SameRanks,
  Broadcastable,
  Elementwise,
  /// Only the op's C++ knows the default dialect of its regions.
  DefaultDialectInCpp,
  /// The op has a verifier in C++.
  CppVerifier,
};

struct OpDef {
  /// With its dialect.
  StringRef name;
  StringRef cppClass;
  StringRef summary;
  StringRef description;
  Place place;
  std::vector<Slot> operands;
  std::vector<Slot> results;
  std::vector<Slot> regions;
  std::vector<Slot> successors;
  std::vector<AttributeDef> attributes;
  /// Its `assemblyFormat`. Empty if it has none.
  StringRef format;
  bool hasCppParser = false;
  /// One bit for each Trait.
  uint32_t traits = 0;
  /// The C++ classes of the ops that may hold it. Empty if any may.
  std::vector<StringRef> parents;
  std::vector<Relation> relations;
  std::vector<TypeTie> ties;
  /// The dialect of the ops in its regions that are written without one.
  StringRef defaultDialect;

  bool has(Trait trait) const {
    return ((traits >> static_cast<unsigned>(trait)) & 1) != 0;
  }
  const AttributeDef *findAttribute(StringRef attribute) const;
};

struct Parameter {
  StringRef name;
  StringRef cppClass;
  bool isOptional = false;
  bool hasCppParser = false;
  /// The parameter is the attribute's `: type`, and is not part of the format.
  bool isSelfType = false;
};

enum class Sort : uint8_t { Type, Attribute };

/// A type or an attribute that a dialect defines.
struct ClassDef {
  Sort sort = Sort::Type;
  StringRef dialect;
  /// Empty if only the dialect's C++ knows how it is written.
  StringRef mnemonic;
  StringRef cppClass;
  /// Empty for `mlir::Type` and `mlir::Attribute`.
  StringRef cppBase;
  StringRef summary;
  StringRef description;
  Place place;
  std::vector<Parameter> parameters;
  /// The names of its interfaces, without namespaces.
  std::vector<StringRef> interfaces;
  StringRef format;
  bool hasCppParser = false;
  /// The class has its own `classof`, so values of other classes may count as
  /// it.
  bool hasCppClassof = false;
};

struct EnumCase {
  StringRef spelling;
  int64_t value = 0;
};

struct EnumDef {
  StringRef cppClass;
  /// The C++ class of the integer attributes that hold it, if there is one.
  StringRef attributeClass;
  std::vector<EnumCase> cases;
  uint32_t width = 0;
  /// What joins the cases of a set of bits: `|` or `,`. Empty for other enums.
  StringRef separator;
};

struct DialectDef {
  StringRef name;
  StringRef cppNamespace;
  /// Without the namespace.
  StringRef cppClass;
  /// TableGen generates the parser, so no other types or attributes exist.
  bool listsAllTypes = false;
  bool listsAllAttributes = false;
  /// C++ may add ops when it runs, or allows ops that nothing defines.
  bool isExtensible = false;
  /// If not empty: which file of the dialect could not be read, and why. The
  /// dialect may then have definitions that the table lacks.
  StringRef problem;
};

/// C++ names have no leading `::`. Each list is sorted by `name` or `cppClass`.
struct Table {
  std::vector<DialectDef> dialects;
  std::vector<OpDef> ops;
  std::vector<ClassDef> classes;
  std::vector<EnumDef> enums;
  /// Owns all the text.
  std::shared_ptr<const void> storage;

  /// Sorts the lists, and keeps the first of the entries that share a name.
  void sort();

  const DialectDef *findDialect(StringRef name) const;
  const OpDef *findOp(StringRef name) const;
  ArrayRef<OpDef> opsOf(StringRef dialect) const;
  /// These look `name` up as C++ does in the namespace `scope`.
  const ClassDef *findClass(StringRef name, StringRef scope) const;
  const EnumDef *findEnum(StringRef name, StringRef scope) const;
};

/// Offers `accept` each full name that `name` may have in the C++ namespace
/// `scope`, innermost first. Returns whether it has accepted one.
bool lookUpCppName(StringRef name, StringRef scope,
                   function_ref<bool(StringRef)> accept);

} // namespace mlird::ods

#endif
