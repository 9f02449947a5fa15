// The hidden dialect `mlird`, through which one statement is parsed alone:
//
//     #map = #mlird.ref<0>           an alias that was parsed before
//     mlird.piece {
//       scf.if %c {                  the statement's own text
//         mlird.stub()               in place of the statements in its region
//       }
//     }
//
// `mlird.piece` hands its ops over while their operands are still forward
// references, and then ends the parse, so no name has to be defined.
//
// Each parse of `distinct[7]<value>` would make a new attribute. It is
// therefore rewritten to `#mlird.distinct<7 value>`, which gives the same
// attribute in every statement.

#ifndef MLIRD_CHECKS_IR_PIECEDIALECT_H
#define MLIRD_CHECKS_IR_PIECEDIALECT_H

#include "checks/ir/LongList.h"
#include "checks/ir/MlirError.h"

namespace llvm {
class SourceMgr;
} // namespace llvm

namespace mlir {
class AsmParserState;
class Region;
} // namespace mlir

namespace mlird {

constexpr StringLiteral hiddenDialectPrefix = "mlird";

struct PieceRequest {
  /// For op names without a dialect.
  StringRef defaultDialect;
  /// What `#mlird.ref<i>` stands for. For `!mlird.ref<i>`, a TypeAttr.
  ArrayRef<mlir::Attribute> aliases;
  /// Called with the region of `mlird.piece {...}`, to take the ops out of it.
  function_ref<void(mlir::Region &)> takeOps;
  /// Whether the statement has regions, and so stubs.
  bool hasStubs = false;
  /// The literals that `#mlird.list<i> : type` stands for. Each is read as a
  /// zero splat.
  ArrayRef<LongList> lists;

  /// The ids and values of the distinct attributes that were read.
  SmallVector<std::pair<uint64_t, mlir::Attribute>, 0> distincts;
  /// Output: the value of the alias in `mlird.piece #alias`.
  mlir::Attribute value;
  /// Output: a `#mlird.weights<bytes> : type`, which replaces a large constant
  /// by a zero splat, was refused, because the type allows no splat or does not
  /// take that many bytes. A count of 0 bytes matches any size.
  bool weightsRefused = false;
  /// What `noteGuess` and `noteRejection` have said.
  bool isGuess = false;
  bool isRejected = false;
};

// For a parser that follows an op's definition, while `parsePiece` runs.

/// Says whether the text is now being read by a guess at a C++ parser. A
/// failure under a guess is no fault of the user's.
void noteGuess(bool isGuess);
/// Says that the parse fails for a reason that no unknown type or attribute can
/// excuse.
void noteRejection();

void loadPieceDialect(mlir::MLIRContext &context);

std::optional<MlirError> parsePiece(const llvm::SourceMgr &source,
                                    mlir::MLIRContext &context,
                                    PieceRequest &request,
                                    mlir::AsmParserState *state);

bool isStub(mlir::Operation &op);
/// Whether the parser of the op around the stub hid the outer value names from
/// it. Most do not, even if the op is isolated from above.
bool outerNamesWereHidden(mlir::Operation &stub);

/// Creates an op whose result replaces an operand that is undefined, mistyped
/// or defined by a faulty op. Nothing is known of it but its `type`.
mlir::Operation *createStandIn(mlir::Type type);
bool isStandIn(mlir::Value value);

/// Creates an op that holds the regions of a statement that was not parsed. It
/// allows any op in them.
mlir::Operation *createOpaqueOp(mlir::MLIRContext &context, unsigned regions);

} // namespace mlird

#endif
