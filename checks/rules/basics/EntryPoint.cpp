// What a function promises its callers about its arguments and results.

#include "checks/ir/Names.h"
#include "checks/ops/RuleContext.h"
#include "checks/ops/ShapedTypes.h"
#include "checks/rules/RuleFamily.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {
namespace {

constexpr Rule shapeProfile = {
    "shape-profile", Severity::Error,
    "A TensorRT shape profile contradicts itself or its tensor",
    R"(A `#tensorrt.shape_profile` has a `min`, an `opt` and a `max` of one entry for each
dimension, with 0 <= min <= opt <= max. Where the tensor's size is static, all
three equal it. Under `tensorrt.value_bounds` the attribute bounds values and not
sizes, so only its lengths and order are checked.

```mlir
func.func @main(%x: tensor<?xf32> {tensorrt.shape_profile =
    #tensorrt.shape_profile<min = [1], opt = [16], max = [8]>})
```

The fixes move an entry into its range, or add a missing list.)"};

constexpr Rule emptyArgument = {
    "empty-argument", Severity::Warning,
    "A public function takes a tensor with no elements",
    R"(An empty tensor is valid, but runtimes disagree on its strides: for 3x0, some
compute [0, 1] and some [1, 1]. A caller and a compiled function that differ in
this fail at run time with a stride mismatch.

```mlir
func.func @main(%x: tensor<3x0xf32>)
```

Remove the argument and make the empty tensor inside the function, or make the
function private if nothing outside calls it.)"};

constexpr StringLiteral boundNames[] = {"min", "opt", "max"};

/// One of `min`, `opt` and `max`.
struct Bound {
  Numbers values;
  SmallVector<Range> entries;
  Range list;

  bool isWritten() const { return list.size() != 0; }
};
using Profile = std::array<Bound, 3>;

/// Reads `[1, -2]`, from after its bracket.
std::optional<Bound> readBound(Lexer &lexer, uint32_t begin) {
  Bound bound;
  Token token = lexer.next();
  while (!token.is(']')) {
    uint32_t start = token.offset;
    bool negative = token.is('-');
    if (negative)
      token = lexer.next();
    int64_t value = 0;
    if (token.text.getAsInteger(10, value))
      return std::nullopt;
    bound.values.push_back(negative ? -value : value);
    bound.entries.push_back({start, token.range().end});
    token = lexer.next();
    if (token.is(','))
      token = lexer.next();
  }
  bound.list = {begin, token.range().end};
  return bound;
}

/// Reads `NAME<min = [...], opt = [...], max = [...]>`, of which some lists may
/// be missing. Nothing for any other form, which is then not checked.
std::optional<Profile> readProfile(Lexer lexer) {
  Token token = lexer.next();
  while (!token.is(TokenKind::End) && !token.text.ends_with("shape_profile"))
    token = lexer.next();
  if (!lexer.next().is('<'))
    return std::nullopt;
  Profile profile;
  for (size_t i = 0; i < profile.size(); ++i) {
    const auto *name = llvm::find(boundNames, lexer.next().text);
    if (name == std::end(boundNames) || !lexer.next().is('='))
      return std::nullopt;
    Token bracket = lexer.next();
    std::optional<Bound> bound =
        bracket.is('[') ? readBound(lexer, bracket.offset) : std::nullopt;
    Bound &slot = profile[name - std::begin(boundNames)];
    if (!bound || slot.isWritten())
      return std::nullopt;
    slot = std::move(*bound);
    if (lexer.next().is('>'))
      break;
  }
  return profile;
}

/// A fault of a profile, and the values that would mend it, best first.
struct Fault {
  std::string message;
  size_t bound = 0;
  std::optional<size_t> entry;
  SmallVector<std::array<Numbers, 3>, 2> repairs;
};

std::optional<Fault> findMissingBound(const Profile &profile) {
  for (auto [which, bound] : llvm::enumerate(profile))
    if (!bound.isWritten())
      return Fault{formatv("the profile has no {0}, but needs min, opt and max",
                           boundNames[which]),
                   which};
  return std::nullopt;
}

class ProfileCheck {
public:
  /// `sizes` is nothing for a profile that does not describe a ranked shape.
  ProfileCheck(const Profile &profile, std::optional<Numbers> sizes)
      : bounds{profile[0].values, profile[1].values, profile[2].values},
        sizes(std::move(sizes)) {}

