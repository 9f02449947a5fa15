#include "checks/engine/CheckerContext.h"

#include "checks/dialects/DescribedOps.h"
#include "checks/dialects/GenericForm.h"
#include "checks/dialects/OpTables.h"
#include "checks/dialects/Readers.h"
#include "checks/dialects/ods/Dialect.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ir/Part.h"
#include "checks/ops/RuleContext.h"
#include "checks/rules/basics/Basics.h"
#include "checks/syntax/StatementText.h"

#include "mlir/IR/SymbolTable.h"

namespace mlird {

namespace {

mlir::DialectRegistry withReaders(mlir::DialectRegistry registry) {
  registerStablehloReaders(registry);
  registerOutdatedReaders(registry);
  return registry;
}

OpProfile makeProfile(mlir::OperationName name, const OpModel &model) {
  OpProfile profile;
  StringRef text = name.getStringRef();
  profile.model = model;
  if (!name.isRegistered()) {
    const OpTable *table = opTableOf(*name.getContext(), text);
    profile.known = table && table->has(text);
    profile.terminator = profile.known && table->isTerminator(text);
    profile.isFromTableGen = profile.known && table->isFromTableGen();
    profile.readsParent = profile.terminator;
    profile.toleratesFaultyBody = true;
    return profile;
  }

  profile.known = true;
  profile.terminator = name.hasTrait<mlir::OpTrait::IsTerminator>();
  profile.readsParent =
      profile.terminator || model.has(OpTraits::VerifierReadsParent);
  profile.verifierLooksFar = !model.has(OpTraits::VerifiesLocally) ||
                             model.has(OpTraits::VerifierLooksFar);
  profile.toleratesFaultyBody =
      model.has(OpTraits::VerifierToleratesFaultyBody);
  profile.linkerVerifiesRegions = model.has(OpTraits::BodyIsCheckedByLinker);
  profile.usesSymbols = name.hasInterface<mlir::SymbolUserOpInterface>();
  return profile;
}

std::unique_ptr<OpChecks> makeChecks(mlir::OperationName name,
                                     const OpModel &model) {
  auto checks =
      std::make_unique<OpChecks>(OpChecks{makeProfile(name, model), {}});
  for (const RuleFamily *family : ruleFamilies())
    if (family->appliesTo && family->appliesTo(checks->model))
      checks->familiesByStage[static_cast<size_t>(family->stage)].push_back(
          family);
  return checks;
}

} // namespace

CheckerContext::CheckerContext(const CheckOptions &options,
                               const std::shared_ptr<const ods::Table> &project)
    : Context(options, withReaders(mlirDialects(options))) {
  if (project)
    ods::registerDialects(mlir(), project);
}

CheckerContext &CheckerContext::of(const Piece &piece) {
  return static_cast<CheckerContext &>(piece.part->context());
}

const OpChecks &CheckerContext::profileOf(mlir::OperationName name) {
  std::unique_ptr<OpChecks> &checks = profiles[name];
  if (checks)
    return *checks;
  OpModel model = findOpModel(name.getStringRef(), options());
  if (ods::KnownOp defined = ods::findOp(mlir(), name.getStringRef()))
    findNamedOperands(model, *defined.definition);
  checks = makeChecks(name, model);
  return *checks;
}

const OpChecks &CheckerContext::profileOf(mlir::Operation &op) {
  const OpChecks &own = profileOf(op.getName());
  StringRef holder = own.model.wraps.nameAttribute;
  auto wrapped =
      holder.empty() ? nullptr : op.getAttrOfType<mlir::StringAttr>(holder);
  if (!wrapped)
    return own;
  std::unique_ptr<OpChecks> &checks = wrapperProfiles[{op.getName(), wrapped}];
  if (!checks)
    checks = makeChecks(op.getName(), findWrappedModel(own.model, wrapped));
  return *checks;
}

std::vector<Edit> CheckerContext::rewritesFor(const StatementText &text,
                                              AliasTypes aliasTypes) const {
  return readOutdated(text, aliasTypes);
}

std::vector<Edit>
CheckerContext::genericFormOf(const StatementText &text) const {
  return toGenericForm(text, findOpModel(text.opName(), options()));
}

bool CheckerContext::rewritesDependOnSizes(StringRef opName) const {
  return findOpModel(opName).has(OpTraits::OnceRoundedWindowsDown);
}

bool CheckerContext::isUnfitForParser(Piece &piece, StringRef opName) const {
  RuleContext ctx(piece);
  checkBeforeParser(ctx, opName);
  return ctx.hasError();
}

} // namespace mlird
