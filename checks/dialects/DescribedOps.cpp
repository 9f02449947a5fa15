#include "checks/dialects/DescribedOps.h"

#include "checks/dialects/OpTables.h"
#include "checks/dialects/ods/Table.h"
#include "checks/syntax/Spelling.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

using enum OpKind;
using enum OpTraits;

/// A key of a description, and the list of the OpModel whose place it gives.
struct Role {
  StringRef key;
  ListSource OpModel::*list = nullptr;
  bool isRequired = true;
};

struct Kind {
  StringRef name;
  OpKind kind = Other;
  /// The traits allow what most frameworks do, so that no valid op is refused.
  OpTraits traits = None;
  std::array<Role, 3> roles;
};

constexpr Kind kinds[] = {
    {"reshape",
     Reshape,
     InfersMinusOne | StatesResultShape,
     {{{"shape", &OpModel::sizes, false}}}},
    {"transpose", Transpose, WrapsAxes, {{{"permutation", &OpModel::axes}}}},
    {"swap",
     Transpose,
     WrapsAxes,
     {{{"first", &OpModel::axes}, {"last", &OpModel::lastAxis}}}},
    {"squeeze", Squeeze, WrapsAxes, {{{"axes", &OpModel::axes, false}}}},
    {"unsqueeze", Unsqueeze, WrapsAxes, {{{"axes", &OpModel::axes}}}},
    {"flatten",
     Flatten,
     WrapsAxes,
     {{{"first", &OpModel::axes}, {"last", &OpModel::lastAxis}}}},
    {"unflatten",
     Unflatten,
     WrapsAxes | InfersMinusOne,
     {{{"axis", &OpModel::axes}, {"shape", &OpModel::sizes}}}},
    {"resize",
     Interpolate,
     WrapsAxes,
     {{{"sizes", &OpModel::sizes, false},
       {"scales", &OpModel::scale, false},
       {"axes", &OpModel::axes, false}}}},
    {"broadcast",
     Broadcast,
     CopiesMinusOne | StatesResultShape,
     {{{"shape", &OpModel::sizes, false}, {"axes", &OpModel::axes, false}}}},
    {"concat", Concat, WrapsAxes, {{{"axis", &OpModel::axes}}}},
    {"slice",
     Slice,
     InfersMinusOne,
     {{{"start", &OpModel::start},
       {"sizes", &OpModel::sizes},
       {"strides", &OpModel::stride, false}}}},
    {"pad", Pad, None, {{{"low", &OpModel::low}, {"high", &OpModel::high}}}},
    {"tile", Tile, None, {{{"multiples", &OpModel::sizes}}}},
    {"constant", Constant, None, {}},
};

std::string quoteAll(ArrayRef<StringRef> names) {
  return '"' + llvm::join(names, R"(", ")") + '"';
}

std::string suggest(StringRef name, ArrayRef<StringRef> known) {
  NearNames near(name);
  for (StringRef other : known)
    near.consider(other);
  return didYouMean(near.best(), "\"");
}

llvm::Error rejectKind(StringRef like) {
  SmallVector<StringRef> names =
      llvm::map_to_vector(kinds, [](const Kind &kind) { return kind.name; });
  std::string hint = suggest(like, names);
  if (hint.empty())
    hint = "; it must be one of " + quoteAll(names) +
           R"(, or a layout op such as "onnx.Reshape")";
  return llvm::createStringError(R"("like" names no kind of op: ")" + like +
                                 "\"" + hint);
}

llvm::Error rejectKey(StringRef key, StringRef like, const Kind *kind) {
  SmallVector<StringRef> keys;
  for (const Role &role : kind ? ArrayRef(kind->roles) : ArrayRef<Role>())
    if (role.list)
      keys.push_back(role.key);
  std::string hint = suggest(key, keys);
  if (hint.empty() && !keys.empty())
    hint = "; it has " + quoteAll(keys);
  return llvm::createStringError("\"" + like + "\" has no key \"" + key + "\"" +
                                 hint);
}

