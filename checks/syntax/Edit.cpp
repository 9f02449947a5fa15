#include "checks/syntax/Edit.h"

#include "llvm/ADT/STLExtras.h"

namespace mlird {
namespace {

bool isBefore(const Edit &left, const Edit &right) {
  return left.range < right.range;
}

} // namespace

std::string applyEdits(StringRef text, ArrayRef<Edit> edits, uint32_t base) {
  SmallVector<const Edit *> sorted(llvm::make_pointer_range(edits));
  llvm::stable_sort(sorted, [](const Edit *left, const Edit *right) {
    return isBefore(*left, *right);
  });
  std::string result;
  size_t copied = 0;
  for (const Edit *edit : sorted) {
    result += text.slice(copied, edit->range.begin - base);
    result += edit->text;
    copied = edit->range.end - base;
  }
  result += text.substr(copied);
  return result;
}

uint32_t offsetBeforeEdits(uint32_t offset, ArrayRef<Edit> edits) {
  int64_t growth = 0;
  for (const Edit &edit : edits) {
    int64_t begin = edit.range.begin + growth;
    auto size = static_cast<int64_t>(edit.text.size());
    if (offset < begin)
      break;
    if (offset < begin + size)
      return edit.range.begin;
    growth += size - edit.range.size();
  }
  return static_cast<uint32_t>(offset - growth);
}

bool normalizeEdits(std::vector<Edit> &edits) {
  llvm::stable_sort(edits, isBefore);
  edits.erase(llvm::unique(edits), edits.end());
  return std::ranges::adjacent_find(edits,
                                    [](const Edit &left, const Edit &right) {
                                      return left.range.end > right.range.begin;
                                    }) == edits.end();
}

} // namespace mlird
