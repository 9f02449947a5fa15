// Works on a message's JSON before LLVM's parser does. That parser recurses
// without limit, and takes a string one byte at a time into a growing copy,
// which for a document with weights costs ten times as much as checking it.

#ifndef MLIRD_PROTOCOL_LSP_JSONTEXT_H
#define MLIRD_PROTOCOL_LSP_JSONTEXT_H

#include "checks/syntax/Edit.h"

#include "llvm/Support/Error.h"

#include <optional>

namespace mlird {

/// Overwrites with blanks the contents of arrays and objects that are nested
/// deeper than `maxDepth`, so that the message's id can still be read. Returns
/// whether there were any.
bool blankDeepValues(std::string &json, unsigned maxDepth);

/// If the message looks like a `didOpen`, the inside of the string that holds
/// the document's text.
std::optional<Range> findOpenedText(StringRef json);

/// Decodes the inside of a string, in the memory of the message that holds it.
/// Bytes that are not UTF-8 become U+FFFD.
llvm::Expected<std::string> decodeInPlace(std::string json, Range inside);

} // namespace mlird

#endif
