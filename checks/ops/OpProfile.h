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
  /// The op is checked against its definition in a project's TableGen files, in
  /// place of a verifier.
  bool isFromTableGen = false;
  bool terminator = false;
  /// The op's verifier assumes that the parent op is valid.
  bool readsParent = false;
  /// The op's verifier may look beyond the op, its parent and the ops that
  /// define its operands.
  bool verifierLooksFar = false;
  /// The op can be verified even if its body has errors, unless a terminator is
  /// broken.
  bool toleratesFaultyBody = false;
  /// The region verifier is skipped; see OpTraits::BodyIsCheckedByLinker.
  bool linkerVerifiesRegions = false;
  bool usesSymbols = false;
};

} // namespace mlird

#endif
