#include "checks/fixes/ListEdits.h"

#include "checks/ir/Names.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace mlird {
namespace {

using Edits = std::vector<Edit>;
/// The numbers before the change. Nothing for a list too long to be stored.
using Old = std::optional<ArrayRef<Number>>;

constexpr unsigned maxJoinDepth = 4;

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
  // The items of `[1 : i32, 2 : i32]` keep their type.
  StringRef suffix;
  if (SmallVector<Range> items = text.items(whole);
      opener.is('[') && !items.empty())
    suffix = text.slice(items.front()).ltrim("-0123456789");
  if (!suffix.contains(':'))
    suffix = {};
  std::string joined =
      llvm::join(llvm::map_range(values,
                                 [&](Number value) {
                                   return spellNumber(value) + suffix.str();
                                 }),
                 ", ");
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
bool replaceMap(const ListText &written, Range declarations,
                ArrayRef<Number> values, Edits &edits) {
  if (!allKnown(values))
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
      {{declarations.begin, written.whole.end},
       "(" + llvm::join(dimensions, ", ") + ") -> (" +
           llvm::join(llvm::map_range(values, spellDimension), ", ") + ")"});
  return true;
}

bool rewrite(const StatementText &text, const ListText &written, Old old,
             ArrayRef<Number> values, Edits &edits) {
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
  if (written.declarations)
    return replaceMap(written, *written.declarations, values, edits);
  return replaceAll(text, written.whole, values, !keepsLength, edits);
}

/// Rewrites an attribute. If it is an alias that is used elsewhere too, the
/// alias is left alone and the op gets a value of its own.
bool rewriteAttribute(const OpContext &ctx, const ListText &written, Old old,
                      ArrayRef<Number> values, Edits &edits) {
  auto aliased = aliasedValue(ctx, written.whole);
  if (!aliased)
    return rewrite(ctx.text(), written, old, values, edits);
  auto [alias, value] = *aliased;
  StatementText text(*alias->statement);
  Edits changes;
  if (!rewrite(text, attributeEntries(text, value), old, values, changes))
    return false;
  StringRef name = alias->extras->alias;
  bool isShared =
      llvm::count_if(ctx.text().tokens(),
                     [&](const Token &token) { return token.is(name); }) > 1 ||
      llvm::any_of(findMentions(ctx.part(), name), [&](const Piece *user) {
        return user != alias && user != &ctx.piece();
      });
  if (isShared)
    edits.push_back(
        {written.whole, applyEdits(text.slice(value), changes, value.begin)});
  else
    llvm::append_range(edits, changes);
  return true;
}

/// The name of a constant of `type` that holds `value` at `ctx`. Reuses an
/// earlier one with the usual name, such as `%c4`, or adds one to `edits`.
std::string scalarFor(const OpContext &ctx, Type type, int64_t value,
                      Edits &edits) {
  std::string digits = std::to_string(value);
  std::string stem = "c" + digits + (type.isIndex() ? "" : "_" + spell(type));
  std::string op = "arith.constant " + digits + " : " + spell(type);
  if (!type.isIntOrIndex()) {
    StringRef integerOp = ctx.model().integerOp;
    stem = integerOp.rsplit('.').second.str() + digits;
    op = integerOp.str() + " " + digits;
  }
  const Statement &statement = ctx.statement();
  const Definition *known = findDefinition(*statement.parent, "%" + stem);
  if (known && known->value && known->value.getType() == type &&
      known->piece->statement->offset() < statement.offset() &&
      ctx.elementsOf(known->value) == Numbers{value})
    return known->name.str();
  std::string name = freshValueName(statement, stem);
  Edit constant = insertAt(statement.offset(),
                           name + " = " + op + ctx.text().lineBreakAndIndent());
  if (!llvm::is_contained(edits, constant))
    edits.push_back(std::move(constant));
  return name;
}

