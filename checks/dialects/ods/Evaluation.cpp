#include "checks/dialects/ods/Evaluation.h"

#include "checks/dialects/ods/Classes.h"
#include "checks/dialects/ods/TypeText.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace mlird::ods {
namespace {

using List = Datum::List;
using Truth = std::optional<bool>;

Datum fromTruth(Truth truth) {
  return truth ? Datum(int64_t{*truth ? 1 : 0}) : Datum();
}

template <typename Range>
Datum listOf(const Range &items) {
  return List(items.begin(), items.end());
}

/// `&&` if `decisive` is false, and `||` if it is true.
template <typename Range, typename Test>
Truth combine(const Range &items, bool decisive, Test test) {
  bool isKnown = true;
  for (const auto &item : items) {
    Truth truth = test(item);
    if (truth == decisive)
      return decisive;
    isKnown &= truth.has_value();
  }
  return isKnown ? Truth(!decisive) : std::nullopt;
}

Truth areEqual(const Datum &left, const Datum &right) {
  if (left.index() != right.index())
    return std::nullopt;
  if (const auto *number = left.as<int64_t>())
    return *number == *right.as<int64_t>();
  if (const auto *type = left.as<mlir::Type>()) {
    mlir::Type other = *right.as<mlir::Type>();
    if (surelyDiffer(*type, other))
      return false;
    return *type == other && !isUnknownType(other) ? Truth(true) : std::nullopt;
  }
  if (const auto *attribute = left.as<mlir::Attribute>()) {
    auto text = llvm::dyn_cast<mlir::StringAttr>(*attribute);
    auto other = llvm::dyn_cast<mlir::StringAttr>(*right.as<mlir::Attribute>());
    return text && other ? Truth(text.getValue() == other.getValue())
                         : std::nullopt;
  }
  const List *first = left.as<List>();
  if (!first)
    return std::nullopt;
  const List &second = *right.as<List>();
  if (first->size() != second.size())
    return false;
  return combine(llvm::seq(first->size()), false, [&](size_t index) {
    return areEqual((*first)[index], second[index]);
  });
}

Datum applyOperator(StringRef mark, const Datum &left, const Datum &right) {
  if (mark == "==" || mark == "!=") {
    Truth equal = areEqual(left, right);
    return equal ? fromTruth(*equal == (mark == "==")) : Datum();
  }
  if (!left.as<int64_t>() || !right.as<int64_t>())
    return {};
  int64_t a = *left.as<int64_t>();
  int64_t b = *right.as<int64_t>();
  if (mark == "+" || mark == "-") {
    int64_t result = 0;
    bool overflows = mark == "+" ? llvm::AddOverflow(a, b, result) != 0
                                 : llvm::SubOverflow(a, b, result) != 0;
    return overflows ? Datum() : Datum(result);
  }
  if (a == b)
    return fromTruth(mark.ends_with("="));
  return fromTruth((a < b) == mark.starts_with("<"));
}

/// The methods of `mlir::Type` that tell scalar types apart.
Truth testScalar(mlir::Type type, StringRef method, const int64_t *width) {
  // A dialect's type may implement the interface of floats.
  if (llvm::isa<mlir::OpaqueType>(type) &&
      (!definitionOf(type) || method.contains("Float")))
    return std::nullopt;
  bool hasWidth =
      !width || (type.isIntOrFloat() && type.getIntOrFloatBitWidth() == *width);
  return llvm::StringSwitch<Truth>(method)
      .Case("isInteger", type.isInteger() && hasWidth)
      .Case("isSignlessInteger", type.isSignlessInteger() && hasWidth)
      .Case("isSignedInteger", type.isSignedInteger() && hasWidth)
      .Case("isUnsignedInteger", type.isUnsignedInteger() && hasWidth)
      .Case("isIndex", type.isIndex())
      .Case("isIntOrIndex", type.isIntOrIndex())
      .Case("isIntOrFloat", type.isIntOrFloat())
      .Case("isIntOrIndexOrFloat", type.isIntOrIndexOrFloat())
      .Case("isSignlessIntOrIndex", type.isSignlessIntOrIndex())
      .Case("isSignlessIntOrFloat", type.isSignlessIntOrFloat())
      .Case("isBF16", type.isBF16())
      .Case("isF16", type.isF16())
      .Case("isTF32", type.isTF32())
      .Case("isF32", type.isF32())
      .Case("isF64", type.isF64())
      .Case("isF80", type.isF80())
      .Case("isF128", type.isF128())
      .Default(std::nullopt);
}

Datum askShapedType(mlir::ShapedType type, StringRef method) {
  if (method == "getElementType")
    return type.getElementType();
  if (method == "hasRank")
    return fromTruth(type.hasRank());
  if (method == "hasStaticShape")
    return fromTruth(type.hasStaticShape());
  if (!type.hasRank())
    return {};
  if (method == "getRank")
    return type.getRank();
  if (method == "getShape")
    return listOf(type.getShape());
  if (method != "getNumElements" || !type.hasStaticShape())
    return {};
  int64_t count = 1;
  for (int64_t size : type.getShape())
    if (llvm::MulOverflow(count, size, count) != 0)
      return {};
  return count;
}

Datum askType(mlir::Type type, const Expression &call, const int64_t *number) {
  StringRef method = call.text;
  // `getType` gives the type only if it is called on a value. A type's class
  // may have a method of that name too.
  const Expression &receiver = call.operands[0];
  bool isValue =
      receiver.kind == Expression::Name
          ? receiver.text != "$_self"
          : receiver.text == "getOperand" || receiver.text == "getResult";
  if (method == "getType" && isValue)
    return type;
  if (method.starts_with("is"))
    return fromTruth(testScalar(type, method, number));
  if (llvm::isa<mlir::OpaqueType>(type)) {
    mlir::Type wrapped = wrappedType(type, method);
    return wrapped ? Datum(wrapped) : Datum();
  }
  if (method == "hasTrait" && call.classes.ends_with("::ValueSemantics"))
    return fromTruth(type.hasTrait<mlir::ValueSemantics>());
  if (auto shaped = llvm::dyn_cast<mlir::ShapedType>(type))
    return askShapedType(shaped, method);
  if (auto complex = llvm::dyn_cast<mlir::ComplexType>(type);
      complex && method == "getElementType")
    return complex.getElementType();
  if (auto tuple = llvm::dyn_cast<mlir::TupleType>(type);
      tuple && method == "getTypes")
    return listOf(tuple.getTypes());
  if (type.isIntOrFloat() &&
      (method == "getWidth" || method == "getIntOrFloatBitWidth"))
    return int64_t{type.getIntOrFloatBitWidth()};
  return {};
}

/// The elements of an array attribute, or the list itself.
Datum itemsOf(const Datum &datum) {
  const auto *attribute = datum.as<mlir::Attribute>();
  if (!attribute)
    return datum;
  if (auto array = llvm::dyn_cast<mlir::ArrayAttr>(*attribute))
    return listOf(array);
  if (auto array = llvm::dyn_cast<mlir::DenseI64ArrayAttr>(*attribute))
    return listOf(array.asArrayRef());
  if (auto array = llvm::dyn_cast<mlir::DenseI32ArrayAttr>(*attribute))
    return listOf(SmallVector<int64_t>(array.asArrayRef()));
  return {};
}

Datum askList(const List &list, StringRef method) {
  if (method == "size")
    return static_cast<int64_t>(list.size());
  if (method == "empty")
    return fromTruth(list.empty());
  if (method == "getType" || method == "getTypes" || method == "asArrayRef")
    return list;
  return {};
}

Datum askAttribute(mlir::Attribute attribute, StringRef method) {
  if (textOf(attribute))
    return {};
  if (auto typed = llvm::dyn_cast<mlir::TypedAttr>(attribute);
      typed && method == "getType")
    return typed.getType();
  if (auto holder = llvm::dyn_cast<mlir::TypeAttr>(attribute);
      holder && method == "getValue")
    return holder.getValue();
  if (llvm::isa<mlir::StringAttr>(attribute) && method == "getValue")
    return attribute;
  if (auto integer = llvm::dyn_cast<mlir::IntegerAttr>(attribute)) {
    std::optional<int64_t> value = integer.getValue().trySExtValue();
    return value && (method == "getValue" || method == "getInt") ? Datum(*value)
                                                                 : Datum();
  }
  Datum items = itemsOf(attribute);
  return items.as<List>() ? askList(*items.as<List>(), method) : Datum();
}

/// The methods of `llvm::APInt`.
Datum askNumber(int64_t value, StringRef method, const int64_t *other) {
  // A negative value may really be a large unsigned one.
  if (value < 0 && method != "isNegative" && method != "isStrictlyPositive")
    return {};
  if (method == "eq" && other)
    return fromTruth(value == *other);
  return fromTruth(llvm::StringSwitch<Truth>(method)
                       .Case("isNegative", value < 0)
                       .Case("isStrictlyPositive", value > 0)
                       .Case("isPowerOf2", llvm::isPowerOf2_64(value))
                       .Default(std::nullopt));
}

class Evaluator {
public:
  Evaluator(const Dialect &dialect, Bindings bindings, mlir::Operation *op)
      : dialect(dialect), bindings(bindings), op(op) {}

