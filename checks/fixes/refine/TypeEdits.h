// Writes the new sizes of a model into the types of its statements.

#ifndef MLIRD_CHECKS_FIXES_REFINE_TYPEEDITS_H
#define MLIRD_CHECKS_FIXES_REFINE_TYPEEDITS_H

#include "checks/fixes/refine/Model.h"

namespace mlird {

class TypeEditor {
public:
  explicit TypeEditor(const Model &model) : model(model) {}

  /// The types of the step's operands, results and region arguments. This adds
  /// a broadcast before the op where an operand needs one.
  void editStep(const Step &step, const OpContext &ctx,
                std::vector<Edit> &edits);
  /// The types in the function's header and labels.
  void editFunction(InstanceId id, std::vector<Edit> &edits);

private:
  /// A type that a statement has, and where it writes that.
  struct Mention {
    mlir::Type from;
    mlir::Type to;
    std::function<SmallVector<Range, 2>()> locate;
  };

  void addDefinitions(InstanceId instance, const OpContext &ctx,
                      SmallVectorImpl<Mention> &mentions) const;
  void addBroadcast(const OpContext &ctx, const Use &use, mlir::Type from,
                    mlir::Type to, std::vector<Edit> &edits);
  void write(const OpContext &ctx, ArrayRef<Mention> mentions,
             std::vector<Edit> &edits);
  StringRef spellingOf(mlir::Type type);

  const Model &model;
  llvm::DenseMap<mlir::Type, std::string> spellings;
  /// The names of the broadcasts in the instance that is being edited.
  llvm::StringSet<> addedNames;
};

} // namespace mlird

#endif
