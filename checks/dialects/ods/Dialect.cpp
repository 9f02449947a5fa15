#include "checks/dialects/ods/Dialect.h"

#include "checks/dialects/ods/ClassSyntax.h"
#include "checks/dialects/ods/OpSyntax.h"
#include "checks/dialects/ods/TypeText.h"
#include "checks/dialects/ods/Vocabulary.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ir/PieceDialect.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/DialectImplementation.h"

namespace mlird::ods {
namespace {

struct TextStorage : mlir::AttributeStorage {
  using KeyTy = mlir::OpaqueAttr;

  explicit TextStorage(KeyTy text) : text(text) {}
  bool operator==(KeyTy key) const { return key == text; }
  static TextStorage *construct(mlir::AttributeStorageAllocator &allocator,
                                KeyTy key) {
    return new (allocator.allocate<TextStorage>()) TextStorage(key);
  }

  mlir::OpaqueAttr text;
};

/// Wraps an OpaqueAttr, because a memref takes none as its memory space or its
/// layout. MLIR's verifiers are not asked about types that hold one.
class TextAttr
    : public mlir::Attribute::AttrBase<TextAttr, mlir::Attribute, TextStorage,
                                       mlir::MemRefLayoutAttrInterface::Trait> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(TextAttr)
  using Base::Base;

  mlir::AffineMap getAffineMap() const {
    return mlir::AffineMap::get(getContext());
  }
  static bool isIdentity() { return false; }
  static mlir::LogicalResult
  verifyLayout(ArrayRef<int64_t> /*shape*/,
               function_ref<mlir::InFlightDiagnostic()> /*emitError*/) {
    return mlir::success();
  }
  static mlir::LogicalResult
  getStridesAndOffset(ArrayRef<int64_t> /*shape*/,
                      SmallVectorImpl<int64_t> & /*strides*/,
                      int64_t & /*offset*/) {
    return mlir::failure();
  }
};

void visitText(mlir::Attribute attribute,
               function_ref<void(mlir::Attribute)> visitAttribute,
               function_ref<void(mlir::Type)> /*visitType*/) {
  visitAttribute(textOf(attribute));
}

mlir::Attribute keepText(mlir::Attribute attribute,
                         ArrayRef<mlir::Attribute> /*attributes*/,
                         ArrayRef<mlir::Type> /*types*/) {
  return attribute;
}

struct OpaqueInMemref
    : mlir::MemRefElementTypeInterface::ExternalModel<OpaqueInMemref,
                                                      mlir::OpaqueType> {};

class DefinedOps : public OpTable {
public:
  using OpTable::OpTable;

  std::vector<StringRef> opNames() const override {
    std::vector<StringRef> names;
    for (const OpDef &op : table().opsOf(getDialect()->getNamespace()))
      names.push_back(op.name);
    return names;
  }
  bool has(StringRef opName) const override {
    return table().findOp(opName) != nullptr;
  }
  bool isTerminator(StringRef opName) const override {
    const OpDef *op = table().findOp(opName);
    return op && op->has(Trait::Terminator);
  }
  std::string summary(StringRef opName) const override {
    const OpDef *op = table().findOp(opName);
    return op ? op->summary.str() : "";
  }

