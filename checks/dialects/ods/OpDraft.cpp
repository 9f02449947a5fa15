#include "checks/dialects/ods/OpDraft.h"

#include "checks/base/Number.h"
#include "checks/dialects/ods/Evaluation.h"
#include "checks/dialects/ods/Groups.h"
#include "checks/dialects/ods/Tokens.h"
#include "checks/dialects/ods/TypeText.h"

#include "mlir/IR/Builders.h"

namespace mlird::ods {
namespace {

using Types = SmallVector<mlir::Type, 1>;

class Finisher {
public:
  Finisher(KnownOp op, OpDraft &draft, mlir::OpAsmParser &parser,
           mlir::OperationState &state)
      : op(op), draft(draft), parser(parser), state(state) {}

  mlir::ParseResult run() {
    spreadAllOperands();
    // One inferred type may give another.
    for (bool found = true; found;) {
      found = inferTypes(op->operands, draft.operands);
      found |= inferTypes(op->results, draft.results);
    }
    if (resolveOperands())
      return mlir::failure();
    addResults();
    addLengths();
    for (auto [slot, regions] : llvm::zip_equal(op->regions, draft.regions)) {
      if (regions.empty() && slot.arity == Arity::One)
        regions.push_back(std::make_unique<mlir::Region>());
      state.addRegions(regions);
    }
    for (ArrayRef<mlir::Block *> blocks : draft.successors)
      state.addSuccessors(blocks);
    return mlir::success();
  }

private:
  /// After the directive `operands`, each slot may still have its own type.
  void spreadAllOperands() {
    ArrayRef names = draft.allOperands.names;
    if (names.empty() || draft.allOperands.types)
      return;
    std::optional<Groups> groups = groupByCount(op->operands, names.size());
    // If the slots cannot hold so many, a rule says so.
    if (!groups) {
      draft.allOperands.types = Types(names.size(), unknown());
      return;
    }
    for (auto [values, group] : llvm::zip_equal(draft.operands, *groups))
      llvm::append_range(values.names, names.slice(group.first, group.count));
    draft.allOperands.names.clear();
  }

  /// Unknown if the types are not written, and have not been inferred.
  Datum typesOf(StringRef name) const {
    for (const auto &[slots, drafts] :
         {std::pair(&op->operands, &draft.operands),
          std::pair(&op->results, &draft.results)})
      for (auto [slot, values] : llvm::zip_equal(*slots, *drafts)) {
        if (slot.name != name || !values.types)
          continue;
        if (slot.arity != Arity::One && slot.arity != Arity::Optional)
          return Datum::ofTypes(*values.types);
        return values.types->empty() ? Datum() : Datum(values.types->front());
      }
    auto typed =
        llvm::dyn_cast_if_present<mlir::TypedAttr>(state.attributes.get(name));
    return typed ? Datum(typed.getType()) : Datum();
  }

  /// The type that a trait gives to all operands, or to the results too.
  mlir::Type sharedType(bool isResult) const {
    if (!op->has(Trait::SameTypes) &&
        (isResult || !op->has(Trait::SameOperandTypes)))
      return {};
    auto isTyped = [](const ValueDraft &values) {
      return values.types && !values.types->empty();
    };
    SmallVector<ArrayRef<ValueDraft>> sources{draft.allOperands,
                                              draft.operands};
    if (op->has(Trait::SameTypes))
      sources.append({draft.allResults, draft.results});
    for (ArrayRef<ValueDraft> source : sources)
      if (const auto *found = llvm::find_if(source, isTyped);
          found != source.end())
        return found->types->front();
    return {};
  }

  /// A list, or one type for all the slot's values.
  Datum infer(const Slot &slot, bool isResult) const {
    for (const TypeTie &tie : op->ties) {
      if (tie.to != slot.name)
        continue;
      Datum tied = evaluateOn(*op.dialect, tie.transform, typesOf(tie.from));
      if (tied.as<mlir::Type>() || tied.as<Datum::List>())
        return tied;
    }
    mlir::Type type = sharedType(isResult);
    if (!type)
      type = builtType(*op.dialect, slot.constraint);
    return type ? Datum(type) : Datum();
  }

