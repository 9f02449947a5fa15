// Turns TableGen's records into the plain table that the checker takes.

#ifndef MLIRD_SERVER_TABLEGEN_RECORDS_H
#define MLIRD_SERVER_TABLEGEN_RECORDS_H

#include <string>

namespace llvm {
class RecordKeeper;
class SourceMgr;
} // namespace llvm

namespace mlird::tablegen {

/// The table as `encode` gives it. Of MLIR's own files it has only the types,
/// attributes and enumerations, which a project's ops may take.
std::string tabulate(const llvm::RecordKeeper &records,
                     const llvm::SourceMgr &sources);

} // namespace mlird::tablegen

#endif