  OpStructure structureOf(StringRef opName) const override {
    const OpDef *op = table().findOp(opName);
    if (!op)
      return {};
    bool defaultIsCpp = op->has(Trait::DefaultDialectInCpp);
    return {.isIsolated = op->has(Trait::Isolated),
            .mayHaveGraphRegions = op->has(Trait::GraphRegions),
            .needsTerminators = !op->has(Trait::NoTerminator) &&
                                !op->has(Trait::ImplicitTerminator),
            .holdsSymbols = op->has(Trait::SymbolTable),
            .takesOperands = !op->operands.empty(),
            .requiredOperands = static_cast<unsigned>(
                std::ranges::count(op->operands, Arity::One, &Slot::arity)),
            .regionsTakeArguments = !op->has(Trait::NoRegionArguments),
            .defaultDialect =
                defaultIsCpp ? dialect().getNamespace() : op->defaultDialect,
            .defaultIsGuess =
                defaultIsCpp || mayHoldListItems({&dialect(), op})};
  }
  bool isComplete() const override {
    const DialectDef &own = dialect().definition();
    // By convention, MLIR's tests make up ops of the `test` dialect as they
    // need them.
    return own.problem.empty() && !own.isExtensible && own.name != "test" &&
           !table().opsOf(own.name).empty();
  }
  StringRef problem() const override { return dialect().definition().problem; }
  bool isFromTableGen() const override { return true; }

private:
  const Dialect &dialect() const { return *llvm::cast<Dialect>(getDialect()); }
  const Table &table() const { return dialect().table(); }
};

/// What follows the dialect's name in a type or an attribute. Nothing if it has
/// a fault, which is then reported.
std::optional<std::string> readText(const Dialect &dialect, Sort sort,
                                    mlir::DialectAsmParser &parser) {
  StringRef text = parser.getFullSymbolSpec();
  if (mlir::succeeded(parseFullForm(dialect, sort, parser, text)))
    return onOneLine(text);
  // A fault in the dialect's own type or attribute is certain, even if the
  // syntax of the op around it is guessed.
  noteGuess(false);
  return std::nullopt;
}

} // namespace

Dialect::Dialect(mlir::MLIRContext *context, std::shared_ptr<const Table> table,
                 const DialectDef &definition)
    : mlir::Dialect(definition.name, context, mlir::TypeID::get<Dialect>()),
      definitions(std::move(table)), own(definition) {
  allowUnknownOperations();
  allowUnknownTypes();
  addInterfaces<DefinedOps>();
  addAttributeClass(plainAttributes, ".attribute", {});
  addAttributeClass(layoutAttributes, ".layout", TextAttr::getInterfaceMap());
  for (const ClassDef &defined : definitions->classes)
    if (defined.dialect == own.name && !defined.mnemonic.empty())
      classesByMnemonic[static_cast<size_t>(defined.sort)][defined.mnemonic] =
          &defined;
}

void Dialect::addAttributeClass(AttributeClass &added, StringRef suffix,
                                mlir::detail::InterfaceMap interfaces) {
  added.name = (own.name + suffix).str();
  addAttribute(added.id, mlir::AbstractAttribute::get(
                             *this, std::move(interfaces),
                             [](mlir::TypeID) { return false; }, visitText,
                             keepText, added.id, added.name));
  mlir::detail::AttributeUniquer::registerAttribute<TextAttr>(getContext(),
                                                              added.id);
}

const ClassDef *Dialect::findMnemonic(Sort sort, StringRef mnemonic) const {
  return classesByMnemonic[static_cast<size_t>(sort)].lookup(mnemonic);
}

std::vector<StringRef> Dialect::mnemonics(Sort sort) const {
  std::vector<StringRef> names;
  llvm::append_range(names,
                     classesByMnemonic[static_cast<size_t>(sort)].keys());
  llvm::sort(names);
  return names;
}

const Expression &Dialect::expression(StringRef code) const {
  std::scoped_lock lock(mutex);
  auto [entry, isNew] =
      expressions.try_emplace(code.empty() ? nullptr : code.data());
  if (isNew)
    entry->second = parseExpression(code);
  return entry->second;
}

const Element *Dialect::format(StringRef text) const {
  if (text.empty())
    return nullptr;
  std::scoped_lock lock(mutex);
  auto [entry, isNew] = formats.try_emplace(text.data());
  std::optional<Element> &compiled = entry->second;
  if (isNew)
    compiled = parseFormat(text);
  return compiled ? &*compiled : nullptr;
}

StringRef Dialect::nameMeantBy(StringRef written) const {
  std::scoped_lock lock(mutex);
  auto [entry, isNew] = meantNames.try_emplace(written);
  if (isNew)
    entry->second = findMeantName(table(), written);
  return entry->second;
}