OpModel rowOf(const Kind &kind) {
  return {.kind = kind.kind,
          .traits = kind.traits,
          .placement = Placement::Trailing,
          .elements = kind.kind == Constant ? ElementRule::Literal
                                            : ElementRule::Unknown};
}

/// The kind whose keys can override the lists of `row`. Null if there is none.
const Kind *kindOf(const OpModel &row) {
  const Kind *found = llvm::find_if(kinds, [&](const Kind &kind) {
    return kind.kind == row.kind &&
           (kind.roles[1].list == &OpModel::lastAxis) == bool(row.lastAxis);
  });
  return found == std::end(kinds) ? nullptr : found;
}

ListSource sourceAt(const OpDescription::Place &place, StringRef key) {
  if (const auto *name = std::get_if<std::string>(&place))
    return attribute(*name);
  return constantOperand(*std::get_if<unsigned>(&place), key);
}

/// Lets the custom syntax write the row's attributes as bare lists, in order.
void numberBareLists(OpModel &row, const Kind &kind) {
  uint8_t position = 0;
  for (const Role &role : kind.roles)
    if (role.list && (row.*role.list).from == ListSource::From::Attribute &&
        !(row.*role.list).bracket)
      row.*role.list = (row.*role.list).writtenAsList(position++);
}

} // namespace

llvm::Expected<OpModel> makeRow(const OpDescription &description) {
  StringRef like = description.like;
  const Kind *kind = std::ranges::find(kinds, like, &Kind::name);
  bool copiesOp = kind == std::end(kinds);
  OpModel row = copiesOp ? findOpModel(like) : rowOf(*kind);
  if (row.kind == Other)
    return rejectKind(like);
  if (copiesOp) {
    kind = kindOf(row);
    // What the other op's dialect says of its verifier does not carry over.
    row.traits &= ~(VerifiesLocally | VerifierToleratesFaultyBody |
                    InferredByMlir | WritesEnumsBare);
    row.breach = Breach::Unspecified;
    row.shape = nullptr;
    if (row.kind != Constant)
      row.elements = ElementRule::Unknown;
    row.elementType = nullptr;
  }
  row.traits |= IsConfigured;
  row.isListed = true;

  for (const auto &[key, place] : description.places) {
    ArrayRef<Role> roles = kind ? ArrayRef(kind->roles) : ArrayRef<Role>();
    const Role *role = std::ranges::find(roles, StringRef(key), &Role::key);
    if (role == roles.end() || !role->list)
      return rejectKey(key, like, kind);
    row.*role->list = sourceAt(place, role->key);
  }
  if (!kind)
    return row;
  for (const Role &role : kind->roles)
    if (role.list && role.isRequired && !copiesOp && !(row.*role.list))
      return llvm::createStringError(
          "\"" + like + "\" needs \"" + role.key +
          "\": the name of an attribute, or the position of an operand");
  if (row.kind == Interpolate && !row.sizes && !row.scale)
    return llvm::createStringError(R"("resize" needs "sizes" or "scales")");
  if (row.kind == Broadcast && row.axes && !copiesOp)
    row.placement = Placement::Mapped;
  numberBareLists(row, *kind);
  return row;
}

void findNamedOperands(OpModel &row, const ods::OpDef &definition) {
  const Kind *kind = row.has(IsConfigured) ? kindOf(row) : nullptr;
  for (auto [index, slot] : llvm::enumerate(definition.operands)) {
    bool isList = slot.arity == ods::Arity::Variadic;
    if (!kind ||
        (slot.arity != ods::Arity::One && &slot != &definition.operands.back()))
      return;
    for (const Role &role : kind->roles)
      if (role.list && (row.*role.list).from == ListSource::From::Attribute &&
          (row.*role.list).name == slot.name)
        row.*role.list = isList ? scalarOperands(index, slot.name)
                                : constantOperand(index, slot.name);
  }
}

} // namespace mlird
