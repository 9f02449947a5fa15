#include "checks/dialects/stablehlo/AttributeSyntax.h"

#include "checks/dialects/stablehlo/Storage.h"
#include "checks/syntax/Spelling.h"

#include "mlir/IR/Builders.h"
#include "llvm/ADT/StringExtras.h"

#include <map>

namespace mlird::stablehlo {
namespace {

using mlir::AsmParser;
using mlir::Attribute;
using mlir::ParseResult;
using Delimiter = AsmParser::Delimiter;

struct EnumSpec {
  StringRef mnemonic;
  std::vector<StringRef> cases;
};

/// Every field is optional: a list that is left out is empty, a number is 0.
struct RecordSpec {
  StringRef mnemonic;
  std::vector<StringRef> lists;
  std::vector<StringRef> numbers;
  std::vector<StringRef> others;
};

ArrayRef<EnumSpec> allEnums() {
  static const std::vector<EnumSpec> enums = {
      {"comparison_direction", {"EQ", "NE", "GE", "GT", "LE", "LT"}},
      {"comparison_type",
       {"NOTYPE", "FLOAT", "TOTALORDER", "SIGNED", "UNSIGNED"}},
      {"fft_type", {"FFT", "IFFT", "RFFT", "IRFFT"}},
      {"precision", {"DEFAULT", "HIGH", "HIGHEST"}},
      {"result_accuracy_mode", {"DEFAULT", "HIGHEST", "TOLERANCE"}},
      {"rng_algorithm", {"DEFAULT", "THREE_FRY", "PHILOX"}},
      {"rng_distribution", {"UNIFORM", "NORMAL"}},
      {"transpose",
       {"TRANSPOSE_INVALID", "NO_TRANSPOSE", "TRANSPOSE", "ADJOINT"}},
  };
  return enums;
}

ArrayRef<RecordSpec> allRecords() {
  static const std::vector<RecordSpec> records = {
      {"channel_handle", {}, {"handle", "type"}},
      {"conv",
       {"input_spatial_dimensions", "kernel_spatial_dimensions",
        "output_spatial_dimensions"},
       {"input_batch_dimension", "input_feature_dimension",
        "kernel_input_feature_dimension", "kernel_output_feature_dimension",
        "output_batch_dimension", "output_feature_dimension"}},
      {"dot",
       {"lhs_batching_dimensions", "rhs_batching_dimensions",
        "lhs_contracting_dimensions", "rhs_contracting_dimensions"}},
      {"dot_algorithm",
       {},
       {"lhs_component_count", "rhs_component_count",
        "num_primitive_operations"},
       {"lhs_precision_type", "rhs_precision_type", "accumulation_type",
        "allow_imprecise_accumulation"}},
      {"gather",
       {"offset_dims", "collapsed_slice_dims", "operand_batching_dims",
        "start_indices_batching_dims", "start_index_map"},
       {"index_vector_dim"}},
      {"output_operand_alias",
       {"output_tuple_indices", "operand_tuple_indices"},
       {"operand_index"}},
      {"ragged_dot",
       {"lhs_batching_dimensions", "rhs_batching_dimensions",
        "lhs_contracting_dimensions", "rhs_contracting_dimensions",
        "lhs_ragged_dimensions", "rhs_group_dimensions"}},
      {"result_accuracy", {}, {"ulps"}, {"atol", "rtol", "mode"}},
      {"scatter",
       {"update_window_dims", "inserted_window_dims", "input_batching_dims",
        "scatter_indices_batching_dims", "scatter_dims_to_operand_dims"},
       {"index_vector_dim"}},
  };
  return records;
}

template <typename Spec>
const Spec *find(ArrayRef<Spec> specs, StringRef mnemonic) {
  const Spec *found = llvm::find_if(
      specs, [&](const Spec &spec) { return spec.mnemonic == mnemonic; });
  return found == specs.end() ? nullptr : found;
}

SmallVector<StringRef> allMnemonics() {
  SmallVector<StringRef> names{boundsMnemonic, "type_extensions"};
  for (const EnumSpec &spec : allEnums())
    names.push_back(spec.mnemonic);
  for (const RecordSpec &spec : allRecords())
    names.push_back(spec.mnemonic);
  return names;
}

Attribute parseEnumCase(AsmParser &parser, StringRef dialect,
                        const EnumSpec &spec) {
  llvm::SMLoc place = parser.getCurrentLocation();
  StringRef word;
  if (parser.parseOptionalKeyword(&word, spec.cases)) {
    parser.emitError(place)
        << "expected one of " << llvm::join(spec.cases, ", ");
    return {};
  }
  return makeNamed(dialect, spec.mnemonic,
                   parser.getBuilder().getStringAttr(word));
}

ParseResult parseField(AsmParser &parser, const RecordSpec &spec,
                       StringRef name, llvm::SMLoc place,
                       mlir::NamedAttrList &fields) {
  if (fields.get(name))
    return parser.emitError(place) << "`" << name << "` is given twice";
  if (parser.parseEqual())
    return mlir::failure();
  Attribute value;
  if (llvm::is_contained(spec.lists, name)) {
    value = parseIntegerList(parser);
  } else if (llvm::is_contained(spec.numbers, name)) {
    if (int64_t number = 0; !parser.parseInteger(number))
      value = parser.getBuilder().getI64IntegerAttr(number);
  } else if (!llvm::is_contained(spec.others, name)) {
    return parser.emitError(place)
           << spec.mnemonic << " has no field `" << name << "`; it has "
           << llvm::join(llvm::concat<const StringRef>(spec.lists, spec.numbers,
                                                       spec.others),
                         ", ");
  } else if (parser.parseAttribute(value)) {
    return mlir::failure();
  }
  if (value)
    fields.append(name, value);
  return mlir::success(value != nullptr);
}

/// `name = value, ...>`, with or without a last comma.
Attribute parseFields(AsmParser &parser, StringRef dialect,
                      const RecordSpec &spec) {
  mlir::NamedAttrList fields;
  while (parser.parseOptionalGreater()) {
    llvm::SMLoc place = parser.getCurrentLocation();
    StringRef name;
    if (parser.parseKeyword(&name) ||
        parseField(parser, spec, name, place, fields))
      return {};
    if (parser.parseOptionalComma()) {
      if (parser.parseGreater())
        return {};
      break;
    }
  }
  return makeNamed(dialect, spec.mnemonic,
                   fields.getDictionary(parser.getContext()));
}

/// A letter in a convolution's layout, and the field that holds its position.
struct Letter {
  StringLiteral letter;
  StringLiteral field;
};

/// `[b, 0, 1, f]`, where `?` stands for a dimension with no part to play.
ParseResult parseOneLayout(AsmParser &parser, ArrayRef<Letter> letters,
                           StringRef spatialField,
                           mlir::NamedAttrList &fields) {
  mlir::Builder &builder = parser.getBuilder();
  llvm::SMLoc start = parser.getCurrentLocation();
  std::map<int64_t, int64_t> spatial;
  int64_t position = -1;
  auto parseEntry = [&]() -> ParseResult {
    ++position;
    llvm::SMLoc place = parser.getCurrentLocation();
    if (!parser.parseOptionalQuestion())
      return mlir::success();
    for (const Letter &letter : letters) {
      if (parser.parseOptionalKeyword(letter.letter))
        continue;
      if (fields.set(letter.field, builder.getI64IntegerAttr(position)))
        return parser.emitError(place)
               << "`" << letter.letter << "` appears twice in the layout";
      return mlir::success();
    }
    int64_t number = 0;
    mlir::OptionalParseResult parsed = parser.parseOptionalInteger(number);
    if (parsed.has_value() && mlir::failed(*parsed))
      return mlir::failure();
    if (!parsed.has_value() || number < 0)
      return parser.emitError(place)
             << "expected `" << letters[0].letter << "`, `" << letters[1].letter
             << "` or the number of a spatial dimension";
    if (!spatial.emplace(number, position).second)
      return parser.emitError(place)
             << "spatial dimension " << number << " appears twice";
    return mlir::success();
  };
  if (parser.parseCommaSeparatedList(Delimiter::Square, parseEntry))
    return mlir::failure();
  for (const Letter &letter : letters)
    if (!fields.get(letter.field))
      return parser.emitError(start)
             << "the layout lacks `" << letter.letter << "`";
  SmallVector<int64_t> positions;
  for (auto [number, at] : spatial) {
    if (std::cmp_not_equal(number, positions.size()))
      return parser.emitError(start)
             << "the layout lacks spatial dimension " << positions.size();
    positions.push_back(at);
  }
  fields.append(spatialField, builder.getDenseI64ArrayAttr(positions));
  return mlir::success();
}

Attribute parseBounds(AsmParser &parser, StringRef dialect,
                      Delimiter delimiter) {
  SmallVector<int64_t> bounds;
  auto parseBound = [&]() -> ParseResult {
    int64_t bound = -1;
    if (parser.parseOptionalQuestion() && parser.parseInteger(bound))
      return mlir::failure();
    // Older releases write -1 for `?`.
    bounds.push_back(bound < 0 ? mlir::ShapedType::kDynamic : bound);
    return mlir::success();
  };
  if (parser.parseCommaSeparatedList(delimiter, parseBound))
    return {};
  return makeNamed(dialect, boundsMnemonic,
                   parser.getBuilder().getDenseI64ArrayAttr(bounds));
}

Attribute closed(AsmParser &parser, Attribute inner) {
  return inner && !parser.parseGreater() ? inner : Attribute();
}

void printField(mlir::NamedAttribute field, mlir::AsmPrinter &printer) {
  printer << field.getName().getValue() << " = ";
  if (auto list = llvm::dyn_cast<mlir::DenseI64ArrayAttr>(field.getValue()))
    printer.printStrippedAttrOrType(list);
  else
    printer.printAttributeWithoutType(field.getValue());
}

} // namespace

Attribute parseIntegerList(AsmParser &parser) {
  SmallVector<int64_t> entries;
  if (parser.parseCommaSeparatedList(Delimiter::Square, [&] {
        return parser.parseInteger(entries.emplace_back());
      }))
    return {};
  return parser.getBuilder().getDenseI64ArrayAttr(entries);
}

Attribute parseConvolutionLayout(AsmParser &parser, StringRef dialect) {
  mlir::NamedAttrList fields;
  if (parseOneLayout(
          parser,
          {{"b", "input_batch_dimension"}, {"f", "input_feature_dimension"}},
          "input_spatial_dimensions", fields) ||
      parser.parseKeyword("x") ||
      parseOneLayout(parser,
                     {{"i", "kernel_input_feature_dimension"},
                      {"o", "kernel_output_feature_dimension"}},
                     "kernel_spatial_dimensions", fields) ||
      parser.parseArrow() ||
      parseOneLayout(
          parser,
          {{"b", "output_batch_dimension"}, {"f", "output_feature_dimension"}},
          "output_spatial_dimensions", fields))
    return {};
  return makeNamed(dialect, "conv", fields.getDictionary(parser.getContext()));
}

Attribute parseBare(AsmParser &parser, StringRef dialect, StringRef mnemonic) {
  if (const EnumSpec *spec = find(allEnums(), mnemonic)) {
    if (parser.parseOptionalLess())
      return parseEnumCase(parser, dialect, *spec);
    return closed(parser, parseEnumCase(parser, dialect, *spec));
  }
  if (parser.parseLess())
    return {};
  if (mnemonic == "conv" && parser.parseOptionalKeyword("raw"))
    return closed(parser, parseConvolutionLayout(parser, dialect));
  return parseFields(parser, dialect, *find(allRecords(), mnemonic));
}

bool rejectTypo(AsmParser &parser, llvm::SMLoc place, StringRef written,
                ArrayRef<StringRef> mnemonics) {
  for (StringRef known : mnemonics)
    if (typoDistance(written, known, 1) == 1) {
      parser.emitError(place)
          << "StableHLO has no `" << written << "`; expected '" << known << "'";
      return true;
    }
  return false;
}

Attribute parseDialectAttribute(mlir::DialectAsmParser &parser,
                                StringRef dialect) {
  llvm::SMLoc place = parser.getCurrentLocation();
  StringRef mnemonic;
  (void)parser.parseOptionalKeyword(&mnemonic);
  if (mnemonic == boundsMnemonic)
    return parseBounds(parser, dialect, Delimiter::LessGreater);
  if (mnemonic == "type_extensions") {
    if (parser.parseLess() || parser.parseKeyword(boundsMnemonic) ||
        parser.parseEqual())
      return {};
    return closed(parser, parseBounds(parser, dialect, Delimiter::Square));
  }
  // MHLO extends these with cases and fields that no specification lists.
  if (dialect != "mhlo" &&
      (find(allEnums(), mnemonic) || find(allRecords(), mnemonic)))
    return parseBare(parser, dialect, mnemonic);
  if (dialect == "stablehlo" &&
      rejectTypo(parser, place, mnemonic, allMnemonics()))
    return {};
  mlir::Builder &builder = parser.getBuilder();
  return mlir::OpaqueAttr::get(builder.getStringAttr(dialect),
                               parser.getFullSymbolSpec(),
                               builder.getNoneType());
}

void printDialectAttribute(Attribute attribute,
                           mlir::DialectAsmPrinter &printer) {
  const NamedStorage &named = *storageOf(attribute);
  printer << named.mnemonic.getValue();
  if (auto word = llvm::dyn_cast<mlir::StringAttr>(named.value)) {
    printer << ' ' << word.getValue();
    return;
  }
  printer << (named.mnemonic == "conv" ? "<raw " : "<");
  if (auto fields = llvm::dyn_cast<mlir::DictionaryAttr>(named.value))
    llvm::interleaveComma(fields, printer, [&](mlir::NamedAttribute field) {
      printField(field, printer);
    });
  else
    llvm::interleaveComma(
        llvm::cast<mlir::DenseI64ArrayAttr>(named.value).asArrayRef(), printer,
        [&](int64_t bound) { printer.printDimensionList(bound); });
  printer << '>';
}

} // namespace mlird::stablehlo
