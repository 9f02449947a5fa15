// Lets MLIR 22's parser take the forms of older releases.

#include "checks/dialects/Readers.h"
#include "checks/dialects/outdated/ExpandShape.h"
#include "checks/dialects/outdated/Upgrade.h"
#include "checks/ir/OpCatalog.h"

#include "mlir/IR/DialectRegistry.h"
#include "mlir/IR/OpImplementation.h"

using namespace mlir;

namespace mlird {
namespace {

const OldForm *formOf(StringRef hiddenName) {
  return hiddenName.consume_front(hiddenPrefix) ? findOldForm(hiddenName)
                                                : nullptr;
}

class OldOpTable : public OpTable {
public:
  explicit OldOpTable(Dialect *dialect) : OpTable(dialect) {
    for (const OldForm &form : oldForms())
      names.push_back((hiddenPrefix + form.name).str());
  }

  std::vector<StringRef> opNames() const override {
    return {names.begin(), names.end()};
  }
  bool has(StringRef opName) const override { return formOf(opName); }
  bool isTerminator(StringRef /*opName*/) const override { return false; }
  std::string summary(StringRef /*opName*/) const override {
    return "An op in the form of an older MLIR release";
  }

private:
  std::vector<std::string> names;
};

/// All of TOSA's old custom forms: `%a, %b {attributes} : (a, b) -> result`.
ParseResult parseOldOp(OpAsmParser &parser, OperationState &state) {
  SmallVector<OpAsmParser::UnresolvedOperand> operands;
  FunctionType type;
  SMLoc start = parser.getCurrentLocation();
  if (parser.parseOperandList(operands) ||
      parser.parseOptionalAttrDict(state.attributes) ||
      parser.parseColonType(type))
    return failure();
  state.addTypes(type.getResults());
  return parser.resolveOperands(operands, type.getInputs(), start,
                                state.operands);
}

class OldOpsDialect : public Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(OldOpsDialect)

  explicit OldOpsDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<OldOpsDialect>()) {
    // Upgrades build TOSA ops, at a time when it may be too late to load the
    // dialect.
    context->getOrLoadDialect("tosa");
    allowUnknownOperations();
    addInterfaces<OldOpTable>();
  }

  static StringRef getDialectNamespace() { return hiddenPrefix.drop_back(); }

  std::optional<ParseOpHook>
  getParseOperationHook(StringRef /*opName*/) const override {
    return ParseOpHook(parseOldOp);
  }
};

} // namespace

void registerOutdatedReaders(DialectRegistry &registry) {
  registry.insert<OldOpsDialect>();
}

std::vector<Edit> readOutdated(const StatementText &text,
                               AliasTypes aliasTypes) {
  StringRef name = currentOpName(text.opName());
  if (!mayBeRespelled(name))
    return {};
  const OldForm *form =
      name.consume_front("tosa.") ? findOldForm(name) : nullptr;
  bool hidden = form && form->matches({text, aliasTypes});
  std::vector<Edit> edits = readDynamicExpandShape(text);
  if (hidden)
    edits.push_back({text.opNameRange(), (hiddenPrefix + name).str()});
  for (const Respelling &respelling : findRespellings(
           text, hidden ? EnumSpelling::Qualified : EnumSpelling::AsCustomary))
    if (!hidden || respelling.culprit != text.opNameRange())
      llvm::append_range(edits, respelling.edits);
  if (!normalizeEdits(edits))
    return {};
  return edits;
}

} // namespace mlird
