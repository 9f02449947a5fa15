// What mlird knows about an op: one row of its dialect's table in
// checks/dialects. Rules, flow and fixes ask the row, and never the op's name.

#ifndef MLIRD_CHECKS_OPS_OPMODEL_H
#define MLIRD_CHECKS_OPS_OPMODEL_H

#include "checks/base/Size.h"
#include "checks/ops/ListSource.h"

#include "mlir/IR/Types.h"
#include "llvm/ADT/BitmaskEnum.h"

namespace mlird {

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

class OpContext;

/// What an op does to shapes. A kind has a view in Views.h or LayoutViews.h,
/// and with it the rules and the inference for that view.
enum class OpKind : uint8_t {
  Other,
  /// Reads `sizes`, unless only the result type states the new shape.
  Reshape,
  /// Split or merge the groups of a `reassociation`. `sizes` is optional.
  Expand,
  Collapse,
  /// Reads `axes`: result[i] = source[axes[i]]. With `lastAxis`, it swaps that
  /// and the one in `axes`.
  Transpose,
  /// Drops the sizes of 1 at `axes`, or all of them if it has no `axes`.
  Squeeze,
  /// Inserts a size of 1 at each of `axes`, which count in the result.
  Unsqueeze,
  /// Merges the dimensions from the one in `axes` to `lastAxis`.
  Flatten,
  /// Merges the dimensions before the one in `axes`, and also the rest.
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
  /// Joins all operands along `axes`.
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
  /// Cuts the dimensions `axes` into tiles of `sizes`, and orders the counts of
  /// tiles by `secondAxes`; or does the reverse.
  Pack,
  Unpack,
  /// Views the buffer of `source` with a new `offset`, `sizes` and `stride`.
  Reinterpret,
  /// Views a buffer of bytes from `offset` on. Its `?` sizes are `sizes`.
  ByteView,
  /// Gives its operand the type that the author asked for.
  Cast,
  Constant,
  /// Has one operand for each element of its result, or the reverse.
  FromElements,
  ToElements,
  /// Gathers its operands in a list that other ops may change.
  List,
};

/// How a broadcast says where the dimensions of its source go.
enum class Placement : uint8_t {
  Mapped,    ///< `axes` holds the place of each.
  Added,     ///< `axes` holds the places of the others.
  Trailing,  ///< They come last.
  Prepended, ///< They come last, after `sizes`.
};

/// What an op does to the dimensions that its `axes` name.
enum class AxisEffect : uint8_t {
  Keeps,   ///< A reversal.
  Shrinks, ///< A reduction that leaves a size of 1.
  Drops,   ///< A reduction that lowers the rank.
  Joins,   ///< A concatenation.
};

/// What it means if the sizes that really reach an op break its constraints,
/// though its written types do not.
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
  /// Older releases rounded its windows down, in the same syntax.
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
  /// A squeeze leaves a size other than 1 alone, where others refuse it.
  SqueezesIfPossible = 1ULL << 44,
  /// A concatenation passes over operands of shape [0], whatever its rank.
  SkipsEmptyVectors = 1ULL << 45,
  /// A concatenation joins the items of its first operand, which is a list.
  JoinsList = 1ULL << 46,
  /// A swap of two axes takes no vector or scalar.
  NeedsRankTwo = 1ULL << 47,
  /// `align_corners` and `half_pixel_centers` may not both be set.
  HasOnePixelAlignment = 1ULL << 48,

  // How its types follow.

  /// The result's shape stays as written when an operand's type changes.
  StatesResultShape = 1ULL << 11,
  /// An operand and a result of one shape may still differ in their `?`.
  AllowsLooserTypes = 1ULL << 12,
  /// The axis of a per-axis quantized element type moves with the elements.
  MovesQuantizedAxis = 1ULL << 13,
  /// MLIR's InferShapedTypeOpInterface gives the shapes that no formula does.
  InferredByMlir = 1ULL << 14,
  /// Its operands are shapes, and not data.
  TakesShapes = 1ULL << 15,
  /// It shifts its product by the third operand, or by the attribute `shift`.
  ShiftsProduct = 1ULL << 16,
  /// A broadcast adds no dimension.
  KeepsRank = 1ULL << 49,
  /// For a kind that does not say so, such as Broadcast.
  KeepsElementType = 1ULL << 50,
  /// Overrules a kind that keeps the element type.
  MayChangeElementType = 1ULL << 51,
  /// Quantized elements may get other parameters, or become plain integers.
  MayRequantize = 1ULL << 52,
  /// It neither changes a list that it is given, nor hands it on.
  OnlyReadsLists = 1ULL << 53,
  /// Overrules a dialect's OnlyReadsLists.
  MayChangeLists = 1ULL << 54,

  // What MLIR's verifier of the op looks at.

