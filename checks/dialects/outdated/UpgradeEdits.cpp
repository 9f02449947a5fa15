#include "checks/dialects/outdated/UpgradeEdits.h"

#include "checks/dialects/outdated/Upgrade.h"
#include "checks/ir/Names.h"

#include "mlir/IR/AsmState.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {
namespace {

class UpgradeWriter {
public:
  explicit UpgradeWriter(const Upgrade &upgrade)
      : upgrade(upgrade), ctx(upgrade.ctx), text(ctx.text()),
        printer(ctx.mlirContext(),
                OpPrintingFlags().printLargeElementsAttrWithHex(-1)) {}

  std::vector<Edit> write(ArrayRef<Edit> respellings);

private:
  std::string spellAttribute(Attribute attribute);
  std::string spellEntry(NamedAttribute entry);
  std::string spellTypeOf(Value value) const;
  std::string spellHelper(const Upgrade::Helper &helper);
  void rewriteList(ArrayRef<Range> items, ArrayRef<std::string> wanted);
  void removeItems(ArrayRef<Range> items, ArrayRef<bool> removed);
  void removeDictionary(Range dictionary);
  void rewriteAttributes(uint32_t endOfOperands);

  const Upgrade &upgrade;
  const OpContext &ctx;
  const StatementText &text;
  AsmState printer;
  SignatureText signature;
  llvm::SmallDenseMap<Value, std::string, 8> names;
  std::vector<Edit> edits;
};

std::string UpgradeWriter::spellAttribute(Attribute attribute) {
  std::string spelling;
  llvm::raw_string_ostream stream(spelling);
  attribute.print(stream, printer);
  return spelling;
}

std::string UpgradeWriter::spellEntry(NamedAttribute entry) {
  return entry.getName().str() + " = " + spellAttribute(entry.getValue());
}

std::string UpgradeWriter::spellTypeOf(Value value) const {
  std::optional<unsigned> origin = upgrade.originOf(value);
  if (origin && !text.slice(signature.inputs[*origin]).contains("//"))
    return text.slice(signature.inputs[*origin]).str();
  return spell(value.getType());
}

/// The helper's statement, in the same form, custom or generic, as the old op.
std::string UpgradeWriter::spellHelper(const Upgrade::Helper &helper) {
  Operation *op = helper.op;
  SmallVector<std::string> operands;
  SmallVector<std::string> types;
  SmallVector<std::string> entries;
  for (Value operand : op->getOperands()) {
    operands.push_back(names[operand]);
    types.push_back(spellTypeOf(operand));
  }
  for (NamedAttribute entry : helper.attributes)
    entries.push_back(spellEntry(entry));
  StringRef name = op->getName().getStringRef();
  bool generic = text.isGeneric() || name == "tosa.const";
  std::string list = llvm::join(operands, ", ");
  std::string body = generic ? formatv("\"{0}\"({1})", name, list).str()
                             : (name + " " + list).str();
  if (!entries.empty())
    body = (StringRef(body).rtrim() + (generic ? " <{" : " {") +
            llvm::join(entries, ", ") + (generic ? "}>" : "}"))
               .str();
  return formatv("{0} = {1} : ({2}) -> {3}", names[op->getResult(0)], body,
                 llvm::join(types, ", "), spell(op->getResult(0).getType()));
}

/// Edits a comma-separated list, which must not be empty, to hold `wanted`.
void UpgradeWriter::rewriteList(ArrayRef<Range> items,
                                ArrayRef<std::string> wanted) {
  for (auto [item, spelling] : llvm::zip(items, wanted))
    if (text.slice(item) != spelling)
      edits.push_back({item, spelling});
  if (wanted.size() > items.size())
    edits.push_back({{items.back().end, items.back().end},
                     ", " + llvm::join(wanted.drop_front(items.size()), ", ")});
  SmallVector<bool> removed(wanted.size(), false);
  removed.resize(items.size(), true);
  removeItems(items, removed);
}

/// Removes each item with the comma after it. Items at the end of the list take
/// the comma before them instead.
void UpgradeWriter::removeItems(ArrayRef<Range> items, ArrayRef<bool> removed) {
  size_t tail = items.size();
  while (tail != 0 && removed[tail - 1])
    --tail;
  for (auto [index, item] : llvm::enumerate(items)) {
    if (!removed[index])
      continue;
    edits.push_back({item, ""});
    if (index == 0 && tail == 0)
      continue;
    Range gap = index < tail ? Range{item.end, items[index + 1].begin}
                             : Range{items[index - 1].end, item.begin};
    bool commented = text.slice(gap).contains("//");
    edits.push_back({commented ? text.tokensIn(gap).front().range() : gap, ""});
  }
}

void UpgradeWriter::removeDictionary(Range dictionary) {
  ArrayRef<Token> tokens = text.tokensIn(dictionary);
  const Token *first = tokens.begin();
  const Token *last = &tokens.back();
  if (first[-1].is('<')) {
    --first;
    ++last;
  }
  Range before{first[-1].range().end, first->offset};
  edits.push_back(
      {{text.slice(before).contains("//") ? before.end : before.begin,
        last->range().end},
       ""});
}

void UpgradeWriter::rewriteAttributes(uint32_t endOfOperands) {
  Operation *old = ctx.op();
  SmallVector<std::string> added;
  for (NamedAttribute entry : upgrade.attributes) {
    Attribute before = old->getAttr(entry.getName());
    if (!before)
      added.push_back(spellEntry(entry));
    else if (before != entry.getValue())
      edits.push_back({ctx.attributeRange(entry.getName()),
                       spellAttribute(entry.getValue())});
  }
  for (Range dictionary : text.dictionaries()) {
    SmallVector<Range> items = text.items(dictionary);
    SmallVector<bool> removed = llvm::map_to_vector(items, [&](Range item) {
      StringRef name = text.tokensIn(item).front().text.trim('"');
      return old->hasAttr(name) && !upgrade.attributes.get(name);
    });
    if (!added.empty()) {
      std::string entries = llvm::join(std::exchange(added, {}), ", ");
      if (bool *vacant = llvm::find(removed, true); vacant != removed.end()) {
        *vacant = false;
        edits.push_back({items[vacant - removed.begin()], entries});
      } else {
        uint32_t end = items.empty() ? dictionary.begin + 1 : items.back().end;
        edits.push_back({{end, end}, (items.empty() ? "" : ", ") + entries});
      }
    }
    if (!items.empty() && !llvm::is_contained(removed, false) &&
        !text.slice(dictionary).contains("//"))
      removeDictionary(dictionary);
    else
      removeItems(items, removed);
  }
  if (!added.empty())
    edits.push_back(
        {{endOfOperands, endOfOperands}, " {" + llvm::join(added, ", ") + "}"});
}

std::vector<Edit> UpgradeWriter::write(ArrayRef<Edit> respellings) {
  SmallVector<Range> operands;
  uint32_t endOfOperands = 0;
  for (const Token &token : text.arguments())
    if (token.is(TokenKind::Value)) {
      operands.push_back(token.range());
      endOfOperands = (&token)[text.isGeneric() ? 1 : 0].range().end;
    }
  signature = text.signature().value_or(SignatureText());
  if (operands.size() != ctx.op()->getNumOperands() ||
      operands.size() != signature.inputs.size())
    return {};

  auto nameOperands = [&](Operation *op) {
    for (Value operand : op->getOperands())
      if (std::optional<unsigned> origin = upgrade.originOf(operand))
        names[operand] = text.slice(operands[*origin]);
  };
  SmallVector<std::string> statements;
  for (const Upgrade::Helper &helper : upgrade.helpers()) {
    names[helper.op->getResult(0)] = helperName(ctx, helper.role);
    nameOperands(helper.op);
    statements.push_back(spellHelper(helper));
  }
  if (!statements.empty())
    edits.push_back(insertStatements(text, statements));

  if (text.opName() != upgrade.name)
    edits.push_back({text.opNameRange(), upgrade.name});
  nameOperands(upgrade.op());
  rewriteList(operands, llvm::map_to_vector(upgrade.operands, [&](Value value) {
                return names[value];
              }));
  rewriteAttributes(endOfOperands);
  rewriteList(signature.inputs,
              llvm::map_to_vector(upgrade.operands, [&](Value value) {
                return spellTypeOf(value);
              }));

  // Respellings come first, since one that inserts at the same offset as
  // another edit belongs inside the attribute that ends there.
  std::vector<Edit> all;
  for (const Edit &respelling : respellings)
    if (llvm::none_of(edits, [&](const Edit &edit) {
          return edit.range.size() != 0 &&
                 edit.range.contains(respelling.range);
        }))
      all.push_back(respelling);
  llvm::append_range(all, edits);
  return all;
}

} // namespace

