// A table as bytes, for workers to return and for the cache to keep. The cache
// is read only by the program that wrote it, so there is no version.

#ifndef MLIRD_SERVER_TABLEGEN_ENCODING_H
#define MLIRD_SERVER_TABLEGEN_ENCODING_H

#include "checks/dialects/ods/Table.h"

#include <string>

namespace mlird::tablegen {

std::string encode(const ods::Table &table);

/// The table's text points into `bytes`, and equal texts are at one address.
ods::Table decode(StringRef bytes);

} // namespace mlird::tablegen

#endif
