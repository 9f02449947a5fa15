#include "checks/rules/UnknownName.h"

#include "checks/rules/RuleFamily.h"
#include "checks/syntax/Spelling.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlird {

std::string unknownName(StringRef kind, StringRef name,
                        ArrayRef<StringRef> known) {
  return llvm::formatv("unknown {0} '{1}'; did you mean '{2}'?", kind, name,
                       rankChoices(name, known).front());
}

std::string unknownRule(StringRef name) {
  return unknownName("rule", name,
                     llvm::map_to_vector(allRules(), [](const Rule *rule) {
                       return StringRef(rule->name);
                     }));
}

} // namespace mlird
