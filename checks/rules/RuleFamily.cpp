#include "checks/rules/RuleFamily.h"

#include "llvm/ADT/STLExtras.h"

namespace mlird {

#define FAMILY(name) extern const RuleFamily name;
#include "checks/rules/Families.def"
#undef FAMILY

ArrayRef<const RuleFamily *> ruleFamilies() {
  static const std::vector<const RuleFamily *> families = {
#define FAMILY(name) &(name),
#include "checks/rules/Families.def"
#undef FAMILY
  };
  return families;
}

std::vector<const Rule *> allRules() {
  std::vector<const Rule *> rules;
  for (const RuleFamily *family : ruleFamilies())
    llvm::append_range(rules, family->rules);
  llvm::sort(rules, [](const Rule *left, const Rule *right) {
    return left->name < right->name;
  });
  // One rule may be reported at two stages, and so by two families.
  rules.erase(llvm::unique(rules), rules.end());
  return rules;
}

const Rule *findRule(StringRef name) {
  for (const RuleFamily *family : ruleFamilies())
    for (const Rule *rule : family->rules)
      if (rule->name == name)
        return rule;
  return nullptr;
}

} // namespace mlird
