// Reads a text by an `assemblyFormat` and judges it by a predicate, all three
// from the input: its first line is the format, its second the predicate, and
// the rest is the text. An op, a type and an attribute share the format.

#include "checks/Document.h"
#include "checks/dialects/ods/Table.h"

#include "mlir/IR/DialectRegistry.h"

using namespace mlird;
using namespace mlird::ods;

namespace {

ClassDef makeClass(Sort sort, StringRef cppClass, StringRef format) {
  return {.sort = sort,
          .dialect = "d",
          .mnemonic = "c",
          .cppClass = cppClass,
          .parameters = {{"n", "int64_t"},
                         {"t", "Type"},
                         {"e", "Mode"},
                         {"list", "ArrayRef<int>", true},
                         {"self", cppClass, true}},
          .format = format};
}

OpDef makeOp(StringRef format, StringRef predicate) {
  Constraint any{"anything", predicate, "::mlir::Type"};
  return {
      .name = "d.op",
      .operands = {{"a", Arity::One, {"a type", predicate, "CType"}},
                   {"b", Arity::Optional, any},
                   {"c", Arity::Variadic, any},
                   {"d", Arity::VariadicOfVariadic, any, "lengths"}},
      .results = {{"r", Arity::Optional, any}, {"s", Arity::Variadic, any}},
      .regions = {{"body"}, {"others", Arity::Variadic}},
      .successors = {{"targets", Arity::Variadic}},
      .attributes = {{"n", {"a number", predicate, "IntegerAttr"}},
                     {"t", {"an attribute", predicate, "CAttr"}},
                     {"e", {}, AttributeSyntax::Enum, "d::Mode", true},
                     {"flag", {}, AttributeSyntax::Unit, {}, true},
                     {"sym_name", {}, AttributeSyntax::SymbolName, {}, true}},
      .format = format,
      .hasCppParser = true,
      .traits = 1U << static_cast<unsigned>(Trait::OperandSegments),
      .relations = {{"it holds", predicate}},
      .ties = {{"a", "r", predicate}}};
}

} // namespace

/// MLIR's allocators are not instrumented, so they would not lift the poison
/// that their inline functions put down here.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char *__asan_default_options() {
  return "allow_user_poisoning=0";
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size) {
  auto [format, rest] = StringRef(data, size).split('\n');
  auto [predicate, text] = rest.split('\n');
  auto table = std::make_shared<Table>();
  table->dialects = {{.name = "d",
                      .cppNamespace = "d",
                      .listsAllTypes = true,
                      .listsAllAttributes = true}};
  table->ops = {
      makeOp(format, predicate),
      {.name = "d.func", .regions = {{"body"}}, .hasCppParser = true}};
  table->classes = {makeClass(Sort::Type, "d::CType", format),
                    makeClass(Sort::Attribute, "d::CAttr", format)};
  table->enums = {{"d::Mode", {}, {{"x", 1}, {"y", 2}}, 32, "|"}};
  table->sort();

  mlir::DialectRegistry noDialects;
  Document(text,
           {.registry = &noDialects, .findDialects = [&] { return table; }})
      .report();
  return 0;
}
