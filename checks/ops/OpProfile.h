// What the checker needs to know about the ops of one name, from their row and
// from MLIR.

#ifndef MLIRD_CHECKS_OPS_OPPROFILE_H
#define MLIRD_CHECKS_OPS_OPPROFILE_H

#include "checks/ops/OpModel.h"

namespace mlird {

struct OpProfile {
  OpModel model;
  /// MLIR or an OpTable knows the op.
  bool known = false;
  /// Its definition in a project's TableGen files takes the place of a
  /// verifier.
  bool isFromTableGen = false;
  bool terminator = false;
  /// Its verifier takes it for granted that the parent passed its own.
  bool readsParent = false;
  /// Its verifier may look beyond the op, its parent and its operands' ops.
  bool verifierLooksFar = false;
  /// The op can be verified even if its body has errors, unless a terminator is
  /// broken.
  bool toleratesFaultyBody = false;
  /// The linker does the work of its region verifier, without the walk.
  bool linkerVerifiesRegions = false;
  bool usesSymbols = false;
};

} // namespace mlird

#endif
