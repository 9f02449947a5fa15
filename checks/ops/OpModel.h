// What mlird knows about an op: one row of its dialect's table in
// checks/dialects. Rules, flow and fixes consult the row, not the op's name.

#ifndef MLIRD_CHECKS_OPS_OPMODEL_H
#define MLIRD_CHECKS_OPS_OPMODEL_H

#include "checks/base/Size.h"
#include "checks/ops/ListSource.h"

#include "mlir/IR/Types.h"
#include "llvm/ADT/BitmaskEnum.h"

namespace mlird {

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

class OpContext;
class SizeTies;

/// What an op does to shapes. Each kind has a view in Views.h or LayoutViews.h,
/// and an op of that kind gets the view's rules and inference. The names in
/// backquotes below are the fields of OpModel that a kind reads.
enum class OpKind : uint8_t {
  Other,
  /// Reads `sizes`, unless only the result type states the new shape.
  Reshape,
  /// Split or merge the groups of a `reassociation`. `sizes` is optional.
  Expand,
  Collapse,
  /// Reads `axes`: result[i] = source[axes[i]]. If the op has a `lastAxis`, it
  /// swaps that axis with the one in `axes` instead.
  Transpose,
  /// Drops the sizes of 1 at `axes`, or all of them if it has no `axes`.
  Squeeze,
  /// Inserts a size of 1 at each of `axes`, which count in the result.
  Unsqueeze,
  /// Merges the dimensions from the one in `axes` to `lastAxis`.
  Flatten,
  /// Makes a matrix. The dimensions before the one in `axes` become its rows,
  /// and the rest its columns.
  FlattenToMatrix,
  /// Splits the dimension in `axes` into `sizes`.
  Unflatten,
  /// Gives its `spatial` dimensions, or those in `axes`, new `sizes`, or else
  /// multiplies them by the floats in `scale`.
  Interpolate,
  /// Reads `scale`, `offset` and `border`.
  Resize,
  /// Reads `start`, `stride`, and `limit` or `sizes`. With `inserted`, it
  /// writes the window instead of reading it.
  Slice,
  /// Reads `low`, `high` and `interior`.
  Pad,
  /// Reads its multiples from `sizes`.
  Tile,
  /// Concatenates all operands along `axes`.
  Concat,
  /// Reads `axes` and `sizes` as its `placement` says.
  Broadcast,
  /// An element-wise op that broadcasts its first `broadcastOperands`.
  ImplicitBroadcast,
  /// Makes a value whose `?` sizes are the operands that `sizes` names.
  Allocation,
  /// Gives the size of `source` along `axes`.
  DimensionSize,
  /// Reads or writes the one element of `source` at `start`.
  ElementAccess,
  /// Pack cuts the dimensions `axes` into tiles of `sizes`, and permutes the
  /// outer dimensions by `secondAxes`. Unpack does the reverse.
  Pack,
  Unpack,
  /// Views the buffer of `source` with a new `offset`, `sizes` and `stride`.
  Reinterpret,
  /// Views a buffer of bytes from `offset` on. Its `?` sizes are `sizes`.
  ByteView,
  /// Gives its operand the type that the author asked for.
  Cast,
  Constant,
  /// FromElements has one operand for each element of its result. ToElements
  /// has one result for each element of its operand.
  FromElements,
  ToElements,
  /// Gathers its operands in a list that other ops may change.
  List,
};

/// How a broadcast says where the dimensions of its source go.
enum class Placement : uint8_t {
  Mapped,    ///< `axes` holds the place of each source dimension.
  Added,     ///< `axes` holds the places of the new dimensions.
  Trailing,  ///< The source's dimensions come last.
  Prepended, ///< The result's shape is `sizes`, then the source's.
};

/// What an op does to the dimensions that its `axes` name.
enum class AxisEffect : uint8_t {
  Keeps,   ///< A reversal.
  Shrinks, ///< A reduction that leaves a size of 1.
  Drops,   ///< A reduction that lowers the rank.
  Joins,   ///< A concatenation.
};

/// What it means if an op's written types are valid, but the sizes that are
/// inferred for its operands break its constraints.
enum class Breach : uint8_t {
  /// The dialect does not say, so only the op's view is checked.
  Unspecified,
  /// The op is malformed.
  Error,
  /// The op is valid, and its behaviour is undefined.
  UndefinedAtRunTime,
};

enum class OpTraits : uint64_t {
  None = 0,

  // What the op's numbers may be.

