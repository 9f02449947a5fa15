#include "checks/dialects/stablehlo/OpSpecs.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

namespace mlird::stablehlo {
namespace {

using Kind = AttributeKind;
using Table = llvm::StringMap<OpSpec>;

/// One row of the table, while it is being written.
class Row {
public:
  Row(Table &table, StringRef dialect, StringRef mnemonic, StringRef summary)
      : spec(table[(dialect + "." + mnemonic).str()]) {
    spec.mnemonic = mnemonic;
    spec.summary = summary;
  }

  Row &takes(StringRef name, uint32_t traits) {
    spec.operands.push_back({name, traits});
    return *this;
  }
  Row &gives(uint32_t traits, StringRef name = "result") {
    spec.results.push_back({name, traits});
    return *this;
  }
  Row &needs(StringRef name, Kind kind, StringRef keyword = {}) {
    spec.attributes.push_back({name, kind, keyword, {}, true});
    return *this;
  }
  Row &needs(StringRef name, StringRef mnemonic, StringRef keyword = {}) {
    spec.attributes.push_back({name, Kind::Named, keyword, mnemonic, true});
    return *this;
  }
  Row &allows(StringRef name, Kind kind, StringRef keyword = {}) {
    spec.attributes.push_back({name, kind, keyword, {}, false});
    return *this;
  }
  Row &allows(StringRef name, StringRef mnemonic, StringRef keyword = {}) {
    spec.attributes.push_back({name, Kind::Named, keyword, mnemonic, false});
    return *this;
  }
  Row &region(StringRef name) {
    spec.regions.push_back(name);
    return *this;
  }
  Row &moreRegions() {
    spec.moreRegions = true;
    return *this;
  }
  Row &needsInput() {
    spec.needsInput = true;
    return *this;
  }
  Row &givesEach(uint32_t traits) {
    spec.resultPerInput = true;
    return gives(traits | Many, "results");
  }
  Row &written(Syntax syntax, Types types = Types::Function) {
    spec.syntax = syntax;
    spec.types = types;
    return *this;
  }
  Row &written(Types types = Types::Function) {
    return written(Syntax::Keywords, types);
  }

private:
  OpSpec &spec;
};

/// Adds rows for one dialect.
struct Rows {
  Table &table;
  StringRef dialect;

