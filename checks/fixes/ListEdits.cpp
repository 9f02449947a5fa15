#include "checks/fixes/ListEdits.h"

#include "checks/ir/Names.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace mlird {
namespace {

using Edits = std::vector<Edit>;

/// The 2 of `tensor<2xindex>` or `!tosa.shape<2>`.
bool changeLength(const StatementText &text, std::optional<Range> type,
                  size_t length, Edits &edits) {
  if (!type)
    return false;
  SmallVector<Range> sizes = text.dimensions(*type);
  ArrayRef<Token> tokens = text.tokensIn(*type);
  if (tokens.size() == 4 && tokens[0].is("!tosa.shape"))
    sizes = {tokens[2].range()};
  if (sizes.size() != 1)
    return false;
  edits.push_back({sizes.front(), std::to_string(length)});
  return true;
}

/// Writes all of `[...]`, `array<i64: ...>` or `dense<...> : type` anew.
bool replaceAll(const StatementText &text, Range whole, ArrayRef<Number> values,
                bool changesLength, Edits &edits) {
  ArrayRef<Token> tokens = text.tokensIn(whole);
  if (tokens.size() < 2 || !allKnown(values))
    return false;
  const Token &opener = tokens[0].is('[') ? tokens[0] : tokens[1];
  const Token *closer = text.closerOf(opener);
  if (!closer)
    return false;
  Range inside{opener.range().end, closer->offset};
  std::string joined = llvm::join(llvm::map_range(values, spellNumber), ", ");
  if (opener.is('[')) {
    edits.push_back({inside, joined});
    return true;
  }
  if (tokens[0].is("array")) {
    inside.begin = tokens[2].range().end;
    edits.push_back({inside, values.empty() ? "" : ": " + joined});
    return true;
  }
  if (!tokens[0].is("dense") || tokens.end() - closer <= 2)
    return false;
  edits.push_back({inside, values.empty() ? "" : spellList(values)});
  return !changesLength ||
         changeLength(text, Range{closer[2].offset, whole.end}, values.size(),
                      edits);
}

std::string spellEntry(const ListText &written, Number value) {
  if (value && *value >= 0 && *value < std::ssize(written.names))
    return written.names[*value].str();
  return spellNumber(value);
}

/// Writes all of `(i, j) -> (j, i)` anew, for a permutation of another length.
bool replaceMap(const StatementText &text, const ListText &written,
                ArrayRef<Number> values, Edits &edits) {
  const Token *opener = llvm::find_if(
      text.arguments(), [](const Token &token) { return token.is('('); });
  if (opener == text.arguments().end() || !allKnown(values))
    return false;
  auto spellDimension = [&](Number dimension) {
    return written.names.size() >= values.size()
               ? spellEntry(written, dimension)
               : "d" + spellNumber(dimension);
  };
  SmallVector<std::string> dimensions;
  for (int64_t i = 0; i < std::ssize(values); ++i)
    dimensions.push_back(spellDimension(i));
  edits.push_back(
      {{opener->offset, written.whole.end},
       "(" + llvm::join(dimensions, ", ") + ") -> (" +
           llvm::join(llvm::map_range(values, spellDimension), ", ") + ")"});
  return true;
}

/// `old` is nothing for a list that is too long to be held.
bool rewrite(const StatementText &text, const ListText &written,
             std::optional<ArrayRef<Number>> old, ArrayRef<Number> values,
             Edits &edits) {
  bool keepsLength = old && old->size() == values.size();
  if (keepsLength && written.entries.size() == values.size()) {
    for (auto [place, was, value] : llvm::zip(written.entries, *old, values))
      if (value != was)
        edits.push_back({place, spellEntry(written, value)});
    return true;
  }
  if (keepsLength && written.entries.size() == 1 && llvm::all_equal(values)) {
    edits.push_back({written.entries.front(), spellNumber(values.front())});
    return true;
  }
  if (ArrayRef<Token> tokens = text.tokensIn(written.whole);
      !tokens.empty() && tokens.front().is('('))
    return replaceMap(text, written, values, edits);
  return replaceAll(text, written.whole, values, !keepsLength, edits);
}

bool changeConstant(const Site &site, unsigned operand, StringRef role,
                    std::optional<ArrayRef<Number>> old,
                    ArrayRef<Number> values, Edits &edits) {
  const Definition *definition =
      site.definitionOf(site.op()->getOperand(operand));
  if (!definition)
    return false;
  Site constant(*definition->piece);
  std::optional<ListText> written = constantText(constant);
  Edits changes;
  if (!written || !rewrite(constant.text(), *written, old, values, changes))
    return false;
  if (!old || old->size() != values.size())
    if (!changeLength(constant.text(), constant.resultTypeRange(0),
                      values.size(), changes) ||
        !changeLength(site.text(), site.operandTypeRange(operand),
                      values.size(), edits))
      return false;
  if (hasOneUse(*definition)) {
    llvm::append_range(edits, changes);
    return true;
  }

  const Statement &original = constant.statement();
  std::string name = freshValueName(site.statement(), role);
  changes.push_back({original.rangeOf(definition->name), name});
  if (!normalizeEdits(changes))
    return false;
  uint32_t start = site.statement().offset();
  edits.push_back(
      {{start, start},
       applyEdits(original.head->code(), changes, original.offset()) +
           site.text().lineBreakAndIndent()});
  edits.push_back({site.operandRange(operand), name});
  return true;
}

/// For a list in which some entries are operands of their own.
bool changeEntries(const Site &site, const NumberList &list,
                   ArrayRef<Number> values, Edits &edits) {
  std::optional<ListText> written = list.text();
  for (auto [entry, value] : llvm::enumerate(values)) {
    Number old = list[entry];
    if (value == old)
      continue;
    if (std::optional<unsigned> operand = list.operandOf(entry)) {
      std::string role = list.role().str() + "_" + std::to_string(entry);
      if (!changeConstant(site, *operand, role, ArrayRef(old), value, edits))
        return false;
    } else if (written && written->entries.size() == values.size()) {
      edits.push_back({written->entries[entry], spellNumber(value)});
    } else {
      return false;
    }
  }
  return true;
}

bool change(const Site &site, const NumberList &list, ArrayRef<Number> values,
            Edits &edits) {
  std::optional<ArrayRef<Number>> old;
  if (list.known())
    old = list.values();
  if (list.origin() == NumberList::Origin::Constant)
    return changeConstant(site, list.position(), list.role(), old, values,
                          edits);
  for (size_t entry = 0; entry < list.size(); ++entry)
    if (list.operandOf(entry))
      return values.size() == list.size() &&
             changeEntries(site, list, values, edits);
  std::optional<ListText> written = list.text();
  return written && rewrite(site.text(), *written, old, values, edits);
}

} // namespace

std::optional<Edits> changeList(const Site &site, const NumberList &list,
                                ArrayRef<Number> values) {
  Edits edits;
  if (!change(site, list, fillUnknown(values, list.values()), edits))
    return std::nullopt;
  return edits;
}

bool hasOneUse(const Definition &definition) {
  return definition.firstUse && !definition.firstUse->next;
}

} // namespace mlird
