#include "checks/syntax/Spelling.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/Twine.h"

namespace mlird {

unsigned typoDistance(StringRef typed, StringRef name, unsigned limit) {
  auto [left, right] =
      std::mismatch(typed.begin(), typed.end(), name.begin(), name.end());
  typed = typed.drop_front(left - typed.begin());
  name = name.drop_front(right - name.begin());
  if (typed.size() >= 2 && name.size() >= 2 && typed[0] == name[1] &&
      typed[1] == name[0] && typed.drop_front(2) == name.drop_front(2))
    return 1;
  return std::min(limit + 1,
                  typed.edit_distance(name, /*AllowReplacements=*/true, limit));
}

void visitOneTypoAway(StringRef typed, function_ref<void(StringRef)> visit) {
  constexpr StringLiteral letters = "abcdefghijklmnopqrstuvwxyz0123456789_";
  constexpr size_t maxLength = 64;
  llvm::SmallString<maxLength + 1> name;
  auto visitWith = [&](size_t at, StringRef inserted, size_t dropped) {
    name.assign({typed.take_front(at), inserted, typed.substr(at + dropped)});
    visit(name);
  };
  for (size_t at = 1; at <= typed.size() && typed.size() <= maxLength; ++at) {
    if (at + 1 < typed.size())
      visitWith(at, std::string{typed[at + 1], typed[at]}, 2);
    visitWith(at, "", 1);
    for (const char &letter : letters) {
      visitWith(at, {&letter, 1}, 0);
      visitWith(at, {&letter, 1}, 1);
    }
  }
}

SmallVector<StringRef> rankChoices(StringRef typed,
                                   ArrayRef<StringRef> choices) {
  auto distance = [&](StringRef choice) {
    return std::pair(!choice.contains_insensitive(typed),
                     typed.edit_distance_insensitive(choice));
  };
  SmallVector<StringRef> ranked(choices);
  llvm::stable_sort(ranked, [&](StringRef left, StringRef right) {
    return distance(left) < distance(right);
  });
  return ranked;
}

bool resemblesMissingName(StringRef written, StringRef missing) {
  unsigned limit = std::max<unsigned>(2, missing.size() / 2);
  return typoDistance(written, missing, limit) <= limit;
}

NearNames::NearNames(StringRef typed)
    : NearNames(typed, std::clamp<unsigned>(typed.size() / 3, 1, 3)) {}

void NearNames::consider(StringRef name) {
  unsigned distance = typoDistance(typed, name, limit);
  if (distance == 0 || distance > limit)
    return;
  if (distance < std::exchange(limit, distance))
    nearest.clear();
  if (nearest.size() < maxSuggestions && !llvm::is_contained(nearest, name))
    nearest.push_back(name.str());
}

std::string didYouMean(ArrayRef<std::string> names, StringRef quote) {
  std::string question;
  for (auto [index, name] : llvm::enumerate(names)) {
    StringRef joint = index + 1 < names.size() ? ", " : " or ";
    question +=
        ((index == 0 ? "; did you mean " : joint) + quote + name + quote).str();
  }
  return names.empty() ? question : question + "?";
}

} // namespace mlird