  /// Infers the types of the slots that lack them. Returns whether it found
  /// any.
  bool inferTypes(ArrayRef<Slot> slots, std::vector<ValueDraft> &drafts) {
    bool isResult = &drafts == &draft.results;
    bool found = false;
    for (auto [slot, values] : llvm::zip_equal(slots, drafts)) {
      if (values.types || (values.isGuessed && !isResult))
        continue;
      Datum inferred = infer(slot, isResult);
      if (const auto *type = inferred.as<mlir::Type>()) {
        if (isResult && slot.arity != Arity::One)
          continue;
        values.types = Types(isResult ? 1 : values.names.size(), *type);
      } else if (const auto *list = inferred.as<Datum::List>();
                 list && slot.arity == Arity::Variadic) {
        values.types.emplace();
        for (const Datum &item : *list)
          values.types->push_back(item.as<mlir::Type>() ? *item.as<mlir::Type>()
                                                        : unknown());
      }
      found |= values.types.has_value();
    }
    return found;
  }

  mlir::Type unknown() const { return unknownType(*parser.getContext()); }

  mlir::ParseResult resolve(const ValueDraft &values, StringRef slot = {}) {
    Types types = values.types && !values.isGuessed
                      ? *values.types
                      : Types(values.names.size(), unknown());
    if (types.size() == values.names.size())
      return parser.resolveOperands(values.names, types, parser.getNameLoc(),
                                    state.operands);
    return reject(parser,
                  values.names.empty() ? parser.getNameLoc()
                                       : values.names.front().location,
                  spellCount(std::ssize(values.names), "operand") + " and " +
                      spellCount(std::ssize(types), "type") + " are written" +
                      (slot.empty() ? "" : " for '" + slot.str() + "'") +
                      ", but each operand needs one type");
  }

  mlir::ParseResult resolveOperands() {
    if (!draft.allOperands.types) {
      for (auto [slot, values] : llvm::zip_equal(op->operands, draft.operands))
        if (resolve(values, slot.name))
          return mlir::failure();
      return mlir::success();
    }
    for (const ValueDraft &values : draft.operands)
      llvm::append_range(draft.allOperands.names, values.names);
    return resolve(draft.allOperands);
  }

  void addResults() {
    if (draft.allResults.types)
      return state.addTypes(*draft.allResults.types);
    size_t known = 0;
    for (auto [slot, values] : llvm::zip_equal(op->results, draft.results)) {
      if (!values.types && slot.arity == Arity::One)
        values.types = {unknown()};
      known += values.types ? values.types->size() : 0;
    }
    // The names before `=` show how many results C++ would infer.
    size_t others = std::max(parser.getNumResults(), known) - known;
    for (ValueDraft &values : draft.results) {
      if (!values.types)
        values.types = Types(std::exchange(others, 0), unknown());
      state.addTypes(*values.types);
    }
  }

  void setLengths(StringRef name, ArrayRef<int32_t> lengths) {
    state.attributes.set(name,
                         parser.getBuilder().getDenseI32ArrayAttr(lengths));
  }

  void addLengths() {
    SmallVector<int32_t> lengths;
    for (auto [slot, values] : llvm::zip_equal(op->operands, draft.operands)) {
      lengths.push_back(static_cast<int32_t>(values.names.size()));
      if (!slot.lengthsAttribute.empty())
        setLengths(slot.lengthsAttribute, values.lengths);
    }
    if (op->has(Trait::OperandSegments) &&
        static_cast<size_t>(llvm::sum_of(lengths)) == state.operands.size() &&
        !state.attributes.get(operandSegmentsName))
      setLengths(operandSegmentsName, lengths);
    if (!op->has(Trait::ResultSegments) || draft.allResults.types)
      return;
    lengths.clear();
    for (const ValueDraft &values : draft.results)
      lengths.push_back(
          static_cast<int32_t>(values.types ? values.types->size() : 0));
    setLengths(resultSegmentsName, lengths);
  }

  KnownOp op;
  OpDraft &draft;
  mlir::OpAsmParser &parser;
  mlir::OperationState &state;
};

} // namespace

mlir::ParseResult finishOp(KnownOp op, OpDraft &draft,
                           mlir::OpAsmParser &parser,
                           mlir::OperationState &state) {
  return Finisher(op, draft, parser, state).run();
}

} // namespace mlird::ods