  Row operator()(StringRef mnemonic, StringRef summary) const {
    return {table, dialect, mnemonic, summary};
  }
};

/// An element-wise op whose operands and result have one type.
struct Uniform {
  StringLiteral mnemonic;
  uint32_t kinds;
  StringLiteral summary;
};

constexpr uint32_t sameType = SameElement | SameShape;
constexpr uint32_t real = Float | Quantized;
constexpr uint32_t inexact = real | Complex;
constexpr uint32_t numeric = inexact | Integer;
constexpr uint32_t logical = Bool | Integer;
constexpr uint32_t data = Tensor | SameElement;
constexpr uint32_t anyData = AnyTensor | SameElement;
constexpr uint32_t sizes = Integer | Index | Vector;

constexpr Uniform unaryOps[] = {
    {"ceil", real, "Rounds up"},
    {"count_leading_zeros", Integer, "Counts the leading zero bits"},
    {"floor", real, "Rounds down"},
    {"negate", numeric, "Changes the sign"},
    {"not", logical, "Logical or bitwise NOT"},
    {"popcnt", Integer, "Counts the bits that are set"},
    {"round_nearest_afz", real, "Rounds to nearest, ties away from zero"},
    {"round_nearest_even", real, "Rounds to nearest, ties to even"},
    {"sign", inexact | Signed, "The sign of each element"},
};

constexpr Uniform approximateOps[] = {
    {"cbrt", inexact, "Cube root"},
    {"cosine", inexact, "Cosine"},
    {"exponential", inexact, "e to the power of each element"},
    {"exponential_minus_one", inexact, "exp(x) - 1"},
    {"log", inexact, "Natural logarithm"},
    {"log_plus_one", inexact, "log(1 + x)"},
    {"logistic", inexact, "1 / (1 + exp(-x))"},
    {"rsqrt", inexact, "1 / sqrt(x)"},
    {"sine", inexact, "Sine"},
    {"sqrt", inexact, "Square root"},
    {"tan", inexact, "Tangent"},
    {"tanh", inexact, "Hyperbolic tangent"},
};

constexpr Uniform binaryOps[] = {
    {"add", AnyTensor, "Adds element by element"},
    {"and", logical, "Logical or bitwise AND"},
    {"atan2", inexact, "The angle whose tangent is lhs / rhs"},
    {"divide", numeric, "Divides element by element"},
    {"maximum", Tensor, "The greater of each pair of elements"},
    {"minimum", Tensor, "The lesser of each pair of elements"},
    {"multiply", Tensor, "Multiplies element by element"},
    {"or", logical, "Logical or bitwise OR"},
    {"power", numeric, "Raises lhs to the power rhs"},
    {"remainder", numeric, "The remainder of lhs / rhs, with the sign of lhs"},
    {"shift_left", Integer, "Shifts bits to the left"},
    {"shift_right_arithmetic", Integer, "Shifts right, keeping the sign"},
    {"shift_right_logical", Integer, "Shifts right, filling with zeros"},
    {"subtract", numeric, "Subtracts element by element"},
    {"xor", logical, "Logical or bitwise exclusive OR"},
};

constexpr Uniform chloUnaryOps[] = {
    {"_asin_acos_kernel", Complex, "The part common to complex asin and acos"},
    {"acos", Float | Complex, "Inverse cosine"},
    {"acosh", Float | Complex, "Inverse hyperbolic cosine"},
    {"asin", Float | Complex, "Inverse sine"},
    {"asinh", Float | Complex, "Inverse hyperbolic sine"},
    {"atan", Float | Complex, "Inverse tangent"},
    {"atanh", Float | Complex, "Inverse hyperbolic tangent"},
    {"bessel_i1e", Float | Complex, "Scaled modified Bessel function, order 1"},
    {"conj", Float | Complex, "Complex conjugate"},
    {"cosh", Float | Complex, "Hyperbolic cosine"},
    {"digamma", Float, "The derivative of lgamma"},
    {"erf", Float, "The error function"},
    {"erf_inv", Float, "The inverse of the error function"},
    {"erfc", Float, "1 - erf(x)"},
    {"lgamma", Float, "The logarithm of the gamma function's magnitude"},
    {"sinh", Float | Complex, "Hyperbolic sine"},
    {"square", Float | Complex, "x * x"},
    {"tan", Float | Complex, "Tangent"},
};

constexpr Uniform chloBinaryOps[] = {
    {"mulhi", Integer, "The upper half of the full product"},
    {"next_after", Float, "The neighbouring float of lhs, towards rhs"},
    {"polygamma", Float, "The lhs-th derivative of digamma at rhs"},
    {"zeta", Float, "The Hurwitz zeta function"},
};

constexpr Uniform chloBroadcastingOps[] = {
    {"broadcast_add", AnyTensor, "Broadcasts, then adds"},
    {"broadcast_and", logical, "Broadcasts, then takes the AND"},
    {"broadcast_atan2", AnyTensor, "Broadcasts, then takes atan2"},
    {"broadcast_divide", AnyTensor, "Broadcasts, then divides"},
    {"broadcast_maximum", AnyTensor, "Broadcasts, then takes the greater"},
    {"broadcast_minimum", AnyTensor, "Broadcasts, then takes the lesser"},
    {"broadcast_multiply", AnyTensor, "Broadcasts, then multiplies"},
    {"broadcast_next_after", AnyTensor, "Broadcasts, then takes next_after"},
    {"broadcast_or", logical, "Broadcasts, then takes the OR"},
    {"broadcast_polygamma", AnyTensor, "Broadcasts, then takes polygamma"},
    {"broadcast_power", AnyTensor, "Broadcasts, then raises to a power"},
    {"broadcast_remainder", AnyTensor, "Broadcasts, then takes the remainder"},
    {"broadcast_shift_left", AnyTensor, "Broadcasts, then shifts left"},
    {"broadcast_shift_right_arithmetic", AnyTensor,
     "Broadcasts, then shifts right, keeping the sign"},
    {"broadcast_shift_right_logical", AnyTensor,
     "Broadcasts, then shifts right, filling with zeros"},
    {"broadcast_subtract", AnyTensor, "Broadcasts, then subtracts"},
    {"broadcast_xor", logical, "Broadcasts, then takes the exclusive OR"},
    {"broadcast_zeta", Float, "Broadcasts, then takes zeta"},
};

Row unary(const Rows &op, const Uniform &row) {
  return op(row.mnemonic, row.summary)
      .takes("operand", row.kinds | sameType)
      .gives(row.kinds | sameType);
}

Row binary(const Rows &op, const Uniform &row, uint32_t same = sameType) {
  return op(row.mnemonic, row.summary)
      .takes("lhs", row.kinds | same)
      .takes("rhs", row.kinds | same)
      .gives(row.kinds | same);
}

/// An element-wise op that may change the element type.
Row mapping(const Rows &op, StringRef mnemonic, StringRef summary,
            uint32_t from, uint32_t to) {
  return op(mnemonic, summary)
      .takes("operand", from | SameShape)
      .gives(to | SameShape)
      .written(Types::Shared);
}

void addElementwiseOps(const Rows &op) {
  for (const Uniform &row : unaryOps)
    unary(op, row).written(Types::Shared);
  for (const Uniform &row : approximateOps)
    unary(op, row)
        .allows("result_accuracy", "result_accuracy")
        .written(Types::Shared);
  for (const Uniform &row : binaryOps)
    binary(op, row).written(Types::Shared);

  mapping(op, "abs", "Absolute value", inexact | Signed, real | Signed);
  mapping(op, "convert", "Converts to another element type", Plain, Plain);
  mapping(op, "imag", "The imaginary part", Float | Complex, Float);
  mapping(op, "real", "The real part", Float | Complex, Float);
  mapping(op, "is_finite", "Whether each element is finite", real, Bool)
      .written();
  mapping(op, "uniform_quantize", "Quantizes, or quantizes anew",
          real | PerAxis, Quantized | PerAxis);
  mapping(op, "uniform_dequantize", "Turns quantized elements into floats",
          Quantized | PerAxis, Float);
  unary(op, {"reduce_precision", real, "Rounds to a narrower float format"})
      .needs("exponent_bits", Kind::Positive, "format")
      .needs("mantissa_bits", Kind::NonNegative, "format")
      .written(Syntax::ReducePrecision, Types::Shared);
  op("bitcast_convert", "Reads the same bits as another element type")
      .takes("operand", AnyTensor)
      .gives(AnyTensor)
      .written();
  op("clamp", "Limits each element to a range")
      .takes("min", data | SameShape | OrScalar)
      .takes("operand", data | SameShape)
      .takes("max", data | SameShape | OrScalar)
      .gives(data | SameShape)
      .written(Types::Shared);
  op("compare", "Compares element by element")
      .takes("lhs", data | SameShape)
      .takes("rhs", data | SameShape)
      .gives(Bool | SameShape)
      .needs("comparison_direction", "comparison_direction")
      .allows("compare_type", "comparison_type")
      .written(Syntax::Compare);
  op("complex", "Joins real and imaginary parts")
      .takes("lhs", Float | sameType)
      .takes("rhs", Float | sameType)
      .gives(Complex | SameShape)
      .written(Types::OfResult);
  op("select", "Picks each element from one of two tensors")
      .takes("pred", Bool | SameShape | OrScalar)
      .takes("on_true", data | SameShape)
      .takes("on_false", data | SameShape)
      .gives(data | SameShape)
      .written(Types::Select);
}

/// The ops that MHLO mirrors.
void addLayoutOps(const Rows &op) {
  op("constant", "A constant tensor")
      .gives(AnyTensor | Static)
      .needs("value", Kind::Elements)
      .written(Syntax::Constant);
  op("iota", "Counts up from zero along one dimension")
      .gives(numeric | Static)
      .needs("iota_dimension", Kind::Integer, "dim")
      .written(Types::Shared);
  op("dynamic_iota", "An iota whose shape is an operand")
      .takes("output_shape", sizes | Static)
      .gives(Tensor)
      .needs("iota_dimension", Kind::Integer, "dim")
      .written();
  op("reshape", "Gives the same elements another shape")
      .takes("operand", anyData)
      .gives(anyData | Bounded)
      .written();
  op("dynamic_reshape", "A reshape whose shape is an operand")
      .takes("operand", anyData)
      .takes("output_shape", sizes | Static)
      .gives(anyData)
      .written();
  op("transpose", "Reorders the dimensions")
      .takes("operand", anyData)
      .gives(anyData)
      .needs("permutation", Kind::Integers, "dims")
      .written();
  op("reverse", "Reverses the order of elements along dimensions")
      .takes("operand", data)
      .gives(data)
      .needs("dimensions", Kind::Integers, "dims")
      .written(Types::Shared);
  op("broadcast", "Repeats a tensor along new leading dimensions")
      .takes("operand", data)
      .gives(anyData)
      .needs("broadcast_sizes", Kind::Integers, "sizes")
      .written();
  op("broadcast_in_dim", "Places the dimensions in a larger shape, and repeats")
      .takes("operand", anyData)
      .gives(anyData | Bounded)
      .needs("broadcast_dimensions", Kind::Integers, "dims")
      .written();
  op("dynamic_broadcast_in_dim", "A broadcast whose shape is an operand")
      .takes("operand", anyData)
      .takes("output_dimensions", sizes | Static)
      .gives(anyData)
      .needs("broadcast_dimensions", Kind::Integers, "dims")
      .allows("known_expanding_dimensions", Kind::Integers)
      .allows("known_nonexpanding_dimensions", Kind::Integers)
      .written();
  op("concatenate", "Joins tensors along one dimension")
      .takes("inputs", data | Many)
      .needsInput()
      .gives(data)
      .needs("dimension", Kind::Integer, "dim")
      .written();
  op("slice", "Takes a strided box at a constant position")
      .takes("operand", data)
      .gives(data)
      .needs("start_indices", Kind::Integers)
      .needs("limit_indices", Kind::Integers)
      .needs("strides", Kind::Integers)
      .written(Syntax::Slice);
  op("dynamic_slice", "Takes a box of constant size at a computed position")
      .takes("operand", data)
      .takes("start_indices", Integer | Scalar | Many)
      .gives(data)
      .needs("slice_sizes", Kind::Integers, "sizes")
      .written();
  op("dynamic_update_slice", "Overwrites a box at a computed position")
      .takes("operand", data)
      .takes("update", data)
      .takes("start_indices", Integer | Scalar | Many)
      .gives(data)
      .written();
  op("real_dynamic_slice", "A slice whose bounds and strides are operands")
      .takes("operand", data)
      .takes("start_indices", sizes)
      .takes("limit_indices", sizes)
      .takes("strides", sizes)
      .gives(data)
      .written();
  op("pad", "Adds or removes elements at the edges, and adds them in between")
      .takes("operand", data)
      .takes("padding_value", data | Scalar)
      .gives(data)
      .needs("edge_padding_low", Kind::Integers, "low")
      .needs("edge_padding_high", Kind::Integers, "high")
      .needs("interior_padding", Kind::Integers, "interior")
      .written();
  op("dynamic_pad", "A pad whose amounts are operands")
      .takes("operand", data)
      .takes("padding_value", data | Scalar)
      .takes("edge_padding_low", sizes | Static)
      .takes("edge_padding_high", sizes | Static)
      .takes("interior_padding", sizes | Static)
      .gives(data)
      .written();
  op("get_dimension_size", "The size of one dimension")
      .takes("operand", AnyTensor)
      .gives(Signed | Bits32 | Scalar)
      .needs("dimension", Kind::Integer, "dim")
      .written();
}

Row &addConvolutionAttributes(Row &row) {
  return row.gives(AnyTensor)
      .needs("dimension_numbers", "conv", "dim_numbers")
      .allows("window_strides", Kind::Integers, "stride")
      .allows("padding", Kind::IntegerRows, "pad")
      .allows("lhs_dilation", Kind::Integers, "lhs_dilate")
      .allows("rhs_dilation", Kind::Integers, "rhs_dilate")
      .allows("window_reversal", Kind::Booleans, "reverse")
      .needs("feature_group_count", Kind::Positive)
      .needs("batch_group_count", Kind::Positive)
      .allows("precision_config", Kind::Precisions);
}

void addLinearAlgebraOps(const Rows &op) {
  op("dot", "The product of vectors or matrices")
      .takes("lhs", Tensor)
      .takes("rhs", AnyTensor)
      .gives(AnyTensor)
      .allows("precision_config", Kind::Precisions, "precision")
      .written();
  op("dot_general", "A batched product that sums over chosen dimensions")
      .takes("lhs", Tensor)
      .takes("rhs", AnyTensor)
      .gives(AnyTensor)
      .needs("dot_dimension_numbers", "dot")
      .allows("precision_config", Kind::Precisions, "precision")
      .allows("algorithm", "dot_algorithm", "algorithm")
      .written(Syntax::DotGeneral);
  addConvolutionAttributes(op("convolution", "Slides a kernel over a tensor")
                               .takes("lhs", Tensor)
                               .takes("rhs", AnyTensor))
      .written(Syntax::Convolution);
  addConvolutionAttributes(
      op("dynamic_conv", "A convolution whose padding is an operand")
          .takes("lhs", Tensor)
          .takes("rhs", AnyTensor)
          .takes("padding", Integer | Matrix | Static));
  op("einsum", "A product in Einstein notation")
      .takes("lhs", Tensor)
      .takes("rhs", Tensor)
      .gives(Tensor)
      .needs("einsum_config", Kind::String, "config")
      .written();
  op("unary_einsum", "Einstein notation with one operand")
      .takes("operand", Tensor)
      .gives(Tensor)
      .needs("einsum_config", Kind::String, "config")
      .written();
  op("cholesky", "The Cholesky factors of a batch of matrices")
      .takes("a", inexact | sameType)
      .gives(inexact | sameType)
      .allows("lower", Kind::Boolean, "lower")
      .written(Types::Shared);
  op("triangular_solve", "Solves a batch of triangular linear systems")
      .takes("a", Float | Complex | SameElement)
      .takes("b", Float | Complex | sameType)
      .gives(Float | Complex | sameType)
      .needs("left_side", Kind::Boolean)
      .needs("lower", Kind::Boolean)
      .needs("unit_diagonal", Kind::Boolean)
      .needs("transpose_a", "transpose");
  op("fft", "A Fourier transform over the last dimensions")
      .takes("operand", Float | Complex)
      .gives(Float | Complex)
      .needs("fft_type", "fft_type", "type")
      .needs("fft_length", Kind::Integers, "length")
      .written();
}

void addBatchNormOps(const Rows &op) {
  constexpr uint32_t whole = real | sameType;
  constexpr uint32_t perFeature = real | SameElement | Vector;
  auto norm = [&](StringRef mnemonic, StringRef summary) {
    return op(mnemonic, summary)
        .takes("operand", whole)
        .takes("scale", perFeature)
        .gives(whole)
        .needs("epsilon", Kind::Float)
        .needs("feature_index", Kind::Integer);
  };
  norm("batch_norm_grad", "The gradients of batch_norm_training")
      .takes("mean", perFeature)
      .takes("variance", perFeature)
      .takes("grad_output", whole)
      .gives(perFeature, "grad_scale")
      .gives(perFeature, "grad_offset");
  norm("batch_norm_inference", "Normalizes with a given mean and variance")
      .takes("offset", perFeature)
      .takes("mean", perFeature)
      .takes("variance", perFeature);
  norm("batch_norm_training", "Normalizes with the batch's mean and variance")
      .takes("offset", perFeature)
      .gives(perFeature, "batch_mean")
      .gives(perFeature, "batch_var");
}

void addIndexingAndReductionOps(const Rows &op) {
  op("gather", "Collects slices at the given positions")
      .takes("operand", data)
      .takes("start_indices", Integer)
      .gives(data)
      .needs("dimension_numbers", "gather")
      .needs("slice_sizes", Kind::Integers)
      .allows("indices_are_sorted", Kind::Boolean);
  op("dynamic_gather", "A gather whose slice sizes are an operand")
      .takes("operand", data)
      .takes("start_indices", Integer)
      .takes("slice_sizes", Integer | Vector | Static)
      .gives(data)
      .needs("dimension_numbers", "gather")
      .allows("indices_are_sorted", Kind::Boolean);
  op("scatter", "Combines updates into slices at the given positions")
      .takes("inputs", Tensor | SameShape | Many)
      .takes("scatter_indices", Integer | AnyWidth | Index)
      .takes("updates", Tensor | Many)
      .needsInput()
      .givesEach(Tensor | SameShape)
      .needs("scatter_dimension_numbers", "scatter")
      .allows("indices_are_sorted", Kind::Boolean)
      .allows("unique_indices", Kind::Boolean)
      .region("update_computation");
  op("torch_index_select", "Selects along one dimension, as PyTorch does")
      .takes("operand", Tensor)
      .takes("index", Tensor)
      .gives(Tensor)
      .needs("dim", Kind::Integer)
      .needs("batch_dims", Kind::Integer);
  op("set_dimension_size", "Sets the run-time size of a bounded dimension")
      .takes("operand", data)
      .takes("size", Signed | Bits32 | Scalar)
      .gives(data)
      .needs("dimension", Kind::Integer, "dim")
      .written();
  op("reduce", "Combines all elements along dimensions")
      .takes("inputs", Tensor | SameShape | Many)
      .takes("init_values", Tensor | Many)
      .needsInput()
      .givesEach(Tensor)
      .needs("dimensions", Kind::Integers, "dimensions")
      .region("body")
      .written(Syntax::Reduce);
  op("reduce_window", "Combines the elements of each sliding window")
      .takes("inputs", Tensor | SameShape | Many)
      .takes("init_values", Tensor | Many)
      .needsInput()
      .givesEach(Tensor)
      .needs("window_dimensions", Kind::Integers)
      .allows("window_strides", Kind::Integers)
      .allows("base_dilations", Kind::Integers)
      .allows("window_dilations", Kind::Integers)
      .allows("padding", Kind::IntegerRows)
      .region("body");
  op("select_and_scatter", "Sends each source element to one place in a window")
      .takes("operand", data | SameShape)
      .takes("source", data)
      .takes("init_value", data | Scalar)
      .gives(Tensor | SameShape)
      .allows("window_dimensions", Kind::Integers)
      .allows("window_strides", Kind::Integers)
      .allows("padding", Kind::IntegerRows)
      .region("select")
      .region("scatter");
  op("map", "Applies a function element by element")
      .takes("inputs", Tensor | SameShape | Many)
      .needsInput()
      .gives(Tensor | SameShape)
      .needs("dimensions", Kind::Integers)
      .region("computation");
  op("sort", "Sorts tensors together along one dimension")
      .takes("inputs", Tensor | SameShape | Many)
      .needsInput()
      .givesEach(Tensor | SameShape)
      .allows("dimension", Kind::Integer)
      .allows("is_stable", Kind::Boolean)
      .region("comparator");
  op("rng", "Random numbers from a distribution")
      .takes("a", logical | Float | SameElement | Scalar)
      .takes("b", logical | Float | SameElement | Scalar)
      .takes("shape", sizes | Static)
      .gives(logical | Float | SameElement)
      .needs("rng_distribution", "rng_distribution", "distribution")
      .written();
  op("rng_bit_generator", "Random bits, and the generator's next state")
      .takes("initial_state", Integer | Float | SameShape)
      .gives(Integer | Float | SameShape, "output_state")
      .gives(Integer | Float | Static, "output")
      .needs("rng_algorithm", "rng_algorithm", "algorithm")
      .written();
}

void addControlOps(const Rows &op) {
  constexpr uint32_t values = AnyValue | Many;
  op("if", "Runs one of two branches")
      .takes("pred", Bool | Scalar)
      .gives(values, "results")
      .region("true_branch")
      .region("false_branch");
  op("case", "Runs the branch that an index names")
      .takes("index", Signed | Bits32 | Scalar)
      .gives(values, "results")
      .region("branches")
      .moreRegions();
  op("while", "Repeats a body for as long as a condition holds")
      .takes("operands", values)
      .givesEach(AnyValue)
      .region("cond")
      .region("body")
      .written(Syntax::While);
  op("return", "Gives the values of a region")
      .takes("results", values)
      .written(Types::Operands);
  op("optimization_barrier", "Passes values on, and keeps ops from crossing it")
      .takes("operands", values & ~PerAxis)
      .givesEach(AnyValue & ~PerAxis)
      .written(Syntax::Barrier, Types::Pairwise);
  op("tuple", "Packs values into a tuple")
      .takes("values", values)
      .gives(Tuple)
      .written(Types::OfResult);
  op("get_tuple_element", "Takes one value from a tuple")
      .takes("operand", Tuple)
      .gives(AnyValue)
      .needs("index", Kind::Integer)
      .written(Syntax::TupleElement);
  op("custom_call", "Calls a function that the backend provides")
      .takes("inputs", values)
      .gives(values, "results")
      .needs("call_target_name", Kind::String)
      .allows("has_side_effect", Kind::Boolean)
      .allows("api_version", Kind::NonNegative)
      .allows("backend_config", Kind::Any)
      .written(Syntax::CustomCall);
  op("composite", "A named op, with a function that stands in for it")
      .takes("inputs", values)
      .gives(values, "results")
      .needs("name", Kind::String)
      .needs("decomposition", Kind::Symbol)
      .allows("version", Kind::Integer)
      .moreRegions()
      .written(Syntax::Composite);
  op("async_start", "Starts an op without waiting for it")
      .takes("operands", Tensor | Many)
      .gives(AnyValue)
      .region("body");
  op("async_done", "Waits for the op that async_start began")
      .takes("future", AnyValue)
      .gives(Tensor);
}

void addCommunicationOps(const Rows &op) {
  auto collective = [&](StringRef mnemonic, StringRef summary) {
    return op(mnemonic, summary)
        .takes("operands", Tensor | Many)
        .needsInput()
        .gives(Tensor | Many, "results")
        .needs("replica_groups", Kind::IntegerRows)
        .allows("channel_handle", "channel_handle");
  };
  collective("all_gather", "Joins the tensors of a group of processes")
      .needs("all_gather_dim", Kind::Integer);
  collective("all_reduce", "Combines the tensors of a group of processes")
      .region("computation");
  collective("all_to_all", "Splits tensors and exchanges the parts")
      .needs("split_dimension", Kind::Integer)
      .needs("concat_dimension", Kind::Integer)
      .needs("split_count", Kind::Positive);
  collective("collective_broadcast", "Sends from one process to its group");
  collective("collective_reduce", "Combines a group's tensors in one process")
      .region("computation");
  collective("reduce_scatter", "Combines across processes, then splits")
      .needs("scatter_dimension", Kind::Integer)
      .region("computation");
  unary(op, {"collective_permute", Tensor, "Sends between pairs of processes"})
      .needs("source_target_pairs", Kind::IntegerRows)
      .allows("channel_handle", "channel_handle");
  unary(op, {"cross-replica-sum", Tensor, "Sums across replicas"})
      .needs("replica_groups", Kind::IntegerRows);
  op("replica_id", "The number of this replica")
      .gives(Unsigned | Bits32 | Scalar)
      .written(Types::Shared);
  op("partition_id", "The number of this partition")
      .gives(Unsigned | Bits32 | Scalar)
      .written(Types::Shared);
  op("create_token", "A new token").gives(TokenValue).written(Types::Shared);
  op("after_all", "A token that follows all the given ones")
      .takes("inputs", TokenValue | Many)
      .gives(TokenValue)
      .written(Types::Shared);
  op("infeed", "Reads values from the host")
      .takes("token", TokenValue)
      .gives(AnyTensor | Static | Many, "results")
      .gives(TokenValue, "token");
  op("outfeed", "Writes values to the host")
      .takes("inputs", AnyTensor | Many)
      .takes("token", TokenValue)
      .gives(TokenValue);
  op("recv", "Receives values from a channel")
      .takes("token", TokenValue)
      .gives(AnyTensor | Static | Many, "results")
      .gives(TokenValue, "token")
      .needs("channel_handle", "channel_handle")
      .allows("is_host_transfer", Kind::Boolean)
      .allows("source_target_pairs", Kind::IntegerRows);
  op("send", "Sends values to a channel")
      .takes("inputs", AnyTensor | Many)
      .takes("token", TokenValue)
      .gives(TokenValue)
      .needs("channel_handle", "channel_handle")
      .allows("is_host_transfer", Kind::Boolean)
      .allows("source_target_pairs", Kind::IntegerRows);
}

void addChloOps(const Rows &op) {
  for (const Uniform &row : chloUnaryOps)
    unary(op, row).written(Types::Arrow);
  for (const Uniform &row : chloBinaryOps)
    binary(op, row).written(Types::Arrow);
  for (const Uniform &row : chloBroadcastingOps)
    binary(op, row, SameElement)
        .allows("broadcast_dimensions", Kind::Integers)
        .written();
  mapping(op, "is_inf", "Whether each element is infinite", Float, Bool)
      .written(Types::Arrow);
  mapping(op, "is_neg_inf", "Whether each element is -inf", Float, Bool)
      .written(Types::Arrow);
  mapping(op, "is_pos_inf", "Whether each element is +inf", Float, Bool)
      .written(Types::Arrow);
  op("broadcast_compare", "Broadcasts, then compares")
      .takes("lhs", anyData)
      .takes("rhs", anyData)
      .gives(Bool)
      .allows("broadcast_dimensions", Kind::Integers)
      .needs("comparison_direction", "comparison_direction")
      .allows("compare_type", "comparison_type")
      .written();
  op("broadcast_complex", "Broadcasts, then joins real and imaginary parts")
      .takes("lhs", Float | SameElement)
      .takes("rhs", Float | SameElement)
      .gives(Complex)
      .allows("broadcast_dimensions", Kind::Integers)
      .written();
  op("broadcast_select", "Broadcasts, then picks each element")
      .takes("pred", Bool)
      .takes("on_true", anyData)
      .takes("on_false", anyData)
      .gives(anyData)
      .written();
  op("constant", "A constant tensor")
      .gives(Tensor | Static)
      .needs("value", Kind::Elements)
      .written(Syntax::Constant);
  op("constant_like", "A constant with the shape of the operand")
      .takes("operand", AnyTensor | SameShape)
      .gives(AnyTensor | SameShape)
      .needs("value", Kind::Any);
  op("ragged_dot", "A product over groups of unequal size")
      .takes("lhs", AnyTensor)
      .takes("rhs", AnyTensor)
      .takes("group_sizes", Integer)
      .gives(AnyTensor)
      .needs("ragged_dot_dimension_numbers", "ragged_dot")
      .allows("precision_config", Kind::Precisions);
  op("scan", "Runs a function along one dimension, carrying values")
      .takes("operands", AnyTensor | Many)
      .gives(AnyTensor | Many, "results")
      .needs("dimension", Kind::NonNegative, "dimension")
      .allows("scan_dim_size", Kind::Integer)
      .region("body")
      .written(Syntax::Scan);
  op("top_k", "The k greatest elements of each row, and their positions")
      .takes("operand", anyData)
      .gives(anyData, "values")
      .gives(Integer, "indices")
      .needs("k", Kind::NonNegative, "k")
      .allows("is_stable", Kind::Boolean, "is_stable")
      .written(Syntax::TopK, Types::Arrow);
}

const Table &table() {
  static const Table ops = [] {
    Table rows;
    const Rows stablehlo{rows, "stablehlo"};
    addElementwiseOps(stablehlo);
    addLayoutOps(stablehlo);
    addLinearAlgebraOps(stablehlo);
    addBatchNormOps(stablehlo);
    addIndexingAndReductionOps(stablehlo);
    addControlOps(stablehlo);
    addCommunicationOps(stablehlo);
    addChloOps({rows, "chlo"});
    addLayoutOps({rows, "mhlo"});
    return rows;
  }();
  return ops;
}

} // namespace

const AttributeSpec *OpSpec::attribute(StringRef name) const {
  for (const AttributeSpec &candidate : attributes)
    if (candidate.name == name)
      return &candidate;
  return nullptr;
}

const OpSpec *findOp(StringRef opName) {
  auto found = table().find(opName);
  return found == table().end() ? nullptr : &found->second;
}

std::vector<StringRef> opNamesOf(StringRef dialect) {
  std::vector<StringRef> names;
  for (StringRef name : table().keys())
    if (name.split('.').first == dialect)
      names.push_back(name);
  llvm::sort(names);
  return names;
}

std::string namesOf(ArrayRef<Slot> slots) {
  return llvm::join(llvm::map_range(slots,
                                    [](const Slot &slot) {
                                      return slot.name.str() +
                                             (slot.has(Many) ? "..." : "");
                                    }),
                    ", ");
}

const Slot &slotAt(ArrayRef<Slot> slots, unsigned count, unsigned index) {
  if (slots.size() == count)
    return slots[index];
  size_t runs =
      llvm::count_if(slots, [](const Slot &slot) { return slot.has(Many); });
  size_t runLength = runs ? (count + runs - slots.size()) / runs : 0;
  size_t end = 0;
  for (const Slot &slot : slots) {
    end += slot.has(Many) ? runLength : 1;
    if (index < end)
      return slot;
  }
  return slots.back();
}

} // namespace mlird::stablehlo