  /// A size of -1 is worked out from the others.
  InfersMinusOne = 1ULL << 0,
  ForbidsZeroSize = 1ULL << 1,
  ForbidsRankZero = 1ULL << 2,
  ForbidsNegativePadding = 1ULL << 3,
  /// `low` and `high` are one list: [low 0, high 0, low 1, high 1, ...].
  PairsPadding = 1ULL << 4,
  /// A slice's start is moved until the window fits, and so is never wrong.
  ClampsStart = 1ULL << 5,
  /// Dimensions beyond the end of a slice's lists are taken whole.
  AllowsShortLists = 1ULL << 6,
  /// A slice's type may leave out dimensions of size 1.
  MayDropUnitSizes = 1ULL << 7,
  TakesOneAxis = 1ULL << 8,
  /// The operands that give a slice's or pad's numbers have one element type.
  HasOneIndexType = 1ULL << 9,
  /// Older releases accepted a window that does not fit evenly, and rounded the
  /// output size down. The syntax was the same.
  OnceRoundedWindowsDown = 1ULL << 10,
  /// A negative axis counts from the end.
  WrapsAxes = 1ULL << 40,
  /// A size of 0 stands for the source's size at that place, unless the
  /// attribute `allowzero` is set.
  CopiesZeroSize = 1ULL << 41,
  /// A broadcast's size of -1 stands for the source's size.
  CopiesMinusOne = 1ULL << 42,
  /// A transpose without a permutation reverses the dimensions.
  ReversesByDefault = 1ULL << 43,
  /// A squeeze leaves a size other than 1 alone, instead of refusing it.
  SqueezesIfPossible = 1ULL << 44,
  /// A concatenation ignores operands of shape [0], whatever the rank of the
  /// others.
  SkipsEmptyVectors = 1ULL << 45,
  /// A concatenation joins the items of its first operand, which is a list.
  JoinsList = 1ULL << 46,
  /// A swap of two axes takes no vector or scalar.
  NeedsRankTwo = 1ULL << 47,
  /// `align_corners` and `half_pixel_centers` may not both be set.
  HasOnePixelAlignment = 1ULL << 48,

  // How the op's result types follow from its operands.

  /// The result's shape stays as written when an operand's type changes.
  StatesResultShape = 1ULL << 11,
  /// An operand and a result that must have the same shape may still differ in
  /// which sizes are `?`.
  AllowsLooserTypes = 1ULL << 12,
  /// The axis of a per-axis quantized element type moves with the elements.
  MovesQuantizedAxis = 1ULL << 13,
  /// MLIR's InferShapedTypeOpInterface is asked for the shapes that the row's
  /// kind and formula do not give.
  InferredByMlir = 1ULL << 14,
  /// The op's operands are shapes, not data.
  TakesShapes = 1ULL << 15,
  /// The op shifts its product by the third operand, or by the attribute
  /// `shift`.
  ShiftsProduct = 1ULL << 16,
  /// A broadcast adds no dimension.
  KeepsRank = 1ULL << 49,
  /// The result has the operand's element type. Needed only for a kind that
  /// does not imply this, such as Broadcast.
  KeepsElementType = 1ULL << 50,
  /// Overrules a kind that keeps the element type.
  MayChangeElementType = 1ULL << 51,
  /// Quantized elements may get other parameters, or become plain integers.
  MayRequantize = 1ULL << 52,
  /// The op neither changes a list operand nor passes it on.
  OnlyReadsLists = 1ULL << 53,
  /// Overrules a dialect's OnlyReadsLists.
  MayChangeLists = 1ULL << 54,

  // What MLIR's verifier of the op looks at.

  /// The verifier reads only the op, its parent and the ops that define its
  /// operands.
  VerifiesLocally = 1ULL << 17,
  /// Overrules a dialect's VerifiesLocally.
  VerifierLooksFar = 1ULL << 18,
  /// The verifier assumes that the parent is valid, as a terminator's does.
  VerifierReadsParent = 1ULL << 19,
  /// The verifier can run even if the body has errors, unless a terminator is
  /// broken.
  VerifierToleratesFaultyBody = 1ULL << 20,
  /// The verifier only compares types, which works for unknown dialects too.
  VerifierOnlyComparesTypes = 1ULL << 21,
  /// The region verifier is skipped, since mlird makes the same checks for each
  /// statement without walking the whole body.
  BodyIsCheckedByLinker = 1ULL << 22,
  /// Of the ops in the body, only the terminators look at the op's attributes.
  OnlyTerminatorsReadHeader = 1ULL << 27,

  // The op's syntax.

