#include "checks/ops/ListReader.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

namespace mlird {

NumberList ListReader::find(const ListSource &source) {
  mlir::Operation *op = ctx.op();
  unsigned operands = op->getNumOperands();
  switch (source.from) {
  case ListSource::From::Nowhere:
    break;
  case ListSource::From::OperandShape:
    return NumberList::ofOperandShape(ctx, source.operand);
  case ListSource::From::ResultShape:
    return op->getNumResults() == 1 ? NumberList::ofResultShape(ctx)
                                    : NumberList();
  case ListSource::From::Attribute:
    return NumberList::ofAttribute(ctx, source.name)
        .writtenAs(source.otherName);
  case ListSource::From::ConstantOrAttribute:
    if (source.operand >= operands)
      return NumberList::ofAttribute(
          ctx, source.otherName.empty() ? source.name : source.otherName);
    [[fallthrough]];
  case ListSource::From::Constant:
    if (source.operand < operands &&
        isAbsent(op->getOperand(source.operand).getType()))
      return {};
    return NumberList::ofConstant(ctx, source.operand, source.name);
  case ListSource::From::Scalars:
    return source.operand <= operands
               ? NumberList::ofScalars(ctx, source.operand,
                                       operands - source.operand, source.name)
               : NumberList();
  case ListSource::From::Mixed:
  case ListSource::From::TrailingMixed: {
    auto entries = op->getAttrOfType<mlir::DenseI64ArrayAttr>(source.name);
    unsigned dynamic =
        entries ? llvm::count(entries.asArrayRef(), mlir::ShapedType::kDynamic)
                : 0;
    unsigned first = source.from == ListSource::From::Mixed
                         ? std::max(nextMixedOperand, source.operand)
                         : operands - std::min(dynamic, operands);
    nextMixedOperand = first + dynamic;
    return NumberList::ofMixed(ctx, source.name, first)
        .writtenAs(source.otherName);
  }
  }
  return {};
}

NumberList ListReader::read(const ListSource &source) {
  if (!source)
    return {};
  NumberList list = find(source);
  lacksList |= !list.exists() && !source.isOptional;
  if (source.bracket)
    list = std::move(list).writtenAsList(*source.bracket);
  if (source.locator)
    list = std::move(list).writtenAt(source.locator);
  if (knowledge == Knowledge::Written)
    list = std::move(list).withoutFacts();
  return list;
}

NumberList ListReader::readAxes(const ListSource &source, Number rank) {
  NumberList axes = read(source);
  return ctx.model().has(OpTraits::WrapsAxes) ? std::move(axes).wrapped(rank)
                                              : axes;
}

NumberList readList(const OpContext &ctx, const ListSource &source) {
  return ListReader(ctx).read(source);
}

} // namespace mlird