  Datum run(const Expression &expression) {
    ArrayRef<Expression> operands = expression.operands;
    switch (expression.kind) {
    case Expression::Number:
      return expression.number;
    case Expression::String:
      return mlir::StringAttr::get(dialect.getContext(), expression.text);
    case Expression::Name:
      return valueOf(expression.text);
    case Expression::Call:
      return callFunction(expression);
    case Expression::Method:
      return callMethod(expression);
    case Expression::Apply:
      return operands.size() == 2 ? apply(operands[0], run(operands[1]))
                                  : Datum();
    case Expression::List:
      return runAll(operands);
    case Expression::Not: {
      Truth truth = run(operands[0]).truth();
      return truth ? fromTruth(!*truth) : Datum();
    }
    case Expression::Binary:
      if (expression.text != "&&" && expression.text != "||")
        return applyOperator(expression.text, run(operands[0]),
                             run(operands[1]));
      return fromTruth(
          combine(operands, expression.text == "||",
                  [&](const Expression &side) { return run(side).truth(); }));
    case Expression::Lambda:
    case Expression::Unknown:
      break;
    }
    return {};
  }

private:
  List runAll(ArrayRef<Expression> expressions) {
    List values;
    for (const Expression &expression : expressions)
      values.push_back(run(expression));
    return values;
  }

