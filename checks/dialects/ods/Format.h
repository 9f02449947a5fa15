// The `assemblyFormat` language, as a tree. One grammar serves ops, types and
// attributes; what a variable names is left to those who interpret it.

#ifndef MLIRD_CHECKS_DIALECTS_ODS_FORMAT_H
#define MLIRD_CHECKS_DIALECTS_ODS_FORMAT_H

#include "checks/Llvm.h"

#include <optional>
#include <vector>

namespace mlird::ods {

struct Element {
  enum Kind : uint8_t {
    Literal,
    Variable,
    /// A C++ argument of `custom<...>`, in quotes.
    Code,
    /// `(...)?`. Its children are one Sequence, or two if it has an else part.
    Group,
    Sequence,
    AttrDict,
    AttrDictWithKeyword,
    PropDict,
    Custom,
    FunctionalType,
    /// Its children are a Sequence for each clause.
    Oilist,
    Operands,
    Results,
    Regions,
    Successors,
    Params,
    Struct,
    Ref,
    Type,
  };

  Kind kind = Sequence;
  /// A literal without its backquotes, a variable without its `$`, or the name
  /// of a custom directive.
  StringRef text;
  std::vector<Element> children;
  /// The element is followed by `^`.
  bool isAnchor = false;
  /// The element is wrapped in `qualified(...)`.
  bool isQualified = false;

  /// Whether it, or any element within it, passes `test`.
  bool contains(function_ref<bool(const Element &)> test) const;
};

/// The Sequence of a whole format, without the literals that only print blanks.
/// Nothing if the text is malformed, or has a directive newer than MLIR 22.
std::optional<Element> parseFormat(StringRef format);

} // namespace mlird::ods

#endif
