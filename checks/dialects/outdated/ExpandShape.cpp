#include "checks/dialects/outdated/ExpandShape.h"

#include "checks/dialects/outdated/Upgrade.h"
#include "checks/dialects/outdated/UpgradeEdits.h"
#include "checks/ops/ShapedTypes.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {
namespace {

constexpr StringLiteral change = "output_shape is now required";

/// `tensor.expand_shape %x [[0, 1]] : source into result`, or its generic form.
struct OldExpansion {
  /// In the generic form, the attribute's value.
  Range groups;
  Range source;
  Range result;
  SmallVector<std::string> sizes;

  bool isStatic() const { return !llvm::is_contained(sizes, "?"); }
};

std::optional<OldExpansion> scan(const StatementText &text) {
  StringRef name = text.opName();
  if ((name != "tensor.expand_shape" && name != "memref.expand_shape") ||
      llvm::any_of(text.arguments(), [](const Token &token) {
        return token.text.contains("output_shape");
      }))
    return std::nullopt;
  SmallVector<Range> groups = text.lists();
  if (text.isGeneric())
    if (std::optional<AttributeText> named = text.attribute("reassociation"))
      groups.push_back(named->value);
  SmallVector<Range> types = text.types();
  if (groups.size() != 1 || types.size() != 2)
    return std::nullopt;
  OldExpansion found{groups[0], types[0], types[1], {}};
  for (Range size : text.dimensions(found.result))
    found.sizes.push_back(text.slice(size).str());
  if (found.sizes.empty())
    return std::nullopt;
  return found;
}

/// Adds an `output_shape` to the op. `sizes` holds numbers and value names.
std::vector<Edit> addOutputShape(const StatementText &text,
                                 const OldExpansion &old,
                                 ArrayRef<std::string> sizes) {
  Range afterGroups{old.groups.end, old.groups.end};
  if (!text.isGeneric())
    return {{afterGroups, " output_shape [" + llvm::join(sizes, ", ") + "]"}};
  SmallVector<std::string> numbers;
  std::vector<Edit> edits;
  uint32_t afterOperand = text.arguments()[1].range().end;
  Edit operands{{afterOperand, afterOperand}, ""};
  Edit types{{old.source.end, old.source.end}, ""};
  for (const std::string &size : sizes) {
    bool computed = size.starts_with('%');
    numbers.push_back(computed ? std::to_string(ShapedType::kDynamic) : size);
    if (computed) {
      operands.text += ", " + size;
      types.text += ", index";
    }
  }
  if (!operands.text.empty())
    edits = {operands, types};
  edits.push_back({afterGroups, ", static_output_shape = array<i64: " +
                                    llvm::join(numbers, ", ") + ">"});
  return edits;
}

StringRef dialectOf(const OpContext &ctx) {
  return isa<BaseMemRefType>(ctx.op()->getOperand(0).getType()) ? "memref"
                                                                : "tensor";
}

/// The result's dimensions by group. Empty unless the groups have `rank`
/// members in all.
SmallVector<SmallVector<size_t>> groupsOf(Operation *op, size_t rank) {
  SmallVector<SmallVector<size_t>> groups;
  size_t next = 0;
  auto written = op->getAttrOfType<ArrayAttr>("reassociation");
  for (Attribute group : written ? written.getValue() : ArrayRef<Attribute>()) {
    auto members = dyn_cast<ArrayAttr>(group);
    if (!members)
      return {};
    groups.emplace_back();
    for (size_t count = members.size(); count; --count)
      groups.back().push_back(next++);
  }
  if (next != rank)
    groups.clear();
  return groups;
}

} // namespace

std::optional<Respelling> respellExpandShape(const StatementText &text) {
  std::optional<OldExpansion> old = scan(text);
  if (!old || !old->isStatic())
    return std::nullopt;
  return Respelling{text.opNameRange(), change.str(),
                    addOutputShape(text, *old, old->sizes)};
}

