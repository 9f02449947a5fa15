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
// MLIR makes a new attribute of `distinct[7]<value>` in each parse. So that is
// written `#mlird.distinct<7 value>`, which is the same in every statement.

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
  /// Gets the region of `mlird.piece {...}`.
  function_ref<void(mlir::Region &)> takeOps;
  /// Whether the statement has regions, and so stubs.
  bool hasStubs = false;
  /// What `#mlird.list<i> : type` stands for. It is read as a zero splat.
  ArrayRef<LongList> lists;

  /// The ids and values of the distinct attributes that were read.
  SmallVector<std::pair<uint64_t, mlir::Attribute>, 0> distincts;
  /// The attribute of `mlird.piece #alias`.
  mlir::Attribute value;
  /// `#mlird.weights<bytes> : type` is a zero splat. Set if the type does not
  /// suit one, or does not take that many bytes; 0 bytes suit every size.
  bool weightsRefused = false;
  /// What `noteGuess` and `noteRejection` have said.
  bool isGuess = false;
  bool isRejected = false;
};

// For a parser that follows an op's definition, while `parsePiece` runs.

/// The text is now read by a guess at a C++ parser, or no longer is. A failure
/// under a guess is no fault of the user's.
void noteGuess(bool isGuess);
/// The parse fails for a reason that no unknown type or attribute can excuse.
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

/// A value of `type` of which nothing is known.
mlir::Operation *createStandIn(mlir::Type type);
bool isStandIn(mlir::Value value);

/// Holds the regions of a statement that was not read, and allows anything.
mlir::Operation *createOpaqueOp(mlir::MLIRContext &context, unsigned regions);

} // namespace mlird

#endif
