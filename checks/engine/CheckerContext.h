// A Context with mlird's own dialects, op tables and rules.

#ifndef MLIRD_CHECKS_ENGINE_CHECKERCONTEXT_H
#define MLIRD_CHECKS_ENGINE_CHECKERCONTEXT_H

#include "checks/ir/Context.h"
#include "checks/ops/OpProfile.h"
#include "checks/rules/RuleFamily.h"

#include <array>

namespace mlird {

/// An op's profile, with the rule families that apply to it.
struct OpChecks : OpProfile {
  std::array<SmallVector<const RuleFamily *, 4>, 5> familiesByStage;

  ArrayRef<const RuleFamily *> families(Stage stage) const {
    return familiesByStage[static_cast<size_t>(stage)];
  }
};

class CheckerContext final : public Context {
public:
  /// `project` holds the dialects that are read from TableGen, if there are
  /// any.
  explicit CheckerContext(
      const CheckOptions &options,
      const std::shared_ptr<const ods::Table> &project = {});

  static CheckerContext &of(const Piece &piece);

  const OpChecks &profileOf(mlir::OperationName name) override;
  const OpChecks &profileOf(mlir::Operation &op) override;
  std::vector<Edit> rewritesFor(const StatementText &text,
                                AliasTypes aliasTypes) const override;
  std::vector<Edit> genericFormOf(const StatementText &text) const override;
  bool rewritesDependOnSizes(StringRef opName) const override;
  bool isUnfitForParser(Piece &piece, StringRef opName) const override;

private:
  llvm::DenseMap<mlir::OperationName, std::unique_ptr<OpChecks>> profiles;
  /// Keyed by the name of the wrapper op and the name of the op that it wraps.
  llvm::DenseMap<std::pair<mlir::OperationName, mlir::Attribute>,
                 std::unique_ptr<OpChecks>>
      wrapperProfiles;
};

} // namespace mlird

#endif