  /// The op's body has one argument for each operand.
  HasArgumentPerOperand = 1ULL << 23,
  /// A short form names the op that it applies, as `{ math.exp }`.
  NamesAppliedOpInBraces = 1ULL << 24,
  /// A short form names the op that it applies, as `applies stablehlo.add`.
  NamesAppliedOpAfterKeyword = 1ULL << 25,
  /// The op's attribute dictionary holds TOSA's enums as bare words.
  WritesEnumsBare = 1ULL << 26,
  /// In the syntax `%a, %b : A, B -> C`, the types are those of all operands
  /// and results. This is assumed of any op with a row; see
  /// dialects/GenericForm.h.
  WritesSignature = 1ULL << 55,

  /// The row comes from the user's settings, and so may not suit the op.
  IsConfigured = 1ULL << 56,

  // What the op's operands, regions and indices mean.

  /// All operands have the same shape, though no indexing maps say so.
  RunsOverOneShape = 1ULL << 28,
  /// The body yields one element of the result.
  YieldsElement = 1ULL << 29,
  /// The body has one index argument for each dimension of the result.
  BodyTakesIndices = 1ULL << 30,
  /// The body runs whenever the op does, unlike that of a branch or a loop.
  AlwaysRunsBody = 1ULL << 31,
  /// An index of -1 asks for a poison value.
  AllowsPoisonIndex = 1ULL << 32,
  /// The op accesses a whole vector of elements, starting at its indices.
  AccessesLanes = 1ULL << 33,
  /// `axes` and `secondAxes` must be dimensions of `source`.
  NamesDimensions = 1ULL << 34,
  /// The indices are the results of the op's affine `map`.
  IndexesByMap = 1ULL << 57,
  /// The tensor that it gives has a shape, but no elements to read.
  LeavesContentsUndefined = 1ULL << 58,

  LLVM_MARK_AS_BITMASK_ENUM(1ULL << 62)
};

/// How the elements of a small integer result are computed from the operands;
/// see flow/ElementFlow.cpp.
enum class ElementRule : uint8_t {
  Unknown,
  Literal,
  /// Counts along `axes`.
  Iota,
  ShapeOfOperand,
  RankOfOperand,
  /// The operand's size along `axes`.
  SizeOfDimension,
  SameAsOperand,
  /// The elements of all operands, one after the other.
  AllOperands,
  /// One for each operand, if all of them are integers.
  ListedIntegers,
  /// The operand's elements, rearranged as the op's kind says.
  Moved,
  /// The operand's elements, reversed along `axes`.
  Reversed,
  /// The operand's elements, combined into one by `arithmetic` or by the op
  /// that the reduction applies.
  Reduced,
  Splat,
  Extracted,
  Inserted,
  /// Each is `arithmetic` of the operands' elements.
  Computed,
  /// Each is a comparison by the attribute `predicate`.
  Compared,
  Selected,
  Clamped,
  /// The results of the affine `map`, combined by `arithmetic`.
  AffineMap,

  // For ops whose operands are shapes.

