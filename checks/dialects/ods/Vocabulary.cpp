#include "checks/dialects/ods/Vocabulary.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird::ods {
namespace {

/// A shorter word with a letter left out is too often another word.
constexpr size_t minShortenedLength = 6;

/// Whether a small letter within `name` is doubled, left out, or swapped with
/// the next. Any other change may be deliberate, as in `weight` and `height`,
/// `size` and `sizes`, or `input_zp` and `input1_zp`.
bool isSlipOf(StringRef written, StringRef name) {
  size_t same = std::ranges::mismatch(written, name).in1 - written.begin();
  StringRef typed = written.drop_front(same);
  StringRef meant = name.drop_front(same);
  if (same == 0 || typed.empty() || meant.empty())
    return false;
  if (typed.drop_front() == meant)
    return llvm::isLower(typed[0]) && typed[0] == written[same - 1];
  if (meant.size() < 2 || !llvm::all_of(meant.take_front(2), llvm::isLower))
    return false;
  if (typed == meant.drop_front())
    return written.size() >= minShortenedLength &&
           llvm::isAlpha(written[same - 1]);
  return typed.size() == meant.size() && typed[0] == meant[1] &&
         typed[1] == meant[0] && typed.drop_front(2) == meant.drop_front(2);
}

} // namespace

StringRef findMeantName(const Table &table, StringRef written) {
  StringRef meant;
  bool isKnown = false;
  auto consider = [&](const auto &named) {
    for (const auto &item : named) {
      isKnown |= item.name == written;
      if (meant.empty() && isSlipOf(written, item.name))
        meant = item.name;
    }
  };
  for (const OpDef &op : table.ops) {
    consider(op.attributes);
    consider(op.operands);
  }
  for (const ClassDef &defined : table.classes)
    consider(defined.parameters);
  return isKnown ? StringRef() : meant;
}

} // namespace mlird::ods
