#include "checks/dialects/ods/Groups.h"

#include "llvm/ADT/STLExtras.h"

namespace mlird::ods {

std::optional<Groups> groupByCount(ArrayRef<Slot> slots, size_t total) {
  size_t single = std::ranges::count(slots, Arity::One, &Slot::arity);
  if (total < single)
    return std::nullopt;
  size_t share = (total - single) / std::max<size_t>(slots.size() - single, 1);
  SmallVector<int32_t> lengths;
  for (const Slot &slot : slots)
    lengths.push_back(slot.arity == Arity::One ? 1
                                               : static_cast<int32_t>(share));
  return groupByLengths(slots, lengths, total);
}

std::optional<Groups> groupByLengths(ArrayRef<Slot> slots,
                                     ArrayRef<int32_t> lengths, size_t total) {
  if (lengths.size() != slots.size())
    return std::nullopt;
  Groups groups;
  size_t first = 0;
  for (auto [slot, length] : llvm::zip_equal(slots, lengths)) {
    if (length < 0 || (slot.arity == Arity::One && length != 1) ||
        (slot.arity == Arity::Optional && length > 1))
      return std::nullopt;
    groups.push_back({first, static_cast<size_t>(length)});
    first += length;
  }
  if (first != total)
    return std::nullopt;
  return groups;
}

} // namespace mlird::ods
