#include "checks/UnknownName.h"

#include "checks/rules/Rule.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlird {

std::string unknownName(StringRef kind, StringRef name,
                        ArrayRef<StringRef> known) {
  // A name that was cut short is nearer than its edit distance says.
  auto distance = [&](StringRef candidate) {
    return std::pair(!candidate.contains_insensitive(name),
                     name.edit_distance_insensitive(candidate));
  };
  StringRef nearest = *std::ranges::min_element(known, {}, distance);
  return llvm::formatv("unknown {0} '{1}'; did you mean '{2}'?", kind, name,
                       nearest);
}

std::string unknownRule(StringRef name) {
  return unknownName("rule", name,
                     llvm::map_to_vector(allRules(), [](const Rule *rule) {
                       return StringRef(rule->name);
                     }));
}

} // namespace mlird
