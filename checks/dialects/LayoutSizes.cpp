// The sizes that each layout view gives its result.

#include "checks/dialects/LayoutViews.h"

#include "llvm/ADT/STLExtras.h"

namespace mlird {
namespace {

/// The rank of `source`, or else the one that the length of `list` implies.
std::optional<size_t> rankOf(const NumberList &source, const NumberList &list,
                             size_t entriesEach = 1) {
  if (source.known())
    return source.size();
  if (list.known())
    return list.size() / entriesEach;
  return std::nullopt;
}

bool isIndex(Number index, size_t count) {
  return index && *index >= 0 && static_cast<size_t>(*index) < count;
}

} // namespace

Number entryOf(const NumberList &list, size_t index) {
  return index < list.size() ? list[index] : std::nullopt;
}

Number countSteps(Number start, Number limit, Number stride) {
  Number span = Checked(limit) - start;
  if (!span || *span < 0 || (stride && *stride < 1))
    return std::nullopt;
  if (*span <= 1)
    return span;
  return (Checked(span) - 1) / stride + 1;
}

Number SliceView::strideOf(size_t dimension) const {
  return stride.exists() ? entryOf(stride, dimension) : 1;
}

std::optional<Numbers> SliceView::windowSizes() const {
  std::optional<size_t> rank = rankOf(source, limit.exists() ? limit : size);
  if (!rank)
    return std::nullopt;
  Numbers sizes;
  for (size_t i = 0; i < *rank; ++i) {
    if (limit.exists())
      sizes.push_back(
          countSteps(entryOf(start, i), entryOf(limit, i), strideOf(i)));
    else if (allowsShortLists && size.known() && i >= size.size())
      sizes.push_back(entryOf(source, i));
    else if (allowsInferred && entryOf(size, i) == -1)
      sizes.push_back(Checked(entryOf(source, i)) - entryOf(start, i));
    else
      sizes.push_back(entryOf(size, i));
  }
  return sizes;
}

Numbers SliceView::keep(ArrayRef<Number> sizes) const {
  if (!kept)
    return Numbers(sizes);
  Numbers remaining;
  for (size_t dimension : *kept)
    if (dimension < sizes.size())
      remaining.push_back(sizes[dimension]);
  return remaining;
}

Number PadView::interiorOf(size_t dimension) const {
  return interior.exists() ? entryOf(interior, dimension) : 0;
}

Number PadView::pad(size_t dimension, Number size) const {
  if (!size)
    return std::nullopt;
  Checked between =
      *size <= 1 ? Checked(0) : Checked(*size - 1) * interiorOf(dimension);
  return between + size + entryOf(low, lowEntry(dimension)) +
         entryOf(high, highEntry(dimension));
}

std::optional<Numbers> paddedSizes(const PadView &view) {
  std::optional<size_t> rank =
      rankOf(view.source, view.low, view.paired ? 2 : 1);
  if (!rank)
    return std::nullopt;
  Numbers sizes;
  for (size_t i = 0; i < *rank; ++i)
    sizes.push_back(view.pad(i, entryOf(view.source, i)));
  return sizes;
}

std::optional<Numbers> tiledSizes(const TileView &view) {
  std::optional<size_t> rank = rankOf(view.source, view.multiples);
  if (!rank)
    return std::nullopt;
  Numbers sizes;
  for (size_t i = 0; i < *rank; ++i) {
    Number multiple = entryOf(view.multiples, i);
    sizes.push_back(Checked(entryOf(view.source, i)) *
                    (multiple > 0 ? multiple : std::nullopt));
  }
  return sizes;
}

std::optional<Numbers> joinedSizes(const ConcatView &view) {
  const auto *ranked =
      llvm::find_if(view.operands, std::mem_fn(&NumberList::known));
  if (ranked == view.operands.end() || !isIndex(view.axis[0], ranked->size()))
    return std::nullopt;
  size_t axis = *view.axis[0];
  Numbers sizes = ranked->values();
  Checked total = 0;
  for (const NumberList &operand : view.operands) {
    sizes = fillUnknown(sizes, operand.values());
    total = total + entryOf(operand, axis);
  }
  sizes[axis] = total;
  return sizes;
}

std::optional<Numbers> BroadcastView::places(size_t rank) const {
  if (!source.known() || source.size() > rank)
    return std::nullopt;
  Numbers found;
  if (placement == Placement::Mapped) {
    found = dimensions.values();
  } else {
    for (size_t place = 0; place < rank; ++place)
      if (placement == Placement::Added
              ? !llvm::is_contained(dimensions.values(), Number(place))
              : place + source.size() >= rank)
        found.push_back(place);
  }
  auto isOwnPlace = [&](Number place) {
    return isIndex(place, rank) && llvm::count(found, place) == 1;
  };
  if (found.size() != source.size() || !llvm::all_of(found, isOwnPlace))
    return std::nullopt;
  return found;
}

std::optional<Numbers> broadcastSizes(const BroadcastView &view) {
  if (view.placement == Placement::Prepended) {
    if (!view.target.known() || !view.source.known())
      return std::nullopt;
    Numbers sizes = view.target.values();
    sizes.append(view.source.values());
    return sizes;
  }
  std::optional<size_t> rank = rankOf(view.target, view.result);
  if (!rank)
    return std::nullopt;
  Numbers sizes = fillUnknown(Numbers(*rank), view.target.values());
  if (view.placement == Placement::Added)
    sizes = view.result.values();
  if (std::optional<Numbers> places = view.places(*rank))
    for (auto [place, size] : llvm::zip(*places, view.source.values()))
      if (!sizes[*place] && (size != 1 || !view.stretches()))
        sizes[*place] = size;
  return sizes;
}

Number stretch(Number left, Number right) {
  // A `?` may be 1, so a known size beside it decides.
  return right != 1 && (left == 1 || !left) ? right : left;
}

std::optional<size_t> ImplicitBroadcastView::rank() const {
  size_t highest = 0;
  for (const NumberList &operand : operands) {
    if (!operand.known())
      return std::nullopt;
    highest = std::max(highest, operand.size());
  }
  return highest;
}

std::optional<size_t>
ImplicitBroadcastView::dimensionAt(const NumberList &operand, size_t place,
                                   size_t rank) const {
  if (operand.size() < rank && !dimensions.empty()) {
    const auto *entry = llvm::find(dimensions.values(), Number(place));
    size_t dimension = entry - dimensions.values().begin();
    if (dimension >= std::min(operand.size(), dimensions.size()))
      return std::nullopt;
    return dimension;
  }
  if (place + operand.size() < rank)
    return std::nullopt;
  return place + operand.size() - rank;
}

std::optional<Numbers> commonSizes(const ImplicitBroadcastView &view) {
  std::optional<size_t> rank = view.rank();
  if (!rank)
    return std::nullopt;
  Numbers sizes(*rank, 1);
  for (size_t place = 0; place < *rank; ++place) {
    for (const NumberList &operand : view.operands) {
      std::optional<size_t> dimension = view.dimensionAt(operand, place, *rank);
      if (dimension)
        sizes[place] = stretch(sizes[place], operand[*dimension]);
    }
  }
  return sizes;
}

} // namespace mlird
