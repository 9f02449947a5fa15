// Ops that stand for code elsewhere: composites and custom calls.

#include "checks/ir/Names.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/stablehlo/OpChecks.h"

#include "llvm/ADT/StringExtras.h"

using llvm::formatv;
using mlir::Type;

namespace mlird::stablehlo {
namespace {

constexpr Rule callRule{
    "stablehlo-call", Severity::Error,
    "A StableHLO composite or custom call does not match what it declares",
    R"(A `composite` has a name with a namespace, and its decomposition is a function
with the op's own operand and result types. A `custom_call` gives layouts for
both operands and results or for neither, and each layout is a permutation of the
dimensions. An alias joins an operand and a result of one type.

```mlir
%y = stablehlo.composite "my.gelu" %x {decomposition = @gelu}
    : (tensor<4xf32>) -> tensor<4xf32>
```

This is an error if `@gelu` is missing or takes anything but a `tensor<4xf32>`.
)"};

bool isNamespaced(StringRef name) {
  SmallVector<StringRef> parts;
  name.split(parts, '.');
  return parts.size() > 1 && !parts.front().empty() &&
         !llvm::isDigit(name.front()) &&
         llvm::all_of(parts, [](StringRef part) {
           return !part.empty() && llvm::all_of(part, [](char letter) {
             return llvm::isAlnum(letter) || letter == '_' || letter == '$';
           });
         });
}

bool nameFits(const Constraints &must) {
  auto name = must.op->getAttrOfType<mlir::StringAttr>("name");
  if (!name || isNamespaced(name))
    return true;
  const StatementText &text = must.ctx.text();
  return must.fail(text.isGeneric() ? must.ctx.attributeRange("name")
                                    : text.arguments().front().range(),
                   "a composite's name needs the form \"namespace.op\"");
}

bool decompositionFits(const Constraints &must) {
  RuleContext &ctx = must.ctx;
  auto symbol =
      must.op->getAttrOfType<mlir::FlatSymbolRefAttr>("decomposition");
  std::string name = symbol ? "@" + symbol.getValue().str() : "";
  // The op is checked again when a symbol changes only if its own text names
  // the symbol. So skip one that comes through an alias.
  const PieceExtras *extras = ctx.piece().extras.get();
  if (!extras || !llvm::is_contained(extras->mentions, name))
    return true;
  const Piece *function = findSymbol(ctx.part(), *ctx.statement().parent, name);
  if (!function)
    return must.fail(ctx.attributeRange("decomposition"),
                     "there is no function " + name);
  auto type =
      function->op()
          ? function->op()->getAttrOfType<mlir::TypeAttr>("function_type")
          : nullptr;
  auto own = mlir::FunctionType::get(
      ctx.mlirContext(), must.op->getOperandTypes(), must.op->getResultTypes());
  if (!type || type.getValue() == own)
    return true;
  FixRanking ranking(ctx);
  auto wanted = llvm::dyn_cast<mlir::FunctionType>(type.getValue());
  if (wanted && wanted.getNumResults() == own.getNumResults()) {
    Repair &repair = ranking.propose("take the result types of " + name);
    for (auto [index, result] : llvm::enumerate(wanted.getResults()))
      repair.setResultType(index, result);
  }
  Finding finding =
      ctx.report(callRule, ctx.attributeRange("decomposition"),
                 formatv("{0} has the type {1}, but the composite has {2}",
                         name, spell(type.getValue()), spell(own)));
  finding.note(function->statement->head->codeRange(),
               name + " is defined here");
  ranking.offer(finding.doubtResults());
  return false;
}

bool checkComposite(const Constraints &must) {
  return nameFits(must) && decompositionFits(must);
}

bool isLayoutOf(mlir::DenseIntElementsAttr layout, Type type) {
  std::optional<Numbers> sizes = sizesOf(type);
  if (!sizes)
    return !isToken(type) || layout.empty();
  if (layout.getNumElements() != std::ssize(*sizes))
    return false;
  return llvm::all_of(llvm::seq<uint64_t>(sizes->size()), [&](uint64_t axis) {
    return llvm::any_of(
        layout, [&](const llvm::APInt &entry) { return entry == axis; });
  });
}

bool layoutsFit(const Constraints &must, StringRef name,
                mlir::TypeRange types) {
  auto layouts = must.op->getAttrOfType<mlir::ArrayAttr>(name);
  if (!layouts)
    return true;
  if (layouts.size() != types.size())
    return must.fail(must.ctx.attributeRange(name),
                     formatv("{0} has {1} for {2}", name,
                             spellCount(layouts.size(), "layout"),
                             spellCount(types.size(), "value")));
  for (auto [index, entry, type] : llvm::enumerate(layouts, types)) {
    auto layout = llvm::dyn_cast<mlir::DenseIntElementsAttr>(entry);
    if (!layout || isLayoutOf(layout, type))
      continue;
    Range whole = must.ctx.attributeRange(name);
    SmallVector<Range> items = must.ctx.text().items(whole);
    return must.fail(items.size() == types.size() ? items[index] : whole,
                     formatv("layout {0} must name each dimension of {1} once",
                             index, spell(type)));
  }
  return true;
}

/// The part of nested tuples that `path` leads to; null if there is none.
Type partAt(Type type, mlir::Attribute path) {
  for (int64_t index : integersOf(path).value_or(SmallVector<int64_t>())) {
    auto tuple = llvm::dyn_cast_if_present<mlir::TupleType>(type);
    bool exists = tuple && index >= 0 && index < std::ssize(tuple);
    type = exists ? tuple.getType(index) : Type();
  }
  return type;
}

bool aliasFits(const Constraints &must, mlir::DictionaryAttr alias) {
  mlir::Operation *op = must.op;
  int64_t operand = integerOf(alias.get("operand_index")).value_or(0);
  Type input;
  if (operand >= 0 && operand < op->getNumOperands())
    input = partAt(op->getOperand(operand).getType(),
                   alias.get("operand_tuple_indices"));
  Type output =
      partAt(op->getNumResults() == 1
                 ? op->getResult(0).getType()
                 : mlir::TupleType::get(op->getContext(), op->getResultTypes()),
             alias.get("output_tuple_indices"));
  if (input && input == output)
    return true;
  Range place = must.ctx.attributeRange("output_operand_aliases");
  if (!input || !output)
    return must.fail(place, formatv("an alias names {0} that does not exist",
                                    input ? "a result" : "an operand"));
  return must.fail(place, formatv("an operand of {0} cannot be a result of {1}",
                                  spell(input), spell(output)));
}

bool configFits(const Constraints &must) {
  constexpr int64_t typedFfi = 4;
  mlir::Attribute config = must.op->getAttr("backend_config");
  mlir::Attribute version = must.op->getAttr("api_version");
  if (!config || llvm::isa<mlir::OpaqueAttr>(config) ||
      llvm::isa_and_present<mlir::OpaqueAttr>(version))
    return true;
  bool isTyped = integerOf(version) == typedFfi;
  bool isDictionary = llvm::isa<mlir::DictionaryAttr>(config);
  if (isTyped ? isDictionary : llvm::isa<mlir::StringAttr>(config))
    return true;
  Range place = must.ctx.attributeRange("backend_config");
  if (isTyped)
    return must.fail(
        place, "with api_version = 4, backend_config must be a dictionary");
  return must.fail(place,
                   isDictionary
                       ? "a dictionary as backend_config needs api_version = 4"
                       : "backend_config must be a string");
}

bool checkCustomCall(const Constraints &must) {
  mlir::Operation *op = must.op;
  if (!configFits(must))
    return false;
  bool hasOperandLayouts = op->hasAttr("operand_layouts");
  if (hasOperandLayouts != op->hasAttr("result_layouts"))
    return must.fail(must.ctx.attributeRange(hasOperandLayouts
                                                 ? "operand_layouts"
                                                 : "result_layouts"),
                     "operand_layouts and result_layouts go together");
  mlir::TypeRange results = op->getResultTypes();
  if (results.size() == 1)
    if (auto tuple = llvm::dyn_cast<mlir::TupleType>(results.front()))
      results = tuple.getTypes();
  if (!layoutsFit(must, "operand_layouts", op->getOperandTypes()) ||
      !layoutsFit(must, "result_layouts", results))
    return false;
  auto aliases = op->getAttrOfType<mlir::ArrayAttr>("output_operand_aliases");
  return !aliases || llvm::all_of(aliases, [&](mlir::Attribute alias) {
    return !fieldsOf(alias) || aliasFits(must, fieldsOf(alias));
  });
}

constexpr const Rule *rules[] = {&callRule};
constexpr OpCheck checks[] = {
    {"stablehlo.composite", &callRule, checkComposite},
    {"stablehlo.custom_call", &callRule, checkCustomCall},
};

} // namespace
} // namespace mlird::stablehlo

namespace mlird {
extern const RuleFamily stablehloCalls =
    stablehlo::familyOf<stablehlo::checks>(stablehlo::rules);
} // namespace mlird
