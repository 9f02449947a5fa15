// The tables of tensor, memref and bufferization.

#include "checks/dialects/Rows.h"
#include "checks/ops/ListText.h"

namespace mlird {

namespace {

using enum OpKind;
using enum OpTraits;

/// The number in `dim(1)`.
std::optional<ListText> findConcatDimension(const StatementText &text) {
  ArrayRef<Token> tokens = text.arguments();
  if (tokens.size() < 4 || !tokens[0].is("dim") || !tokens[1].is('('))
    return std::nullopt;
  const Token *closer = text.closerOf(tokens[1]);
  if (!closer)
    return std::nullopt;
  Range number{tokens[2].offset, std::prev(closer)->range().end};
  return ListText{number, {number}};
}

/// memref.transpose writes its map bare.
std::optional<ListText> findMapResults(const StatementText &text) {
  ArrayRef<Token> tokens = text.arguments();
  if (tokens.size() < 2)
    return std::nullopt;
  return mapEntries(text, tokens.drop_front());
}

/// `%source[offsets] [sizes] [strides]`
constexpr OpModel extraction(StringRef name, ElementRule elements) {
  return {.name = name,
          .kind = Slice,
          .traits = MayDropUnitSizes | KeepsElementType,
          .sizes = mixedList("static_sizes", 1).writtenAsList(1),
          .start = mixedList("static_offsets", 1).writtenAsList(0),
          .stride = mixedList("static_strides", 1).writtenAsList(2),
          .elements = elements};
}

/// `%part into %whole[offsets] [sizes] [strides]`
constexpr OpModel insertion(StringRef name, OpTraits traits) {
  return {.name = name,
          .kind = Slice,
          .traits = MayDropUnitSizes | traits,
          .source = operandShape(1),
          .result = resultShape().ifPresent(),
          .inserted = operandShape(0),
          .sizes = mixedList("static_sizes", 2).writtenAsList(1),
          .start = mixedList("static_offsets", 2).writtenAsList(0),
          .stride = mixedList("static_strides", 2).writtenAsList(2)};
}

constexpr OpModel reshape(StringRef name, OpKind kind, ListSource sizes) {
  return {
      .name = name, .kind = kind, .traits = StatesResultShape, .sizes = sizes};
}

/// A tensor's reshape also carries small constants along.
constexpr OpModel tensorReshape(StringRef name, OpKind kind, ListSource sizes) {
  OpModel op = reshape(name, kind, sizes);
  op.elementType = elementTypeOfFirstOperand;
  op.elements = ElementRule::SameAsOperand;
  return op;
}

constexpr OpModel allocation(StringRef name, OpTraits traits = None) {
  return {.name = name,
          .kind = Allocation,
          .traits = traits,
          .sizes = scalarOperands(0, "size")};
}

/// The body gives the element at the indices that it takes.
constexpr OpTraits generates =
    YieldsElement | BodyTakesIndices | AlwaysRunsBody;

constexpr ListSource outputShape =
    mixedList("static_output_shape", 1).writtenAsList(1).ifPresent();

constexpr OpModel dim = {.name = "dim",
                         .kind = DimensionSize,
                         .axes = scalarOperands(1, "axis"),
                         .elements = ElementRule::SizeOfDimension};
constexpr OpModel rank = {.name = "rank",
                          .elements = ElementRule::RankOfOperand};

constexpr OpModel tensorOps[] = {
    tensorReshape("reshape", Reshape, constantOperand(1, "shape")),
    tensorReshape("expand_shape", Expand, outputShape),
    tensorReshape("collapse_shape", Collapse, {}),
    extraction("extract_slice", ElementRule::Moved),
    insertion("insert_slice", OpTraits::None),
    insertion("parallel_insert_slice", VerifierReadsParent),
    {.name = "pad",
     .kind = Pad,
     .traits = YieldsElement | BodyTakesIndices,
     .low = mixedList("static_low", 1).writtenAsList(0),
     .high = mixedList("static_high", 1).writtenAsList(1)},
    {.name = "concat",
     .kind = Concat,
     .axes = attribute("dim").writtenAt(findConcatDimension),
     .elementType = elementTypeOfFirstOperand,
     .elements = ElementRule::Moved},
    {.name = "cast",
     .kind = Cast,
     .traits = StatesResultShape,
     .shape = shapeOfFirstOperand,
     .elements = ElementRule::SameAsOperand},
    {.name = "bitcast", .shape = shapeOfFirstOperand},
    allocation("empty", LeavesContentsUndefined),
    allocation("generate", generates),
    {.name = "splat",
     .kind = Allocation,
     .sizes = scalarOperands(1, "size"),
     .elements = ElementRule::Splat},
    {.name = "from_elements",
     .kind = FromElements,
     .elements = ElementRule::AllOperands,
     .splatOp = "tensor.splat"},
    access("extract", 0, None, ElementRule::Extracted),
    access("insert", 1, None, ElementRule::Inserted),
    dim,
    rank,
};

constexpr OpModel memrefOps[] = {
    reshape("reshape", Reshape, constantOperand(1, "shape")),
    reshape("expand_shape", Expand, outputShape),
    reshape("collapse_shape", Collapse, {}),
    {.name = "transpose",
     .kind = Transpose,
     .axes = attribute("permutation").writtenAt(findMapResults)},
    extraction("subview", ElementRule::Unknown),
    {.name = "cast",
     .kind = Cast,
     .traits = StatesResultShape,
     .shape = shapeOfFirstOperand},
    {.name = "memory_space_cast", .shape = shapeOfFirstOperand},
    {.name = "assume_alignment", .shape = shapeOfFirstOperand},
    allocation("alloc"),
    allocation("alloca"),
    {.name = "realloc", .kind = Allocation, .sizes = scalarOperands(1, "size")},
    {.name = "copy", .traits = RunsOverOneShape},
    access("load", 0),
    access("store", 1),
    access("atomic_rmw", 1),
    access("generic_atomic_rmw", 0),
    {.name = "reinterpret_cast",
     .kind = Reinterpret,
     .sizes = mixedList("static_sizes", 1).writtenAsList(1),
     .stride = mixedList("static_strides", 1).writtenAsList(2),
     .offset = mixedList("static_offsets", 1).writtenAsList(0)},
    {.name = "view",
     .kind = ByteView,
     .sizes = scalarOperands(2, "size"),
     .offset = constantOperand(1, "offset")},
    dim,
    rank,
};

constexpr OpModel bufferizationOps[] = {
    allocation("alloc_tensor", LeavesContentsUndefined),
    {.name = "to_tensor", .shape = shapeOfFirstOperand},
    {.name = "to_buffer", .shape = shapeOfFirstOperand},
    {.name = "clone", .shape = shapeOfFirstOperand},
};

} // namespace

extern const DialectModel tensorDialect = {
    .name = "tensor",
    .ops = tensorOps,
    .traits = VerifiesLocally | VerifierToleratesFaultyBody,
    .breach = Breach::UndefinedAtRunTime};

extern const DialectModel memrefDialect = {.name = "memref",
                                           .ops = memrefOps,
                                           .traits = VerifiesLocally,
                                           .breach =
                                               Breach::UndefinedAtRunTime};

extern const DialectModel bufferizationDialect = {
    .name = "bufferization",
    .ops = bufferizationOps,
    .traits = VerifiesLocally,
    .breach = Breach::UndefinedAtRunTime};

} // namespace mlird
