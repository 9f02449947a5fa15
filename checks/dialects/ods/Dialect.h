// A dialect from the project's TableGen files, as MLIR sees it. It registers no
// ops: a parser hook reads them, and rules verify them. Its types are
// `mlir::OpaqueType`s that keep their text.

#ifndef MLIRD_CHECKS_DIALECTS_ODS_DIALECT_H
#define MLIRD_CHECKS_DIALECTS_ODS_DIALECT_H

#include "checks/dialects/ods/Expression.h"
#include "checks/dialects/ods/Format.h"
#include "checks/dialects/ods/Table.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Dialect.h"

#include "llvm/ADT/StringMap.h"

#include <array>
#include <map>
#include <mutex>

namespace mlird::ods {

class Dialect : public mlir::Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Dialect)

  Dialect(mlir::MLIRContext *context, std::shared_ptr<const Table> table,
          const DialectDef &definition);

  const Table &table() const { return *definitions; }
  const DialectDef &definition() const { return own; }
  const ClassDef *findMnemonic(Sort sort, StringRef mnemonic) const;
  /// Sorted.
  std::vector<StringRef> mnemonics(Sort sort) const;

  // These compile a C++ expression or a format from the table, and cache the
  // result. Any thread may call them.

  const Expression &expression(StringRef code) const;
  /// Null if mlird cannot read the format.
  const Element *format(StringRef text) const;
  /// Remembers what `judge` says of one of the table's predicates for
  /// `subject`, a type or an attribute.
  std::optional<bool> remember(StringRef predicate, const void *subject,
                               function_ref<std::optional<bool>()> judge) const;
  /// Remembers what `findMeantName` says of `written`.
  StringRef nameMeantBy(StringRef written) const;

  /// The attribute that is written as `text`, from its mnemonic on.
  mlir::Attribute makeAttribute(StringRef text, mlir::Type type) const;

  std::optional<ParseOpHook>
  getParseOperationHook(StringRef opName) const override;
  mlir::Type parseType(mlir::DialectAsmParser &parser) const override;
  mlir::Attribute parseAttribute(mlir::DialectAsmParser &parser,
                                 mlir::Type type) const override;
  void printAttribute(mlir::Attribute attribute,
                      mlir::DialectAsmPrinter &printer) const override;

private:
  /// A class of attributes, of which MLIR wants each dialect to have its own.
  struct AttributeClass {
    mlir::SelfOwningTypeID id;
    std::string name;
  };

  void addAttributeClass(AttributeClass &added, StringRef suffix,
                         mlir::detail::InterfaceMap interfaces);

  std::shared_ptr<const Table> definitions;
  const DialectDef &own;
  std::array<llvm::StringMap<const ClassDef *>, 2> classesByMnemonic;
  AttributeClass plainAttributes;
  AttributeClass layoutAttributes;

  mutable std::mutex mutex;
  mutable llvm::StringMap<StringRef> meantNames;
  // Keyed by the address of the text in the table.
  mutable std::map<const char *, Expression> expressions;
  mutable std::map<const char *, std::optional<Element>> formats;
  mutable llvm::DenseMap<std::pair<const char *, const void *>,
                         std::optional<bool>>
      verdicts;
};

/// Offers `context` those dialects of `table` that it does not have.
void registerDialects(mlir::MLIRContext &context,
                      const std::shared_ptr<const Table> &table);

/// Null if no table defines the dialect in this context. Loads the dialect.
const Dialect *findDialect(mlir::MLIRContext &context, StringRef name);

/// An op's definition, with its dialect. False if no table defines the op.
struct KnownOp {
  const Dialect *dialect = nullptr;
  const OpDef *definition = nullptr;

  explicit operator bool() const { return definition != nullptr; }
  const OpDef *operator->() const { return definition; }
};

KnownOp findOp(mlir::MLIRContext &context, StringRef opName);
KnownOp findOp(mlir::Operation &op);

/// The dialect and the text of an attribute that MLIR has no class for. Null
/// for any other attribute.
mlir::OpaqueAttr textOf(mlir::Attribute attribute);

} // namespace mlird::ods

#endif
