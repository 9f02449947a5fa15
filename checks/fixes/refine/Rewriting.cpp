#include "checks/fixes/refine/Rewriting.h"

#include "checks/fixes/refine/Lookups.h"
#include "checks/fixes/refine/Relations.h"
#include "checks/fixes/refine/TypeEdits.h"
#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/syntax/Outline.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

/// One text of a function.
struct Variant {
  /// They refer to the function's own text, and rename no callee.
  std::vector<Edit> edits;
  /// Each call in it, and the variant of the callee that it needs.
  std::vector<std::pair<Piece *, const Variant *>> calls;
  /// The first instance that has it.
  InstanceId first = 0;
  /// Empty for the one that keeps the function's name.
  std::string name;
  Piece *function = nullptr;
};

/// The edits that give `piece` another name for `symbol`, which it mentions or
/// defines.
void rename(const Piece &piece, StringRef symbol, StringRef name,
            std::vector<Edit> &edits) {
  StatementText text(*piece.statement);
  for (const Token &token : text.tokens()) {
    bool isQuoted = token.text.starts_with("\"");
    if ((isQuoted || token.text.starts_with("@")) &&
        symbolKey(token.text) == symbol &&
        (!isQuoted || (text.isGeneric() && piece.extras->symbol == symbol)))
      edits.push_back(
          {token.range(),
           isQuoted ? "\"" + name.drop_front().str() + "\"" : name.str()});
  }
}

class Rewriter {
public:
  explicit Rewriter(Model &model) : model(model), types(model) {}

  Rewriting run();

private:
  std::vector<Edit> editInstance(InstanceId id);
  void addVariant(InstanceId id);
  bool isUsedElsewhere(const Piece &function) const;
  void nameVariants(Piece &function, std::deque<Variant> &variants);
  void emit(const Variant &variant);

  Model &model;
  TypeEditor types;
  llvm::MapVector<Piece *, std::unique_ptr<std::deque<Variant>>> byFunction;
  llvm::DenseMap<InstanceId, const Variant *> byInstance;
  llvm::DenseSet<const Piece *> unfoldedCalls;
  llvm::StringSet<> names;
  Rewriting outcome;
};

std::vector<Edit> Rewriter::editInstance(InstanceId id) {
  const Instance &instance = model.instances[id];
  std::vector<Edit> edits;
  ConstantEdits constants;
  auto sizesAfter = [&](const Use &use) {
    std::optional<NodeId> node = model.nodeOf(id, use);
    return node ? model.sizesAfter(*node) : std::nullopt;
  };
  DerivedConstants derived(constants, sizesAfter);
  for (auto [use, size, offset] : instance.sizeConstants) {
    derived.excuse(*use);
    if (model.graph.changes(size))
      constants.setSplat(
          *use, static_cast<double>(*model.graph.after(size) + offset));
  }

  types.editFunction(id, edits);
  std::vector<Piece *> pieces;
  for (StepId stepId : instance.steps) {
    const Step &step = model.steps[stepId];
    pieces.push_back(step.piece);
    derived.visit(*step.piece);
    if (step.piece->statement->bodies.empty() &&
        llvm::none_of(step.values,
                      [&](NodeId node) { return model.changes(node); }))
      continue;
    OpContext ctx(*step.piece);
    if (flattenLookup(model, step, ctx, edits))
      continue;
    types.editStep(step, ctx, edits);
    if (ctx.op())
      restate({model, stepId, ctx, edits, constants});
  }
  llvm::append_range(outcome.constants, derived.finish(pieces));
  constants.finish(edits);
  return edits;
}

void Rewriter::addVariant(InstanceId id) {
  const Instance &instance = model.instances[id];
  Variant variant{
      .edits = editInstance(id), .first = id, .function = instance.function};
  for (StepId stepId : instance.steps) {
    const Step &step = model.steps[stepId];
    if (step.callee)
      variant.calls.emplace_back(step.piece, byInstance.at(*step.callee));
    if (step.piece->extras && step.piece->op())
      unfoldedCalls.insert(step.piece);
  }
  auto &variants = byFunction[instance.function];
  if (!variants)
    variants = std::make_unique<std::deque<Variant>>();
  auto same = llvm::find_if(*variants, [&](const Variant &other) {
    return other.edits == variant.edits && other.calls == variant.calls;
  });
  Variant &kept = same == variants->end()
                      ? variants->emplace_back(std::move(variant))
                      : *same;
  kept.first = id;
  byInstance[id] = &kept;
}

bool Rewriter::isUsedElsewhere(const Piece &function) const {
  return &function != model.instances.front().function &&
         llvm::any_of(findMentions(*function.part, function.extras->symbol),
                      [&](const Piece *user) {
                        return user != &function &&
                               !unfoldedCalls.contains(user);
                      });
}

/// The variant that changes nothing keeps the name; else the first one, unless
/// the rest of the file still needs the function as it is.
void Rewriter::nameVariants(Piece &function, std::deque<Variant> &variants) {
  auto ordered = llvm::to_vector(llvm::make_pointer_range(variants));
  llvm::sort(ordered, [](const Variant *left, const Variant *right) {
    return std::pair(!left->edits.empty(), left->first) <
           std::pair(!right->edits.empty(), right->first);
  });
  bool keepsOne = ordered.front()->edits.empty() || !isUsedElsewhere(function);
  std::string stem = function.extras->symbol;
  for (char &c : llvm::drop_begin(stem))
    c = llvm::isAlnum(c) ? c : '_';
  if (stem.size() < 2 || llvm::isDigit(stem[1]))
    stem.insert(1, "_");
  unsigned suffix = 0;
  for (Variant *variant : ArrayRef(ordered).drop_front(keepsOne ? 1 : 0))
    do
      variant->name = stem + "_" + std::to_string(++suffix);
    while (function.part->definers().contains(variant->name) ||
           !names.insert(variant->name).second);
}

void Rewriter::emit(const Variant &variant) {
  std::vector<Edit> edits = variant.edits;
  for (auto [call, callee] : variant.calls)
    if (!callee->name.empty())
      rename(*call, callee->function->extras->symbol, callee->name, edits);
  if (variant.name.empty()) {
    llvm::move(edits, std::back_inserter(outcome.edits));
    return;
  }
  const Piece &function = *variant.function;
  StringRef symbol = function.extras->symbol;
  Range whole = function.statement->range();
  // Its recursive calls are renamed with it.
  for (const Piece *user : findMentions(*function.part, symbol))
    if (user != &function && whole.contains(user->statement->offset()))
      rename(*user, symbol, variant.name, edits);
  rename(function, symbol, variant.name, edits);
  normalizeEdits(edits);
  outcome.edits.push_back(insertAt(
      whole.end, StatementText(*function.statement).lineBreakAndIndent() +
                     applyEdits(function.part->outline().text(whole), edits,
                                whole.begin)));
}

Rewriting Rewriter::run() {
  for (InstanceId id = model.instances.size(); id-- > 0;)
    addVariant(id);
  for (auto &[function, variants] : llvm::reverse(byFunction))
    nameVariants(*function, *variants);
  for (auto &[function, variants] : byFunction)
    for (const Variant &variant : llvm::reverse(*variants))
      emit(variant);
  return std::move(outcome);
}

} // namespace

Rewriting rewrite(Model &model) { return Rewriter(model).run(); }

} // namespace mlird