/// Makes the signature of an op that lists its operands take `count` of them.
bool repeatOperandType(const OpContext &ctx, size_t count, Edits &changes) {
  std::optional<SignatureText> signature = ctx.text().signature();
  if (!signature || signature->inputs.empty())
    return false;
  ArrayRef<Range> types = signature->inputs;
  SmallVector<StringRef> repeated(count, ctx.text().slice(types.front()));
  changes.push_back(
      {{types.front().begin, types.back().end}, llvm::join(repeated, ", ")});
  return true;
}

/// Gives a `tensor.from_elements` or a list other operands. The edits to its
/// own text go to `changes`, and new constants to `edits`.
bool relist(const OpContext &ctx, const ListText &written, Old old,
            ArrayRef<Number> values, Edits &changes, Edits &edits) {
  bool keepsLength = old && old->size() == values.size();
  if (!old || (!keepsLength && values.empty()))
    return false;
  if (!keepsLength &&
      (ctx.text().isGeneric() || ctx.model().kind == OpKind::List) &&
      !repeatOperandType(ctx, values.size(), changes))
    return false;
  Type type = ctx.op()->getOperand(0).getType();
  SmallVector<std::string> names;
  // Computed elements keep their order.
  const Number *computed = old->begin();
  for (auto [entry, value] : llvm::enumerate(values)) {
    if (keepsLength && (*old)[entry] == value)
      continue;
    const Number *holder =
        std::find(value ? old->begin() : computed, old->end(), value);
    if (holder != old->end())
      names.push_back(ctx.operandName(holder - old->begin()).str());
    else if (value)
      names.push_back(scalarFor(ctx, type, *value, edits));
    else
      return false;
    if (!value)
      computed = holder + 1;
    if (keepsLength)
      changes.push_back({written.entries[entry], names.back()});
  }
  if (!keepsLength)
    changes.push_back({written.whole, llvm::join(names, ", ")});
  return true;
}

bool changeOperand(const OpContext &ctx, unsigned operand, StringRef role,
                   Old old, ArrayRef<Number> values, Edits &edits,
                   unsigned depth = 0);

/// Changes the parts of a list that an op joins, or only passes on.
bool changeParts(const OpContext &join, StringRef role, ArrayRef<Number> values,
                 Edits &edits, unsigned depth) {
  const OpModel &model = join.model();
  bool passesOn = join.op()->getNumOperands() == 1 &&
                  (model.elements == ElementRule::SameAsOperand ||
                   model.arithmetic.function == IntegerOp::Identity);
  if (depth == maxJoinDepth || (!passesOn && model.kind != OpKind::Concat &&
                                model.elements != ElementRule::AllOperands))
    return false;
  for (unsigned i = 0; i < join.op()->getNumOperands(); ++i) {
    NumberList part = NumberList::ofConstant(join, i, role);
    if (!part.known() || part.size() > values.size())
      return false;
    ArrayRef<Number> wanted = values.take_front(part.size());
    values = values.drop_front(part.size());
    if (!compatible(part.values(), wanted) &&
        !changeOperand(join, i, (role + "_" + llvm::Twine(i)).str(),
                       part.values(), wanted, edits, depth + 1))
      return false;
  }
  return values.empty();
}