  Datum valueOf(StringRef name) const {
    if (name == "true" || name == "false")
      return fromTruth(name == "true");
    for (const auto &[local, value] : llvm::reverse(locals))
      if (local == name)
        return value;
    return name.starts_with("$") ? bindings(name) : Datum();
  }

  Datum apply(const Expression &lambda, Datum argument) {
    if (lambda.kind != Expression::Lambda)
      return {};
    locals.emplace_back(lambda.text, std::move(argument));
    Datum result = run(lambda.operands[0]);
    locals.pop_back();
    return result;
  }

  Truth isa(const Datum &subject, StringRef classes) const {
    return combine(llvm::split(classes, ','), true, [&](StringRef name) {
      if (const auto *type = subject.as<mlir::Type>())
        return CppClass(dialect, name).includes(*type);
      const auto *attribute = subject.as<mlir::Attribute>();
      return attribute ? CppClass(dialect, name).includes(*attribute) : Truth();
    });
  }

  Datum elementTypeOrSelf(const Datum &subject) const {
    Truth isShaped = isa(subject, "::mlir::ShapedType");
    const auto *type = subject.as<mlir::Type>();
    if (!type || !isShaped)
      return {};
    if (!*isShaped)
      return *type;
    auto shaped = llvm::dyn_cast<mlir::ShapedType>(*type);
    return shaped ? Datum(shaped.getElementType()) : Datum();
  }

