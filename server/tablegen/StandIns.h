// Stands in for the definitions that a TableGen file names but mlird cannot
// find: those of a submodule that is not checked out, or of a newer MLIR. A
// stand-in accepts anything, so the rest of an op that uses one is still
// checked.

#ifndef MLIRD_SERVER_TABLEGEN_STANDINS_H
#define MLIRD_SERVER_TABLEGEN_STANDINS_H

#include "checks/Llvm.h"

#include <set>
#include <string>

namespace mlird::tablegen {

/// The TableGen class of all stand-ins.
constexpr StringLiteral standInClass = "MlirdStandIn";
/// The file that defines the classes which a stand-in derives from.
constexpr StringLiteral standInBaseFile = "mlir/IR/OpBase.td";

class StandIns {
public:
  /// If TableGen's `error` in `text` is that a name is undefined, stands in for
  /// that name, and returns true. A stand-in takes no template arguments, so
  /// those are blanked in `text`.
  bool mend(StringRef error, std::string &text);

  bool empty() const { return names.empty(); }
  /// A TableGen file that defines the stand-ins, and then includes `mainFile`.
  std::string prelude(StringRef mainFile) const;

private:
  std::set<std::string> names;
};

} // namespace mlird::tablegen

#endif
