#include "checks/reduce/Cut.h"

#include "checks/syntax/ResultList.h"
#include "checks/syntax/StatementText.h"

#include "llvm/ADT/StringExtras.h"

#include <map>
#include <set>

namespace mlird {

namespace {

SmallVector<std::string> typesOf(ArrayRef<TypedName> values) {
  return llvm::to_vector_of<std::string>(
      llvm::map_range(values, std::mem_fn(&TypedName::type)));
}

std::string joinTypes(ArrayRef<TypedName> values) {
  return llvm::join(typesOf(values), ", ");
}

/// With the blanks and comments before it.
Range extentOf(const Segment &segment) {
  return {segment.offset(), segment.codeRange().end};
}

class Cutter {
public:
  Cutter(const Program &program, const Cut &cut)
      : nodes(program.nodes), cut(cut), kept(nodes.size()) {
    for (unsigned root : program.roots)
      if (!cut.removed[root])
        keep(root);
    while (!pending.empty())
      keepNeedsOf(pending.pop_back_val());
  }

  CutResult finish() {
    for (unsigned index = 0; index < nodes.size(); ++index) {
      const ProgramNode &node = nodes[index];
      if (node.parent && !kept[*node.parent])
        continue;
      if (!kept[index])
        remove(index);
      else if (cut.unwrapped[index])
        unwrap(index);
      else if (node.function && returnsFrom(index))
        returnDangling(index);
    }
    for (unsigned index : cut.takesArguments.set_bits())
      if (kept[index])
        rewrite(index);
    normalizeEdits(edits);
    return {std::move(kept), std::move(edits)};
  }

private:
  void keep(unsigned index) {
    if (!kept[index])
      pending.push_back(index);
    kept.set(index);
  }

  bool becomesArgument(ValueRef value) const {
    const ProgramNode &node = nodes[value.node];
    return node.values[value.index].isHoistable &&
           cut.takesArguments[*node.function];
  }

  bool hasTypes(const NamedValues &values) const {
    return !values.types.empty() && (cut.isBold || !values.isGuess);
  }

  /// Many ops insist on constants, so those stay at first.
  bool isReplaceable(ValueRef value) const {
    const ProgramNode &node = nodes[value.node];
    if (!hasTypes(node.values[value.index]))
      return false;
    if (becomesArgument(value))
      return cut.isBold || !node.isConstant;
    return cut.isBold && !node.isConstant;
  }

  bool isRewrittenReturn(unsigned index) const {
    std::optional<unsigned> function = nodes[index].function;
    return function && cut.returnsValues[*function] &&
           nodes[*function].asFunction->exit == index;
  }

  void keepNeedsOf(unsigned index) {
    const ProgramNode &node = nodes[index];
    if (node.parent)
      keep(*node.parent);
    bool isUnwrapped = cut.unwrapped[index];
    for (unsigned child : node.children)
      if (!cut.removed[child] && !(isUnwrapped && nodes[child].isTerminator))
        keep(child);
    for (unsigned definer : node.named)
      keep(definer);
    if (isUnwrapped || isRewrittenReturn(index))
      return;
    for (ValueRef operand : node.operands) {
      if (!used.insert(operand).second)
        continue;
      if (!isReplaceable(operand)) {
        keep(operand.node);
        continue;
      }
      // Its type may be spelt with an alias.
      for (unsigned definer : nodes[operand.node].named)
        if (!nodes[definer].isOp)
          keep(definer);
    }
  }

  /// Gives the values that are still used to the function. Returns the
  /// stand-ins for those that it cannot take.
  std::string replaceValues(unsigned index) {
    const ProgramNode &node = nodes[index];
    std::string standIns;
    for (unsigned number = 0; number < node.values.size(); ++number) {
      const NamedValues &values = node.values[number];
      if (!used.contains({index, number}) || values.types.empty())
        continue;
      if (becomesArgument({index, number})) {
        newArguments[*node.function].push_back(
            {values.name.str(), values.types[0]});
        continue;
      }
      standIns += StatementText(*node.statement).lineBreakAndIndent();
      standIns += values.name;
      if (values.count > 1)
        standIns += ":" + std::to_string(values.count);
      standIns +=
          (" = " + standInOp + " to " + llvm::join(values.types, ", ")).str();
    }
    return standIns;
  }

  void remove(unsigned index) {
    const Statement &statement = *nodes[index].statement;
    edits.push_back({{statement.head->offset(), statement.range().end},
                     replaceValues(index)});
  }

  void unwrap(unsigned index) {
    std::string standIns = replaceValues(index);
    for (const Segment *segment : nodes[index].statement->segments())
      edits.push_back({extentOf(*segment), std::exchange(standIns, {})});
  }