  /// The signedness, if given, is `true` or `false`.
  Datum integerType(ArrayRef<Datum> arguments) const {
    const int64_t *width =
        arguments.empty() ? nullptr : arguments[0].as<int64_t>();
    if (!width || *width < 0 || *width > mlir::IntegerType::kMaxWidth)
      return {};
    mlir::Builder builder(dialect.getContext());
    if (arguments.size() == 1)
      return builder.getIntegerType(*width);
    Truth isSigned = arguments[1].truth();
    return isSigned ? Datum(builder.getIntegerType(*width, *isSigned))
                    : Datum();
  }

  Datum onlyTypeOf(StringRef className) const {
    mlir::Type type = CppClass(dialect, className).onlyType();
    return type ? Datum(type) : Datum();
  }

  Datum build(const Expression &call, ArrayRef<Datum> arguments) const {
    if (call.text == "getType")
      return onlyTypeOf(call.classes);
    if (call.text == "getIntegerType")
      return integerType(arguments);
    mlir::Builder builder(dialect.getContext());
    mlir::Type type = llvm::StringSwitch<mlir::Type>(call.text)
                          .Case("getIndexType", builder.getIndexType())
                          .Case("getNoneType", builder.getNoneType())
                          .Case("getI1Type", builder.getI1Type())
                          .Case("getI8Type", builder.getI8Type())
                          .Case("getI32Type", builder.getI32Type())
                          .Case("getI64Type", builder.getI64Type())
                          .Case("getBF16Type", builder.getBF16Type())
                          .Case("getF16Type", builder.getF16Type())
                          .Case("getF32Type", builder.getF32Type())
                          .Case("getF64Type", builder.getF64Type())
                          .Default(nullptr);
    return type ? Datum(type) : Datum();
  }

  Datum askOp(StringRef method, const int64_t *index) const {
    if (!op)
      return {};
    mlir::TypeRange types = method.contains("Operand")
                                ? mlir::TypeRange(op->getOperands())
                                : mlir::TypeRange(op->getResults());
    if (method == "getNumOperands" || method == "getNumResults")
      return static_cast<int64_t>(types.size());
    if ((method == "getOperand" || method == "getResult") && index &&
        static_cast<size_t>(*index) < types.size())
      return types[*index];
    return {};
  }

  Datum callMethod(const Expression &call) {
    const Expression &receiver = call.operands[0];
    List arguments = runAll(ArrayRef(call.operands).drop_front());
    const int64_t *number =
        arguments.empty() ? nullptr : arguments[0].as<int64_t>();
    if (receiver.text == "$_builder")
      return build(call, arguments);
    if (!arguments.empty() && !number)
      return {};
    if (receiver.text == "$_op")
      return askOp(call.text, number);
    Datum subject = run(receiver);
    if (call.text == "isa" || call.text == "cast")
      return applyCast(call.text, call.classes, subject);
    if (const auto *type = subject.as<mlir::Type>())
      return askType(*type, call, number);
    if (const auto *attribute = subject.as<mlir::Attribute>())
      return askAttribute(*attribute, call.text);
    if (const auto *value = subject.as<int64_t>())
      return askNumber(*value, call.text, number);
    return subject.as<List>() ? askList(*subject.as<List>(), call.text)
                              : Datum();
  }

  Datum applyCast(StringRef cast, StringRef classes,
                  const Datum &subject) const {
    Truth matches = isa(subject, classes);
    if (cast == "isa")
      return fromTruth(matches);
    return matches == true ? subject : Datum();
  }