  std::optional<Fault> findFault() const {
    if (std::optional<Fault> fault = checkLengths())
      return fault;
    for (size_t i = 0; i < bounds[0].size(); ++i) {
      if (std::optional<Fault> fault = sizes ? checkSize(i) : std::nullopt)
        return fault;
      if (std::optional<Fault> fault = checkOrder(i))
        return fault;
    }
    return std::nullopt;
  }

private:
  std::optional<Fault> checkLengths() const {
    size_t model = bounds[1].size() == bounds[2].size() ? 1 : 0;
    size_t rank = sizes ? sizes->size() : bounds[model].size();
    const auto *odd = llvm::find_if(
        bounds, [&](const Numbers &bound) { return bound.size() != rank; });
    if (odd == bounds.end())
      return std::nullopt;
    Fault fault;
    fault.bound = odd - bounds.begin();
    fault.message = formatv(
        "{0} has {1}, but {2} {3}", boundNames[fault.bound],
        spellCount(odd->size(), "entry", "entries"),
        sizes ? "the tensor has rank" : boundNames[model].str() + " has", rank);
    std::array<Numbers, 3> mended = bounds;
    for (Numbers &bound : mended) {
      bound.resize(rank);
      bound = fillUnknown(fillUnknown(bound, sizes.value_or(Numbers())),
                          bounds[model]);
    }
    if (llvm::all_of(mended, allKnown))
      fault.repairs.push_back(std::move(mended));
    return fault;
  }

  std::optional<Fault> checkSize(size_t i) const {
    Number size = (*sizes)[i];
    for (auto [which, bound] : llvm::enumerate(bounds)) {
      if (bound[i] >= 0 && !conflict(bound[i], size))
        continue;
      Fault fault{
          formatv("{0} is {1} in dimension {2}, but {3}", boundNames[which],
                  *bound[i], i,
                  size ? "the tensor's size there is " + spellNumber(size)
                       : "no size is negative"),
          which,
          i,
          {bounds}};
      for (Numbers &mended : fault.repairs.front())
        mended[i] = size ? size : std::max<Number>(mended[i], 0);
      return fault;
    }
    return std::nullopt;
  }

  std::optional<Fault> checkOrder(size_t i) const {
    Number min = bounds[0][i];
    Number opt = bounds[1][i];
    Number max = bounds[2][i];
    if (min <= opt && opt <= max)
      return std::nullopt;
    // The neighbour that `opt` is on the wrong side of.
    size_t other = opt < min ? 0 : 2;
    Fault fault;
    fault.message = formatv(
        "in dimension {0}, opt is {1}, which is {2} the {3} of {4}", i, *opt,
        other == 0 ? "below" : "above", boundNames[other], *bounds[other][i]);
    fault.bound = min <= max ? 1 : other;
    fault.entry = i;
    if (min <= max)
      fault.repairs.emplace_back(bounds)[1][i] = bounds[other][i];
    std::array<Numbers, 3> &widened = fault.repairs.emplace_back(bounds);
    if (min > opt && opt > max) {
      std::swap(widened[0][i], widened[2][i]);
    } else {
      widened[other][i] = opt;
    }
    return fault;
  }