  ExtentCount,
  ExtentAt,
  ExtentProduct,
  BroadcastExtents,
  SlicedExtents,
};

/// A function of one or two integers; see flow/IntegerOps.cpp.
enum class IntegerOp : uint8_t {
  Unknown,
  Identity,
  Negate,
  Absolute,
  Sign,
  Add,
  Subtract,
  Multiply,
  DivideTowardZero,
  DivideDown,
  DivideUp,
  Remainder,
  Maximum,
  Minimum,
  And,
  Or,
  Xor,
  ShiftLeft,
  ShiftRight,
  Power,
  PowerOfTwo,
  LogarithmDown,
  LogarithmUp,
  Equal,
  NotEqual,
  Less,
  LessOrEqual,
  Greater,
  GreaterOrEqual,
};

/// How values pass through an op and its regions; see flow/ControlFlow.h.
enum class Control : uint8_t {
  None,
  /// Runs the function that its attribute `callee` names.
  Call,
  /// Runs one of its regions, whose arguments are its last operands.
  Branch,
  /// Carries its last operands through the last arguments of its body.
  Loop,
  /// The same, from its first operand up to its second.
  CountedLoop,
  /// Carries its operands through a condition and a body. The condition may
  /// hand other values to the body, after its verdict.
  While,
};

/// Whether an op takes its integer operands as signed, if that matters.
enum class Signedness : uint8_t {
  Either,
  /// A true `i1` is -1 to the op, but 1 in a fact.
  Signed,
  /// The op takes a negative operand as a large number, or does not allow one.
  Unsigned,
};

struct Arithmetic {
  IntegerOp function = IntegerOp::Unknown;
  Signedness signedness = Signedness::Either;
};

/// Adds the sizes that the op ties together, beyond those that its kind does.
using TieFormula = void (*)(SizeTies &ties);

/// Computes the shape of one result from the op's operands and attributes.
/// Returns nothing if not even the rank is known. The op may be faulty.
using ShapeFormula = std::optional<Shape> (*)(const OpContext &ctx,
                                              unsigned result);
/// The same for the element type. Null if the op may choose among several.
using ElementTypeFormula = mlir::Type (*)(const OpContext &ctx,
                                          unsigned result);

/// The dimensions that an interpolation resizes.
struct SpatialAxes {
  /// How many dimensions before and after them keep their size.
  uint8_t leading = 0;
  uint8_t trailing = 0;
  /// 0 if there may be any number of them.
  uint8_t count = 0;
};

/// Describes an op that wraps an op of another dialect, and so uses that op's
/// row.
struct WrappedOp {
  /// The string attribute that holds the other op's name.
  StringRef nameAttribute;
  StringRef dialect;
  /// The prefix that the wrapper adds to the wrapped op's attribute names.
  StringRef attributePrefix;
};

/// How a fix writes a transpose. The pattern's arguments are the operand, the
/// axes, the two types and the rank.
struct TransposeSyntax {
  const char *pattern;
  /// The op that makes the destination, which is the pattern's last argument.
  StringLiteral destination = "";
};

struct OpModel {
  /// In a table, the name without the dialect. Elsewhere, the full name.
  StringRef name;
  OpKind kind = OpKind::Other;
  /// The dialect's traits are added to the row's.
  OpTraits traits = OpTraits::None;

  // Where the op keeps each list of numbers. OpKind says which lists each kind
  // reads.

  ListSource source = operandShape(0);
  /// For an op in destination-passing style, the destination.
  ListSource result = resultShape();
  ListSource inserted;
  ListSource sizes;
  ListSource axes;
  ListSource lastAxis;
  ListSource start;
  ListSource limit;
  ListSource stride;
  ListSource low;
  ListSource high;
  ListSource interior;
  ListSource scale;
  ListSource offset;
  ListSource border;
  ListSource secondAxes;
  /// A list whose entries must be above 0 when the op runs, such as a basis.
  ListSource positive;
  Placement placement = Placement::Mapped;
  std::optional<AxisEffect> axisEffect;
  uint8_t broadcastOperands = 0;
  SpatialAxes spatial;
  WrappedOp wraps;

  // How the op's results are inferred.

  /// Gives the shapes that the kind does not. The dialect may give a default.
  ShapeFormula shape = nullptr;
  /// The dialect may give a default.
  ElementTypeFormula elementType = nullptr;
  Control control = Control::None;
  StringRef callee;
  /// The dialect may give a default.
  TieFormula ties = nullptr;
  ElementRule elements = ElementRule::Unknown;
  Arithmetic arithmetic;
  StringRef predicate;
  /// For FromElements: the op that repeats a single operand instead.
  StringRef splatOp;
  /// For a Constant whose syntax does not write its type.
  StringRef resultType;

  // Filled in from the dialect.

  Breach breach = Breach::Unspecified;
  StringRef integerOp;
  const TransposeSyntax *transposeSyntax = nullptr;
  /// The op has a row of its own, and not only its dialect's defaults.
  bool isListed = false;

  bool has(OpTraits wanted) const { return (traits & wanted) == wanted; }
  /// Whether only written numbers, and not inferred ones, can make the op
  /// malformed.
  bool leavesSizesToRunTime() const {
    return breach == Breach::UndefinedAtRunTime;
  }
};

/// The table of one dialect.
struct DialectModel {
  /// Empty for a table whose rows have full names, and may be of any dialect.
  StringRef name;
  ArrayRef<OpModel> ops;
  /// An op without a row here uses the row of the same name in this dialect.
  const DialectModel *inherits = nullptr;

  // These hold for every op of the dialect, with or without a row.

  OpTraits traits = OpTraits::None;
  Breach breach = Breach::Unspecified;
  TieFormula ties = nullptr;
  ShapeFormula shape = nullptr;
  ElementTypeFormula elementType = nullptr;
  /// The op that a fix writes for a constant of the dialect's own integer type.
  StringRef integerOp;
  const TransposeSyntax *transposeSyntax = nullptr;
};

} // namespace mlird

#endif