  /// Whether the statement's results are visible at its function's return.
  bool returnsFrom(unsigned index) const {
    unsigned function = *nodes[index].function;
    if (!cut.returnsValues[function] || cut.dropsResults)
      return false;
    if (cut.unwrapped[*nodes[index].parent])
      index = *nodes[index].parent;
    const ProgramNode &owner = nodes[function];
    const Body *block = nodes[index].statement->parent;
    return block == nodes[owner.children.front()].statement->parent ||
           block == nodes[*owner.asFunction->exit].statement->parent;
  }

  void returnDangling(unsigned index) {
    const ProgramNode &node = nodes[index];
    if (llvm::any_of(nodes[*node.function].asFunction->returned,
                     [&](const auto &value) { return value.definer == index; }))
      return;
    for (unsigned number = 0; number < node.values.size(); ++number) {
      const NamedValues &values = node.values[number];
      // A dialect's own constant, such as a shape, may not leave its function.
      if (values.isArgument || !values.isUsed || !hasTypes(values) ||
          used.contains({index, number}) ||
          (node.isConstant && values.types[0].starts_with("!")))
        continue;
      for (auto [result, type] : llvm::enumerate(values.types))
        newResults[*node.function].push_back(
            {values.name.str() +
                 (values.count > 1 ? "#" + std::to_string(result) : ""),
             type});
    }
  }

  /// What the function returns, or nothing if that stays as it is.
  std::optional<std::vector<TypedName>> resultsOf(unsigned index) {
    if (!cut.returnsValues[index])
      return std::nullopt;
    const FunctionText &function = *nodes[index].asFunction;
    std::vector<TypedName> results;
    for (const auto &[value, definer] : function.returned)
      if (definer && kept[*definer] && !cut.unwrapped[*definer] &&
          !cut.dropsResults)
        results.push_back(value);
    if (results.size() == function.returned.size() && newResults[index].empty())
      return std::nullopt;
    llvm::append_range(results, newResults[index]);
    return results;
  }

  void rewriteReturn(const Statement &exit, ArrayRef<TypedName> results) {
    StatementText text(exit);
    std::string names = llvm::join(
        llvm::map_range(results, std::mem_fn(&TypedName::name)), ", ");
    std::string rest;
    if (text.isGeneric())
      rest = "\"(" + names + ") : (" + joinTypes(results) + ") -> ()";
    else if (!results.empty())
      rest = " " + names + " : " + joinTypes(results);
    edits.push_back({{text.opNameRange().end, exit.range().end}, rest});
  }

  void rewrite(unsigned index) {
    const FunctionText &function = *nodes[index].asFunction;
    if (cut.isProbe) {
      TypedName probe{"%mlird_probe", function.arguments.empty()
                                          ? "i32"
                                          : function.arguments[0].value.type};
      newArguments[index].push_back(probe);
      newResults[index].insert(newResults[index].end(), 2, probe);
    }
    std::vector<TypedName> arguments;
    std::vector<std::string> written;
    for (const FunctionText::Argument &argument : function.arguments)
      if (argument.isUsed || !cut.dropsUnusedArguments) {
        arguments.push_back(argument.value);
        written.push_back(argument.written);
      }
    for (const TypedName &argument : newArguments[index]) {
      arguments.push_back(argument);
      written.push_back(argument.name + ": " + argument.type);
    }
    bool hasOtherArguments = arguments.size() != function.arguments.size() ||
                             !newArguments[index].empty();
    if (std::string list = llvm::join(written, ", "); hasOtherArguments)
      edits.push_back({function.argumentList,
                       function.lacksLabel ? "\n^entry(" + list + "):" : list});

    std::optional<std::vector<TypedName>> results = resultsOf(index);
    if (results)
      rewriteReturn(*nodes[*function.exit].statement, *results);
    if (!function.isGeneric && results)
      edits.push_back(
          {function.results,
           results->empty() ? "" : " -> " + spellResults(typesOf(*results))});
    if (function.isGeneric && (results || hasOtherArguments)) {
      StringRef old =
          StatementText(*nodes[index].statement).slice(function.results);
      edits.push_back({function.results,
                       "(" + joinTypes(arguments) + ") -> " +
                           (results ? spellResults(typesOf(*results))
                                    : old.rsplit("->").second.trim().str())});
    }
  }

  ArrayRef<ProgramNode> nodes;
  const Cut &cut;
  llvm::BitVector kept;
  /// Kept statements whose needs have not been followed yet.
  SmallVector<unsigned> pending;
  /// The values that kept statements use, a rewritten return aside.
  std::set<ValueRef> used;
  /// By function.
  std::map<unsigned, std::vector<TypedName>> newArguments;
  std::map<unsigned, std::vector<TypedName>> newResults;
  std::vector<Edit> edits;
};

} // namespace

Cut::Cut(const Program &program)
    : removed(program.nodes.size()), unwrapped(removed),
      takesArguments(removed), returnsValues(removed) {}

CutResult applyCut(const Program &program, const Cut &cut) {
  return Cutter(program, cut).finish();
}

} // namespace mlird
