// The table of StableHLO, CHLO and MHLO ops. It drives the parser, the
// structure rules, hover and completion.

#ifndef MLIRD_CHECKS_DIALECTS_STABLEHLO_OPSPECS_H
#define MLIRD_CHECKS_DIALECTS_STABLEHLO_OPSPECS_H

#include "checks/Llvm.h"

#include <string>
#include <vector>

namespace mlird::stablehlo {

/// What an operand or result may be. A value must be of one of the kinds that
/// are set, and meet all of the requirements that are set.
enum Trait : uint32_t {
  // Kinds of tensor, by element. Signed integers are written `i32`.
  Bool = 1U << 0,
  Signed = 1U << 1,
  Unsigned = 1U << 2,
  Float = 1U << 3,
  Complex = 1U << 4,
  Quantized = 1U << 5,
  PerAxis = 1U << 6,
  Index = 1U << 7,
  // Other kinds.
  TokenValue = 1U << 8,
  Tuple = 1U << 9,
  Buffer = 1U << 10,
  // Requirements.
  Scalar = 1U << 11,
  Vector = 1U << 12,
  Matrix = 1U << 13,
  Static = 1U << 14,
  /// Static, or with one dynamic dimension that has a bound.
  Bounded = 1U << 15,
  Bits32 = 1U << 16,
  /// All operands and results with this trait have the same element type.
  SameElement = 1U << 17,
  /// All operands and results with this trait have the same shape.
  SameShape = 1U << 18,
  /// A scalar is exempt from SameShape.
  OrScalar = 1U << 19,
  /// Variadic. All variadic operands of an op have the same number of values.
  Many = 1U << 20,
  /// Integers may have any width and sign, such as `si32` or `i128`.
  AnyWidth = 1U << 21,

  Integer = Signed | Unsigned,
  Plain = Bool | Integer | Float | Complex,
  Tensor = Plain | Quantized,
  AnyTensor = Tensor | PerAxis,
  AnyValue = AnyTensor | TokenValue | Tuple | Buffer,
};

/// An operand or result, which may be variadic.
struct Slot {
  StringRef name;
  uint32_t traits = 0;

  bool has(uint32_t wanted) const { return (traits & wanted) != 0; }
};

enum class AttributeKind : uint8_t {
  Integer,
  NonNegative,
  Positive,
  Integers,
  /// Integers in a tensor of rank 2.
  IntegerRows,
  Boolean,
  Booleans,
  Float,
  String,
  Symbol,
  Elements,
  /// An enumeration or record of the dialect, with the given `mnemonic`.
  Named,
  Precisions,
  /// Not checked.
  Any,
};

struct AttributeSpec {
  StringRef name;
  AttributeKind kind = AttributeKind::Any;
  /// Its name in the custom form, if it has a place of its own there.
  StringRef keyword;
  StringRef mnemonic;
  bool required = true;
};

/// How the custom form goes on after the op's name.
enum class Syntax : uint8_t {
  GenericOnly,
  /// `%a, %b, keyword = value {attributes} : types`
  Keywords,
  Barrier,
  Compare,
  Composite,
  Constant,
  Convolution,
  CustomCall,
  DotGeneral,
  Reduce,
  ReducePrecision,
  Scan,
  Slice,
  TopK,
  TupleElement,
  While,
};

/// How the custom form gives the types, besides `(A, B) -> C`.
enum class Types : uint8_t {
  Function,
  /// `T`, for all operands and the result.
  Shared,
  /// `A, B -> C`
  Arrow,
  /// `A, B`, for the operands.
  Operands,
  /// `A, B`, for the operands and again for the results.
  Pairwise,
  /// `P, T`, for the predicate and for the rest.
  Select,
  /// The result's type only. The operands have the types of its parts.
  OfResult,
};

struct OpSpec {
  StringRef mnemonic;
  StringRef summary;
  std::vector<Slot> operands;
  std::vector<Slot> results;
  Syntax syntax = Syntax::GenericOnly;
  Types types = Types::Function;
  std::vector<AttributeSpec> attributes;
  /// The names of the regions, each of which is one block.
  std::vector<StringRef> regions;
  /// The op may have more regions than are named.
  bool moreRegions = false;
  /// The variadic operands must not be empty.
  bool needsInput = false;
  /// The op has one result for each value of a variadic operand.
  bool resultPerInput = false;

  const AttributeSpec *attribute(StringRef name) const;
};

/// `reduce ... applies stablehlo.add` has this attribute, the op's name, in
/// place of a region.
constexpr StringLiteral appliedOpAttribute = "applies";

/// How many of the operands of `chlo.scan` are inputs, and how many initial
/// values.
constexpr StringLiteral scanSegmentsAttribute = "operandSegmentSizes";

/// Null if the op is not in the table.
const OpSpec *findOp(StringRef opName);

/// The full names of the ops of `dialect`, sorted.
std::vector<StringRef> opNamesOf(StringRef dialect);

/// `inputs..., token`
std::string namesOf(ArrayRef<Slot> slots);

/// The slot that the value at `index` belongs to, in an op with `count`
/// operands or results. `count` must be valid for `slots`.
const Slot &slotAt(ArrayRef<Slot> slots, unsigned count, unsigned index);

} // namespace mlird::stablehlo

#endif
