#include "checks/fixes/refine/TypeEdits.h"

#include "checks/dialects/stablehlo/Ties.h"
#include "checks/fixes/WrittenTypes.h"
#include "checks/fixes/refine/Relations.h"
#include "checks/ir/Names.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace mlird {

using namespace mlir;

StringRef TypeEditor::spellingOf(Type type) {
  std::string &spelling = spellings[type];
  if (spelling.empty())
    spelling = spell(type);
  return spelling;
}

/// As a rule each old type has one new one, and its text is all that needs to
/// be found. That also serves ops that were not read.
void TypeEditor::write(const OpContext &ctx, ArrayRef<Mention> mentions,
                       std::vector<Edit> &edits) {
  struct Change {
    Type to;
    bool isAmbiguous = false;
    bool isWritten = false;
  };
  llvm::SmallMapVector<Type, Change, 4> changes;
  for (const Mention &mention : mentions) {
    if (!mention.from)
      continue;
    Change &change =
        changes.try_emplace(mention.from, Change{mention.to}).first->second;
    change.isAmbiguous |= change.to != mention.to;
  }
  changes.remove_if([](const auto &entry) {
    return entry.first == entry.second.to && !entry.second.isAmbiguous;
  });
  if (changes.empty())
    return;
  const StatementText &text = ctx.text();
  uint32_t endOfType = 0;
  for (auto [name, opener] :
       llvm::zip(text.tokens(), text.tokens().drop_front())) {
    const Token *closer = opener.is('<') ? text.closerOf(opener) : nullptr;
    if (!closer || name.offset < endOfType ||
        !(name.is("tensor") || name.is("memref") || name.is("vector") ||
          name.is("tuple")))
      continue;
    Range range{name.offset, closer->range().end};
    endOfType = range.end;
    for (auto &[from, change] : changes)
      if ((!change.isAmbiguous || !ctx.op()) &&
          text.slice(range) == spellingOf(from)) {
        llvm::append_range(edits, changeType(text, range, from, change.to));
        change.isWritten = true;
      }
  }
  for (const Mention &mention : mentions)
    if (mention.from != mention.to && ctx.op() &&
        !changes[mention.from].isWritten)
      for (Range range : mention.locate())
        llvm::append_range(edits,
                           changeType(text, range, mention.from, mention.to));
}

void TypeEditor::addDefinitions(InstanceId instance, const OpContext &ctx,
                                SmallVectorImpl<Mention> &mentions) const {
  for (Definition &definition : ctx.piece().definitions) {
    if (!isa_and_present<BlockArgument>(definition.value))
      continue;
    Type type = definition.value.getType();
    if (std::optional<NodeId> node =
            model.nodeOf(instance, Use{.definition = &definition}))
      mentions.push_back({type, model.typeAfter(*node, type), [&] {
                            return definitionTypeRanges(ctx, &definition,
                                                        definition.value);
                          }});
  }
}

void TypeEditor::addBroadcast(const OpContext &ctx, const Use &use, Type from,
                              Type to, std::vector<Edit> &edits) {
  const Statement &statement = ctx.statement();
  unsigned operand = use.operand->getOperandNumber();
  std::string name = freshValueName(statement, (use.name + "_broadcast").str());
  while (!addedNames.insert(name).second)
    name = freshValueName(statement, name + "_1");
  edits.push_back(insertAt(
      statement.offset(),
      name + " = " +
          stablehlo::spellStretch(ctx, ctx.operandName(operand), from, to) +
          ctx.text().lineBreakAndIndent()));
  edits.push_back({ctx.operandRange(operand), name});
}

void TypeEditor::editStep(const Step &step, const OpContext &ctx,
                          std::vector<Edit> &edits) {
  SmallVector<Mention> mentions;
  for (auto [index, node] : llvm::enumerate(step.values)) {
    Type type = model.nodes[node].type;
    if (!ctx.op()) {
      mentions.push_back({type, model.typeAfter(node, type), nullptr});
    } else if (index >= step.operandCount) {
      Value result = ctx.op()->getResult(index - step.operandCount);
      mentions.push_back({result.getType(),
                          model.typeAfter(node, result.getType()),
                          [&ctx, result] {
                            return definitionTypeRanges(ctx, nullptr, result);
                          }});
    } else if (const Use *use = Model::useOf(step, index)) {
      Type own = model.typeAfter(node, use->type);
      std::optional<Numbers> sizes = sizesTaken(model, step, index);
      Type taken =
          sizes == model.sizesAfter(node) ? own : withSizes(own, *sizes);
      if (taken != own)
        addBroadcast(ctx, *use, own, taken, edits);
      mentions.push_back({use->type, taken, [&ctx, use] {
                            SmallVector<Range, 2> ranges;
                            if (std::optional<Range> range =
                                    ctx.typeRangeOf(*use))
                              ranges.push_back(*range);
                            return ranges;
                          }});
    }
  }
  addDefinitions(step.instance, ctx, mentions);
  write(ctx, mentions, edits);
}

void TypeEditor::editFunction(InstanceId id, std::vector<Edit> &edits) {
  addedNames.clear();
  const Instance &instance = model.instances[id];
  OpContext ctx(*instance.function);
  SmallVector<Mention> mentions;
  addDefinitions(id, ctx, mentions);
  for (auto [index, result] : llvm::enumerate(
           llvm::zip(cast<FunctionOpInterface>(ctx.op()).getResultTypes(),
                     instance.results))) {
    auto [type, node] = result;
    mentions.push_back(
        {type, model.typeAfter(node, type), [&ctx, index = index] {
           SmallVector<Range, 2> ranges;
           if (std::optional<SignatureText> signature =
                   functionSignature(ctx.text());
               signature && index < signature->results.size())
             ranges.push_back(signature->results[index]);
           return ranges;
         }});
  }
  write(ctx, mentions, edits);
}

} // namespace mlird