std::vector<Edit> readDynamicExpandShape(const StatementText &text) {
  std::optional<OldExpansion> old = scan(text);
  if (!old || old->isStatic())
    return {};
  std::vector<Edit> edits = {
      {text.opNameRange(), (hiddenPrefix + "expand_shape").str()}};
  if (text.isGeneric())
    return edits;
  ArrayRef<Token> between = text.tokensIn({old->source.end, old->result.begin});
  if (between.size() != 1 || !between[0].is("into"))
    return {};
  SmallVector<Range> dictionaries = text.dictionaries();
  edits.push_back(insertAt(old->groups.begin, "{reassociation = "));
  if (dictionaries.empty())
    edits.push_back(insertAt(old->groups.end, "}"));
  else
    edits.push_back({{dictionaries[0].begin, dictionaries[0].begin + 1}, ","});
  edits.push_back(insertAt(old->source.begin, "("));
  edits.push_back({between[0].range(), ") ->"});
  return edits;
}

void upgradeDynamicExpandShape(Upgrade &upgrade) {
  upgrade.note({}, change);
  upgrade.name = (dialectOf(upgrade.ctx) + ".expand_shape").str();
  auto result = dyn_cast<ShapedType>(upgrade.resultType());
  if (!result || !result.hasRank())
    return upgrade.reject({}, "the result must be a ranked tensor or memref");
  ArrayRef<int64_t> sizes = result.getShape();
  for (ArrayRef<size_t> group : groupsOf(upgrade.ctx.op(), sizes.size()))
    if (llvm::count_if(group, [&](size_t axis) {
          return ShapedType::isDynamic(sizes[axis]);
        }) > 1)
      return upgrade.reject({}, "without output_shape, a group may have only "
                                "one size that is `?`");
  for (size_t count = result.getNumDynamicDims(); count; --count)
    upgrade.operands.push_back(upgrade.unknown(upgrade.builder.getIndexType()));
  upgrade.attributes.set("static_output_shape",
                         upgrade.builder.getDenseI64ArrayAttr(sizes));
}

std::vector<Edit> dynamicExpandShapeEdits(const OpContext &ctx) {
  const StatementText &text = ctx.text();
  std::optional<OldExpansion> old = scan(text);
  std::optional<Numbers> sizes = sizesOf(ctx.op()->getResult(0).getType());
  if (!old || !sizes || old->sizes.size() != sizes->size())
    return {};
  SmallVector<std::string> statements;
  auto define = [&](const Twine &role, const Twine &op) {
    std::string name = helperName(ctx, role.str());
    statements.push_back((name + " = " + op).str());
    return name;
  };
  for (auto [axis, group] :
       llvm::enumerate(groupsOf(ctx.op(), sizes->size()))) {
    const size_t *open =
        llvm::find_if(group, [&](size_t member) { return !(*sizes)[member]; });
    if (open == group.end())
      continue;
    Number factor =
        knownProduct(ArrayRef(*sizes).slice(group.front(), group.size()));
    if (factor.value_or(0) == 0)
      return {};
    std::string index = define("axis" + Twine(axis),
                               formatv("arith.constant {0} : index", axis));
    std::string size =
        define("whole" + Twine(axis),
               formatv("{0}.dim {1}, {2} : {3}", dialectOf(ctx),
                       ctx.operandName(0), index, text.slice(old->source)));
    if (factor != 1) {
      std::string divisor =
          define("factor" + Twine(axis),
                 formatv("arith.constant {0} : index", *factor));
      size = define("part" + Twine(axis),
                    formatv("arith.divui {0}, {1} : index", size, divisor));
    }
    old->sizes[*open] = size;
  }
  std::vector<Edit> edits = addOutputShape(text, *old, old->sizes);
  edits.push_back(insertStatements(text, statements));
  return edits;
}

} // namespace mlird