std::optional<bool>
Dialect::remember(StringRef predicate, const void *subject,
                  function_ref<std::optional<bool>()> judge) const {
  std::pair key(predicate.data(), subject);
  std::unique_lock lock(mutex);
  if (auto found = verdicts.find(key); found != verdicts.end())
    return found->second;
  lock.unlock();
  std::optional<bool> verdict = judge();
  lock.lock();
  return verdicts[key] = verdict;
}

mlir::Attribute Dialect::makeAttribute(StringRef text, mlir::Type type) const {
  mlir::MLIRContext *context = getContext();
  const ClassDef *defined = findMnemonic(Sort::Attribute, mnemonicOf(text));
  bool isLayout = defined && llvm::is_contained(defined->interfaces,
                                                "MemRefLayoutAttrInterface");
  return mlir::detail::AttributeUniquer::getWithTypeID<TextAttr>(
      context, (isLayout ? layoutAttributes : plainAttributes).id,
      mlir::OpaqueAttr::get(mlir::StringAttr::get(context, own.name), text,
                            type ? type : mlir::NoneType::get(context)));
}

std::optional<Dialect::ParseOpHook>
Dialect::getParseOperationHook(StringRef opName) const {
  if (!definitions->findOp(opName))
    return std::nullopt;
  return ParseOpHook(parseOp);
}

mlir::Type Dialect::parseType(mlir::DialectAsmParser &parser) const {
  std::optional<std::string> text = readText(*this, Sort::Type, parser);
  if (!text)
    return {};
  return mlir::OpaqueType::get(parser.getBuilder().getStringAttr(own.name),
                               *text);
}

mlir::Attribute Dialect::parseAttribute(mlir::DialectAsmParser &parser,
                                        mlir::Type type) const {
  std::optional<std::string> text = readText(*this, Sort::Attribute, parser);
  return text ? makeAttribute(*text, type) : nullptr;
}

void Dialect::printAttribute(mlir::Attribute attribute,
                             mlir::DialectAsmPrinter &printer) const {
  printer.getStream() << textOf(attribute).getAttrData();
}

void registerDialects(mlir::MLIRContext &context,
                      const std::shared_ptr<const Table> &table) {
  mlir::DialectRegistry registry;
  mlir::TypeID id = mlir::TypeID::get<Dialect>();
  for (const DialectDef &dialect : table->dialects) {
    if (isKnownDialect(context, dialect.name) ||
        !mlir::Dialect::isValidNamespace(dialect.name))
      continue;
    registry.insert(
        id, dialect.name, [id, table, &dialect](mlir::MLIRContext *loader) {
          return loader->getOrLoadDialect(dialect.name, id, [&] {
            return std::make_unique<Dialect>(loader, table, dialect);
          });
        });
  }
  context.appendDialectRegistry(registry);
  mlir::OpaqueType::attachInterface<OpaqueInMemref>(context);
}

const Dialect *findDialect(mlir::MLIRContext &context, StringRef name) {
  return llvm::dyn_cast_if_present<Dialect>(context.getOrLoadDialect(name));
}

KnownOp findOp(mlir::MLIRContext &context, StringRef opName) {
  const Dialect *dialect = findDialect(context, opName.split('.').first);
  return {dialect, dialect ? dialect->table().findOp(opName) : nullptr};
}

KnownOp findOp(mlir::Operation &op) {
  if (op.isRegistered())
    return {};
  return findOp(*op.getContext(), op.getName().getStringRef());
}

mlir::OpaqueAttr textOf(mlir::Attribute attribute) {
  if (llvm::isa<Dialect>(attribute.getDialect()))
    return static_cast<const TextStorage *>(attribute.getImpl())->text;
  return llvm::dyn_cast<mlir::OpaqueAttr>(attribute);
}

} // namespace mlird::ods