std::vector<Edit> upgradeEdits(const Upgrade &upgrade,
                               ArrayRef<Edit> respellings) {
  return UpgradeWriter(upgrade).write(respellings);
}

std::string helperName(const OpContext &ctx, StringRef role) {
  const Statement &statement = ctx.statement();
  SmallVector<Token, 2> results = ctx.text().resultNames();
  std::string stem;
  if (results.empty())
    stem = formatv("{0}_at_{1}", role, statement.offset());
  else if (StringRef owner = results[0].text.drop_front();
           owner.empty() || llvm::isDigit(owner.front()))
    stem = (role + "_" + owner).str();
  else
    stem = (owner + "_" + role).str();
  return freshValueName(statement, stem);
}

Edit insertStatements(const StatementText &text,
                      ArrayRef<std::string> statements) {
  const Segment &head = *text.statement().head;
  StringRef before = head.text.take_front(head.leading);
  while (true) {
    StringRef above = before.rtrim(" \t");
    bool broken = above.consume_back("\n");
    if (!above.consume_back("\r") && !broken)
      break;
    // A comment with no line break before it belongs to the previous statement.
    size_t lineBreak = above.find_last_of("\r\n");
    StringRef line = above.substr(lineBreak).ltrim();
    if (!line.starts_with("//") || line.contains("@above"))
      break;
    before = above.drop_back(line.size());
  }
  uint32_t offset = head.offset() + before.size();
  std::string separator = text.lineBreakAndIndent();
  return insertAt(offset, llvm::join(statements, separator) + separator);
}

} // namespace mlird