  std::array<Numbers, 3> bounds;
  std::optional<Numbers> sizes;
};

/// The value after the `occurrence`th `key =` in the function's header.
const Token *findValue(const OpContext &ctx, StringRef key,
                       unsigned occurrence) {
  ArrayRef<Token> tokens = ctx.text().tokens();
  for (size_t i = 0; i + 2 < tokens.size(); ++i)
    if (tokens[i].text.trim('"') == key && tokens[i + 1].is('=') &&
        occurrence-- == 0)
      return &tokens[i + 2];
  return nullptr;
}

void proposeRepairs(Finding &finding, const Fault &fault,
                    const Profile &profile) {
  for (const std::array<Numbers, 3> &repair : fault.repairs) {
    std::vector<Edit> edits;
    std::string title;
    for (auto [name, bound, values] : llvm::zip(boundNames, profile, repair)) {
      if (values == bound.values)
        continue;
      edits.push_back({bound.list, spellList(values)});
      title += (title.empty() ? "use " : ", ") + name.str() + " = " +
               edits.back().text;
    }
    finding.fix(title, std::move(edits));
  }
}

/// `value` is the profile's first token, or an alias for it.
void reportProfile(RuleContext &ctx, const Fault &fault, const Token *value) {
  const Piece *alias = value ? findAlias(ctx.part(), value->text) : nullptr;
  const Segment &head = *(alias ? *alias->statement : ctx.statement()).head;
  Range code = head.codeRange();
  std::optional<Profile> profile;
  if (alias) {
    Lexer lexer(head.code(), code.begin);
    lexer.next();
    profile = readProfile(lexer);
  } else if (value && code.contains(value->offset)) {
    profile = readProfile(Lexer(
        head.code().drop_front(value->offset - code.begin), value->offset));
  }
  if (!profile || !(*profile)[fault.bound].isWritten()) {
    Finding finding =
        ctx.report(shapeProfile, value ? value->range() : ctx.opNameRange(),
                   fault.message);
    if (profile && fault.bound > 0) {
      const Bound &previous = (*profile)[fault.bound - 1];
      std::string added =
          boundNames[fault.bound].str() + " = " + spellList(previous.values);
      finding.fix("add " + added, {insertAt(previous.list.end, ", " + added)});
    }
    return;
  }
  const Bound &bound = (*profile)[fault.bound];
  Range culprit = fault.entry && *fault.entry < bound.entries.size()
                      ? bound.entries[*fault.entry]
                      : bound.list;
  Finding finding =
      ctx.report(shapeProfile, alias ? value->range() : culprit, fault.message);
  if (alias)
    finding.note(culprit, "the profile is written here");
  proposeRepairs(finding, fault, *profile);
}

void checkProfiles(RuleContext &ctx, FunctionType type) {
  llvm::StringMap<unsigned> occurrences;
  for (auto [holder, types] : {std::pair("arg_attrs", type.getInputs()),
                               std::pair("res_attrs", type.getResults())}) {
    auto dictionaries = ctx.op()->getAttrOfType<ArrayAttr>(holder);
    if (!dictionaries)
      continue;
    for (auto [entry, described] : llvm::zip(dictionaries, types)) {
      auto dictionary = dyn_cast<DictionaryAttr>(entry);
      for (NamedAttribute named :
           dictionary ? dictionary.getValue() : ArrayRef<NamedAttribute>()) {
        StringRef key = named.getName();
        unsigned occurrence = occurrences[key]++;
        auto opaque = dyn_cast<OpaqueAttr>(named.getValue());
        if (!opaque || opaque.getDialectNamespace() != "tensorrt")
          continue;
        std::optional<Profile> profile =
            readProfile(Lexer(opaque.getAttrData()));
        if (!profile)
          continue;
        bool describesShape = key == "tensorrt.shape_profile";
        ProfileCheck check(*profile,
                           describesShape ? sizesOf(described) : std::nullopt);
        std::optional<Fault> fault = findMissingBound(*profile);
        if (!fault)
          fault = check.findFault();
        if (fault)
          reportProfile(ctx, *fault, findValue(ctx, key, occurrence));
      }
    }
  }
}

void checkEmptyArguments(RuleContext &ctx, FunctionType type) {
  Operation *op = ctx.op();
  if (SymbolTable::getSymbolVisibility(op) != SymbolTable::Visibility::Public ||
      op->getNumRegions() != 1 || op->getRegion(0).empty())
    return;
  for (auto [input, argument] :
       llvm::zip(type.getInputs(), op->getRegion(0).getArguments())) {
    auto tensor = dyn_cast<RankedTensorType>(input);
    if (!tensor || !llvm::is_contained(tensor.getShape(), 0))
      continue;
    const Definition *definition = ctx.definitionOf(argument);
    std::optional<Range> written =
        definition ? ctx.typeRangeOf(*definition, 0) : std::nullopt;
    Range range = written.value_or(ctx.opNameRange());
    size_t zero = llvm::find(tensor.getShape(), 0) - tensor.getShape().begin();
    if (SmallVector<Range> sizes = ctx.text().dimensions(range);
        zero < sizes.size())
      range = sizes[zero];
    ctx.report(emptyArgument, range,
               formatv("{0} ({1}) is an empty tensor at a public entry point; "
                       "runtimes disagree on its strides, so a call may fail",
                       definition ? definition->name : "an argument",
                       spellShape(*sizesOf(tensor))));
  }
}

void checkEntryPoint(RuleContext &ctx) {
  auto attribute = ctx.op()->getAttrOfType<TypeAttr>("function_type");
  auto type =
      attribute ? dyn_cast<FunctionType>(attribute.getValue()) : nullptr;
  if (!type)
    return;
  checkEmptyArguments(ctx, type);
  checkProfiles(ctx, type);
}

} // namespace

constexpr const Rule *entryPointRules[] = {&shapeProfile, &emptyArgument};
extern const RuleFamily entryPoints = {
    entryPointRules, Stage::AfterVerifier,
    [](const OpModel &op) { return op.name.ends_with(".func"); },
    checkEntryPoint};

} // namespace mlird
