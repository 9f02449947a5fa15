#include "protocol/Version.h"

namespace mlird {

StringRef version() { return MLIRD_VERSION; }

} // namespace mlird
