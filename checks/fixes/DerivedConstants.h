// Constants that an exporter worked out from a size, such as the 49 that a mean
// over 7x7 divides by. No verifier notices if such a constant is left behind.

#ifndef MLIRD_CHECKS_FIXES_DERIVEDCONSTANTS_H
#define MLIRD_CHECKS_FIXES_DERIVEDCONSTANTS_H

#include "checks/fixes/ConstantEdits.h"

#include "llvm/ADT/SetVector.h"

#include <map>

namespace mlird {

/// Something that an edit may have got wrong, though the result passes the
/// check.
struct Doubt {
  const Statement *statement = nullptr;
  Range range;
  std::string message;
};

class DerivedConstants {
public:
  /// `sizesAfter` gives the sizes that a use will have.
  DerivedConstants(ConstantEdits &edits,
                   function_ref<std::optional<Numbers>(const Use &)> sizesAfter)
      : edits(edits), sizesAfter(sizesAfter) {}

  /// Notes the sizes that change in the op's operands. If it is the sum of a
  /// mean, this also finds the divisor, as it does in the gradient of a mean.
  void visit(Piece &piece);
  /// Adds the constants that the op's operands are, or are plainly made from.
  static void gatherConstants(const Piece &piece,
                              llvm::SetVector<Piece *> &constants);
  /// Says that the constant of this use does not follow from a changed size.
  void excuse(const Use &use) { excused.insert(&use); }
  /// Updates the divisors of the means. Returns the other constants among
  /// `statements` that may follow from a size or a count which has changed.
  std::vector<Doubt> finish(ArrayRef<Piece *> statements);

private:
  struct Count {
    int64_t before = 0;
    int64_t after = 0;
  };

  void noteSizes(ArrayRef<Number> before, Numbers after);
  void followSum(const Use &summed, const Piece &piece, unsigned stepsLeft);
  bool findDivisor(Piece &user, const Use &sum, Count count);
  void followQuotient(const Piece &division);
  std::optional<Count> findSpread(const Piece &piece, unsigned stepsLeft);
  std::optional<Doubt> doubt(Piece &constant) const;

  ConstantEdits &edits;
  function_ref<std::optional<Numbers>(const Use &)> sizesAfter;
  /// From each old size or count to a new one.
  std::map<int64_t, int64_t> changedCounts;
  /// The same for the counts that change only with a size of 1. Since that
  /// leaves no trace in them, they are held against divisors alone.
  std::map<int64_t, int64_t> countsWithUnits;
  /// The constants that something is divided by.
  llvm::DenseSet<const Piece *> dividing;
  /// The uses that divide a sum, and their new values.
  llvm::MapVector<const Use *, double> divisors;
  llvm::DenseSet<const Use *> excused;
};

} // namespace mlird

#endif