  /// Only the op, its parent and the ops that define its operands.
  VerifiesLocally = 1ULL << 17,
  /// Overrules a dialect's VerifiesLocally.
  VerifierLooksFar = 1ULL << 18,
  /// It takes for granted that the parent is valid, as a terminator's does.
  VerifierReadsParent = 1ULL << 19,
  /// It can run even if the body has errors, unless a terminator is broken.
  VerifierToleratesFaultyBody = 1ULL << 20,
  /// It only compares types, so those of unknown dialects do not mislead it.
  VerifierOnlyComparesTypes = 1ULL << 21,
  /// The linker checks all that its region verifier would, without the walk.
  BodyIsCheckedByLinker = 1ULL << 22,
  /// Of the ops in its body, only the terminators look at its attributes.
  OnlyTerminatorsReadHeader = 1ULL << 27,

  // Its syntax.

  /// Its body has one argument for each operand.
  HasArgumentPerOperand = 1ULL << 23,
  /// A short form names the op that it applies, as `{ math.exp }`.
  NamesAppliedOpInBraces = 1ULL << 24,
  /// A short form names the op that it applies, as `applies stablehlo.add`.
  NamesAppliedOpAfterKeyword = 1ULL << 25,
  /// Its dictionary holds TOSA's enums as bare words.
  WritesEnumsBare = 1ULL << 26,
  /// Where it is written as `%a, %b : A, B -> C`, that is its signature. This
  /// is assumed of any op with a row; see dialects/GenericForm.h.
  WritesSignature = 1ULL << 55,

  /// The row comes from the user's settings, and so may not suit the op.
  IsConfigured = 1ULL << 56,

  // What its operands, regions and indices mean.

  /// All its operands have one shape, though it has no indexing maps to say so.
  RunsOverOneShape = 1ULL << 28,
  /// Its body yields one element of its result.
  YieldsElement = 1ULL << 29,
  /// Its body has one index argument for each dimension of its result.
  BodyTakesIndices = 1ULL << 30,
  /// Whenever the op runs, so does its body. A branch or loop need not say so.
  AlwaysRunsBody = 1ULL << 31,
  /// An index of -1 asks for a poison value.
  AllowsPoisonIndex = 1ULL << 32,
  /// It accesses a whole vector of elements, from its indices on.
  AccessesLanes = 1ULL << 33,
  /// `axes` and `secondAxes` must be dimensions of `source`.
  NamesDimensions = 1ULL << 34,
  /// Its indices are the results of its affine `map`.
  IndexesByMap = 1ULL << 57,
  /// The tensor that it gives has a shape, but no elements to read.
  LeavesContentsUndefined = 1ULL << 58,

  LLVM_MARK_AS_BITMASK_ENUM(1ULL << 62)
};

/// How the elements of a small integer result follow; see flow/ElementFlow.cpp.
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
  /// They move as the op's kind says.
  Moved,
  /// They are reversed along `axes`.
  Reversed,
  /// They are combined into one by `arithmetic`, or by the op that is applied.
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

/// How an op reads its integer operands, where the readings differ.
enum class Signedness : uint8_t {
  Either,
  /// A true `i1` is -1 to the op, but 1 in a fact.
  Signed,
  /// A negative fact is a large number to the op, or is not allowed.
  Unsigned,
};

struct Arithmetic {
  IntegerOp function = IntegerOp::Unknown;
  Signedness signedness = Signedness::Either;
};

/// The shape that an op's operands and attributes give one result. Nothing if
/// not even the rank can be told. The op may be faulty.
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

/// For an op that stands for one of another dialect, and takes that op's row.
struct WrappedOp {
  /// The string attribute that holds the other op's name.
  StringRef nameAttribute;
  StringRef dialect;
  /// What the names of the other op's attributes start with here.
  StringRef attributePrefix;
};

struct OpModel {
  /// In a table, the name without the dialect. Elsewhere, the full name.
  StringRef name;
  OpKind kind = OpKind::Other;
  /// The dialect's traits are added to the row's.
  OpTraits traits = OpTraits::None;

  // Where its numbers come from. OpKind says which of them each kind reads.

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

  // How its results follow.

  /// For what the kind does not settle. The dialect may give a default.
  ShapeFormula shape = nullptr;
  /// The dialect may give a default.
  ElementTypeFormula elementType = nullptr;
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
  /// The op has a row of its own, and not only its dialect's defaults.
  bool isListed = false;

  bool has(OpTraits wanted) const { return (traits & wanted) == wanted; }
  /// Whether only what the op itself states can make it malformed.
  bool leavesSizesToRunTime() const {
    return breach == Breach::UndefinedAtRunTime;
  }
};

/// The table of one dialect.
struct DialectModel {
  /// Empty for a table whose rows have full names, and may be of any dialect.
  StringRef name;
  ArrayRef<OpModel> ops;
  /// Where an op has no row here, that of its namesake in this dialect counts.
  const DialectModel *inherits = nullptr;

  // These hold for every op of the dialect, with or without a row.

  OpTraits traits = OpTraits::None;
  Breach breach = Breach::Unspecified;
  ShapeFormula shape = nullptr;
  ElementTypeFormula elementType = nullptr;
  /// The op that a fix writes for a constant of the dialect's own integer type.
  StringRef integerOp;
};

} // namespace mlird

#endif