/// Changes the statement that gives the operand its numbers, or a copy of it.
bool changeOperand(const OpContext &ctx, unsigned operand, StringRef role,
                   Old old, ArrayRef<Number> values, Edits &edits,
                   unsigned depth) {
  const Definition *definition =
      ctx.definitionOf(ctx.op()->getOperand(operand));
  if (!definition || !definition->value.getDefiningOp())
    return false;
  OpContext source(*definition->piece);
  // A constant such as `%int4` is named after its value, so use another one
  // instead of editing it.
  if (Type type = definition->value.getType();
      isIntegerScalar(type) && !type.isIntOrIndex()) {
    if (!constantText(source) || ctx.model().integerOp.empty() ||
        values.size() != 1 || !values[0])
      return false;
    std::string name = scalarFor(ctx, type, *values[0], edits);
    edits.push_back({ctx.operandRange(operand), name});
    return true;
  }
  Edits changes;
  if (std::optional<ListText> literal = constantText(source)) {
    if (!rewrite(source.text(), *literal, old, values, changes))
      return false;
  } else if (std::optional<ListText> listed = listedElements(source)) {
    if (!relist(source, *listed, old, values, changes, edits))
      return false;
  } else {
    return hasOneUse(*definition) &&
           changeParts(source, role, values, edits, depth);
  }
  if ((!old || old->size() != values.size()) &&
      source.model().kind != OpKind::List)
    if (!changeLength(source.text(), source.resultTypeRange(0), values.size(),
                      changes) ||
        !changeLength(ctx.text(), ctx.operandTypeRange(operand), values.size(),
                      edits))
      return false;
  if (hasOneUse(*definition)) {
    llvm::append_range(edits, changes);
    return true;
  }

  const Statement &original = source.statement();
  std::string name = freshValueName(ctx.statement(), role);
  changes.push_back({rangeOf(*definition), name});
  if (!normalizeEdits(changes))
    return false;
  edits.push_back(
      insertAt(ctx.statement().offset(),
               applyEdits(original.head->code(), changes, original.offset()) +
                   ctx.text().lineBreakAndIndent()));
  edits.push_back({ctx.operandRange(operand), name});
  return true;
}

/// For a list in which some entries are operands of their own.
bool changeEntries(const OpContext &ctx, const NumberList &list,
                   ArrayRef<Number> values, Edits &edits) {
  std::optional<ListText> written = list.text();
  for (auto [entry, value] : llvm::enumerate(values)) {
    Number old = list[entry];
    if (value == old)
      continue;
    if (std::optional<unsigned> operand = list.operandOf(entry)) {
      std::string role = list.role().str() + "_" + std::to_string(entry);
      if (!changeOperand(ctx, *operand, role, ArrayRef(old), value, edits))
        return false;
    } else if (written && written->entries.size() == values.size()) {
      edits.push_back({written->entries[entry], spellNumber(value)});
    } else {
      return false;
    }
  }
  return true;
}

bool change(const OpContext &ctx, const NumberList &list,
            ArrayRef<Number> values, Edits &edits) {
  Old old;
  if (list.known())
    old = list.written();
  if (list.origin() == NumberList::Origin::Constant)
    return changeOperand(ctx, list.position(), list.role(), old, values, edits);
  for (size_t entry = 0; entry < list.size(); ++entry)
    if (list.operandOf(entry))
      return values.size() == list.size() &&
             changeEntries(ctx, list, values, edits);
  std::optional<ListText> written = list.text();
  return written && rewriteAttribute(ctx, *written, old, values, edits);
}

} // namespace

std::optional<Edits> changeList(const OpContext &ctx, const NumberList &list,
                                ArrayRef<Number> values) {
  Numbers entries = fillUnknown(values, list.values());
  // An entry that stands for the right number stays as it is written.
  if (entries.size() == list.size())
    for (auto [entry, meant, written] :
         llvm::zip_equal(entries, list.values(), list.written()))
      if (entry == meant)
        entry = written;
  Edits edits;
  if (!change(ctx, list, entries, edits))
    return std::nullopt;
  return edits;
}

std::optional<Edits> changeConstant(const OpContext &constant,
                                    ArrayRef<Number> values) {
  std::optional<ListText> literal = constantText(constant);
  const Fact *fact =
      literal ? storedFact(constant.piece(), constant.op()->getResult(0))
              : nullptr;
  if (!fact || !fact->elements || fact->elements->size() != values.size())
    return std::nullopt;
  Numbers old = constantsOf(*fact->elements);
  Numbers wanted = fillUnknown(values, old);
  Edits edits;
  if (wanted != old &&
      !rewrite(constant.text(), *literal, ArrayRef(old), wanted, edits))
    return std::nullopt;
  return edits;
}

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
  if (text.slice(sizes.front()) != std::to_string(length))
    edits.push_back({sizes.front(), std::to_string(length)});
  return true;
}

bool hasOneUse(const Definition &definition) {
  return definition.firstUse && !definition.firstUse->next;
}

} // namespace mlird