  /// The functions of LLVM's library whose first argument is a range.
  Datum callOnList(StringRef name, const List &list, const Expression &second) {
    if (name == "all_of" || name == "any_of")
      return fromTruth(combine(list, name == "any_of", [&](const Datum &item) {
        return apply(second, item).truth();
      }));
    Datum other = run(second);
    if (name == "is_contained")
      return fromTruth(combine(list, true, [&](const Datum &item) {
        return areEqual(item, other);
      }));
    if (name == "equal")
      return fromTruth(areEqual(list, other));
    StringRef mark = llvm::StringSwitch<StringRef>(name)
                         .Case("hasNItems", "==")
                         .Case("hasNItemsOrMore", ">=")
                         .Case("hasNItemsOrLess", "<=")
                         .Default({});
    return mark.empty() ? Datum()
                        : applyOperator(mark, askList(list, "size"), other);
  }

  Datum callFunction(const Expression &call) {
    ArrayRef<Expression> operands = call.operands;
    if (operands.empty())
      return {};
    StringRef name = call.text;
    if (name.consume_back("::get")) {
      if (operands.size() == 1)
        return onlyTypeOf(name);
      bool isInteger = CppClass(dialect, name).builtinName() == "IntegerType";
      return isInteger && operands.size() == 2
                 ? integerType(runAll(operands.drop_front()))
                 : Datum();
    }
    name.consume_front("::");
    if (!name.consume_front("llvm::"))
      name.consume_front("mlir::");
    Datum first = run(operands[0]);
    if (operands.size() == 1) {
      if (name == "isa" || name == "cast")
        return applyCast(name, call.classes, first);
      if (name == "getElementTypeOrSelf")
        return elementTypeOrSelf(first);
      return name == "ArrayRef" || name == "static_cast" ? first : Datum();
    }
    if (operands.size() != 2)
      return {};
    if (name == "APInt")
      return run(operands[1]);
    Datum items = itemsOf(first);
    return items.as<List>() ? callOnList(name, *items.as<List>(), operands[1])
                            : Datum();
  }

  const Dialect &dialect;
  Bindings bindings;
  mlir::Operation *op;
  /// The parameters of the lambdas that are being applied, innermost last.
  std::vector<std::pair<StringRef, Datum>> locals;
};

template <typename Subject>
bool failsPredicate(const Dialect &dialect, StringRef predicate,
                    Subject subject) {
  return !predicate.empty() &&
         !dialect
              .remember(
                  predicate, subject.getAsOpaquePointer(),
                  [&] {
                    return evaluateOn(dialect, predicate, subject).truth();
                  })
              .value_or(true);
}

} // namespace

std::optional<bool> Datum::truth() const {
  if (const auto *number = as<int64_t>())
    return *number != 0;
  // Predicates test that an element is not null before they look at it.
  return as<mlir::Type>() || as<mlir::Attribute>() ? Truth(true) : std::nullopt;
}

Datum Datum::ofTypes(mlir::TypeRange types) { return listOf(types); }

Datum evaluate(const Dialect &dialect, StringRef code, Bindings bindings,
               mlir::Operation *op) {
  return Evaluator(dialect, bindings, op).run(dialect.expression(code));
}

Datum evaluateOn(const Dialect &dialect, StringRef code, const Datum &self) {
  return evaluate(dialect, code, [&](StringRef name) {
    return name == "$_self" ? self : Datum();
  });
}

bool violates(const Dialect &dialect, const Constraint &constraint,
              mlir::Type type) {
  return !isUnknownType(type) &&
         failsPredicate(dialect, constraint.predicate, type);
}

bool violates(const Dialect &dialect, const Constraint &constraint,
              mlir::Attribute attribute) {
  return failsPredicate(dialect, constraint.predicate, attribute);
}

mlir::Type builtType(const Dialect &dialect, const Constraint &constraint) {
  Datum built = evaluateOn(dialect, constraint.typeBuilder, {});
  return built.as<mlir::Type>() ? *built.as<mlir::Type>() : nullptr;
}

} // namespace mlird::ods
